"""The pictures that explain the rules."""

from collections.abc import Mapping, Sequence

from engine.arboretum.cards import BY_CODE, Card, Cards, Cell, Garden, Species, Tree, free_cells
from engine.arboretum.scoring import best_paths, claim
from render.arboretum import cards
from render.arboretum.cards import put_card
from render.arboretum.close_up import put_sums, sums_height
from render.arboretum.colours import LOOKS, PALETTE
from render.arboretum.garden import Plan, draw_garden, draw_spots
from render.arboretum.lawn import park
from render.arboretum.marks import stroke, tablet
from render.arboretum.table import DARK, PILE, put_pile
from render.svg import Face
from render.theme import BODY, GOLD, INK, PAPER, RED, SMALL, WIDTH


def _cards(codes: str) -> Cards:
    return tuple(BY_CODE[code] for code in codes.split())


def _garden(*rows: str) -> Garden:
    return tuple(
        Tree(Cell(x, y), BY_CODE[code])
        for y, row in enumerate(rows)
        for x, code in enumerate(row.split())
        if code in BY_CODE
    )


MIXED = _garden("Ch2 Sp4 Ma5 Ch7", "--- Wi1 --- Ja3")
SCORED = _garden("Ma1 Ma3 Ma4 Ma6 ---", "--- Sp2 --- Wi7 Sp8")
CONTESTS = ((_cards("Oa3 Oa6"), _cards("Oa7")), (_cards("Ch8"), _cards("Ch1 Ch2")))


def draw_turn(steps: Sequence[str]) -> bytes:
    """`steps` names drawing, planting and discarding."""
    lawn = 255, 84, 755, 520
    canvas = park(540, lawn)
    for number, (x, step) in enumerate(zip((135, 505, 865), steps, strict=True), 1):
        canvas.text((x, 44), f"{number}. {step}", BODY, PAPER, DARK, width=240)
    canvas.centre(cards.back((132, 132)), 135, 210)
    put_pile(canvas, _cards("Wi2 Ma6"), 135 - PILE / 2, 380)
    garden = _garden("Ch2 Ch5")
    free = free_cells(garden[:1])
    plan = Plan.of(garden[:1], lawn, free)
    draw_garden(canvas, plan, garden, best_paths(garden).values(), last=GOLD, free=free)
    draw_spots(canvas, plan, {cell: 0 for cell in free if cell != garden[-1].cell})
    put_card(canvas, BY_CODE["Oa3"], (872, 300), (160, 132))
    return canvas.png()


def draw_path() -> bytes:
    lawn = 0, 0, WIDTH, 480
    canvas = park(480, lawn)
    draw_garden(canvas, Plan.of(MIXED, lawn), MIXED, best_paths(MIXED).values(), only_paths=True)
    return canvas.png()


def draw_points(titles: Sequence[str]) -> bytes:
    paths = sorted(best_paths(SCORED).values(), key=lambda path: -path.points)
    lawn = (0, 0, WIDTH, 380)
    canvas = park(lawn[3] + sums_height(paths), lawn)
    draw_garden(canvas, Plan.of(SCORED, lawn), SCORED, paths)
    put_sums(canvas, paths, titles, lawn[3])
    return canvas.png()


def draw_right(holders: Sequence[str], verdicts: Sequence[str]) -> bytes:
    """Two pairs of hands. `verdicts` are for the one without the right and the one with it."""
    canvas = park(570)
    for x, holder in zip((255, 745), holders, strict=True):
        canvas.text((x, 44), holder, BODY, PAPER, DARK, width=470)
    for y, hands in zip((196, 436), CONTESTS, strict=True):
        right = claim(hands, hands[0][0].species)
        for seat, (x, hand) in enumerate(zip((255, 745), hands, strict=True)):
            entitled = right.entitles(seat)
            fill, ink = (PAPER, INK) if entitled else (PALETTE.plate, PAPER)
            canvas.centre(tablet((470, 220), fill, fill), x, y)
            for index, card in enumerate(hand):
                put_card(canvas, card, (x - 162 + 108 * index, y), (102, 164), on=fill)
            canvas.text((x + 116, y - 24), f"= {right.sums[seat]}", 72, ink, fill, face=Face.DISPLAY)
            canvas.text((x + 116, y + 46), verdicts[entitled], SMALL, ink, fill, width=220)
            if seat == right.cancelled:
                canvas.centre(stroke(64, RED, LOOKS[right.species].sky), x - 184, y - 48)
    return canvas.png()


def draw_species(names: Mapping[Species, str]) -> bytes:
    """Long and short names alternate, as two long ones would run into each other."""
    canvas = park(680)
    by_length = sorted(names.items(), key=lambda named: len(named[1]))
    for index in range(len(by_length)):
        species, name = by_length.pop(-(index % 2))
        x, y = 108 + index % 5 * 196, 152 + index // 5 * 332
        put_card(canvas, Card(species, index % 8 + 1), (x, y), (180, 264))
        canvas.text((x, y + 160), name, SMALL, PAPER, DARK, width=230, bold=False)
    return canvas.png()
