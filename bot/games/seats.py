"""The seats' marks as signs, so that a seat looks the same in a text as in the picture."""

from functools import partial

from bot.signs import Sign
from render.seats import MARKS, sign_file

SEAT_SIGNS = tuple(
    Sign(f"seat_{number}", plain, partial(sign_file, mark))
    for number, (mark, plain) in enumerate(zip(MARKS, "🔵🟧🟣🔺💠🟤🌸🟢⬛⭐🔹🔻", strict=True), 1)
)
