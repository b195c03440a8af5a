"""/doko club: the way to all of the club, and setting it up."""

from dataclasses import dataclass

from sqlmodel import Session

from bot.doko_club import people
from bot.doko_club.kitty_screens import own_balance
from bot.interactions.access import require_manager
from bot.interactions.forms import RefusedForms
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.pads import charges, roster
from bot.pads.clicks.settings import as_picked
from bot.pads.screens.house_rules import rules_in_words
from bot.pads.screens.settings import money_form, money_line, settings_menus
from bot.phone import packed
from bot.runtime.workers import Workers
from bot.screen import Button, Choice, ControlId, Form, MemberMenu, Row, Screen, Style, lines
from bot.wording import Say, plain
from engine.doppelkopf.pad import Settings
from storage import clubs
from storage.models import Person

MOST_TREASURERS = 5
MOST_NAMED = 12
SET_UP = ControlId("doko.club", action="set_up")


def _settings(session: Session, request: Request) -> Settings:
    return clubs.settings_of(clubs.get(session, request.member.guild_id)) or Settings()


def _listed(found: list[Person], say: Say) -> str:
    names = [plain(person.name) for person in found]
    if len(names) > MOST_NAMED:
        names[MOST_NAMED - 1 :] = [say("{count} more", count=len(names) - MOST_NAMED + 1)]
    return say.all_of(names) or say("nobody yet")


def _about(session: Session, request: Request) -> str:
    say = request.say
    club = clubs.get(session, request.member.guild_id)
    rules = ", ".join(rules_in_words(_settings(session, request), say)) or say("standard")
    return lines(
        say("**House rules:** {rules}", rules=rules),
        say("**Regulars:** {names}", names=_listed(people.with_ids(session, club.regulars), say)),
        say("**Treasurers:** {names}", names=_listed(people.with_ids(session, club.treasurers), say)),
    )


def hub_screen(session: Session, request: Request) -> Screen:
    say = request.say
    is_officer = people.is_officer(session, request)
    text = lines(
        say("### The Doppelkopf club"),
        _about(session, request),
        own_balance(session, request),
        say("-# `/doko evening` draws the tables of an evening. `/doko start` opens a single pad."),
    )
    buttons = [
        Button(say("Standings"), ControlId("doko.table"), Style.MAIN),
        Button(say("My statistics"), ControlId("doko.feats")),
        Button(say("Kitty"), ControlId("doko.kitty")),
        *([Button(say("Set up"), SET_UP)] if is_officer else []),
    ]
    return Screen(text, [buttons[:2], buttons[2:]])


def set_up_screen(session: Session, request: Request) -> Screen:
    people.require_officer(session, request)
    say = request.say
    club = clubs.get(session, request.member.guild_id)
    text = lines(
        say("### Setting up the club"), _about(session, request), say("-# Every new pad and evening starts from this.")
    )
    buttons = [
        Button(say("Rules and stake"), ControlId("doko.rules")),
        Button(say("Regulars"), ControlId("doko.regulars")),
    ]
    rows: list[Row] = []
    if request.is_manager:
        chosen = [Choice("", str(person.user_id)) for person in people.with_ids(session, club.treasurers)]
        rows.append([MemberMenu(say("Treasurers"), ControlId("doko.treasurers"), chosen, 0, MOST_TREASURERS)])
        buttons.append(Button(say("Seasons"), ControlId("settings.seasons", 0, "doko")))
    return Screen(text, [*rows, *packed([*buttons, Button(say("Back"), ControlId("doko.club"), Style.MAIN)])])


def _rules_screen(settings: Settings, say: Say) -> Screen:
    text = lines(
        say("### The club's rules and stake"),
        money_line(settings, say),
        say("-# New pads start from these. Pads that are open keep their own."),
    )
    last = [Button(say("Money"), ControlId("doko.money")), Button(say("Back"), SET_UP, Style.MAIN)]
    return Screen(text, [*settings_menus(settings, ControlId("doko.rules"), say), last])


@dataclass(frozen=True)
class HubClicks:
    forms: RefusedForms
    workers: Workers

    @click("doko.club")
    async def show(self, request: Request, control: ControlId) -> None:
        screen = set_up_screen if control.action == "set_up" else hub_screen
        await request.update(await self.workers.on_query_thread(screen, request))

    @click("doko.rules")
    async def set_rules(self, request: Request, control: ControlId) -> None:
        def change(session: Session) -> Settings:
            people.require_officer(session, request)
            settings = as_picked(_settings(session, request), request, control)
            if settings.charges_the_kitty:
                charges.require_currency(session, request.member.guild_id, settings.currency)
            if control.moment:
                session.add(club := clubs.get(session, request.member.guild_id))
                club.settings = clubs.SETTINGS.dump_json(settings).decode()
            return settings

        if control.moment == "money":
            async with self.forms.keeping_answers(request, ControlId("doko.money")):
                settings = await self.workers.write(change)
        else:
            settings = await self.workers.write(change)
        await request.update(_rules_screen(settings, request.say))

    @click("doko.money", acknowledge=False)
    async def open_money_form(self, request: Request, control: ControlId) -> None:
        await self.workers.read(people.require_officer, request)
        settings = await self.workers.read(_settings, request)
        kept = self.forms.kept_answers(request, control)
        await request.ask(money_form(settings, ControlId("doko.rules", 0, "money"), kept, request.say))

    @click("doko.regulars", acknowledge=False)
    async def open_regulars(self, request: Request, control: ControlId) -> None:
        await self.workers.read(people.require_officer, request)
        found = await self.workers.read(people.regulars, request.member.guild_id)
        say = request.say
        fields = people.fields(found, self.forms.kept_answers(request, control), say)
        await request.ask(Form(say("The regular players"), ControlId("doko.regulars.save"), fields))

    @click("doko.regulars.save")
    async def set_regulars(self, request: Request, control: ControlId) -> None:
        def change(session: Session) -> Screen:
            people.require_officer(session, request)
            named = people.named_in(session, request, people.regulars(session, request.member.guild_id))
            session.add(club := clubs.get(session, request.member.guild_id))
            club.regulars = [person.id for person in named]
            return set_up_screen(session, request)

        async with self.forms.keeping_answers(request, ControlId("doko.regulars")):
            await request.update(await self.workers.write(change))

    @click("doko.treasurers")
    async def set_treasurers(self, request: Request, control: ControlId) -> None:
        def change(session: Session) -> Screen:
            session.add(club := clubs.get(session, request.member.guild_id))
            club.treasurers = [person.id for person in roster.met(session, request.picked_members())]
            return set_up_screen(session, request)

        require_manager(request)
        await request.update(await self.workers.write(change))
