"""Changes to a tournament, each inside one transaction."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from random import SystemRandom

from sqlmodel import Session

from bot.games import SCREENS, title_of
from bot.house_rules import offers
from bot.house_rules.words import Unplayable
from bot.interactions.refusal import Refusal
from bot.tables.opening import Opening, open_dealt
from bot.tables.table import TOURNAMENT, Edit
from bot.wording import N_, say_in
from engine import pairings
from engine.game import Options
from engine.pairings import Heat, Plan
from storage import deadlines, facts, persons, results, tables, tournaments
from storage.models import Actor, Control, Deadline, Person, Remark, Result, Status, TableRow, TournamentRow
from storage.persons import Member
from storage.shards import Shards
from storage.unreadable import installed

LEAST_ENTRANTS = 3
MOST_ENTRANTS = 32
SIGN_UP = timedelta(days=7)
WAIT_FOR_THE_PLACE = timedelta(minutes=1)


@dataclass
class Change:
    session: Session
    now: datetime
    row: TournamentRow
    plan: Plan
    settle: Callable[[Edit], object]
    """Completes the transaction of a table that has been dealt."""
    opened: list[int] = field(default_factory=list)

    def wake_at(self, due: datetime | None) -> None:
        deadlines.put(self.session, TOURNAMENT, self.row.id, self.row.guild_id, due)

    def require(self, *statuses: Status) -> None:
        require_status(self.row, *statuses)

    def require_host(self, member: Member, is_manager: bool) -> None:
        if not is_manager and persons.meet(self.session, member).id != self.row.host_id:
            raise Refusal("Only whoever opened the tournament, or a server manager, can do that.")


def stored(session: Session, tournament_id: int) -> TournamentRow:
    if (row := session.get(TournamentRow, tournament_id)) is None:
        raise Refusal("That tournament no longer exists. `/tournament` opens another.")
    installed(row.game)
    return row


def require_status(row: TournamentRow, *statuses: Status) -> None:
    if row.status not in tables.OPEN:
        raise Refusal("That tournament is over. `/tournament` opens another.")
    if row.status not in statuses:
        raise Refusal("That tournament has begun, so its sign-up is closed.")


def set_options(change: Change, member: Member, is_manager: bool, changes: Options) -> None:
    change.require(Status.LOBBY)
    change.require_host(member, is_manager)
    game = installed(change.row.game)
    change.row.options = game.house_rules.restore({**change.row.options, **changes})
    offers.remember(persons.meet(change.session, member), game, change.row.options)


def set_size(change: Change, member: Member, is_manager: bool, size: int) -> None:
    change.require(Status.LOBBY)
    change.require_host(member, is_manager)
    change.plan = replace(change.plan, size=size)


def join(change: Change, member: Member) -> None:
    change.require(Status.LOBBY)
    person, entrants = persons.meet(change.session, member), change.plan.entrants
    if person.id in entrants:
        raise Refusal("You have signed up already. You will be called to your first table.")
    if len(entrants) >= MOST_ENTRANTS:
        raise Refusal("The tournament is full, with {most} players.", most=MOST_ENTRANTS)
    change.plan = replace(change.plan, entrants=(*entrants, person.id))


def withdraw(change: Change, person_id: int) -> None:
    change.require(*tables.OPEN)
    plan = change.plan
    if person_id not in plan.entrants or person_id in plan.withdrawn:
        raise Refusal("You are not in this tournament.")
    if person_id == change.row.host_id:
        heirs = (other for other in plan.entrants if other not in (person_id, *plan.withdrawn))
        change.row.host_id = next(heirs, person_id)
    if change.row.status is Status.LOBBY:
        change.plan = replace(plan, entrants=tuple(other for other in plan.entrants if other != person_id))
    else:
        change.plan = replace(plan, withdrawn=(*plan.withdrawn, person_id))
        change.wake_at(change.now)


def start(change: Change, member: Member, is_manager: bool) -> None:
    change.require(Status.LOBBY)
    change.require_host(member, is_manager)
    entrants, key = change.plan.entrants, change.row.game
    if conflicts := installed(key).house_rules.conflicts(change.row.options, change.plan.size):
        raise Unplayable(key, conflicts, N_("So it cannot start yet. Change the seats or the **House rules**."))
    if len(entrants) < LEAST_ENTRANTS:
        raise Refusal("A tournament needs {least} players. Wait for more to sign up.", least=LEAST_ENTRANTS)
    change.row.status = Status.PLAYING
    change.plan = replace(change.plan, entrants=tuple(SystemRandom().sample(entrants, len(entrants))))
    advance(change)


def cancel(change: Change, member: Member, is_manager: bool) -> None:
    change.require(*tables.OPEN)
    change.require_host(member, is_manager)
    close(change)


def close(change: Change) -> None:
    """Games under way are played to their end."""
    if change.row.status in tables.OPEN:
        change.row.status = Status.CLOSED
    change.wake_at(None)


def forgive(session: Session, away_since: datetime, now: datetime, shards: Shards) -> None:
    """A sign-up stays open for as much longer as nobody could sign up."""
    for tournament_id in tournaments.ROWS.open_on_shards(session, shards):
        deadline = session.get(Deadline, (TOURNAMENT, tournament_id))
        row = session.get_one(TournamentRow, tournament_id)
        if deadline is None or row.status is not Status.LOBBY:
            continue
        if row.game in SCREENS:
            deadline.due += now - (facts.end_suspension(session, TOURNAMENT, row.id) or away_since)
        else:
            facts.note_suspension(session, TOURNAMENT, row.id, away_since)


def advance(change: Change) -> None:
    """Take in the tables that have ended and open those that are due. It can be repeated at any time."""
    if change.row.status is not Status.PLAYING:
        return close(change)
    change.wake_at(None)
    while not change.plan.is_over:
        if change.plan.round_is_over:
            change.plan = pairings.next_round(change.plan)
        for heat in change.plan.rounds[-1]:
            if heat.places is None and (places := _places(change, heat)):
                placed = results_of(change.session, change.row, heat)
                change.plan = pairings.decided(change.plan, heat, places, _teams(heat, placed), carried(placed))
        if not change.plan.round_is_over:
            return _open_tables(change)
    change.row.status = Status.FINISHED
    return None


def _places(change: Change, heat: Heat) -> list[int | None] | None:
    """None while the heat is undecided."""
    session, present = change.session, [player for player in heat.players if player not in change.plan.withdrawn]
    row = session.get(TableRow, heat.table_id) if heat.table_id else None
    if row is None:
        return [1 if player in present else None for player in heat.players] if len(present) < 2 else None
    if row.status in tables.OPEN:
        return None
    if decided := results_of(session, change.row, heat):
        placed = {result.person_id: result.place for result in decided}
        return [placed.get(player) if player in present else None for player in heat.players]
    present = [
        seat.person_id or 0 for seat in row.seats if seat.person_id in present and seat.control is not Control.LEFT
    ]
    # No result. Whoever ran out of time and did not come back is out, unless all are. The others are level.
    log = reversed(tables.log_until(session, row.id, row.entries, row.entries))
    late = {
        entry.person_id: entry.kind == "late" for entry in log if entry.kind == "late" or entry.actor is Actor.PERSON
    }
    going_on = [player for player in present if not late.get(player)] or present
    return [1 if player in going_on else None for player in heat.players]


def results_of(session: Session, row: TournamentRow, heat: Heat) -> list[Result]:
    return results.of_games(session, [key := (row.game, heat.table_id or 0)]).get(key, [])


def carried(decided: Sequence[Result]) -> list[int]:
    return [result.person_id for result in decided if result.person_id and result.remark is Remark.CARRIED]


def _teams(heat: Heat, decided: Sequence[Result]) -> list[int]:
    """Whoever withdrew before the deal is in a team of their own."""
    teams = {result.person_id: result.team for result in decided if result.team is not None}
    return [teams.get(player, -player) for player in heat.players] if teams else []


def _open_tables(change: Change) -> None:
    row, session, say = change.row, change.session, say_in(change.row.locale)
    for heat in change.plan.rounds[-1]:
        if heat.places is not None or heat.table_id:
            continue
        if not row.in_threads and (occupant := tables.open_at(session, row.channel_id)):
            if occupant.tournament_id != row.id:  # the tournament's own tables wake it as they end
                # A table that has long stood still is not about to end.
                change.wake_at(change.now + max(WAIT_FOR_THE_PLACE, (change.now - occupant.touched_at) / 4))
            return
        seated = [session.get_one(Person, player) for player in heat.players if player not in change.plan.withdrawn]
        title = say(
            "{game} tournament, round {round}, table", game=title_of(row.game, say), round=len(change.plan.rounds)
        )
        opening = Opening(
            SCREENS[row.game].game,
            title,
            None,
            row.pace,
            row.locale,
            row.channel_id,
            row.in_threads,
            offers.Chosen(row.options),
        )
        edit = open_dealt(session, change.now, seated, opening, row.id)
        change.settle(edit)
        change.opened.append(edit.row.id)
        change.plan = pairings.with_heat(change.plan, heat, replace(heat, table_id=edit.row.id))
