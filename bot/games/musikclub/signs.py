"""The voices' instruments and the sleeves' emblems, for text and buttons."""

from functools import partial

from bot.games.dice import DIE_SIGNS
from bot.signs import Sign
from engine.musikclub.records import Sleeve, Voice
from render.musikclub.emblems import sleeve_sign, voice_sign

VOICE_SIGNS = {
    voice: Sign(f"voice_{voice}", plain, partial(voice_sign, voice))
    for voice, plain in zip(Voice, "🎤🎺🎹🎸", strict=True)
}
SLEEVE_SIGNS = {
    sleeve: Sign(f"sleeve_{sleeve}", plain, partial(sleeve_sign, sleeve))
    for sleeve, plain in zip(Sleeve, "🌊🦆🔁💧", strict=True)
}
ALL = (*VOICE_SIGNS.values(), *SLEEVE_SIGNS.values(), *DIE_SIGNS.values())


def die(face: int) -> str:
    return DIE_SIGNS[face].after("", f"🎲{face}")
