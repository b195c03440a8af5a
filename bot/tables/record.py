"""What goes on record when a table ends, by its game or before."""

from collections.abc import Collection
from datetime import datetime

from sqlmodel import Session

from engine.game import AnyGame, Outcome, Teams, Verdict
from engine.registry import GAMES
from engine.standings import level, on_record, side_of
from storage import results, tables
from storage.models import Control, Remark, Result, SeatRow, TableRow


def teams_at(row: TableRow) -> Teams:
    game = GAMES[row.game]
    return game.teams(len(row.seats), game.house_rules.in_force(row.options))


def quitters(row: TableRow) -> list[SeatRow]:
    """In the order in which they left, resigned or were dropped."""
    return sorted((seat for seat in row.seats if seat.control is Control.LEFT), key=lambda seat: seat.gave_up_at)


def heirs(row: TableRow, going: SeatRow | None = None) -> list[SeatRow]:
    """Who may take the win, perhaps once `going` has gone: the last person or team, if an opponent has given up."""
    gone = {seat.number for seat in row.seats if seat.control is Control.LEFT or (seat is going and not seat.took_over)}
    staying = [seat for seat in row.seats if seat.person and seat.control is not Control.LEFT and seat is not going]
    if not (gone and staying):
        return []
    side = side_of(staying[0].number, teams_at(row))
    return staying if gone - side and all(seat.number in side for seat in staying) else []


def is_at_stake(row: TableRow, seat: SeatRow) -> bool:
    """Whether going counts as a loss. Against the computer it does from the first move."""
    has_company = any(other.person and not other.took_over and other is not seat for other in row.seats)
    return not (row.is_lesson or seat.took_over) and (has_company or seat.has_moved)


def has_losers(row: TableRow) -> bool:
    return any(is_at_stake(row, seat) for seat in quitters(row))


def put_on_record_early(
    session: Session, now: datetime, row: TableRow, so_far: Outcome | None, is_won: bool, through: Collection[int]
) -> None:
    """Without standings so far, those who have stayed and are not `through` are level.

    With `is_won`, the last side wins.
    """
    teams = teams_at(row)
    awarded = set[int]()
    if is_won and (last := heirs(row)):
        awarded = side_of(last[0].number, teams)
    elif so_far is None and all(seat.control in (Control.COMPUTER, Control.LEFT) for seat in row.seats):
        beaten = {number for seat in quitters(row) for number in side_of(seat.number, teams)}
        awarded = set(range(len(row.seats))) - beaten
    outcome = so_far or level(len(row.seats), teams, () if teams else through)
    put_on_record(session, now, row, GAMES[row.game], outcome, awarded, is_played=so_far is not None)


def put_on_record(
    session: Session,
    now: datetime,
    row: TableRow,
    game: AnyGame,
    outcome: Outcome,
    awarded: Collection[int] = (),
    is_played: bool = True,
) -> None:
    left = [seat.number for seat in quitters(row)]
    carried = tables.carried_seats(session, row)
    standings = on_record(outcome, left, carried, awarded)
    team_of: dict[int, int] = {seat: number for number, team in enumerate(outcome.teams) for seat in team}
    placed = []
    for seat, standing, played in zip(row.seats, standings, outcome.standings, strict=True):
        is_drawn_for_them = seat.number in carried and standing.verdict is Verdict.DRAWN
        placed.append(
            Result(
                game=row.game,
                owner_id=row.id,
                seat=seat.number,
                guild_id=row.guild_id,
                place_id=row.place_id,
                person_id=seat.person_id,
                assisted=row.assisted,
                practice=row.practice or seat.took_over,
                took_over=seat.took_over,
                remark=Remark.CARRIED if is_drawn_for_them else seat.gave_up,
                as_played=is_played and standing.verdict is played.verdict,
                team=team_of.get(seat.number),
                place=standing.place,
                verdict=standing.verdict,
                score=standing.score,
                statistics=dict(standing.statistics),
                at=now,
            )
        )
    results.add_game(session, placed, game.ranked_by)
