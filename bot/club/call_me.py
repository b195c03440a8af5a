"""Asking to be mentioned when a table of a game opens."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

import discord
from sqlmodel import Session

from bot import phone
from bot.games import SCREENS, title_of
from bot.games.menus import game_menus
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.runtime.workers import Workers
from bot.screen import Button, ControlId, Screen, Style, lines
from bot.tables.mentioning import CALLS_AN_HOUR
from bot.wording import Say, stamp
from storage import mentions, persons
from storage.models import Subscription
from storage.unreadable import installed

SOME_HOURS = 3
MOST_LISTED = 8


def _how_long(wish: Subscription, say: Say) -> str:
    return say("until {time}", time=stamp(wish.until, "t")) if wish.until else say("for good")


def _limits(say: Say) -> str:
    return say("-# At most {most} calls an hour, and none in your quiet hours or days away.", most=CALLS_AN_HOUR)


def overview_screen(wishes: Sequence[Subscription], say: Say) -> Screen:
    listed = [f"- **{title_of(each.game, say)}** {_how_long(each, say)}" for each in wishes if each.game in SCREENS]
    text = lines(
        say("### Call me"),
        say("I mention you when a table of these opens:") if listed else say("I can mention you when a table opens."),
        *listed[:MOST_LISTED],
        ("…" if len(listed) > MOST_LISTED else ""),
        _limits(say),
    )
    buttons = [
        *([Button(say("Stop all"), ControlId("call.stop"))] if wishes else []),
        Button(say("Back"), ControlId("tables"), Style.MAIN),
    ]
    return Screen(text, [*game_menus(say("Pick a game"), ControlId("call", action="game"), say), buttons])


def game_screen(key: str, wishes: Sequence[Subscription], role_id: int | None, say: Say) -> Screen:
    game = title_of(key, say)
    wish = next((each for each in wishes if each.game == key), None)
    if wish:
        text = say(
            "I mention you when a table of **{game}** opens, {how_long}.", game=game, how_long=_how_long(wish, say)
        )
    else:
        text = say("I do not call you for **{game}**. Shall I mention you when a table of it opens?", game=game)
    role = role_id and say("-# This server also calls {role} for it, if you have that role.", role=f"<@&{role_id}>")
    buttons = [
        Button(say("Next {hours} hours", hours=SOME_HOURS), ControlId("call.start", 0, key, "hours"), Style.GOOD),
        Button(say("For good"), ControlId("call.start", 0, key, "always"), Style.GOOD),
    ]
    others = [
        *([Button(say("Stop calling me"), ControlId("call.stop", 0, key))] if wish else []),
        Button(say("Other games"), ControlId("call")),
    ]
    return Screen(lines(text, _limits(say), role or None), [*phone.packed(buttons), *phone.packed(others)])


@dataclass(frozen=True)
class CallMeClicks:
    """An id's moment is the game, if it is about one."""

    workers: Workers

    @click("call")
    async def show(self, request: Request, control: ControlId) -> None:
        def wishes(session: Session) -> list[Subscription]:
            person = persons.find(session, request.member.guild_id, request.member.user_id)
            return mentions.subscriptions_of(session, discord.utils.utcnow(), person.id) if person else []

        own = await self.workers.read(wishes)
        say = request.say
        if (key := next(iter(request.values), control.moment)) in SCREENS:
            await request.update(game_screen(key, own, request.server.roles.get(key), say))
        else:
            await request.update(overview_screen(own, say))

    @click("call.start")
    async def start(self, request: Request, control: ControlId) -> None:
        key = installed(control.moment).key
        until = discord.utils.utcnow() + timedelta(hours=SOME_HOURS) if control.action == "hours" else None
        await self.workers.write(
            lambda session: mentions.subscribe(session, persons.meet(session, request.member).id, key, until)
        )
        await self.show(request, control)

    @click("call.stop")
    async def stop(self, request: Request, control: ControlId) -> None:
        def unsubscribe(session: Session) -> None:
            if person := persons.find(session, request.member.guild_id, request.member.user_id):
                mentions.unsubscribe(session, person.id, control.moment)

        await self.workers.write(unsubscribe)
        await self.show(request, control)
