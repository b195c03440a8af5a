"""The board, a player's panel, one garden large, and the scored end."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil, sqrt

from engine.arboretum.cards import Card, Cards, Cell, Garden
from engine.arboretum.scoring import Path, Score, claim
from engine.arboretum.view import View
from engine.game import Seat
from render.arboretum import art
from render.arboretum.garden import draw_garden
from render.canvas import Canvas
from render.theme import BODY, FELT, GOLD, INK, LARGE, MIST, NIGHT, PAPER, SHADE, SMALL, WIDTH

EDGE = 18
PLOT = (WIDTH - 3 * EDGE + 6) // 2
HEAD = 84


@dataclass(frozen=True, slots=True)
class Labels:
    names: Sequence[str]
    deck: str
    steps: Sequence[str]
    """The two draws, planting and discarding."""
    rights: str
    entitled: str
    cancelled: str
    signs: Mapping[str, str]


def _plot(canvas: Canvas, seat: int, top: int, height: int, name: str, lit: bool, width: int = PLOT) -> tuple[int, int]:
    """A garden's bed with its name plate. Gives the bed's corner."""
    x, y = EDGE + seat % 2 * (PLOT + EDGE - 6), top + seat // 2 * (height + 12)
    canvas.put(art.plate(width, height, SHADE, FELT), x, y)
    canvas.put(art.plate(width, HEAD, GOLD if lit else NIGHT, FELT), x, y)
    canvas.text(
        (x + 14, y + HEAD / 2), name, BODY, INK if lit else PAPER, GOLD if lit else NIGHT, align=0, width=width - 190
    )
    return x, y


def _pile(canvas: Canvas, pile: Cards, x: float, y: float, top: int, below: int) -> None:
    """The top card is the large one, and `x` is its centre."""
    if len(pile) > 1:
        art.put_card(canvas, pile[-2], (x + (top + below) / 2 + 4, y + (top - below) / 2), (below, below))
    if pile:
        art.put_card(canvas, pile[-1], (x, y), (top, top))
    else:
        canvas.centre(art.plate(top, top, FELT), x, y)


def draw_board(view: View, labels: Labels) -> bytes:
    table, rows = view.table, ceil(len(view.hands) / 2)
    height = 560 if rows == 1 else 442
    canvas = Canvas(art.PALETTE, art.background(86 + rows * (height + 12) + 6), labels.signs)
    canvas.text((EDGE + 10, 48), f"{labels.deck} {view.deck}", BODY, PAPER, FELT, align=0, width=220)
    for index, step in enumerate(labels.steps):
        x, lit = 340 + 184 * index, min(index, 2) == table.draws
        canvas.centre(art.plate(176, 54, GOLD if lit else SHADE, FELT), x, 48)
        canvas.text((x, 48), step, SMALL, INK if lit else MIST, GOLD if lit else SHADE, width=170, bold=lit)
    for seat, garden in enumerate(table.gardens):
        x, y = _plot(canvas, seat, 86, height, labels.names[seat], seat == table.turn)
        _pile(canvas, table.piles[seat], x + PLOT - 116, y + HEAD / 2, 74, 62)
        draw_garden(
            canvas,
            garden,
            (x + 7, y + HEAD + 8, x + PLOT - 7, y + height - 8),
            newest=seat == (table.turn - 1) % len(view.hands),
        )
    return canvas.png()


def _hand(
    canvas: Canvas, cards: Sequence[Card], x: float, y: float, size: tuple[int, int], lit: Sequence[Card] = ()
) -> None:
    for index, card in sorted(enumerate(sorted(cards)), key=lambda pair: pair[1] in lit):
        art.put_card(
            canvas, card, (x + (index - (len(cards) - 1) / 2) * (size[0] + size[0] // 12), y), size, lit=card in lit
        )


def draw_panel(
    view: View, labels: Labels, garden: Garden, hand: Cards, free: Mapping[Cell, str], lit: Sequence[Card]
) -> bytes:
    """`garden` and `hand` may show a planting that is not final yet."""
    table, canvas = view.table, Canvas(art.PALETTE, art.background(WIDTH), labels.signs)
    canvas.text((92, 42), labels.deck, SMALL, MIST, FELT, width=140, bold=False)
    canvas.centre(art.plate(104, 104, NIGHT, FELT), 92, 120)
    canvas.text((92, 120), str(view.deck), LARGE, PAPER, NIGHT)
    room = (WIDTH - 170 - EDGE) / len(table.piles)
    for seat, pile in enumerate(table.piles):
        x = 170 + room * (seat + 0.5)
        canvas.text(
            (x, 42),
            labels.names[seat],
            SMALL,
            GOLD if seat == table.turn else MIST,
            FELT,
            width=round(room) - 10,
            bold=seat == table.turn,
        )
        canvas.centre(art.plate(194, 112, SHADE, FELT), x, 120)
        _pile(canvas, pile, x - 39, 120, 104, 74)
    canvas.put(art.plate(WIDTH - 2 * EDGE, 626, SHADE, FELT), EDGE, 188)
    planting = len(garden) > len(table.gardens[view.seat or 0])
    draw_garden(canvas, garden, (EDGE + 10, 198, WIDTH - EDGE - 10, 804), tentative=planting, free=free)
    _hand(canvas, hand, WIDTH / 2, 902, (98, 140), lit)
    return canvas.png()


def draw_one_garden(view: View, seat: Seat, labels: Labels, score: Score | None) -> bytes:
    canvas, width = Canvas(art.PALETTE, art.background(WIDTH), labels.signs), WIDTH - 2 * EDGE
    height = width - (164 if score else 0)
    x, y = _plot(canvas, 0, EDGE, height, labels.names[seat], lit=False, width=width)
    garden = view.table.gardens[seat]
    # Paths cross and share trees, so each gets a copy of the garden to itself.
    copies: list[list[Path] | None] = [[path] for path in score.paths] if score and score.paths else [None]
    columns = ceil(sqrt(len(copies)))
    across, down = width / columns, (height - HEAD) / ceil(len(copies) / columns)
    for index, paths in enumerate(copies):
        left, top = x + index % columns * across, y + HEAD + index // columns * down
        for path in paths or ():
            canvas.text((left + across / 2, top + 30), f"{canvas.sign(path.species)} {path.points}", BODY, PAPER, SHADE)
        draw_garden(
            canvas, garden, (left + 10, top + (60 if paths else 10), left + across - 10, top + down - 10), paths=paths
        )
    if score:
        canvas.text((x + width - 20, y + HEAD / 2), str(score.total), LARGE, GOLD, NIGHT, align=1)
        _hand(canvas, view.hands[seat] or (), WIDTH / 2, 902, (98, 140))
    else:
        _pile(canvas, view.table.piles[seat], x + width - 116, y + HEAD / 2, 74, 62)
    return canvas.png()


def draw_result(view: View, labels: Labels, scored: Sequence[Score]) -> bytes:
    table, hands, height = view.table, [hand or () for hand in view.hands], 520
    top = EDGE + ceil(len(hands) / 2) * (height + 12)
    claims = [claim(hands, species) for species in table.species]
    footnotes = [labels.entitled] + [f"* {labels.cancelled}"] * any(right.cancelled is not None for right in claims)
    canvas = Canvas(art.PALETTE, art.background(top + 112 + 58 * len(hands) + 42 * len(footnotes) + EDGE), labels.signs)
    for seat, score in enumerate(scored):
        won = score.rank == max(other.rank for other in scored)
        x, y = _plot(canvas, seat, EDGE, height, labels.names[seat], won)
        canvas.text(
            (x + PLOT - 16, y + HEAD / 2),
            str(score.total),
            LARGE,
            INK if won else PAPER,
            GOLD if won else NIGHT,
            align=1,
        )
        draw_garden(
            canvas, table.gardens[seat], (x + 7, y + HEAD + 6, x + PLOT - 7, y + height - 112), paths=score.paths
        )
        canvas.put(art.plate(PLOT, 102, NIGHT, FELT), x, y + height - 102)
        _hand(canvas, hands[seat], x + PLOT / 2, y + height - 51, (61, 88))
    canvas.put(art.plate(WIDTH - 2 * EDGE, 112 + 58 * len(hands) + 42 * len(footnotes), SHADE, FELT), EDGE, top)
    canvas.text((EDGE + 14, top + 52), labels.rights, SMALL, MIST, SHADE, align=0, width=220, bold=False)
    step = 720 / len(claims)
    for column, right in enumerate(claims):
        x = round(254 + step * (column + 0.5))
        canvas.centre(art.token(right.species, canvas.sign(right.species)), x, top + 52)
        for seat, total in enumerate(right.sums):
            y, entitled = top + 132 + 58 * seat, right.entitles(seat)
            if entitled:
                canvas.centre(art.plate(66, 50, GOLD), x, y)
            text = f"{total}{'*' * (seat == right.cancelled)}"
            canvas.text((x, y), text, SMALL + 2, INK if entitled else MIST, GOLD if entitled else SHADE, bold=entitled)
    for seat, name in enumerate(labels.names):
        canvas.text((EDGE + 14, top + 132 + 58 * seat), name, SMALL, PAPER, SHADE, align=0, width=220)
    for index, footnote in enumerate(footnotes):
        canvas.text((WIDTH / 2, top + 126 + 58 * len(hands) + 42 * index), footnote, SMALL, MIST, SHADE, bold=False)
    return canvas.png()
