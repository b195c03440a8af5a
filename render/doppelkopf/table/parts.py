"""What the picture is to show, with all its words translated."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.doppelkopf.play.cards import Card, Reservation
from engine.doppelkopf.value import Side
from render.seats import Sitter


@dataclass(frozen=True, slots=True)
class Place:
    """A player's plate."""

    sitter: Sitter
    status: str
    is_awaited: bool = False
    side: Side | None = None
    tag: str = ""
    """The side's name, or before there are sides what the player owes."""
    call: str = ""
    has_schweinchen: bool = False


class Played(NamedTuple):
    corner: int
    """The index of its player's place."""
    card: Card
    is_best: bool
    note: str = ""


class Answer(NamedTuple):
    corner: int
    words: str
    """Empty while the player is thinking."""
    stands_out: bool = False


class Held(NamedTuple):
    card: Card
    is_trump: bool = False
    is_raised: bool = False
    is_dull: bool = False
    is_picked: bool = False
    is_new: bool = False


class Trick(NamedTuple):
    cards: Sequence[Played]
    title: str = ""
    is_taken: bool = False


class Answers(NamedTuple):
    answers: Sequence[Answer]
    is_numbered: bool = True


class Offer(NamedTuple):
    """An Armut's three cards. Without `cards` they lie face down."""

    title: str
    cards: Sequence[Held] = ()


class Caption(NamedTuple):
    title: str
    lines: Sequence[str] = ()
    emblem: Reservation | None = None


@dataclass(frozen=True, slots=True)
class Tableau:
    places: Sequence[Place]
    """Clockwise from the near left."""
    progress: str
    bock: str
    dealer: str
    game: Caption
    middle: Trick | Answers | Offer
    aside: Trick | Answers | Caption
    """Small, to the right of the middle."""
    hand: Sequence[Held]
    counts: tuple[str, str]
    """Of the hand's trumps, and of its plain cards."""
    signs: Mapping[str, str]
