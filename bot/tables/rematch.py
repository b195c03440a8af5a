"""Another game with the same company in the same place."""

from datetime import datetime

from sqlmodel import Session

from bot.interactions.refusal import Refusal
from bot.screen import ControlId
from bot.tables import lobby, mentioning, record
from bot.tables.opening import Opening, open_table
from bot.tables.table import Edit, Entry, Table, company, most_seats
from bot.wording import N_, plain
from engine.game import AnyGame
from storage import tables, tournaments
from storage.models import Control, Status, TableRow, TournamentRow
from storage.persons import Member


def rematch(session: Session, now: datetime, table_id: int, member: Member, locale: str) -> Edit:
    """The first to ask opens the new table, and everyone after them joins it, however many games ago they tap."""
    last = _finished(session, table_id, member)
    while (offered := tables.successor(session, last.id)) and offered.status not in tables.OPEN:
        last = _finished(session, offered.id, member)
    if offered is None:
        edit = _follow(session, now, last, member, last.game, last.row.name, locale)
        edit.row.starts_when_agreed = len(edit.row.seats) in last.game.seats
    else:
        edit = Edit(session, Table.load(session, offered.id), now)
    if edit.row.status is Status.LOBBY or not edit.table.seat_of(member.user_id):
        lobby.join(edit, member)
    return edit


def something_else(
    session: Session, now: datetime, table_id: int, member: Member, game: AnyGame, title: str, locale: str
) -> Edit:
    """A lobby with everyone's seat kept. Its host can set the options before pressing Start."""
    edit = _follow(session, now, _finished(session, table_id, member), member, game, title, locale)
    lobby.join(edit, member)
    return edit


def _finished(session: Session, table_id: int, member: Member) -> Table:
    last = Table.load(session, table_id)
    last.load_records(session)
    last.require_seat(member.user_id)
    if not last.results:
        raise Refusal("That game has no result, so it cannot have a rematch. `/play` opens a new table.")
    if last.row.tournament_id:
        _require_let_go(session.get_one(TournamentRow, last.row.tournament_id), last.row)
    return last


def _require_let_go(event: TournamentRow, row: TableRow) -> None:
    """Nobody can sit at two live tables."""
    if event.status is Status.PLAYING and row.place_id == event.channel_id:
        raise Refusal("The tournament needs this place for its next table. Play again when it is over.")
    wanted = set() if event.pace.is_slow else tournaments.still_to_seat(event)
    if names := [plain(seat.person.name) for seat in company(row) if seat.person and seat.person_id in wanted]:
        raise Refusal(
            "In {place}, another table may be about to open for {names}. Play again when they are done there.",
            place=f"<#{event.channel_id}>",
            names=", ".join(names),
        )


def _follow(
    session: Session, now: datetime, last: Table, member: Member, game: AnyGame, title: str, locale: str
) -> Edit:
    row = last.row
    if offered := tables.successor(session, row.id):
        raise Refusal(
            "That game has already been followed by **{table}**. **Rematch** takes you there.",
            [(N_("Rematch"), ControlId("rematch", row.id))],
            table=plain(offered.name),
        )
    players = [seat for seat in company(row) if seat.person and seat.person.user_id]
    if len(players) > game.seats[-1]:
        raise Refusal(
            "That game seats {most}, and you are {count}. Pick another, or open a smaller table with `/play`.",
            most=game.seats[-1],
            count=len(players),
        )
    same = game is last.game
    name_free = row.name.casefold() not in map(str.casefold, tables.open_names(session, row.guild_id))
    name = row.name if same and name_free else None
    place_id = row.place_id or row.channel_id
    opening = Opening(game, title, name, row.pace, locale, place_id, in_thread=False, practice=row.practice)
    edit = open_table(session, now, member, opening)
    edit.row.follows_id = row.id
    edit.row.by_invitation = row.by_invitation
    if same:
        edit.row.options = game.house_rules.restore(row.options)
        edit.row.shortcut_for_all = row.shortcut_for_all
        edit.row.keeps_order = row.keeps_order or bool(record.teams_at(row))
    computers = [seat for seat in row.seats if seat.control is Control.COMPUTER][
        : max(0, most_seats(edit.row) - len(players))
    ]
    for seat in sorted(players + computers, key=lambda seat: seat.number):
        kept = lobby.add_seat(edit, seat.person, seat.level if seat.person is None else "", agreed=seat.person is None)
        kept.pick = seat.pick if same else None
        if kept.person and kept.person_id != edit.row.host_id:
            edit.log(Entry.INVITED, kept)
            mentioning.call_to_a_rematch(edit, kept.person)
    return edit
