"""The messages with which a lobby mentions people. Each is sent once, and goes when it is no longer of use."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from itertools import groupby

from bot.delivery.owners import Upkeep, Wanted
from bot.screen import Screen
from bot.tables.mentioning import FOR_THE_SEATED, rest_for
from bot.tables.screens import notices
from bot.tables.table import Table
from bot.wording import say_in
from storage.models import Mention, Occasion

REMOVAL = "removal"
"""These stay, also once the game has begun."""


def of_a_lobby(table: Table, place_id: int | None, posted: Mapping[str, str], now: datetime) -> Iterator[Wanted]:
    """Calls go to the lobby's channel. The rest goes where the game will be, so that the first card is close."""
    row = table.row
    say = say_in(table.row.locale)
    due = [each for each in table.mentions if each.batch]

    def told(role: str, channel_id: int, screen: Screen, edition: str = "") -> Wanted:
        """An outage may have delayed it into someone's night."""
        resting = notices.users_of(table, [each for each in due if rest_for(table, each).holds(now)])
        screen = replace(screen, mentions=[user_id for user_id in screen.mentions if user_id not in resting])
        return Wanted(role, channel_id, screen, Upkeep.TOLD, edition)

    if called := [each for each in due if each.occasion is Occasion.CALL]:
        yield told("call", row.channel_id, notices.call_screen(table, called, say))
    if place_id is None:
        return
    for batch, unanswered in groupby(_unanswered(table), key=lambda each: each.batch):
        yield told(f"invitation {batch}", place_id, notices.invitation_screen(table, list(unanswered), say))
    for each in due:
        if each.occasion is Occasion.REMOVED and (role := f"{REMOVAL} {each.id}") not in posted:
            yield told(role, place_id, notices.removal_screen(table, each, say))
    news = [each for each in due if each.occasion in FOR_THE_SEATED and each.occasion is not Occasion.REMOVED]
    if news and news[-1].person_id == row.host_id and (row.warned or news[-1].occasion is not Occasion.CLOSING):
        yield told("host", place_id, notices.hosts_screen(table, news[-1], say), str(news[-1].id))


def _unanswered(table: Table) -> list[Mention]:
    """The latest invitation of each who has yet to answer, by batch."""
    latest = {
        each.person_id: each for each in table.mentions if each.occasion in (Occasion.INVITATION, Occasion.REMATCH)
    }
    waiting = [latest[seat.person_id] for seat in table.row.seats if not seat.agreed and seat.person_id in latest]
    return sorted((each for each in waiting if each.batch), key=lambda each: each.batch)
