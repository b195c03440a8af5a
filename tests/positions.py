"""Positions, written as a player would say them."""

from engine.chance import Chance
from engine.durak import DURAK
from engine.durak.actions import Attack, Beat, Pass, Take, Transfer
from engine.durak.cards import DECK, Card, Suit
from engine.durak.state import Bout, HouseRules, State, Table
from engine.ludo import state as ludo_state
from engine.ludo.track import Colour

CARDS = {str(card): card for card in DECK}


def cards(text):
    return tuple(CARDS[name] for name in text.split())


def position(*hands, stock="", trump="♥", fresh=False, **options):
    """Seat 0 leads. Cards that are not named have been discarded, unless the game is `fresh`."""
    held, stock = tuple(tuple(sorted(cards(hand))) for hand in hands), cards(stock)
    discard = () if fresh else tuple(card for card in DECK if card not in sum(held, stock))
    rules, nothing = HouseRules(**options), (0,) * len(hands)
    trump_card = stock[-1] if stock else Card(6, next(suit for suit in Suit if suit.symbol == trump))
    bout = Bout(1, 0, 1, rules.limit(len(held[1]), discard))
    return State(Table(rules, trump_card, bout, ((),) * len(hands), nothing, nothing, discard), held, stock)


def move(text):
    """ "A 7♠" attacks, "B 8♠/7♠" beats, "B >7♣" transfers, and then there are "B take" and "A pass"."""
    who, what = text.split()
    if what in ("take", "pass"):
        action = Take() if what == "take" else Pass()
    elif what.startswith(">"):
        action = Transfer(CARDS[what[1:]])
    else:
        action = (Beat if "/" in what else Attack)(*cards(what.replace("/", " ")))
    return "ABCDEF".index(who), action


def after(state, *moves):
    for text in moves:
        state, _ = DURAK.apply(state, *move(text))
    return state


def ludo(*coins, colours=None, play_on=False, seed="00" * 32):
    """The steps of each seat's coins; those not named are in the yard. Seat 0 is to roll."""
    steps, count = tuple((*own, -1, -1, -1, -1)[:4] for own in coins), len(coins)
    board = ludo_state.Board(colours or tuple(Colour)[:count], steps, play_on, 0, ((0,) * 6,) * count, (0,) * count)
    return ludo_state.State(board, Chance(seed))
