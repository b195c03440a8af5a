"""Where everything lies on Durak's table."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from engine.durak.actions import cards_of
from engine.durak.cards import DECK, Card
from engine.durak.view import View
from engine.game import Seat
from render import deck
from render.canvas import Canvas, Sprite
from render.durak import art, fan, middle, players
from render.seats import Sitter
from render.theme import BODY, PAPER, WIDTH


class Layout(NamedTuple):
    height: int
    hand: int
    """Where the first row of the hand begins."""
    foot: int
    """Where the near plates end."""


LAYOUTS = (
    Layout(612, 612, 600),
    Layout(800, 626, 600),
    Layout(890, 616, 604),
    Layout(988, 616, 604),
    Layout(1000, 568, 563),
)
"""By the number of rows in the hand. The board is the usual panel without its hand, so it is drawn already."""
STOCK_X, PAIRS_X, DISCARDS_X = 86, 518, 933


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
    height, hand, foot = LAYOUTS[rows]
    canvas = Canvas(art.PALETTE, _background(rows), labels.signs)
    _middle(canvas, view, sitters, labels, players.MARGIN + players.PLATE_HEIGHT, foot - players.PLATE_HEIGHT)
    players.draw_plates(canvas, view, sitters, labels.roles, to_act, foot)
    if rows:
        placed = fan.spots(view.hand, view.table.trump)
        playable = {card for action in view.legal for card in cards_of(action)}
        fan.draw_fan(canvas, placed, hand, (chosen or playable) if view.legal else None, chosen)
        fan.mark_trumps(canvas, placed, view.table.trump, labels.trumps_held, height)
    return canvas.png()


def _background(rows: int) -> Sprite:
    height, _, foot = LAYOUTS[rows]
    return art.table_top(height, players.MARGIN + players.PLATE_HEIGHT + 6, foot - players.PLATE_HEIGHT - 6)


def _middle(canvas: Canvas, view: View, sitters: Sequence[Sitter], labels: Labels, top: float, foot: float) -> None:
    table = view.table
    y = (top + foot) / 2
    room = foot - top - 20
    middle.stock(canvas, (STOCK_X, y - 4), table.trump_card, view.stock, labels.trump, labels.stock)
    middle.pile(canvas, (DISCARDS_X, y + 66), len(table.discard), middle.PILE)
    middle.label(canvas, (DISCARDS_X, y + 176), labels.discards, 2 * (WIDTH - DISCARDS_X))
    if table.bout.pairs:
        middle.label(canvas, (DISCARDS_X, y - 136), labels.attacks[0], 2 * (WIDTH - DISCARDS_X))
        canvas.text((DISCARDS_X, y - 96), labels.attacks[1], BODY, PAPER, art.FELT, width=124)
        middle.pairs(canvas, (PAIRS_X, y), room, table.bout, sitters, past=False)
        return
    two_rows = table.last_bout is not None and len(table.last_bout.pairs) > middle.PAIRS_IN_A_ROW
    if table.last_bout:
        # A bout is cleared in the same instant as its last card falls, so it stays on show until the next lead.
        middle.pairs(canvas, (PAIRS_X, y if two_rows else y - 26), room, table.last_bout, sitters, past=True)
    else:
        canvas.centre(art.space(art.LARGE_CARD), PAIRS_X, y - 32)
    middle.banner(canvas, (PAIRS_X, foot - 28 if two_rows else min(foot - 44, y + 180)), labels.banner)


def warm_up(signs: Sequence[Mapping[str, str]]) -> Iterator[Callable[[], object]]:
    """The usual deck, with each language's letters."""
    yield from (partial(_background, rows) for rows in (0, 1))
    yield from (partial(deck.back, art.PALETTE, width, plain_middle=True) for width in (art.SMALL_CARD, middle.PILE))
    for width, tight in ((art.SMALL_CARD, False), (art.LARGE_CARD, False), (art.SMALL_CARD, True)):
        for card in DECK:
            for letter in {letters.get(card.face, card.face) for letters in signs}:
                yield partial(art.face, card, letter, width, tight=tight)
