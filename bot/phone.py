"""How much of a phone 390 points wide a screen takes. The sizes are those of the demo's page, in points."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from io import BytesIO
from typing import TypeVar

from PIL import Image

from bot.screen import MOST_ROWS, ROW_WIDTH, Button, Link, Menu, Row, Screen, lines
from bot.signs import spelt_out
from render.lettering import length
from render.svg import Face

C = TypeVar("C", bound=Button | Link)

WIDTH = 302
"""What is left beside the avatar."""
HEIGHT = 700
"""What is left of 844 between the app's bars."""
MOST_TEXT = 300
HEAD, LINE, SMALL_LINE, BUTTONS, MENU, FILE = 46, 22, 19, 38, 48, 110
PADDING = 25
GAP = 8
EMOJI = 20
LABEL_SIZE, TEXT_SIZE, SMALL_SIZE, HEADING_SIZE = 14, 16, 14, 17
WIDER = 1.08
"""Discord's type against ours."""
A_TIME = "in 90 seconds"


def as_read(text: str) -> str:
    """Without markdown, and with something of the right length for each sign, time and mention."""
    text = re.sub(r"<t:\d+:(\w)>", lambda stamp: A_TIME if stamp[1] == "R" else "12:00 PM", spelt_out(text))
    text = re.sub(r"<[@#]\d+>", "@Someone", text)
    text = re.sub(r"^(-# |#+ |> )", "", text, flags=re.MULTILINE)
    return re.sub(r"\\(.)|[*`\u200b\ufe0e\ufe0f]", lambda found: found[1] or "", text)


@lru_cache(maxsize=2048)
def _length(text: str, size: int) -> float:
    letters = "".join(letter for letter in text if unicodedata.category(letter) != "So")
    return length(letters, size, Face.TEXT) * WIDER + (len(text) - len(letters)) * size * 1.25


def lines_taken(text: str) -> int:
    """With its long lines wrapped."""
    count = 0
    for line in text.splitlines():
        size = SMALL_SIZE if line.startswith("-# ") else HEADING_SIZE if line.startswith(("#", "**")) else TEXT_SIZE
        count += 1
        taken = 0.0
        for word in as_read(line).split(" "):
            if taken and taken + _length(word, size) > WIDTH:
                count += 1
                taken = 0
            taken += _length(word + " ", size)
    return count


def width_of(control: Button | Link | Menu) -> float:
    """The wider of its two looks: with its emoji, and without."""
    if isinstance(control, Menu):
        return WIDTH
    plain = _length(control.label.replace("\ufe0e", "").replace("\ufe0f", ""), LABEL_SIZE)
    if isinstance(control, Link):
        return PADDING + plain + GAP + EMOJI
    if control.sign:
        rest = control.beside_emoji
        return PADDING + max(plain, EMOJI + (GAP + _length(rest, LABEL_SIZE) if rest else 0))
    return PADDING + plain


def fits(row: Row) -> bool:
    """Whether it stays on one line."""
    return len(row) <= ROW_WIDTH and sum(map(width_of, row)) + GAP * (len(row) - 1) <= WIDTH


def packed(buttons: Iterable[C]) -> list[list[C]]:
    """In order, in as few rows as will not wrap."""
    rows: list[list[C]] = []
    for button in buttons:
        if rows and fits([*rows[-1], button]):
            rows[-1].append(button)
        else:
            rows.append([button])
    return rows


def with_last(rows: Sequence[Row], button: Button) -> list[Row]:
    """At the end of the last row if it fits there, or if there can be no other."""
    *above, last = [row for row in rows if row] or [[]]
    if fits([*last, button]) or len(above) + 1 == MOST_ROWS:
        return [*above, [*last, button]]
    return [*above, last, [button]]


def with_what_fits(text: str, moves: Sequence[str]) -> str:
    """`text`, and below it as many of the last `moves` as keep it short."""
    options = (lines(text, *moves[first:]) for first in range(len(moves)))
    return next((option for option in options if len(as_read(option)) <= MOST_TEXT), text)


def text_height(text: str) -> int:
    return sum(
        lines_taken(line or " ") * (SMALL_LINE if line.startswith("-# ") else LINE) for line in text.splitlines()
    )


def height(screen: Screen) -> float:
    total: float = HEAD + text_height(screen.text)
    total += sum(MENU if isinstance(row[0], Menu) else BUTTONS for row in screen.rows if row)
    if screen.attachment and screen.attachment.name.endswith(".png"):
        picture = Image.open(BytesIO(screen.attachment.data))
        return total + WIDTH * picture.height / picture.width
    return total + FILE * bool(screen.attachment)
