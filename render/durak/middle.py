"""The middle of the table: stock and trump, the attacks with their answers, and the discards."""

from collections.abc import Sequence
from math import ceil

from engine.durak.cards import Card
from engine.durak.state import Bout
from render import deck, seats
from render.canvas import Canvas, Point
from render.deck.inks import WINE
from render.durak import art
from render.durak.fan import lay
from render.seats import Sitter
from render.svg import Face
from render.theme import BODY, PAPER, SMALL, VALUE

PAIRS_IN_A_ROW = 3
PILE = 116
TOKEN = 70
"""The least whose initial reads on a phone, and the most that the strip of a covered card holds."""
BELOW_THE_INDEX = deck.INDEX_HEIGHT - 4
"""A token has an empty margin."""


def label(canvas: Canvas, at: Point, text: str, width: int = 160) -> None:
    canvas.text(at, text, SMALL, art.PALETTE.faint, art.FELT, width=width, bold=False)


def pile(canvas: Canvas, centre: Point, count: int, width: int = PILE) -> None:
    """Face down, and as thick as it is large."""
    x, y = centre
    for layer in reversed(range(min(3, ceil(count / 6)))):
        canvas.centre(deck.back(art.PALETTE, width, plain_middle=True), x, y + 3 * layer)
    if not count:
        canvas.centre(art.recess(width), x, y)
    size = VALUE if width >= art.SMALL_CARD else BODY + 6
    canvas.text(centre, str(count), size, PAPER, WINE if count else art.FELT, face=Face.DISPLAY)


def stock(canvas: Canvas, centre: Point, trump_card: Card, count: int, trump: str, name: str) -> None:
    """The trump card lies under the others, and is the last to be drawn."""
    x, y = centre
    label(canvas, (x, y - 174), trump)
    if count:
        lay(canvas, trump_card, x - art.SMALL_CARD / 2, y - 154)
    else:
        canvas.centre(art.trump_seal(trump_card.suit), x, y - 82)
    if count > 1:
        pile(canvas, (x, y + 50), count, art.SMALL_CARD)
    elif count:
        canvas.text((x, y + 104), "1", VALUE, PAPER, art.FELT, face=Face.DISPLAY)
    else:
        pile(canvas, (x, y + 78), 0)
    label(canvas, (x, y + (146 if count == 1 else 180)), name)


def pairs(canvas: Canvas, centre: Point, height: float, bout: Bout, sitters: Sequence[Sitter], past: bool) -> None:
    """Each card bears the token of whoever played it. An open attack has a space for its answer."""
    count = len(bout.pairs)
    width = art.LARGE_CARD if count < PAIRS_IN_A_ROW else art.SMALL_CARD
    aside, down = (deck.FANNED, 8) if width == art.SMALL_CARD else (104, 30)
    across, high = width + aside, deck.height_of(width) + down
    columns, rows = (count, 1) if count <= PAIRS_IN_A_ROW else (ceil(count / 2), 2)
    step_x, step_y = across + (10 if columns == PAIRS_IN_A_ROW else 36), min(high + 12, height - high)
    for index, pair in enumerate(bout.pairs):
        row, column = divmod(index, columns)
        x = centre[0] + (column - (columns - 1) / 2) * step_x - across / 2
        y = centre[1] + (row - (rows - 1) / 2) * step_y - high / 2
        token_top = _token_top(width, rows, step_y - down if row < rows - 1 else high)
        if not (pair.defence or bout.taking):
            canvas.put(art.space(width), x + aside - art.HALO, y + down - art.HALO)
        lay(canvas, pair.attack, x, y, width, dull=past)
        _played_by(canvas, sitters[pair.attacker], (x, y), width, token_top)
        if pair.defence:
            lay(canvas, pair.defence, x + aside, y + down, width, dull=past, covers=True)
            _played_by(canvas, sitters[bout.defender], (x + aside, y + down), width, token_top)


def _token_size(width: int) -> int:
    return TOKEN * width // art.SMALL_CARD


def _token_top(width: int, rows: int, in_sight: float) -> int | None:
    """With two rows the cards' feet are covered, so it moves up to the index. Beside the largest hands none fits."""
    if rows == 1:
        return deck.height_of(width) - 4 - _token_size(width)
    return BELOW_THE_INDEX if in_sight >= BELOW_THE_INDEX + TOKEN else None


def _played_by(canvas: Canvas, sitter: Sitter, corner: Point, width: int, top: int | None) -> None:
    if top is not None:
        canvas.put(seats.token(art.PALETTE, sitter, _token_size(width), PAPER), corner[0], corner[1] + top)


def banner(canvas: Canvas, centre: Point, text: str) -> None:
    canvas.centre(seats.slab(art.PALETTE, 660, 52), *centre)
    canvas.text(centre, text, BODY - 2, PAPER, art.PALETTE.plate, width=620)
