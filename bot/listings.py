"""A ranking as a picture, with its description."""

from collections.abc import Iterable, Sequence
from functools import partial

from bot.pictures import Picture
from render.listing import Entry, draw_listing


def places_of(scores: Sequence[float]) -> list[int]:
    """Equals share a place."""
    return [1 + sum(other > score for other in scores) for score in scores]


def described(heads: Sequence[str], entries: Iterable[Entry]) -> str:
    return " ".join(
        (f"{entry.place}. {entry.name}: " if entry.place else f"{entry.name}: ")
        + ", ".join(f"{head} {figure}" for head, figure in zip(heads, entry.figures, strict=False) if figure)
        + "."
        for entry in entries
    )


def listing_picture(title: str, subtitle: str, heads: Sequence[str], entries: Sequence[Entry]) -> Picture:
    alt = f"{title}, {subtitle}. {described(heads if len(entries) < 17 else heads[:1], entries)}"
    return Picture("table.png", partial(draw_listing, title, subtitle, heads, entries), alt)
