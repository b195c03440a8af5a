"""A tournament's bracket, or its standings."""

from collections.abc import Callable, Mapping, Sequence

from engine.pairings import Heat, Score
from render.canvas import mix
from render.lettering import fitted
from render.paper import FAINT, MARGIN, STRIPE, Page
from render.theme import BODY, FELT, GOLD, INK, PAPER, SMALL, WIDTH

HEAD = 72
LINE = 48
LIT = mix(PAPER, GOLD, 0.6)
MOST_COLUMNS = 4


def draw_bracket(rounds: Sequence[Sequence[Heat]], titles: Sequence[str], names: Mapping[int, str]) -> bytes:
    """The latest rounds side by side. Those who went on are lit, and joined to their next table."""
    rounds, titles = rounds[-MOST_COLUMNS:], titles[-MOST_COLUMNS:]
    height = max(sum(LINE * len(heat.players) + 20 for heat in heats) for heats in rounds)
    page, width = Page(HEAD + height + 24), (WIDTH - 2 * MARGIN) / max(2, len(rounds))
    page.band(0, HEAD, FELT)
    came_from: dict[int, tuple[float, float]] = {}
    for column, (heats, title) in enumerate(zip(rounds, titles, strict=True)):
        left, right = MARGIN + column * width + 14, MARGIN + (column + 1) * width - 14
        page.text(((left + right) / 2, HEAD / 2), title, SMALL + 2, PAPER, bold=True, width=width)
        gap = (height - LINE * sum(len(heat.players) for heat in heats)) / len(heats)
        top = HEAD + 12 + gap / 2
        for heat in heats:
            for row, player in enumerate(heat.players):
                y, on = top + LINE * (row + 0.5), player in heat.advancing
                page.draw.rectangle((left, y - LINE / 2, right, y + LINE / 2), LIT if on else STRIPE)
                name, size = fitted(names[player], SMALL + 2, round(right - left) - 16, on)
                page.text(
                    (left + 10, y), name, size, FAINT if heat.places is not None and not on else INK, "lm", bold=on
                )
                if player in came_from:
                    page.draw.line((*came_from[player], left, y), FAINT, 3)
                came_from[player] = right, y
            page.draw.rectangle((left, top, right, top + LINE * len(heat.players)), outline=FELT, width=3)
            top += LINE * len(heat.players) + gap
    return page.png()


def draw_standings(
    scores: Sequence[Score], titles: tuple[str, str, str], names: Mapping[int, str], number: Callable[[float], str]
) -> bytes:
    """`titles` stand over the names, the points and the opponents' points."""
    page = Page(HEAD + (LINE + 8) * len(scores) + 8)
    page.band(0, HEAD, FELT)
    for x, anchor, title in zip((110, 730, WIDTH - 36), ("lm", "rm", "rm"), titles, strict=True):
        page.text((x, HEAD / 2), title, SMALL, PAPER, anchor, bold=True, width=380 if anchor == "lm" else 210)
    for index, score in enumerate(scores):
        y = HEAD + (LINE + 8) * (index + 0.5)
        page.band(y - LINE / 2 - 4, LINE + 8, LIT if index == 0 and score.points else PAPER if index % 2 else STRIPE)
        page.text((88, y), f"{index + 1}.", BODY, FAINT, "rm")
        page.text((110, y), *fitted(names[score.player], BODY, 500, False), FAINT if score.withdrawn else INK, "lm")
        page.text((730, y), number(score.points), BODY, anchor="rm", bold=True)
        page.text((WIDTH - 36, y), number(score.opposition), BODY, FAINT, "rm")
    return page.png()
