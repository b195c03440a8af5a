"""A knockout's bracket, and the tables of a round that is too large for one."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil
from statistics import fmean
from typing import NamedTuple

from engine.pairings import Heat
from render import ending
from render.canvas import Canvas, Point
from render.paper import EDGE, FAINT, LEFT, PALETTE, RIGHT, STRIPE, Page, spread
from render.seats import Sitter
from render.svg import Face, paint
from render.theme import BODY, GOLD, INK, PAPER, SMALL, WIDTH

HEAD, FOOT = 72, 46
MOST_COLUMNS = 3
LEAST_LINE, SHEET_LINE, MOST_LINE = 44, 54, 68
GAP = 11
GUTTER = 40


class Stage(NamedTuple):
    """One round, or a part of it."""

    title: str
    heats: Sequence[Heat]
    is_to_come: bool = False
    """Its heats show only the shape that it is expected to have."""

    @property
    def rows(self) -> int:
        return sum(len(heat.players) for heat in self.heats)


class Words(NamedTuple):
    names: Mapping[int, str]
    figure: Callable[[Heat, int], str]
    """What stands beside a player's name at a table."""
    key: str
    """Says what the figures are."""


class Victory(NamedTuple):
    player: int
    champion: Sitter
    headline: str
    how: str


def _room(has_victory: bool) -> int:
    return WIDTH - HEAD - FOOT - EDGE - ending.HEAD * has_victory


def in_the_bracket(stages: Sequence[Stage], has_victory: bool) -> range:
    """Which of them it has room for: the present one with its neighbours, or none if that alone is too large."""
    now = sum(not stage.is_to_come for stage in stages) - 1
    for first in range(max(0, min(now - 1, len(stages) - MOST_COLUMNS)), now + 1):
        if stages[first].rows * LEAST_LINE + len(stages[first].heats) * GAP <= _room(has_victory):
            return range(first, min(len(stages), first + MOST_COLUMNS))
    return range(0)


def tables_on_a_sheet(size: int) -> int:
    return MOST_COLUMNS * (_room(False) // (SHEET_LINE * size + 2 * GAP))


def _finished(page: Page, key: str, victory: Victory | None) -> bytes:
    page.text((WIDTH / 2, page.height - EDGE - FOOT / 2 + 4), key, fill=PALETTE.faint, width=RIGHT - LEFT)
    if victory is None:
        return page.png()
    canvas = Canvas(PALETTE, ending.background(PALETTE, ending.HEAD + page.height))
    ending.head(canvas, PALETTE, [victory.champion], victory.headline, victory.how)
    canvas.put(page.sprite(), 0, ending.HEAD)
    return canvas.png()


def _heat(
    page: Page, heat: Heat, words: Words | None, at: Point, width: float, line: int, champion: int | None = None
) -> None:
    """Without `words` its places are still to be filled. Those who go on are gold, until there is a champion."""
    (left, top) = at
    count = len(heat.players)
    box = (left, top, left + width, top + line * count)
    if words is None:
        page.box(box, PALETTE.tones[22], 12, PALETTE.tones[-1])
    else:
        page.card(box, 12)
    for row, player in enumerate(heat.players):
        y = top + line * row
        if row:
            page.rule(left, left + width, y, PALETTE.tones[-1] if words is None else STRIPE, 3)
        if words is None:
            continue
        goes_on = player in heat.advancing
        if goes_on and champion in (None, player):
            page.box((left, y, left + width, y + line), GOLD, 12)
            page.box((left, y + 12 * (row == 0), left + width, y + line - 12 * (row == count - 1)), GOLD)
        is_out = heat.places is not None and not goes_on
        ink, face = (FAINT, Face.TEXT) if is_out else (INK, Face.BOLD)
        size = min(BODY + 2, max(SMALL, line - 18))
        middle = y + line / 2
        taken = 0
        if figure := words.figure(heat, player):
            taken = 10 + page.figure((left + width - 10, middle), figure, size, ink, align=1, width=74, bold=goes_on)
        page.text((left + 12, middle), words.names[player], size, ink, align=0, width=width - 22 - taken, face=face)


def _join(page: Page, start: Point, end: Point, is_lit: bool) -> None:
    (x, y) = start
    (to_x, to_y) = end
    middle = (x + to_x) / 2
    bend = max(-10, min(10, (to_y - y) / 2))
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


def _tree(page: Page, stages: Sequence[Stage], words: Words, bottom: int, line: int, lit: int | None) -> None:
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
            _heat(page, heat, None if stage.is_to_come else words, (left, top), width, line, lit)


def draw_round(stage: Stage, words: Words) -> bytes:
    """At most `tables_on_a_sheet`, in reading order."""
    step = SHEET_LINE * max(len(heat.players) for heat in stage.heats) + 2 * GAP
    columns = 2 if ceil(len(stage.heats) / 2) * step <= _room(False) else MOST_COLUMNS
    width = (RIGHT - LEFT + 8) / columns
    page = Page(HEAD + ceil(len(stage.heats) / columns) * step + FOOT + EDGE)
    page.text((WIDTH / 2, HEAD / 2 + 4), stage.title, BODY, PAPER, face=Face.DISPLAY)
    for index, heat in enumerate(stage.heats):
        at = LEFT + 6 + width * (index % columns), HEAD + 6 + step * (index // columns)
        _heat(page, heat, words, at, width - 20, SHEET_LINE)
    return _finished(page, words.key, None)


def draw_bracket(stages: Sequence[Stage], words: Words, victory: Victory | None = None) -> bytes:
    """Of those that are `in_the_bracket`."""
    room = _room(victory is not None)
    rows = stages[0].rows
    heats = len(stages[0].heats)
    line = max(LEAST_LINE, min(MOST_LINE, (room - 2 * GAP * heats) // rows))
    height = max(line * rows + GAP * heats, min(room, line * rows + 36 * heats))
    page = Page(HEAD + height + FOOT + EDGE)
    _tree(page, _untangled(stages), words, HEAD + height, line, victory and victory.player)
    return _finished(page, words.key, victory)
