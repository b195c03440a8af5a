"""Opening a table: from `/play`, from a challenge, and from the picker."""

import asyncio
from dataclasses import dataclass, replace
from functools import partial

import discord

from bot.games import SCREENS, title_of
from bot.games.levels import level_called
from bot.house_rules import offers, words
from bot.interactions.access import can_start_thread, require_permissions
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.runtime.workers import Workers
from bot.screen import ControlId, Screen
from bot.tables import invitations
from bot.tables.answers import TableAnswers
from bot.tables.opening import Guests, Opening, open_lobby, open_solo
from bot.tables.screens import picker
from bot.tables.service import TableService
from bot.tables.wish import Wish
from bot.wording import say_in
from storage.models import Pace
from storage.persons import Member
from storage.unreadable import installed


@dataclass(frozen=True)
class OpeningClicks:
    tables: TableService
    answers: TableAnswers
    workers: Workers

    @click("new.picker")
    async def picker(self, request: Request, control: ControlId) -> None:
        await self.ask_for_the_game(request, Wish.parse(control.action))

    @click("new.pace")
    async def pick_pace(self, request: Request, control: ControlId) -> None:
        await self.ask_for_the_game(request, replace(Wish.parse(control.action), pace=Pace(request.values[0])))

    @click("new")
    async def pick_game(self, request: Request, control: ControlId) -> None:
        await self.open(request, installed(next(iter(request.values), control.moment)).key, Wish.parse(control.action))

    async def challenge(self, request: Request, guest: Member) -> None:
        await self.workers.read(invitations.require_invitable, discord.utils.utcnow(), request.member, guest)
        await self.ask_for_the_game(request, Wish(invited=(guest.user_id,)))

    async def ask_for_the_game(self, request: Request, wish: Wish) -> None:
        require_permissions(request)
        if not picker.fits(wish):
            raise Refusal("That is more than the picker can keep in mind. Send it again with `game`.")
        await request.update(picker.picker_screen(wish, request.server.pace, request.say))

    async def open(self, request: Request, key: str, wish: Wish) -> None:
        require_permissions(request)
        say = request.say
        member = request.member
        locale = request.server_locale
        game = SCREENS[key].game
        if len(wish.invited) >= game.seats[-1]:
            raise Refusal(
                "That game seats {most}, and you would be {count}. Invite fewer, or pick another game.",
                most=game.seats[-1],
                count=len(wish.invited) + 1,
            )
        chosen = await self.workers.read(offers.choose, member, game, wish.rules, say)
        opening = Opening(
            game=game,
            title=title_of(key, say_in(locale)),
            name=wish.name,
            pace=wish.pace or request.server.pace,
            locale=locale,
            channel_id=request.channel_id,
            in_thread=can_start_thread(request),
            rules=chosen,
            practice=wish.practice,
        )
        level = wish.computer and level_called(key, wish.computer, say)
        if level and not wish.invited:
            await self._deal_alone(request, opening, chosen, level, wish.players)
            return
        guests = Guests(
            invited=await asyncio.gather(*map(request.member_with, wish.invited)),
            by_invitation=bool(wish.invited) if wish.is_open is None else not wish.is_open,
            seats=wish.players and offers.seats_under(game, chosen, wish.players, say),
            computer=level,
        )
        table = await self.tables.commit(partial(open_lobby, member=member, opening=opening, guests=guests))
        await self.answers.new_lobby(request, table)

    async def _deal_alone(
        self, request: Request, opening: Opening, chosen: offers.Chosen, level: str, players: int | None
    ) -> None:
        say = request.say
        game = opening.game
        seats = offers.seats_under(game, chosen, players, say)
        table = await self.tables.commit(
            partial(open_solo, member=request.member, opening=opening, level=level, seats=seats)
        )
        if not chosen.were_named and game.house_rules.changed(chosen.options):
            self.tables.publish(table.id)  # the board does not wait for this note
            await request.update(Screen(f"{words.summary(game.key, chosen.options, say)}\n-# {chosen.origin(say)}"))
        else:
            await request.dismiss()
        await self.answers.new_game(request, table, is_new_table=True)
