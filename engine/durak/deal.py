"""D1 to D4: the deal."""

from engine.chance import Chance
from engine.durak.cards import Suit, deck_of
from engine.durak.events import Dealt, Event, Opening
from engine.durak.state import HAND_SIZE, Bout, Cards, HouseRules, State, Table
from engine.game import Options, Outcome, Seat, Verdict, clockwise


def start(seats: int, options: Options, seed: str, previous: Outcome | None) -> tuple[State, list[Event]]:
    rules = HouseRules(**options)
    deck, chance = Chance(seed).shuffle(deck_of(rules.deck))
    dealt, rest = deck[: seats * HAND_SIZE], deck[seats * HAND_SIZE :]
    hands = tuple(tuple(sorted(dealt[seat::seats])) for seat in range(seats))
    trump_card = rest[0] if rest else dealt[-1]
    lead, opening = first_attacker(hands, trump_card.suit, chance, previous)
    defender = Seat((lead + 1) % seats)
    table = Table(
        rules=rules,
        trump_card=trump_card,
        bout=Bout(1, lead, defender, rules.limit(HAND_SIZE, discard=())),
        shown=tuple((trump_card,) if trump_card in hand else () for hand in hands),
        defences=(0,) * seats,
        takes=(0,) * seats,
    )
    stock = rest[1:] + rest[:1]
    positions = () if stock else (position(hands, lead),)
    return State(table, hands, stock, positions), [Dealt(trump_card, lead, defender, opening)]


def first_attacker(
    hands: tuple[Cards, ...], trump: Suit, chance: Chance, previous: Outcome | None
) -> tuple[Seat, Opening]:
    seats = clockwise(len(hands))
    for seat, standing in enumerate(previous.standings if previous else ()):
        if standing.verdict is Verdict.LOST:
            return seats[seat - 1], "last_fool"
    if trumps := [(card.rank, seat) for seat in seats for card in hands[seat] if card.suit is trump]:
        return min(trumps)[1], "lowest_trump"
    lowest = min(card.rank for hand in hands for card in hand)
    seat, _ = chance.pick([seat for seat in seats if any(card.rank == lowest for card in hands[seat])])
    return seat, "lowest_rank"


def position(hands: tuple[Cards, ...], lead: Seat) -> str:
    """What E5 compares. Hands are kept sorted, so equal positions read the same."""
    return f"{lead} " + "/".join("".join(card.code for card in hand) for hand in hands)
