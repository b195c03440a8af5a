"""The four suits as signs, for every game of the French-suited deck."""

from functools import partial

from bot.signs import Sign
from bot.wording import visible_suits
from render.deck.suits import Suit, sign_file

SUIT_SIGNS = {
    suit.value: Sign(f"suit_{suit.name.lower()}", visible_suits(suit), partial(sign_file, suit)) for suit in Suit
}
"""By the suit's symbol."""


def card_in_text(letter: str, symbol: str) -> str:
    """Plain, it is a code span: outside one, Discord would put in an emoji of its own."""
    sign = SUIT_SIGNS[symbol]
    return sign.after(letter, f"`{letter}{sign.plain}`")
