"""Durak positions, written as a player would say them."""

from engine.durak import DURAK
from engine.durak.actions import Attack, Beat, Pass, Take, Transfer
from engine.durak.cards import DECK, Card, Suit
from engine.durak.state import Bout, HouseRules, State, Table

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
