"""Ludo's turns. The numbers are those of docs/ludo.md."""

from dataclasses import replace
from enum import StrEnum
from random import Random

from engine.chance import Chance
from engine.game import IllegalAction, Kind, Outcome, Prompt, Seat, Standing, Verdict, clockwise, with_item
from engine.ludo.actions import Action, Move, Roll
from engine.ludo.events import Captured, Event, Finished, Moved, ReachedGoal, Rolled, TurnBegan
from engine.ludo.german.track import TRIES, GermanRules, needs_a_six
from engine.ludo.state import Board, Coin, Hop, State, View
from engine.ludo.track import HOME, SIX, YARD


class Reason(StrEnum):
    GAME_OVER = "game_over"
    NOT_YOUR_TURN = "not_your_turn"
    ROLL_FIRST = "roll_first"
    MOVE_FIRST = "move_first"
    CANNOT_MOVE = "cannot_move"


def legal(state: State, seat: Seat) -> list[Action]:
    board = state.board
    if board.over or seat != board.turn:
        return []
    return [Move(hop.coin.number) for hop in board.hops()] if board.to_move else [Roll()]


def apply(state: State, seat: Seat, action: Action) -> tuple[State, list[Event]]:
    board = state.board
    if board.over or seat != board.turn:
        raise IllegalAction(Reason.GAME_OVER if board.over else Reason.NOT_YOUR_TURN)
    if board.to_move == isinstance(action, Roll):
        raise IllegalAction(Reason.MOVE_FIRST if board.to_move else Reason.ROLL_FIRST)
    if isinstance(action, Roll):
        face, chance = state.chance.below(SIX)
        board, events = rolled(board, face + 1)
        return State(board, chance), events
    hop = next((hop for hop in board.hops() if hop.coin.number == action.coin), None)
    if hop is None:
        raise IllegalAction(Reason.CANNOT_MOVE)
    board, events = moved(board, hop)
    return State(board, state.chance), events


def rolled(board: Board, die: int) -> tuple[Board, list[Event]]:
    """L10, L11."""
    seat = board.turn
    sixes = board.sixes + 1 if die == SIX else 0
    faces = with_item(board.faces, seat, with_item(board.faces[seat], die - 1, board.faces[seat][die - 1] + 1))
    board = replace(board, rolls=board.rolls + 1, last_roll=(seat, die), to_move=True, sixes=sixes, faces=faces)
    if board.german:
        return _rolled_on_the_german_board(board, board.german, die)
    if sixes < 3 and board.hops():
        return board, [Rolled(seat, die)]
    return _pass_turn(board, [Rolled(seat, die, "third_six" if sixes == 3 else "no_move")])


def _rolled_on_the_german_board(board: Board, rules: GermanRules, die: int) -> tuple[Board, list[Event]]:
    """G4, G6."""
    if board.hops():
        return replace(board, tries=0), [Rolled(board.turn, die)]
    events: list[Event] = [Rolled(board.turn, die, "no_move")]
    if die == SIX:
        return replace(board, to_move=False), events
    if rules.three_tries and needs_a_six(rules, board.steps[board.turn]) and board.tries + 1 < TRIES:
        return replace(board, to_move=False, tries=board.tries + 1), events
    return _pass_turn(board, events)


def moved(board: Board, hop: Hop) -> tuple[Board, list[Event]]:
    """L7, L9, G4."""
    seat, number = hop.coin
    board = _put(replace(board, to_move=False, last_hop=hop), hop.coin, hop.target)
    events: list[Event] = [Moved(seat, number, hop.origin, hop.target)]
    if board.german and hop.origin < board.home <= hop.target:
        events = [ReachedGoal(seat, number, hop.target - hop.origin)]
    if hop.victim:
        board = _put(
            replace(board, captures=with_item(board.captures, seat, board.captures[seat] + 1)), hop.victim, YARD
        )
        events.append(Captured(seat, number, *hop.victim))
    if min(board.steps[seat]) >= board.home:
        board = replace(board, finished=(*board.finished, seat))
        events.append(Finished(seat, len(board.finished)))
        return (board, events) if board.over else _pass_turn(board, events)
    earned = 0 if board.german else (hop.victim is not None) + (hop.target == HOME)
    rolls = board.saved_rolls + (board.sixes > 0) + earned
    return (replace(board, saved_rolls=rolls - 1), events) if rolls else _pass_turn(board, events)


def _put(board: Board, coin: Coin, step: int) -> Board:
    return replace(board, steps=with_item(board.steps, coin.seat, with_item(board.steps[coin.seat], coin.number, step)))


def _pass_turn(board: Board, events: list[Event]) -> tuple[Board, list[Event]]:
    order = board.order
    following = next(seat for seat in (order * 2)[order.index(board.turn) + 1 :] if seat not in board.finished)
    return replace(board, turn=following, to_move=False, saved_rolls=0, sixes=0, tries=0), [
        *events,
        TurnBegan(following),
    ]


def waiting(state: State) -> dict[Seat, Prompt[Action]]:
    board = state.board
    if board.over:
        return {}
    match board.distinct_hops():
        case []:
            return {board.turn: Prompt("roll", Kind.ROUTINE, Roll())}
        case [only]:
            return {board.turn: Prompt("move", Kind.FORCED, Move(only.coin.number))}
    return {board.turn: Prompt("move", Kind.CHOICE)}


def moment(state: State, action: Action) -> str:
    """The number of the roll that the click makes or plays."""
    return str(state.board.rolls + isinstance(action, Roll))


def view(state: State, seat: Seat | None) -> View:
    return View(seat, state.board)


def sample(view: View, rng: Random) -> State:
    return State(view.board, Chance(rng.randbytes(32).hex()))


def outcome(state: State) -> Outcome | None:
    board = state.board
    if not board.over:
        return None
    return Outcome(
        tuple(
            Standing(
                place=board.place(seat),
                verdict=Verdict.WON if seat == board.finished[0] else Verdict.LOST,
                score=board.progress(seat),
                statistics={
                    "captures": board.captures[seat],
                    "rolls": sum(board.faces[seat]),
                    "sixes": board.faces[seat][-1],
                },
            )
            for seat in clockwise(len(board.steps))
        )
    )
