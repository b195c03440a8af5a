"""A tournament's bracket, or its standings."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil
from statistics import fmean
from typing import NamedTuple

from engine.pairings import Heat, Score
from render import ending
from render.canvas import Canvas, Point
from render.lettering import wrapped
from render.paper import EDGE, FAINT, LEFT, PALETTE, RIGHT, STRIPE, Page, spread
from render.seats import Sitter
from render.svg import Face, paint
from render.theme import BODY, GOLD, INK, PAPER, SMALL, WIDTH

HEAD = 72
MOST_COLUMNS = 4
MOST_ROWS = 18
LEAST_LINE, MOST_LINE = 40, 68
GAP = 11
GUTTER = 40
NOTE_LINE = 40


class Stage(NamedTuple):
    """One round."""

    title: str
    heats: Sequence[Heat]
    losers: str = ""
    """A sentence that stands in for it when it lies too far back to be drawn."""
    is_to_come: bool = False
    """Its heats show only the shape that it is expected to have."""

    @property
    def rows(self) -> int:
        return sum(len(heat.players) for heat in self.heats)


class Victory(NamedTuple):
    player: int
    champion: Sitter
    headline: str
    how: str


def _finished(page: Page, victory: Victory | None) -> bytes:
    if victory is None:
        return page.png()
    canvas = Canvas(PALETTE, ending.background(PALETTE, ending.HEAD + page.height))
    ending.head(canvas, PALETTE, [victory.champion], victory.headline, victory.how)
    canvas.put(page.sprite(), 0, ending.HEAD)
    return canvas.png()


def _heat(
    page: Page,
    heat: Heat,
    names: Mapping[int, str] | None,
    at: Point,
    width: float,
    line: int,
    champion: int | None = None,
) -> None:
    """Without `names` its places are still to be filled. Those who go on are gold, until there is a champion."""
    (left, top), count = at, len(heat.players)
    box = (left, top, left + width, top + line * count)
    if names is None:
        page.box(box, PALETTE.tones[22], 12, PALETTE.tones[-1])
    else:
        page.card(box, 12)
    for row, player in enumerate(heat.players):
        y = top + line * row
        if row:
            page.rule(left, left + width, y, PALETTE.tones[-1] if names is None else STRIPE, 3)
        if names is None:
            continue
        goes_on = player in heat.advancing
        if goes_on and champion in (None, player):
            page.box((left, y, left + width, y + line), GOLD, 12)
            page.box((left, y + 12 * (row == 0), left + width, y + line - 12 * (row == count - 1)), GOLD)
        is_out = heat.places is not None and not goes_on
        ink, face = (FAINT, Face.TEXT) if is_out else (INK, Face.BOLD)
        size = min(BODY + 2, max(SMALL, line - 18))
        page.text((left + 12, y + line / 2), names[player], size, ink, align=0, width=width - 22, face=face)


def _join(page: Page, start: Point, end: Point, is_lit: bool) -> None:
    (x, y), (to_x, to_y) = start, end
    middle, bend = (x + to_x) / 2, max(-10, min(10, (to_y - y) / 2))
    page.art(
        f'<path d="M{x} {y}H{middle - 10}q10 0 10 {bend}V{to_y - bend}q0 {bend} 10 {bend}H{to_x}" fill="none" '
        f'stroke="{paint(GOLD if is_lit else PALETTE.faint)}" stroke-width="{7 if is_lit else 3}"/>'
    )


def _untangled(stages: Sequence[Stage]) -> list[Stage]:
    """Each round's tables in the order of the places that they lead to, so that a bye crosses no line."""
    ordered = [stages[-1]]
    for stage in reversed(stages[:-1]):
        onward = {player: place for place, player in enumerate(p for heat in ordered[0].heats for p in heat.players)}
        leads_to = {heat: min(onward.get(player, len(onward)) for player in heat.players) for heat in stage.heats}
        ordered.insert(0, stage._replace(heats=sorted(leads_to, key=leads_to.__getitem__)))
    return ordered


def _tree(
    page: Page, stages: Sequence[Stage], names: Mapping[int, str], bottom: int, line: int, lit: int | None
) -> None:
    """Each table lies between those that its players came from. The way of the player `lit` is gold."""
    width = min(440, (RIGHT - LEFT - 12 + GUTTER) / len(stages) - GUTTER)
    first = (WIDTH + GUTTER - (width + GUTTER) * len(stages)) / 2
    came_from: dict[int, Point] = {}
    for column, stage in enumerate(stages):
        left = first + column * (width + GUTTER)
        ink = PALETTE.faint if stage.is_to_come else PAPER
        page.text((left + width / 2, HEAD / 2 + 4), stage.title, BODY, ink, width=width, face=Face.DISPLAY)
        even = [HEAD + (bottom - HEAD) * (index + 0.5) / len(stage.heats) for index in range(len(stage.heats))]
        wanted = [fmean(came_from[player][1] for player in heat.players) for heat in stage.heats] if column else even
        placed = sorted(zip(wanted, stage.heats, strict=True), key=lambda pair: pair[0])
        sizes = [float(line * len(heat.players) + GAP) for _, heat in placed]
        for middle, (_, heat) in zip(spread([y for y, _ in placed], sizes, HEAD, bottom), placed, strict=True):
            top = middle - line * len(heat.players) / 2
            for row, player in enumerate(heat.players):
                if column:
                    _join(page, came_from[player], (left, top + line * (row + 0.5)), player == lit)
                came_from[player] = left + width, middle
            _heat(page, heat, None if stage.is_to_come else names, (left, top), width, line, lit)


