"""A round that is typed: /doko round."""

import re
from dataclasses import dataclass, field, replace
from datetime import datetime

import discord
from cachetools import LRUCache

from bot.delivery.private import PrivateMessage
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.pads import rounds
from bot.pads.clicks.answers import confirmation
from bot.pads.draft import Draft
from bot.pads.screens.entry import question_screen
from bot.pads.screens.names import names_on
from bot.pads.service import PadService
from bot.pads.spelling import completions, winners_in
from engine.doppelkopf.entries import Entry
from storage.unreadable import Unreadable


@dataclass(frozen=True)
class RoundCommand:
    pads: PadService
    typing: LRUCache[tuple[int, int], tuple[int, datetime]] = field(default_factory=lambda: LRUCache(1_000))
    """By pad and user: the pad's next id when they began to type a round, and their last keystroke."""
    answers: LRUCache[tuple[int, int], PrivateMessage] = field(default_factory=lambda: LRUCache(1_000))
    """By pad and user, the last. The next takes its place, so that they do not push the sheet away."""

    async def write(self, request: Request, winners: str, entry: Entry) -> None:
        stored = await self.pads.meant(request)
        say = request.say
        stored.require_writer(request.member.user_id, request.is_manager)
        pad = stored.pad
        key = (stored.id, request.member.user_id)
        names = {player: name.bare for player, name in names_on(stored, say).items()}
        mentioned = {str(person.user_id): name for player, name in names.items() if (person := stored.person(player))}
        winners = re.sub(r"<@!?(\d+)>", lambda mention: f"{mentioned.get(mention[1], '@?')} ", winners)
        entry = replace(entry, chosen=winners_in(winners, names, pad.playing(pad.next_dealer)))
        seen, typed_at = self.typing.pop(key, (pad.next_id, None))
        if typed_at is None or discord.utils.utcnow() - typed_at > rounds.QUICKER_THAN_A_DEAL:
            seen = pad.next_id
        try:
            stored = await self.pads.write(request, stored.id, rounds.save, Draft(seen, entry))
        except rounds.Overtaken as overtaken:
            message = await request.tell(question_screen(await self.pads.get(stored.id), overtaken, say))
            self.pads.panels.opened(message, overtaken.draft)  # its buttons have no room for a note
            return
        message = await request.update(confirmation(stored, request))
        if (earlier := self.answers.get(key)) and earlier.kept_by is self:
            earlier.delete(in_favour_of=message)
        self.answers[key] = message
        message.kept_by = self

    async def suggest_winners(self, request: Request, typed: str) -> list[str]:
        try:
            stored = await self.pads.meant(request)
            now = discord.utils.utcnow()
        except (Refusal, Unreadable):
            return []
        pad = stored.pad
        key = (stored.id, request.member.user_id)
        seen, typed_at = self.typing.get(key, (pad.next_id, now))
        self.typing[key] = seen if now - typed_at < rounds.QUICKER_THAN_A_DEAL else pad.next_id, now
        names = {player: name.bare for player, name in names_on(stored, request.say).items()}
        groups = completions(typed, names, pad.playing(pad.next_dealer))
        return [", ".join(names[player] for player in group) for group in groups]
