"""Putting a picture on a screen, or its description if it cannot be drawn."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.screen import Attachment, Row, Screen, lines
from bot.wording import Say, plain

log = logging.getLogger(__name__)


class Picture(NamedTuple):
    name: str
    draw: Callable[[], bytes]
    alt: str


def illustrated(text: str, rows: Sequence[Row], picture: Picture, say: Say, about: str = "the club") -> Screen:
    """`about` is for the log."""
    try:
        return Screen(text, rows, Attachment(picture.name, picture.draw(), picture.alt))
    except Exception:
        log.exception("Drawing %s for %s failed", picture.name, about)
    described = lines(say("-# I could not draw the picture, so here it is in words."), plain(picture.alt))
    return Screen(lines(text, described), rows)


def with_further(screen: Screen, pictures: Sequence[Picture]) -> Screen:
    files = [Attachment(f"{number}-{each.name}", each.draw(), each.alt) for number, each in enumerate(pictures, 2)]
    return replace(screen, further=files)
