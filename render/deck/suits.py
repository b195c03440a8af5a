"""The four suits, as paths."""

from enum import StrEnum

from render import svg
from render.deck.inks import BACKDROPS, PALE_BACKDROPS
from render.deck.pen import at, flat, shape
from render.theme import INK, PAPER, RED, Colour


class Suit(StrEnum):
    CLUBS = "♣"
    SPADES = "♠"
    HEARTS = "♥"
    DIAMONDS = "♦"

    @property
    def colour(self) -> Colour:
        return RED if self in (Suit.HEARTS, Suit.DIAMONDS) else INK


TINTS = dict(zip(Suit, BACKDROPS, strict=True))
WASHES = dict(zip(Suit, PALE_BACKDROPS, strict=True))
PATHS = {
    Suit.CLUBS: "M-17-10A23 23 0 1 1 17-10A23 23 0 1 1 5 22Q7 41 19 50H-19Q-7 41-5 22A23 23 0 1 1-17-10Z",
    Suit.SPADES: "M0-51C12-29 45-14 45 11C45 35 16 40 5 22Q7 41 19 50H-19Q-7 41-5 22C-16 40-45 35-45 11"
    "C-45-14-12-29 0-51Z",
    Suit.HEARTS: "M0 49C-12 27-47 8-47-20C-47-50-8-55 0-25C8-55 47-50 47-20C47 8 12 27 0 49Z",
    Suit.DIAMONDS: "M0-52Q17-23 41 0Q17 23 0 52Q-17 23-41 0Q-17-23 0-52Z",
}
"""Each is about 100 high, around 0, 0."""


def pip(suit: Suit, x: float, y: float, height: float, colour: Colour | None = None, turn: float = 0) -> str:
    return at(x, y, flat(PATHS[suit], colour or suit.colour), turn=turn, size=height / 100)


def jewel(suit: Suit, x: float, y: float, height: float, colour: Colour) -> str:
    """A pip with an outline, for a figure to wear."""
    return at(x, y, f'<g stroke-width="{200 / height:.1f}">{shape(PATHS[suit], colour)}</g>', size=height / 100)


def sign_file(suit: Suit) -> bytes:
    """On a scrap of card, as neither black nor red would read on every button."""
    paper = f'<rect x="6" y="2" width="116" height="124" rx="24" fill="{svg.paint(PAPER)}"/>'
    return svg.sign_file(paper + pip(suit, 64, 64, 98))
