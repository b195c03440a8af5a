"""A die's faces as signs, and the die that tumbles while a roll is awaited."""

from functools import partial

from bot.signs import Sign
from render.dice import PIPS, sign_file, tumbling_file

DIE_SIGNS = {face: Sign(f"die_{face}", "🎲", partial(sign_file, face)) for face in PIPS}
"""The plain sign shows no number, so write `sign.after("", "4")` where the number stands nowhere else."""
TUMBLING = Sign("die_tumbling", "🎲", tumbling_file)
