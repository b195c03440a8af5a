"""L1, G1: colours, and where the coins begin."""

from collections.abc import Sequence

from engine.chance import Chance
from engine.game import Options, Outcome, Seat
from engine.ludo.events import Coloured, Event, TurnBegan
from engine.ludo.german.track import GermanRules
from engine.ludo.state import Board, State
from engine.ludo.track import SIX, YARD, Colour

COLOURS = {colour.name.lower(): colour for colour in Colour}
"""By the name under which they are picked."""


def start(seats: int, options: Options, seed: str, previous: Outcome | None) -> tuple[State, list[Event]]:
    return start_with([None] * seats, options, seed, previous)


def start_with(
    picks: Sequence[str | None], options: Options, seed: str, previous: Outcome | None
) -> tuple[State, list[Event]]:
    shuffled, chance = Chance(seed).shuffle(Colour)
    colours = _colours([COLOURS[pick] if pick else None for pick in picks], shuffled)
    seats = len(picks)
    german = None
    if options.get("board") == "german":
        german = GermanRules(options["three_tries"], options["must_capture"], options["no_jumping"])
    begins_outside = options["quick"] or (german and not options["all_in_yard"])
    coins = (0 if begins_outside else YARD, *[YARD] * (1 if options["quick"] else 3))
    first = Seat(colours.index(min(colours)))
    board = Board(
        colours, (coins,) * seats, options["play_on"], first, ((0,) * SIX,) * seats, (0,) * seats, german=german
    )
    return State(board, chance), [*(Coloured(seat, colours[seat]) for seat in board.order), TurnBegan(first)]


def _colours(picked: Sequence[Colour | None], shuffled: Sequence[Colour]) -> tuple[Colour, ...]:
    """Two players sit opposite, unless both have picked otherwise."""
    if len(picked) == 2:
        first = next((colour for colour in picked if colour is not None), shuffled[0])
        shuffled = [first, Colour((first + 2) % len(Colour))]
    free = (colour for colour in shuffled if colour not in picked)
    return tuple(next(free) if colour is None else colour for colour in picked)
