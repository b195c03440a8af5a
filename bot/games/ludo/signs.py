"""The coins as signs: each colour's own, and with each number for the buttons."""

from functools import partial

from bot.games.dice import DIE_SIGNS, TUMBLING
from bot.signs import Sign
from engine.ludo.track import Colour
from render.ludo.pieces import sign_file

BADGES = {
    colour: Sign(f"coin_{colour.name.lower()}", plain, partial(sign_file, colour))
    for colour, plain in zip(Colour, "🔴🟩🟡🔷", strict=True)
}
NUMBERED = {
    (colour, number - 1): Sign(
        f"{badge.name}_{number}", f"{badge.plain} {number}:", partial(sign_file, colour, str(number))
    )
    for colour, badge in BADGES.items()
    for number in range(1, 5)
}
SIGNS = (*BADGES.values(), *NUMBERED.values(), *DIE_SIGNS.values(), TUMBLING)


def rolled(face: int) -> str:
    """The number, and its face where there is an emoji for it."""
    return DIE_SIGNS[face].after(f"{face} ", str(face))
