"""The guided first night. A play takes two taps, so most ideas have a text for each."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random

from bot.games.lesson import Lesson, Tip
from bot.games.musikclub import booth
from bot.games.musikclub.forecast import (
    ClubScene,
    Forecast,
    best,
    chosen_record,
    forecast,
    forecasts_for,
    is_last_round,
    open_spins,
)
from bot.games.musikclub.narration import SLEEVES, named
from bot.games.musikclub.signs import SLEEVE_SIGNS
from bot.wording import N_
from engine.chance import seed_from
from engine.musikclub.actions import Action, Pick, Spin
from engine.musikclub.players import normal
from engine.musikclub.records import LAST_ROUND, Sleeve
from engine.musikclub.view import View

TEXTS = {
    "play": (
        N_(
            "Each turn you roll two dice (top) and play one record with each. "
            "The die must show at least the record's number, such as 2+."
        ),
        N_("A record goes in its own line (row), in a bar (column) that lists its note. The die stays on it."),
    ),
    "hold": (
        N_(
            "You **hold** a line if your dice in it add up to more than your rival's. In a tie nobody does. "
            "The holders are on the right."
        ),
        N_("Holding lines is the main way to win crowd. The picture shows how each choice leaves you in this line."),
    ),
    "applause": (
        N_("As your turn starts, each line that you hold wins you **1 crowd**. Your crowd stands above your name."),
        N_("A held line wins 1 crowd every turn, however big your lead. A big lead is only harder to take away."),
    ),
    "fade": (
        N_(
            "Every turn, once your lines are scored, your dice in play **fade** by 1. At 0 the record is gone. "
            "Then you refill to five records and roll."
        ),
        N_("High dice count for more and last longer. You need not use both dice: End turn stops early."),
    ),
    "hand": (
        N_("Under each record you see the bars that it can go to now, and the best that it can do there."),
        N_("You draw from your own shuffled crate of 24 records, and your rival cannot see your hand."),
    ),
    "cover": (
        N_("A slot need not be free: a higher die **covers** a lower one, and the covered record leaves the game."),
        N_("You may cover any lower die, even your own. An equal die is not enough."),
    ),
    "chord": (
        N_("Fill the last free slot of a bar for a **full chord**: 1 crowd at once, whoever owns the other three."),
        N_("A green +1 marks a bar's last free slot. Covering a record never makes a full chord."),
    ),
    "end": (
        N_(
            "The round in which someone reaches {goal} crowd is the last. Then the biggest crowd wins, "
            "and equal crowds share the win."
        ),
        N_("Held lines, full chords and Drops win crowd. If nobody has {goal} after round {last}, it is a stalemate."),
    ),
    "last": (
        N_("This is the **last round**, so this is your last turn. Only full chords and Drops still win you crowd."),
        N_("The last round is played to its end, so both of you get equally many turns."),
    ),
}
"""For each idea, what is said beside the hand, and what once a record is chosen."""
EFFECTS = {
    Sleeve.SWELL: (
        N_("When played, it raises its DJ's other dice in that line by 2, to at most 6."),
        N_("A Swell works once. Its own die stays as it is, and so do other DJs' dice."),
    ),
    Sleeve.DUCK: (
        N_("When played, it lowers other DJs' dice in that bar by 2."),
        N_("A Duck works once, in all lines of its bar. If a die falls to 0, its record is gone."),
    ),
    Sleeve.LOOP: (
        N_("It needs a die of 4 or more, and that die never fades."),
        N_("A Loop can still be covered by a higher die, or lowered by a Duck."),
    ),
    Sleeve.DROP: (
        N_("It needs a 6, and wins 1 crowd at once."),
        N_("A Drop wins its crowd only once. After that it counts and fades like any record."),
    ),
}
BASICS_UNTIL = 2
"""The last round in which only the basic ideas come."""


def tips(scene: ClubScene) -> Iterator[Tip[Action]]:
    say, club = scene.say, scene.view.club
    if club.picking:
        text = say(
            "You are a DJ: win the biggest crowd, aiming for {goal}. "
            "First you pack two of these four sleeves of special records.",
            goal=club.target,
        )
        yield Tip("goal", f"{text} {say('Press **{button}**.', button=say('Let chance pick'))}", Pick())
    elif open_spins(scene):
        usual = _usual(scene)
        for idea, example in _ideas(scene):
            yield _tip(scene, idea, example or usual)


def _ideas(scene: ClubScene) -> Iterator[tuple[str, Spin | None]]:
    """Those that a spin can show come before those that can only be told."""
    club = scene.view.club
    forecasts = [forecast(club, spin) for spin in open_spins(scene)]

    def shown(idea: str, by: Callable[[Forecast], object]) -> list[tuple[str, Spin]]:
        examples = list(filter(by, forecasts))
        return [(idea, best(examples).spin)] if examples else []

    if is_last_round(club):
        yield "last", best(forecasts).spin
    else:
        yield from ((idea, None) for idea in ("play", "hold", "applause", "fade")[: 2 * club.round])
    if club.round <= BASICS_UNTIL:
        return
    yield from shown("cover", lambda it: it.covered and it.covered.owner != club.turn and not it.spin.record.sleeve)
    yield from shown("chord", lambda it: it.full_chord)
    for sleeve in Sleeve:
        yield from shown(sleeve, partial(_shows, sleeve))
    yield from ((sleeve, None) for sleeve in Sleeve if _rival_played(scene, sleeve))
    yield from ((idea, None) for idea in ("hand", "cover", "end", "chord", *Sleeve))


def _shows(sleeve: Sleeve, outcome: Forecast) -> bool:
    needs_other_dice = sleeve in (Sleeve.SWELL, Sleeve.DUCK)
    return outcome.spin.record.sleeve is sleeve and (outcome.turned > 0 or not needs_other_dice)


def _rival_played(scene: ClubScene, sleeve: Sleeve) -> bool:
    played = scene.view.club.played
    return any(record.sleeve is sleeve for seat, own in enumerate(played) if seat != scene.seat for record in own)


def _usual(scene: ClubScene) -> Spin:
    """What the computer would play. While the basics are taught, it leaves the sleeves for later."""
    view, club = scene.view, scene.view.club
    plain = tuple(dict.fromkeys(spin.record for spin in open_spins(scene) if not spin.record.sleeve))
    if plain and club.round <= BASICS_UNTIL:
        view = replace(view, hands=(plain,) * club.seats)
    action = normal(view, Random(0))
    return action if isinstance(action, Spin) else best([forecast(club, spin) for spin in open_spins(scene)]).spin


def _tip(scene: ClubScene, idea: str, spin: Spin) -> Tip[Action]:
    say, club, record = scene.say, scene.view.club, chosen_record(scene)
    if record and record != spin.record:
        spin = best(forecasts_for(club, record)).spin
    if idea in TEXTS:
        text = say(TEXTS[idea][record is not None], goal=club.target, last=LAST_ROUND)
    elif record:
        text = say(EFFECTS[Sleeve(idea)][1])
    else:
        text = _about_sleeve(scene, Sleeve(idea))
    button = booth.place(spin, say) if record else named(spin.record, say)
    return Tip(str(idea), f"{text} {say('Now press **{button}**.', button=button)}", spin)


def _about_sleeve(scene: ClubScene, sleeve: Sleeve) -> str:
    say, name = scene.say, f"{SLEEVE_SIGNS[sleeve]} **{scene.say(SLEEVES[sleeve].name)}**"
    if sleeve in (scene.view.sleeves[scene.view.club.turn] or ()):
        opening = say("{sleeve} is one of your sleeves.", sleeve=name)
    elif _rival_played(scene, sleeve):
        opening = say("Your rival has played a {sleeve}.", sleeve=name)
    else:
        opening = say("{sleeve} is a sleeve that you did not pack.", sleeve=name)
    return f"{opening} {say(EFFECTS[sleeve][0])}"


LESSON = Lesson[Action, View](seed=seed_from(43289), ideas=("goal", *TEXTS, *map(str, Sleeve)), tips=tips)
