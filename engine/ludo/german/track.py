"""G1 to G6: the way round, and which coins may move along it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from engine.ludo.track import SIX, YARD, Colour

RING = 40
GOAL = range(RING, RING + 4)
STARTS = tuple(RING // 4 * colour for colour in Colour)
TRIES = 3


@dataclass(frozen=True, slots=True)
class GermanRules:
    """G6, as far as it matters once the coins are set up."""

    three_tries: bool = True
    must_capture: bool = False
    no_jumping: bool = False


def cell(colour: Colour, step: int) -> int | None:
    """The ring cell, which all colours number alike, or None in the yard and the goal."""
    return (STARTS[colour] + step) % RING if 0 <= step < RING else None


def target(rules: GermanRules, own: Sequence[int], origin: int, die: int) -> int | None:
    """G1, G5: where one of the coins at `own` could go, were it not for the others' duties."""
    if origin == YARD:
        return 0 if die == SIX and 0 not in own else None
    there = origin + die
    jumps = any(origin < step < there for step in own if step in GOAL)
    is_open = there < GOAL.stop and there not in own
    return there if is_open and not (jumps and rules.no_jumping) else None


def moves(rules: GermanRules, own: Sequence[int], die: int, victim_at: Callable[[int], object]) -> dict[int, int]:
    """The target of each coin that may move, by its number."""
    possible = {
        number: there for number, origin in enumerate(own) if (there := target(rules, own, origin, die)) is not None
    }

    def only(numbers: Collection[int]) -> dict[int, int]:
        return {number: possible[number] for number in numbers} or possible

    if YARD in own:  # G2, G3: a coin can come out only if none is on the start, so at most one of these applies
        possible = only([number for number in possible if own[number] in (YARD, 0)])
    if rules.must_capture:
        possible = only([number for number, there in possible.items() if victim_at(there)])
    return possible


def needs_a_six(rules: GermanRules, own: Sequence[int]) -> bool:
    return all(target(rules, own, origin, die) is None for origin in own for die in range(1, SIX))
