"""The host's page, its form, and its questions."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot import phone
from bot.games import SCREENS, title_of
from bot.screen import MOST_CHOICES, Button, Choice, ControlId, Form, Menu, Picked, Row, Screen, Style, Typed, lines
from bot.tables.screens import terms
from bot.tournaments import nights, series
from bot.tournaments.change import most_of, paces_for, span_of
from bot.tournaments.hosting import LONGEST_NAME
from bot.tournaments.screens import sign_up
from bot.tournaments.screens.view import View
from bot.wording import Say, stamp
from bot.zones import zone_label, zone_menu
from engine.pairings import System
from storage.models import Status, TournamentRow

KIND = "tournament.host"
ONCE = "once"
DAYS_A_ROUND = (2, 3, 5, 7, 10, 14)
HOURS_A_NIGHT = (1, 2, 3, 4, 6)
LONGEST_TIME = 60


def _menus(view: View) -> list[Menu]:
    row = view.row
    plan = view.plan
    say = view.say
    menus = []
    if view.is_night:
        games = [Choice(title_of(key, say), key, chosen=key in nights.on_offer(row)) for key in SCREENS][:MOST_CHOICES]
        menus.append(Menu(say("The games on offer"), view.control("games", KIND), games, 1, len(games)))
    if row.status is not Status.LOBBY:
        return menus
    if view.is_night:
        spans = {hours: say.plural("For {count} hour", "For {count} hours", hours) for hours in HOURS_A_NIGHT}
    else:
        menus.append(sign_up.size_menu(view, view.control("size", KIND)))
        spans = {
            days: say("{count} days for a round", count=days) for days in DAYS_A_ROUND if plan.system is System.LEAGUE
        }
    if spans:
        choices = [Choice(label, str(span), chosen=span == span_of(row, plan)) for span, label in spans.items()]
        menus.append(Menu(say("How long"), view.control("span", KIND), choices))
    return [*menus, terms.pace_menu(view.control("pace", KIND), row.pace, say, paces_for(plan.system))]


def host_screen(view: View, news: str | None = None) -> Screen:
    row = view.row
    say = view.say

    def button(label: str, action: str, style: Style = Style.PLAIN) -> Button:
        return Button(label, view.control(action, KIND), style)

    text = [news, view.heading]
    buttons = [Button(say("Edit"), view.control("", "tournament.edit"), Style.MAIN)]
    if row.status is Status.LOBBY:
        text += sign_up.when(view)
        buttons += sign_up.rules_button(view) * (view.plan.system is not System.LEAGUE)  # whose menus take the room
        buttons.append(button(say("Start now"), "start"))
        if row.starts_at and row.zone:
            clock = f"{row.starts_at.astimezone(ZoneInfo(row.zone)):%H:%M}"
            zone = zone_label(row.zone, row.starts_at, say)
            text.append(say("-# That is {time} in {zone}. Everyone sees it in their own time.", time=clock, zone=zone))
    if date := series.next_date(row, view.now):
        text.append(say("-# The date after this one: {when}", when=stamp(date, "F")))
        buttons += [button(say("Skip this date"), "skip"), button(say("End for good"), "cancel", Style.GRAVE)]
    else:
        buttons.append(button(say("Call off"), "cancel", Style.GRAVE))
    rows: list[Row] = [[menu] for menu in _menus(view)]
    return Screen(lines(*text), [*rows, *phone.packed(buttons)])


def question_screen(view: View, action: str) -> Screen:
    say = view.say
    repeats = view.row.repeat is not None
    if action == "start":
        question = (
            say("Start now, with all who have signed up?")
            if view.is_night
            else say("Start now, with all who have signed up, checked in or not?")
        )
        label = say("Start now")
    elif action == "skip":
        question = say("Call this date off? The sign-up for the next one opens at once.")
        label = say("Skip this date")
    elif repeats:
        question, label = say("Call off this date and all later ones?"), say("End for good")
    else:
        question = say("Call **{title}** off for everyone?", title=view.title)
        label = say("Call off")
    note = say("Games under way are played to their end.") if view.row.status is Status.PLAYING else None
    sure = Button(
        label, view.control(action, KIND)._replace(moment="sure"), Style.MAIN if action == "start" else Style.GRAVE
    )
    return Screen(lines(question, note), [[sure, Button(say("Cancel"), view.control("", KIND))]])


def as_typed(row: TournamentRow) -> str:
    return f"{row.starts_at.astimezone(ZoneInfo(row.zone)):%Y-%m-%d %H:%M}" if row.starts_at and row.zone else ""


def _start_field(typed: str, say: Say) -> Typed:
    return Typed("when", say("Start"), typed, say("Such as Fri 20:00, tomorrow 7pm or 24 Jan 19:30"), LONGEST_TIME)


def details_form(view: View, own_zone: str | None, kept: Mapping[str, Sequence[str]]) -> Form:
    """`kept` has the answers of a form that was refused."""
    row = view.row
    say = view.say

    def value(key: str, stored: object) -> str:
        return "".join(kept[key]) if key in kept else str(stored or "")

    fields: list[Typed | Picked] = [Typed("name", say("Name"), value("name", row.name), longest=LONGEST_NAME)]
    is_open = row.status is Status.LOBBY
    if is_open:
        most = say("At most {most}. Those who come later go on a waiting list.", most=most_of(view.plan))
        fields += [
            _start_field(value("when", as_typed(row)), say),
            Typed(
                "zone", say("Time zone"), value("zone", row.zone or own_zone), say("Such as Vienna, or Asia/Tokyo"), 40
            ),
            Typed("places", say("Places"), value("places", row.places), most, 3),
        ]
    if is_open or row.repeat:
        labels = {ONCE: say("Only this once"), **{key.value: say(label) for key, label in sign_up.REPEATS.items()}}
        choices = [
            Choice(label, key, chosen=key == value("repeat", row.repeat or ONCE)) for key, label in labels.items()
        ]
        fields.append(Picked("repeat", say("Repeat"), choices, say("Later dates follow this one's day and time.")))
    return Form(say("Edit"), view.control("save", "tournament.edit"), fields)


def zone_question(now: datetime, say: Say) -> Screen:
    text = say("In which time zone is that? I remember it, and everyone else sees the time in their own.")
    return Screen(text, [[zone_menu(ControlId("tournament.zone"), None, now, say)]])


def start_form(typed: str, say: Say) -> Form:
    return Form(say("Start"), ControlId("tournament.when", action="save"), [_start_field(typed, say)])
