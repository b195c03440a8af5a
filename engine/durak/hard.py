"""The hard player: playouts in sampled deals, and an exact answer once nothing is hidden. It plays for its team."""

from collections.abc import Sequence
from random import Random

from engine import search
from engine.durak.actions import Action, cards_of
from engine.durak.bits import BIT, Fight, bits, fight_of
from engine.durak.endgame import Solver, TooDeep
from engine.durak.players import normal
from engine.durak.playout import losers
from engine.durak.rules import laid
from engine.durak.state import HouseRules
from engine.durak.view import View, sample
from engine.game import Seat

PLAYOUTS = 1500
NODES = 150_000

World = tuple[list[int], list[int]]
"""The hands, and the stock from the bottom up."""

Try = tuple[Action, Fight, int]
"""An action, the bout after it, and the cards that it takes from the hand."""


def hard(view: View, rng: Random) -> Action:
    table = view.table
    trump = view.table.trump
    seat = view.seat or Seat(0)
    seats = tuple(table.still_in())
    usual = normal(view, rng)
    some_state = sample(view, rng)

    side = seat % 2 if table.rules.teams else seat
    shown = [bits(cards, trump) for cards in table.shown]

    def deal() -> World:
        state = sample(view, rng)
        return [bits(hand, trump) for hand in state.hands], [BIT[trump][card] for card in reversed(state.stock)]

    def play_out(world: World, tried: Try) -> float:
        hands, stock = world[0].copy(), world[1].copy()
        hands[seat] ^= tried[2]
        last = losers(tried[1], hands, stock, seats, table.rules, bool(table.discard), shown.copy())
        losing_sides = {other % 2 for other in last} if table.rules.teams else last
        return 1 - (side in losing_sides) / len(losing_sides)

    tries = [
        (
            action,
            fight_of(laid(some_state, seat, action)[0].table.bout, trump),
            bits(cards_of(action), trump),
        )
        for action in sorted(view.legal, key=lambda action: action != usual)
    ]
    if len(seats) == 2 and not view.stock:
        return search.best(_soundest(tries, deal()[0], seat, table.rules), deal, play_out, 1)[0]
    return search.best(tries, deal, play_out, PLAYOUTS)[0]


def _soundest(tries: Sequence[Try], hands: list[int], seat: Seat, rules: HouseRules) -> Sequence[Try]:
    """Those that do best against perfect play, or all if that cannot be worked out."""
    solver = Solver(rules.transfers, NODES, rules.several)
    values = []
    try:
        for _, fight, card in tries:
            after = [hand & ~card for hand in hands]
            value = solver.value(fight, after[fight.lead], after[fight.defender])
            values.append(value if seat == fight.lead else -value)
    except (TooDeep, RecursionError):
        return tries
    return [tried for tried, value in zip(tries, values, strict=True) if value == max(values)]
