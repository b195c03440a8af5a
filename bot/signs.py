"""Small pictures in text and on buttons. Where Discord has none of them as an emoji, a plain sign serves."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

NAME = re.compile(r"[a-z][a-z0-9_]{1,22}")
"""An emoji's name has 32 characters, and a fingerprint of the picture takes the rest."""
_IN_TEXT = re.compile(rf"<::({NAME.pattern}):([^:<>]*):([^<>]*)>")

Uploaded = Mapping[str, str]
"""What has been uploaded: for a sign's name, the emoji as Discord writes it."""


@dataclass(frozen=True, slots=True)
class Sign:
    """Put it into a message's text like a string, but not into a code span, a label or alt text."""

    name: str
    plain: str
    draw: Callable[[], bytes] = field(compare=False, repr=False)
    """A PNG or an animated GIF, 128 pixels square, that reads at 20 points on dark, light and any button."""

    def __post_init__(self) -> None:
        if not NAME.fullmatch(self.name):
            raise ValueError(f"a sign's name must be 2 to 23 small letters, digits or underscores, not {self.name!r}")

    def __str__(self) -> str:
        return self.after("", self.plain)

    def after(self, text: str, plain: str) -> str:
        """`text` with the picture behind it, or else `plain` for both. Neither may be a user's text."""
        # `wording.plain` escapes these characters, so no user can write a sign.
        return f"<::{self.name}:{text}:{plain}>"


def spelt_out(text: str, emojis: Uploaded | None = None) -> str:
    """With each sign as its emoji, or else plain."""
    known = emojis or {}
    return _IN_TEXT.sub(lambda sign: sign[2] + known[sign[1]] if sign[1] in known else sign[3], text)


def names_in(text: str) -> list[str]:
    return [sign[1] for sign in _IN_TEXT.finditer(text)]


def without_signs(text: str) -> str:
    return _IN_TEXT.sub(r"\2", text).strip()
