"""The buttons of a DJ's records. One that has only one way to be played is played by its button."""

from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from bot import phone
from bot.games.musikclub.forecast import ClubScene, draft_of, forecast, open_spins
from bot.games.musikclub.narration import NOTES, SLEEVES, named
from bot.games.musikclub.signs import VOICE_SIGNS
from bot.screen import Button, Style
from engine.musikclub.actions import Spin

MOST_ROWS = 3


class Detail(Enum):
    """What labels do without, so that a hand fits."""

    FULL = auto()
    NO_DIE = auto()
    NO_SIGN = auto()
    NO_VOICE = auto()


class Shelf(NamedTuple):
    rows: list[list[Button]]
    detail: Detail


def ways(scene: ClubScene) -> list[list[Spin]]:
    """For each record that can be played."""
    return [list(spins) for _, spins in groupby(open_spins(scene), lambda spin: spin.record)]


def shelf(scene: ClubScene) -> Shelf:
    playable = ways(scene)
    for detail in Detail:
        rows = phone.packed(_button(scene, spins, detail) for spins in playable)
        if len(rows) <= MOST_ROWS:
            break
    return Shelf(rows, detail)


def button_towards(scene: ClubScene, spin: Spin) -> Button:
    return _button(scene, next(spins for spins in ways(scene) if spin in spins), shelf(scene).detail)


def label_of(button: Button) -> str:
    """For a text that points at it. Two short labels may differ only in their signs."""
    return f"{button.sign} {button.beside_emoji}" if button.sign else button.label


def unnamed_die(scene: ClubScene) -> int | None:
    """The die that the green buttons spend, if they do not say so and there is another. It is always the higher."""
    dice = set(scene.view.club.dice)
    has_green = any(_plays_at_once(scene, spins) for spins in ways(scene))
    return max(dice) if len(dice) > 1 and has_green and shelf(scene).detail is not Detail.FULL else None


def _plays_at_once(scene: ClubScene, spins: list[Spin]) -> bool:
    """Nobody should cover their own record without having been shown that they would."""
    if len(spins) > 1:
        return False
    covered = forecast(scene.view.club, spins[0]).covered
    return covered is None or covered.owner != scene.seat


def _button(scene: ClubScene, spins: list[Spin], detail: Detail) -> Button:
    """Green like every button that plays, or else grey: blue is left for a tip to point with."""
    say = scene.say
    spin = spins[0]
    opens_choice = not _plays_at_once(scene, spins)
    record = spin.record
    sign = None if detail is Detail.NO_SIGN else VOICE_SIGNS[record.voice]
    name = named(record, say)
    is_short_enough = opens_choice and not record.sleeve
    if detail is Detail.NO_VOICE and not is_short_enough:
        name = say(SLEEVES[record.sleeve].name) if record.sleeve else say.signs(NOTES)[record.note]
    if sign:
        name = f"{sign.plain} {name}"
    if opens_choice:
        return Button(name, scene.pick(draft_of(scene.view.club, record)), sign=sign)
    if detail is Detail.FULL and len(set(scene.view.club.dice)) > 1:
        label = say("{record} in bar {bar} with {die}", record=name, bar=spin.bar + 1, die=spin.die)
    elif detail is Detail.NO_VOICE:
        label = say("{record}: bar {bar}", record=name, bar=spin.bar + 1)
    else:
        label = say("{record} in bar {bar}", record=name, bar=spin.bar + 1)
    return Button(label, scene.move(spin), Style.GOOD, sign=sign)
