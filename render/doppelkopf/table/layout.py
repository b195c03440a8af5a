"""The whole picture."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from engine.doppelkopf.play.cards import Card
from render.canvas import Canvas
from render.doppelkopf.table import art, hand, margins, middle, plates
from render.doppelkopf.table.parts import Tableau, Trick

BOARD_HEIGHT, PANEL_HEIGHT = 604, 846
HAND_TOP = 614


def draw(tableau: Tableau) -> bytes:
    height = PANEL_HEIGHT if tableau.hand else BOARD_HEIGHT
    canvas = Canvas(art.PALETTE, art.felt(height, isinstance(tableau.middle, Trick)), tableau.signs)
    canvas.put(art.rail(height - art.FELT_FOOT, 0), 0, art.FELT_FOOT)
    margins.draw_rail(canvas, tableau)
    margins.draw_caption(canvas, tableau.game)
    margins.draw_aside(canvas, tableau.aside, tableau.places)
    plates.draw_plates(canvas, tableau.places)
    middle.draw_middle(canvas, tableau.middle, tableau.places)
    if tableau.hand:
        hand.draw_hand(canvas, tableau.hand, tableau.counts, HAND_TOP, height)
    return canvas.png()


def warm_up(signs: Sequence[Mapping[str, str]]) -> Iterator[Callable[[], object]]:
    """The deck in its sizes, with each language's letters."""
    for height in (BOARD_HEIGHT, PANEL_HEIGHT):
        yield from (partial(art.felt, height, has_spaces) for has_spaces in (False, True))
        yield partial(art.rail, height - art.FELT_FOOT, 0)
    yield art.hidden_hand
    yield partial(art.halo, art.CARD, art.CARD_HEIGHT)
    for card in Card:
        for letter in {letters.get(card.face, card.face) for letters in signs}:
            yield partial(art.face, card, letter)
            yield partial(art.miniature, card, letter)
            yield from (partial(art.held, card, letter, is_covered, True) for is_covered in (True, False))
