"""Making moves: a person's, the computer's, and those that the table plays by itself."""

from typing import Any

from bot.games import SCREENS
from bot.interactions.refusal import Refusal
from bot.runtime.stopping import Endless, stopped_if_endless
from bot.tables import clock, lessons
from bot.tables.record import put_on_record
from bot.tables.table import RULES_SECONDS, Edit, Entry, Table, is_in_charge, is_solo
from engine.game import IllegalAction, Kind, Prompt, Seat
from storage.models import Actor, Control, SeatRow, Status
from storage.persons import Member

MOST_IN_A_ROW = 1_000


class StaleMove(Exception):
    """The click was meant for a moment that has passed."""


def click(edit: Edit, member: Member, moment: str, code: str, draft: str = "") -> None:
    """A click counts if its moment still holds and the action is legal."""
    table = edit.table
    seat = edit.acting(member)
    table.require_playing()
    if seat.control is not Control.PERSON:
        raise Refusal("The computer is playing your seat. Press **Take my seat back** first.")
    try:
        action = table.game.parse(code)
    except ValueError:
        raise StaleMove from None
    if table.game.moment(table.state, action) != moment:
        raise StaleMove
    lessons.note_progress(edit, seat, draft)
    play(edit, seat, action, Actor.PERSON)


def open_action(table: Table, user_id: int, moment: str, code: str) -> Any:
    """The action that a click would play if the table stayed as it is, or None."""
    seat = table.seat_of(user_id)
    game = table.game
    if seat is None or seat.control is not Control.PERSON or table.row.status is not Status.PLAYING:
        return None
    try:
        # This runs on the event loop, and trying one action is far cheaper than listing a thousand.
        with stopped_if_endless(RULES_SECONDS):
            game.apply(table.state, Seat(seat.number), action := game.parse(code))
    except (ValueError, IllegalAction):
        return None
    return action if game.moment(table.state, action) == moment else None


def play(edit: Edit, seat: SeatRow, action: Any, actor: Actor) -> None:
    table = edit.table
    with stopped_if_endless(RULES_SECONDS):
        table.state, events = table.game.apply(table.state, Seat(seat.number), action)
    edit.log(Entry.MOVED, seat, actor, action.code, events)
    seat.has_moved |= actor is not Actor.AUTOMATIC
    # The computer pauses anew after a call, or the time to its card would tell whether it had to think.
    if actor is Actor.COMPUTER or not table.game.keeps_turn(action):
        clock.stop(seat)
    if table.game.keeps_turn(action):
        _let_computers_think_again(table)
    if outcome := table.game.outcome(table.state):
        edit.row.status = Status.FINISHED
        edit.row.ended_at = edit.now
        put_on_record(edit.session, edit.now, edit.row, table.game, outcome)
    clock.wind(table, edit.now)


def _let_computers_think_again(table: Table) -> None:
    """A search that began before a call knows nothing of it. The next one needs a whole pause to hide in."""
    for seat in table.row.seats:
        if seat.control is not Control.PERSON:
            clock.stop(seat)


def set_shortcut(edit: Edit, member: Member, wanted: bool) -> None:
    if edit.row.is_lesson:
        edit.row.shortcut_for_all = wanted
    if person := edit.acting(member).person:
        others = [key for key in person.shortcuts if key != edit.row.game]
        person.shortcuts = [*others, edit.row.game] if wanted else others


def set_shortcut_for_all(edit: Edit, member: Member, wanted: bool) -> None:
    """During the game. The lobby has its own."""
    edit.table.require_playing()
    if not is_in_charge(edit.table, edit.acting(member)):
        raise Refusal("Only the host can do that.")
    edit.row.shortcut_for_all = wanted


def play_what_holds_no_choice(edit: Edit) -> None:
    table = edit.table
    for _ in range(MOST_IN_A_ROW):
        for number, prompt in table.waiting.items():
            seat = edit.row.seats[number]
            if _plays_itself(table, seat, prompt):
                play(edit, seat, prompt.default, Actor.AUTOMATIC)
                break
        else:
            return
    raise Endless


def note_who_has_no_choice(table: Table) -> None:
    """A slow game does not wait a day for the one card that someone may play."""
    for number, prompt in table.waiting.items():
        seat = table.row.seats[number]
        may_be_spared = clock.is_slow_game(table.row) and prompt.kind is Kind.CHOICE and seat.control is Control.PERSON
        with stopped_if_endless(RULES_SECONDS):
            seat.has_no_choice = may_be_spared and len(table.game.legal(table.state, number)) == 1


def play_the_only_move(edit: Edit, seat: SeatRow) -> None:
    (action,) = edit.table.game.legal(edit.table.state, Seat(seat.number))
    play(edit, seat, action, Actor.AUTOMATIC)


def _plays_itself(table: Table, seat: SeatRow, prompt: Prompt[Any]) -> bool:
    if prompt.kind is Kind.FORCED:
        return True
    if prompt.kind is Kind.INTERVAL:
        # The computer reads nothing, but leaves an interval to those who only watch.
        return seat.control is not Control.PERSON and any(each.control is Control.PERSON for each in table.row.seats)
    is_window = prompt.kind is Kind.WINDOW
    is_skippable = prompt.step in SCREENS[table.row.game].skippable_steps
    if seat.control is not Control.PERSON or not (is_window or is_skippable):
        return False
    # Passing at once tells the table that this hand has nothing, so it is done only where nobody minds.
    minds = not (clock.takes_shortcut(table, seat) or is_solo(table.row))
    return not minds and list(table.game.legal(table.state, Seat(seat.number))) == [prompt.default]
