"""Opening a tournament's tables, no faster than Discord gives them threads."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import chain, count

from bot.house_rules import offers
from bot.screen import shortened
from bot.tables.opening import LONGEST_NAME, Opening, open_dealt
from bot.tables.screens.terms import event_title
from bot.tournaments.change import Change
from bot.wording import say_in
from engine.game import AnyGame, Options
from engine.pairings import System
from storage import tables, tournaments
from storage.models import Person

MOST_WITHOUT_A_THREAD = 4
"""Each of them keeps asking for one, and Discord bans those whom it has to refuse too often."""
WAIT_FOR_THE_PLACE = timedelta(minutes=1)


def room(change: Change) -> int:
    """For how many tables. The tournament is woken when there may be more."""
    row = change.row
    session = change.session
    if row.in_threads:
        return MOST_WITHOUT_A_THREAD - tournaments.count_without_place(session, row.id)
    occupant = tables.open_at(session, row.channel_id)
    if occupant and occupant.tournament_id != row.id:  # the tournament's own tables wake it as they end
        # A table that has long stood still is not about to end.
        change.wake_by(change.now + max(WAIT_FOR_THE_PLACE, (change.now - occupant.touched_at) / 4))
    return 0 if occupant else 1


def open_table(change: Change, game: AnyGame, options: Options, players: Sequence[int], called: str) -> int:
    """`called` follows the tournament's name in the table's."""
    row = change.row
    session = change.session
    title = shortened(event_title(row, say_in(row.locale)), max(8, LONGEST_NAME - len(f", {called} (99)")))
    taken = {
        name.casefold()
        for name in (*tables.open_names(session, row.guild_id), *tournaments.table_names(session, row.id))
    }
    names = chain([f"{title}, {called}"], (f"{title}, {called} ({number})" for number in count(2)))
    name = next(name for name in names if name.casefold() not in taken)
    opening = Opening(
        game, title, name, row.pace, row.locale, row.channel_id, row.in_threads, offers.Chosen(dict(options))
    )
    edit = open_dealt(session, change.now, [session.get_one(Person, player) for player in players], opening, row.id)
    if change.plan.system is System.LEAGUE:
        edit.row.begin_by = row.due_at
    change.commit_table(edit)
    return edit.row.id