def _crowd(stage: Stage, names: Mapping[int, str], notes: int) -> Page:
    """A round that is too long for one column."""
    tallest = max(len(heat.players) for heat in stage.heats)
    columns = min(MOST_COLUMNS, ceil(len(stage.heats) / max(1, 16 // tallest)))
    rows, width, step = ceil(len(stage.heats) / columns), (RIGHT - LEFT + 8) / columns, 48 * tallest + 18
    page = Page(HEAD + rows * step + notes + EDGE)
    page.text((WIDTH / 2, HEAD / 2 + 4), stage.title, BODY, PAPER, face=Face.DISPLAY)
    for index, heat in enumerate(stage.heats):
        _heat(page, heat, names, (LEFT + 6 + width * (index // rows), HEAD + 6 + step * (index % rows)), width - 20, 48)
    return page


def draw_bracket(stages: Sequence[Stage], names: Mapping[int, str], victory: Victory | None = None) -> bytes:
    """The latest rounds side by side, and then those to come. Of earlier ones it says who went out."""
    now = sum(not stage.is_to_come for stage in stages) - 1
    first = next(
        (index for index in range(max(0, now + 1 - MOST_COLUMNS), now) if stages[index].rows <= MOST_ROWS), now
    )
    notes = [line for stage in stages[:first] for line in wrapped(stage.losers, SMALL, RIGHT - LEFT - 12)]
    shown, below = stages[first : first + MOST_COLUMNS], NOTE_LINE * len(notes) + 10 * bool(notes)
    if shown[0].rows > MOST_ROWS:
        page = _crowd(shown[0], names, below)
    else:
        room = WIDTH - HEAD - EDGE - below - (ending.HEAD if victory else 0)
        rows, heats = shown[0].rows, len(shown[0].heats)
        line = max(LEAST_LINE, min(MOST_LINE, (room - 2 * GAP * heats) // rows))
        height = max(line * rows + GAP * heats, min(room, line * rows + 36 * heats))
        page = Page(HEAD + height + below + EDGE)
        _tree(page, _untangled(shown), names, HEAD + height, line, victory and victory.player)
    for index, note in enumerate(reversed(notes)):
        page.text(
            (LEFT + 6, page.height - EDGE - NOTE_LINE * (index + 0.5)),
            note,
            fill=PALETTE.faint,
            align=0,
            width=RIGHT - LEFT,
        )
    return _finished(page, victory)


def draw_standings(
    scores: Sequence[Score],
    titles: tuple[str, str, str],
    names: Mapping[int, str],
    number: Callable[[float], str],
    victory: Victory | None = None,
) -> bytes:
    """`titles` stand over the names, the points and the opponents' points."""
    top = EDGE + HEAD
    room = WIDTH - top - EDGE - 12 - (ending.HEAD if victory else 0)
    columns = 1 if len(scores) * (LEAST_LINE + 4) <= room else 2
    rows, width = ceil(len(scores) / columns), (RIGHT - LEFT) / columns
    line = max(LEAST_LINE, min(MOST_LINE + 4, room // rows))
    size, step = min(BODY + 4, max(SMALL, line - 18)), 210 if columns == 1 else 116
    page = Page(top + line * rows + 12 + EDGE)
    page.card((LEFT, EDGE, RIGHT, page.height - EDGE))
    for index, score in enumerate(scores):
        left, y = LEFT + width * (index // rows), top + line * (index % rows + 0.5)
        name, end = left + 30 + size * 1.3, left + width - 18
        if index % rows == 0:
            page.text((name, top - 32), titles[0], align=0, face=Face.BOLD)
            page.text((end - step - 8, top - 32), titles[1], align=1, width=step, face=Face.BOLD)
            page.text((end, top - 32), titles[2], fill=FAINT, align=1, width=step)
        leads = score.player == victory.player if victory else index == 0 and score.points > 0
        if leads or index % rows % 2:
            page.box((left, y - line / 2, left + width, y + line / 2), GOLD if leads else STRIPE)
        ink, faint = FAINT if score.withdrawn else INK, INK if leads else FAINT
        page.figure((name - 16, y), str(index + 1), size, faint, align=1)
        taken = page.figure((end - step - 8, y), number(score.points), size + 2, ink, align=1, width=90, bold=True)
        page.figure((end, y), number(score.opposition), size, faint, align=1, width=90)
        space = end - step - taken - 22 - name
        taken = page.text((name, y), names[score.player], size, ink, align=0, width=space, face=Face.BOLD)
        if score.withdrawn:
            page.rule(name - 4, name + taken + 4, y + 2, FAINT, 3)
    page.rule(LEFT, RIGHT, top, INK, 4)
    if columns > 1:
        page.box((WIDTH / 2 - 1, EDGE, WIDTH / 2 + 1, page.height - EDGE), INK)
    return _finished(page, victory)
