"""Positions, written as a player would say them."""

from dataclasses import replace

from engine.arboretum import cards as arboretum_cards
from engine.arboretum import state as arboretum_state
from engine.chance import Chance
from engine.durak import DURAK
from engine.durak.actions import Attack, Beat, Pass, Several, Take, Transfer
from engine.durak.cards import ALL_CARDS, Card, Suit, deck_of
from engine.durak.state import Bout, HouseRules, State, Table
from engine.ludo import state as ludo_state
from engine.ludo.track import Colour
from engine.musikclub.mix import Playing
from engine.musikclub.records import BY_CODE as RECORDS
from engine.musikclub.records import Sleeve, crate_of
from engine.musikclub.state import Club, Crowd
from engine.musikclub.state import State as NightState

CARDS = {str(card): card for card in ALL_CARDS}


def cards(text):
    return tuple(CARDS[name] for name in text.split())


def position(*hands, stock="", trump="♥", fresh=False, **options):
    """Seat 0 leads. Cards that are not named have been discarded, unless the game is `fresh`."""
    held, stock = tuple(tuple(sorted(cards(hand))) for hand in hands), cards(stock)
    rules, nothing = HouseRules(**options), (0,) * len(hands)
    discard = () if fresh else tuple(card for card in deck_of(rules.deck) if card not in sum(held, stock))
    trump_card = stock[-1] if stock else Card(6, next(suit for suit in Suit if suit.symbol == trump))
    bout = Bout(1, 0, 1, rules.limit(len(held[1]), discard))
    return State(Table(rules, trump_card, bout, ((),) * len(hands), nothing, nothing, discard), held, stock)


def move(text):
    """ "A 7♠" and "A 7♠+7♣" attack, "B 8♠/7♠" beats, "B >7♣" transfers; also "B take" and "A pass"."""
    who, what = text.split()
    if what in ("take", "pass"):
        action = Take() if what == "take" else Pass()
    elif what.startswith(">"):
        action = Transfer(CARDS[what[1:]])
    elif "+" in what:
        action = Several(tuple(sorted(cards(what.replace("+", " ")))))
    else:
        action = (Beat if "/" in what else Attack)(*cards(what.replace("/", " ")))
    return "ABCDEF".index(who), action


def after(state, *moves):
    for text in moves:
        state, _ = DURAK.apply(state, *move(text))
    return state


def ludo(*coins, colours=None, play_on=False, seed="00" * 32, german=None):
    """The steps of each seat's coins; those not named are in the yard. Seat 0 is to roll."""
    steps, count = tuple((*own, -1, -1, -1, -1)[:4] for own in coins), len(coins)
    board = ludo_state.Board(colours or tuple(Colour)[:count], steps, play_on, 0, ((0,) * 6,) * count, (0,) * count)
    return ludo_state.State(replace(board, german=german), Chance(seed))


def trees(text):
    return tuple(arboretum_cards.BY_CODE[code] for code in text.split())


def row(text):
    """A garden that is one line of trees, such as "Oa1 Ma2"."""
    return tuple(arboretum_cards.Tree(arboretum_cards.Cell(x, 0), card) for x, card in enumerate(trees(text)))


def arboretum(gardens=((), ()), piles=("", ""), hand="", draws=0, deck=10, over=False):
    """Seat 0 is to act. Hands and deck are filled up with species other than Oak and Maple."""
    species = tuple(map(arboretum_cards.Species, ("Ca", "Ch", "Do", "Ja", "Ma", "Oa")))
    spare = sorted(arboretum_cards.deck_of(species[:4]), key=lambda card: card.value)
    hands = ((*trees(hand), *spare)[: 7 + draws], tuple(spare[9:16]))
    table = arboretum_state.Table(species, gardens, tuple(map(trees, piles)), ((), ()), 0, draws=draws, over=over)
    return arboretum_state.State(table, hands, tuple(spare[16 : 16 + deck]))


def mix(text):
    """Each record is its code, bar, owner and die, such as "sC.0.1.5"."""
    return tuple(Playing(RECORDS[code], *map(int, rest)) for code, *rest in (part.split(".") for part in text.split()))


def musikclub(hand, playing="", dice=(3, 6), crowds=(0, 0), round_=1):
    """Seat 0 opened the night, under C G Am F, and is to spin."""
    club = Club(("C", "G", "Am", "F"), 0, 0, tuple(map(Crowd, crowds)), (), ((), ()), round_, dice, mix(playing))
    held, sleeves = tuple(RECORDS[code] for code in hand.split()), frozenset({Sleeve.LOOP, Sleeve.DUCK})
    crate = crate_of(sorted(sleeves))
    crates = tuple(record for record in crate if record not in held), crate
    return NightState(club, (sleeves, sleeves), (held, ()), crates, Chance("00" * 32))
