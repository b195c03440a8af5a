"""What the conformance suite must know about Ludo's insides."""

from dataclasses import replace
from random import Random

from engine.chance import Chance
from engine.game import Seat
from engine.inspection import Inspector
from engine.ludo.actions import Action, Move, Roll
from engine.ludo.state import Board, State


class LudoInspector(Inspector[State, Action]):
    def check(self, state: State) -> None:
        board = state.board
        assert {len(steps) for steps in board.steps} in ({2}, {4}) and len(set(board.colours)) == len(board.steps)
        assert sum(map(sum, board.faces)) == board.rolls
        (self._check_german if board.german else self._check_classic)(board)

    def _check_german(self, board: Board) -> None:
        out = [[step for step in steps if step != -1] for steps in board.steps]
        assert all(0 <= step <= 43 for steps in out for step in steps) and all(len(set(own)) == len(own) for own in out)
        cells = [(10 * c + s) % 40 for c, steps in zip(board.colours, out, strict=True) for s in steps if s < 40]
        assert len(set(cells)) == len(cells) and board.tries < 3 and not board.saved_rolls
        assert {seat for seat, steps in enumerate(board.steps) if min(steps) >= 40} == set(board.finished)

    def _check_classic(self, board: Board) -> None:
        assert all(-1 <= step <= 56 for steps in board.steps for step in steps)
        cells = [
            (13 * c + s) % 52
            for c, steps in zip(board.colours, board.steps, strict=True)
            for s in steps
            if 0 <= s <= 50
        ]
        assert all(cells.count(cell) == 1 or cell % 13 in (0, 8) for cell in cells)
        assert {seat for seat, steps in enumerate(board.steps) if set(steps) == {56}} == set(board.finished)

    def every_action(self, state: State) -> list[Action]:
        return [Roll(), *map(Move, range(4))]

    def scramble(self, state: State, seat: Seat | None, rng: Random) -> State:
        return replace(state, chance=Chance(rng.randbytes(32).hex()))

    def effect(self, state: State, action: Action) -> object:
        """Coins that stand together share a button."""
        return state.board.steps[state.board.turn][action.coin] if isinstance(action, Move) else action
