"""The whole picture."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from engine.doppelkopf.play.cards import Card
from render.canvas import Canvas
from render.doppelkopf.table import art, hand, margins, middle, plates
from render.doppelkopf.table.parts import Offer, Tableau

BOARD_HEIGHT, PANEL_HEIGHT = 604, 810
HAND_TOP = 612


def draw(tableau: Tableau) -> bytes:
    height = PANEL_HEIGHT if tableau.hand else BOARD_HEIGHT
    canvas = Canvas(art.PALETTE, art.felt(height, not isinstance(tableau.middle, Offer)), tableau.signs)
    canvas.put(art.rail(height - art.FELT_FOOT, 0), 0, art.FELT_FOOT)
    margins.draw_rail(canvas, tableau)
    margins.draw_caption(canvas, tableau.game)
    margins.draw_aside(canvas, tableau.aside, tableau.places)
    plates.draw_plates(canvas, tableau.places)
    middle.draw_middle(canvas, tableau.middle)
    if tableau.hand:
        hand.draw_hand(canvas, tableau.hand, tableau.trumps_held, HAND_TOP, height)
    return canvas.png()


def warm_up(signs: Sequence[Mapping[str, str]]) -> Iterator[Callable[[], object]]:
    """The deck in its sizes, with each language's letters."""
    yield from (partial(art.felt, height, True) for height in (BOARD_HEIGHT, PANEL_HEIGHT))
    yield art.hidden_hand
    for card in Card:
        for letter in {letters.get(card.face, card.face) for letters in signs}:
            yield partial(art.face, card, letter)
            yield partial(art.miniature, card, letter)
            yield from (partial(art.held, card, letter, is_covered, True) for is_covered in (True, False))
