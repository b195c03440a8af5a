"""The coins as signs: each colour's own, and with each letter for the buttons."""

from functools import partial

from bot.games.dice import DIE_SIGNS, TUMBLING
from bot.signs import Sign
from engine.ludo.track import Colour
from render.ludo.pieces import LETTERS, sign_file

BADGES = {
    colour: Sign(f"coin_{colour.name.lower()}", plain, partial(sign_file, colour))
    for colour, plain in zip(Colour, "🔴🟩🟡🔷", strict=True)
}
LETTERED = {
    (colour, number): Sign(
        f"{badge.name}_{letter.lower()}", f"{badge.plain} {letter}:", partial(sign_file, colour, letter)
    )
    for colour, badge in BADGES.items()
    for number, letter in enumerate(LETTERS)
}
SIGNS = (*BADGES.values(), *LETTERED.values(), *DIE_SIGNS.values(), TUMBLING)


def rolled(face: int) -> str:
    """The number, and its face where there is an emoji for it."""
    return DIE_SIGNS[face].after(f"{face} ", str(face))
