"""A DJ's panel: its headline, its notes and its buttons."""

from itertools import groupby

from bot.games.dice import DIE_SIGNS
from bot.games.musikclub import shelf, signs
from bot.games.musikclub.forecast import (
    ClubScene,
    chosen_record,
    is_last_round,
    is_on_turn,
    lines_yet_to_score,
    open_spins,
)
from bot.games.musikclub.narration import SLEEVES, named
from bot.games.musikclub.signs import SLEEVE_SIGNS
from bot.screen import Button, Row, Style, in_rows
from bot.wording import N_, Say
from engine.musikclub.actions import Action, Pick, Spin, Stop
from engine.musikclub.events import Stopped
from engine.musikclub.records import DICE, Sleeve

REMINDERS = {
    Sleeve.SWELL: N_("Your other dice in its line: +2, up to 6"),
    Sleeve.DUCK: N_("Rivals' dice in its bar: −2"),
    Sleeve.LOOP: N_("Its die never fades"),
    Sleeve.DROP: N_("It wins 1 crowd at once"),
}


def first_sleeve(scene: ClubScene) -> Sleeve | None:
    return Sleeve(scene.draft) if scene.draft in SLEEVES and scene.seat in scene.view.club.picking else None


def advice(scene: ClubScene) -> str | None:
    say = scene.say
    club = scene.view.club
    if scene.seat in club.picking:
        return say("Pick a second sleeve.") if first_sleeve(scene) else say("Pick two sleeves, in secret.")
    if not is_on_turn(scene):
        return None
    if record := chosen_record(scene):
        return say("Pick a bar for {record}.", record=named(record, say))
    if not open_spins(scene):
        return say("No record fits: end your turn.")
    dice = list(map(signs.die, sorted(club.dice)))
    if len(dice) == DICE:
        return say("Play a record with {dice}.", dice=say.any_of(list(dict.fromkeys(dice))))
    return say("Play another with {die}.", die=dice[0])


def notes(scene: ClubScene) -> list[str]:
    """Each term is explained where it first matters."""
    say = scene.say
    club = scene.view.club
    if scene.seat in club.picking:
        return [
            say("Play records to win the biggest crowd."),
            say("-# A sleeve adds 4 special records to yours."),
        ]
    if not is_on_turn(scene):
        return [say("-# If no record fits, your turn ends by itself.")] if _was_skipped(scene) else []
    if not open_spins(scene):
        return [say("-# Quick end skips this tap. Others can tell.")] if scene.shortcut else []
    record = chosen_record(scene)
    effect = [_effect(record.sleeve, say)] if record and record.sleeve else []
    if not record and (die := shelf.unnamed_die(scene)):
        effect = [say("-# A green button plays at once, with {die}.", die=signs.die(die))]
    if is_last_round(club):
        aim, reason = _last_aim(scene)
        return [aim, *(effect or [reason])]
    if club.round == 1 and record:
        return [
            say("-# Be ahead in a line (row) to hold it."),
            *(effect or [say("-# It wins 1 crowd as your turn starts.")]),
        ]
    if club.round == 1:
        own = scene.view.sleeves[club.turn] or ()
        packed = say.all_of([say(about.name) for sleeve, about in SLEEVES.items() if sleeve in own])
        return [
            say("-# It goes in a bar (column) with its note."),
            *(effect or [say("-# Your sleeves: {sleeves}", sleeves=packed)]),
        ]
    if club.round == 2 and len(club.dice) == DICE and not record:
        return [say("-# As your turn starts, your dice fade by 1."), *effect]
    return effect


def _last_aim(scene: ClubScene) -> tuple[str, str]:
    say = scene.say
    if lines_yet_to_score(scene.view.club):
        return say("Last turn: get ahead of rivals."), say("-# DJs after you still score their lines.")
    return say("Last turn: fill bars, play Drops."), say("-# Nothing else wins you more crowd.")


def _was_skipped(scene: ClubScene) -> bool:
    """The news begins with the DJ's own last move, so any later stop of theirs was made for them."""
    is_alone = len(scene.computers) == scene.view.club.seats - 1
    was_stopped = any(isinstance(event, Stopped) and event.seat == scene.seat for _, event in scene.news()[1:])
    return was_stopped and (is_alone or scene.seat in scene.taking_shortcut)


def _effect(sleeve: Sleeve, say: Say) -> str:
    return f"-# {SLEEVE_SIGNS[sleeve]} {say(REMINDERS[sleeve])}"


def describe(scene: ClubScene, action: Action) -> str:
    say = scene.say
    if isinstance(action, Pick):
        names = [say(about.name) for sleeve, about in SLEEVES.items() if sleeve in action.sleeves]
        return say.all_of(names) if names else say("Let chance pick")
    if not isinstance(action, Spin):
        return say("End turn")
    button = shelf.button_towards(scene, action)
    label = shelf.label_of(button)
    return label if button.id == scene.move(action) else f"{label}, {place(action, say)}"


def place(spin: Spin, say: Say) -> str:
    return say("Bar {bar} with {die}", bar=spin.bar + 1, die=spin.die)


def controls(scene: ClubScene) -> list[Row]:
    """The last row keeps its buttons in their places, so that a second tap on Back cannot end the turn."""
    say = scene.say
    open_ = open_spins(scene)
    if scene.seat in scene.view.club.picking:
        return _sleeves(scene)
    if not is_on_turn(scene):
        return [scene.tools]
    last = [*scene.tools, Button(say("End turn"), scene.move(Stop()), Style.PLAIN if open_ else Style.MAIN)]
    if record := chosen_record(scene):
        bars = groupby((spin for spin in open_ if spin.record == record), lambda spin: spin.bar)
        rows = [
            [Button(place(spin, say), scene.move(spin), Style.GOOD, sign=DIE_SIGNS[spin.die]) for spin in spins]
            for _, spins in bars
        ]
        return [*rows, [*last, Button(say("Back"), scene.pick(""))]]
    if not open_ and scene.shortcut:
        return [[scene.shortcut], last]
    return [*shelf.shelf(scene).rows, last]


def _sleeves(scene: ClubScene) -> list[Row]:
    say = scene.say
    first = first_sleeve(scene)
    buttons = []
    for sleeve, about in SLEEVES.items():
        sign = SLEEVE_SIGNS[sleeve]
        label = f"{sign.plain} {say(about.name)}"
        if sleeve is first:
            buttons.append(Button(label, scene.pick(""), Style.GOOD, sign=sign))
        else:
            control = scene.move(Pick(frozenset({first, sleeve}))) if first else scene.pick(sleeve)
            buttons.append(Button(label, control, sign=sign))
    # Beside the tools, it would be where End turn is about to appear.
    by_chance = Button(say("Let chance pick"), scene.move(Pick()))
    return [*in_rows(buttons, 2), [by_chance], scene.tools]
