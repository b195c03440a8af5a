from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random
from typing import Literal

from stammtisch import Chance, Game, IllegalAction, Kind, Options, Outcome, Prompt, Seat, Standing, Verdict


class Reason(StrEnum):
    NOT_NOW = "not_now"


@dataclass(frozen=True)
class State:
    left: int
    turn: Seat
    last_loses: bool


@dataclass(frozen=True)
class Take:
    count: int

    @property
    def code(self) -> str:
        return str(self.count)


@dataclass(frozen=True)
class Took:
    seat: Seat
    count: int
    tag: Literal["took"] = "took"


def start(seats: int, options: Options, seed: str, previous: Outcome | None) -> tuple[State, list[Took]]:
    first, _ = Chance(seed).below(seats)
    return State(options["matches"], Seat(first), options["last"] == "loses"), []


def legal(state: State, seat: Seat) -> list[Take]:
    return [Take(count) for count in (1, 2, 3) if seat == state.turn and count <= state.left]


def apply(state: State, seat: Seat, action: Take) -> tuple[State, list[Took]]:
    if action not in legal(state, seat):
        raise IllegalAction(Reason.NOT_NOW)
    return replace(state, left=state.left - action.count, turn=Seat(1 - seat)), [Took(seat, action.count)]


def winner(state: State) -> Seat:
    return state.turn if state.last_loses else Seat(1 - state.turn)


def outcome(state: State) -> Outcome | None:
    won, lost = Standing(1, Verdict.WON), Standing(2, Verdict.LOST)
    return None if state.left else Outcome((won, lost) if winner(state) == 0 else (lost, won))


def hasty(view: State, rng: Random) -> Take:
    return rng.choice(legal(view, view.turn))


def perfect(view: State, rng: Random) -> Take:
    return Take((view.left - view.last_loses) % 4 or 1)


MATCHES: Game[State, Take, Took, State] = Game(
    key="matches",
    seats=range(2, 3),
    options={"matches": 15, "last": "wins"},
    values={"matches": range(5, 46), "last": ("wins", "loses")},
    presets={"pub": {"matches": 21, "last": "loses"}},
    rules_version=1,
    start=start,
    legal=legal,
    apply=apply,
    waiting=lambda state: {state.turn: Prompt("take", Kind.CHOICE)} if state.left else {},
    moment=lambda state, action: str(state.left),
    view=lambda state, seat: state,  # only because nothing is secret here
    outcome=outcome,
    sample=lambda view, rng: view,
    parse=lambda code: Take(int(code)),
    players={"hasty": hasty, "perfect": perfect},
    searching=["perfect"],
    state_type=State,
    event_type=Took,
)
