"""Another game with the same company in the same place."""

from datetime import datetime

from sqlmodel import Session

from bot.interactions.refusal import Refusal
from bot.tables import lobby
from bot.tables.opening import Opening, open_table
from bot.tables.table import Edit, Table, most_seats, people
from bot.wording import plain
from engine.game import AnyGame
from storage import tables
from storage.models import Control, Status, TournamentRow
from storage.persons import Member


def rematch(session: Session, now: datetime, table_id: int, member: Member, locale: str) -> Edit:
    """The first to ask opens the new table, and everyone after them agrees to it."""
    last = _finished(session, table_id, member)
    offered = tables.successor(session, table_id)
    if offered and offered.status is Status.LOBBY and offered.game == last.row.game:
        edit = Edit(session, Table.load(session, offered.id), now)
    else:
        edit = _follow(session, now, last, member, last.game, last.row.name, locale)
        edit.row.starts_when_agreed = True
    lobby.join(edit, member)
    return edit


def something_else(
    session: Session, now: datetime, table_id: int, member: Member, game: AnyGame, title: str, locale: str
) -> Edit:
    """A lobby with everyone's seat kept. Its host can set the options before pressing Start."""
    return _follow(session, now, _finished(session, table_id, member), member, game, title, locale)


def _finished(session: Session, table_id: int, member: Member) -> Table:
    last = Table.load(session, table_id)
    last.require_seat(member.user_id)
    if last.row.status is not Status.FINISHED:
        raise Refusal("That game has no result, so it cannot have a rematch. `/play` opens a new table.")
    tournament = session.get(TournamentRow, last.row.tournament_id) if last.row.tournament_id else None
    if tournament and tournament.status is Status.PLAYING and last.row.place_id == tournament.channel_id:
        raise Refusal("The tournament needs this place for its next table. Play again when it is over.")
    return last


def _follow(
    session: Session, now: datetime, last: Table, member: Member, game: AnyGame, title: str, locale: str
) -> Edit:
    row = last.row
    if offered := tables.successor(session, row.id):
        raise Refusal(
            "That game has already been followed by **{table}**. Look for it further down, or use `/play`.",
            table=plain(offered.name),
        )
    company = [seat for seat in people(row) if seat.person and seat.person.user_id]
    if len(company) > game.seats[-1]:
        raise Refusal(
            "That game seats {most}, and you are {count}. Pick another, or open a smaller table with `/play`.",
            most=game.seats[-1],
            count=len(company),
        )
    same = game is last.game
    name_free = row.name.casefold() not in map(str.casefold, tables.open_names(session, row.guild_id))
    name = row.name if same and name_free else None
    place_id = row.place_id or row.channel_id
    opening = Opening(game, title, name, row.pace, locale, place_id, in_thread=False, practice=row.practice)
    edit = open_table(session, now, member, opening)
    edit.row.follows_id = row.id
    if same:
        edit.row.options = game.house_rules.restore(row.options)
        edit.row.shortcut_for_all = row.shortcut_for_all
    computers = [seat for seat in row.seats if seat.control is Control.COMPUTER][
        : max(0, most_seats(edit.row) - len(company))
    ]
    for seat in sorted(company + computers, key=lambda seat: seat.number):
        kept = lobby.add_seat(edit, seat.person, seat.level if seat.person is None else "", agreed=seat.person is None)
        kept.pick = seat.pick if same else None
    return edit
