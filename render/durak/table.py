"""Where everything lies on Durak's table."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from engine.durak.actions import cards_of
from engine.durak.cards import DECK, Card
from engine.durak.view import View
from engine.game import Seat
from render import deck
from render.canvas import Canvas
from render.durak import art, fan, middle, players
from render.seats import Sitter
from render.theme import BODY, PAPER, WIDTH

BOARD_HEIGHT = 700
PANELS = {1: (800, 186), 2: (880, 254), 3: (980, 352), 4: (1000, 426)}
"""For a hand of so many rows: the picture's height, and how much of it the cards take."""
STOCK_X, PAIRS_X, DISCARDS_X = 88, 516, 932


@dataclass(frozen=True, slots=True)
class Labels:
    roles: Sequence[str]
    banner: str
    """While no card lies: how the last bout ended, or who opens."""
    trump: str
    stock: str
    discards: str
    attacks: tuple[str, str]
    """The word, and how many there are of how many."""
    trumps_held: str
    signs: Mapping[str, str]


def draw(
    view: View, sitters: Sequence[Sitter], labels: Labels, to_act: Collection[Seat], chosen: Collection[Card] = ()
) -> bytes:
    """The board, or for a seat the board with its hand below. `chosen` are cards picked but not yet played."""
    rows = fan.rows_for(len(view.hand))
    height, hand = PANELS[rows] if rows else (BOARD_HEIGHT, 0)
    foot = height - hand - (fan.LIFT + 6 if rows == 1 else players.MARGIN)
    canvas = Canvas(art.PALETTE, art.felt(height), labels.signs)
    _middle(canvas, view, sitters, labels, players.MARGIN + players.PLATE_HEIGHT, foot - players.PLATE_HEIGHT)
    players.draw_plates(canvas, view, sitters, labels.roles, to_act, foot)
    if rows:
        placed = fan.spots(view.hand, view.table.trump)
        fan.draw_fan(canvas, placed, height - hand, {card for action in view.legal for card in cards_of(action)}, chosen)
        fan.mark_trumps(canvas, placed, view.table.trump, labels.trumps_held, height)
    return canvas.png()


def _middle(canvas: Canvas, view: View, sitters: Sequence[Sitter], labels: Labels, top: float, foot: float) -> None:
    table, y = view.table, (top + foot) / 2
    middle.stock(canvas, (STOCK_X, y - 4), table.trump_card, view.stock, labels.trump, labels.stock)
    middle.pile(canvas, (DISCARDS_X, y + 68), len(table.discard), middle.PILE)
    middle.label(canvas, (DISCARDS_X, y + 180), labels.discards, 2 * (WIDTH - DISCARDS_X))
    if table.bout.pairs:
        middle.label(canvas, (DISCARDS_X, y - 136), labels.attacks[0], 2 * (WIDTH - DISCARDS_X))
        canvas.text((DISCARDS_X, y - 96), labels.attacks[1], BODY, PAPER, art.FELT, width=124)
        middle.pairs(canvas, (PAIRS_X, y), foot - top - 16, table.bout, sitters, past=False)
        return
    if table.last_bout:
        # A bout is cleared in the same instant as its last card falls, so it stays on show until the next lead.
        middle.pairs(canvas, (PAIRS_X, y - 14), foot - top - 44, table.last_bout, sitters, past=True)
    else:
        canvas.centre(art.space(art.LARGE_CARD), PAIRS_X, y - 32)
    middle.banner(canvas, (PAIRS_X, min(foot - 38, y + 180)), labels.banner)


def warm_up(signs: Sequence[Mapping[str, str]]) -> Iterator[Callable[[], object]]:
    """The usual deck, with each language's letters."""
    yield from (partial(art.felt, height) for height in (BOARD_HEIGHT, PANELS[1][0]))
    yield from (partial(deck.back, art.PALETTE, width, plain_middle=True) for width in (art.SMALL_CARD, middle.PILE))
    for width in (art.SMALL_CARD, art.LARGE_CARD):
        for card in DECK:
            for letter in {letters.get(card.face, card.face) for letters in signs}:
                yield partial(art.face, card, letter, width)
