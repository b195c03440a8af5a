"""The guided first night. A play takes one tap or two, so an idea's first text says what matters most."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from bot import phone
from bot.games.lesson import Lesson, Tip
from bot.games.musikclub import booth, recap, shelf
from bot.games.musikclub.forecast import ClubScene, Forecast, chosen_record, forecast, leads_in, open_spins
from bot.games.musikclub.narration import SLEEVES, named
from bot.wording import N_
from engine.chance import seed_from
from engine.musikclub.actions import Action, Pick
from engine.musikclub.events import Applause, Played
from engine.musikclub.records import LAST_ROUND, Sleeve
from engine.musikclub.view import View


class Idea(NamedTuple):
    beside_hand: str
    once_chosen: str


IDEAS = {
    "play": Idea(
        N_(
            "Play one record with each die: a 2+ needs 2 or more. "
            "The small numbers below a record are the bars (columns) that it fits."
        ),
        N_("A record fits the bars that list its note. Green buttons play at once. The lesson suggests the blue one."),
    ),
    "hold": Idea(
        N_(
            "If your dice in a line (row) add up to the most, you are ahead and hold it. "
            "It wins you 1 crowd as your turn starts."
        ),
        N_(
            "On the right is who is ahead, and by how much. In a tie nobody is. "
            "As your turn starts, your dice in the lines fade by 1."
        ),
    ),
    "turn": Idea(
        N_("Then your dice faded by 1, and you drew back up to five records."),
        N_("High dice last longer: at 0 a record is gone. You need not use both dice: **End turn** stops early."),
    ),
    "cover": Idea(
        N_("A higher die may cover a lower one. The covered record leaves the game."),
        N_("You may cover any lower die, even your own. An equal die is not enough."),
    ),
    "chord": Idea(
        N_("Filling a bar's last free slot is a full chord: 1 crowd at once."),
        N_("A green +1 marks a bar's last free slot. It does not matter who owns the other three records."),
    ),
    "swell": Idea(
        N_("A Swell raises the dice that its player already has in that line by 2, to at most 6."),
        N_("A Swell works once, when it is played. The die on the Swell itself stays as it is."),
    ),
    "duck": Idea(
        N_("A Duck lowers all rivals' dice in its bar (column) by 2."),
        N_("A Duck works once, when it is played. If a die falls to 0, its record is gone."),
    ),
    "loop and drop": Idea(
        N_("A Loop needs 4 or more, and its die never fades. A Drop needs a 6, and wins 1 crowd at once."),
        N_("A Loop can still be beaten by a higher die in its slot, or lowered by a Duck."),
    ),
    "end": Idea(
        N_("The round in which someone reaches {goal} crowd is the last. Then the biggest crowd wins."),
        N_("Equal crowds share the win. If nobody has {goal} crowd after round {last}, nobody wins."),
    ),
}
BASICS = ("play", "hold", "turn")
TOLD = ("chord", "swell", "duck", "loop and drop")
"""Even without an example. Covering is not: it would tempt the learner to cover their own record."""
SLEEVE_IDEAS = {Sleeve.SWELL: "swell", Sleeve.DUCK: "duck", Sleeve.LOOP: "loop and drop", Sleeve.DROP: "loop and drop"}
PACKED = Sleeve.SWELL, Sleeve.DUCK
"""The two that are best learnt by playing them."""
LONGEST, MOST_LINES = 190, 5
"""Of a tip, so that the fullest hand still fits below it."""
TOLD_FROM_ROUND = 4
"""Until then, an idea waits for an example."""


def tips(scene: ClubScene) -> Iterator[Tip[Action]]:
    """A tip takes the log's place, so it tells the computer's turn itself."""
    recaps = [] if chosen_record(scene) else recap.wordings(scene)
    for tip in _fitting(scene):
        texts = (f"{tip.text}\n-# {line}" for line in recaps)
        yield replace(tip, text=next(filter(_is_short, texts), tip.text))


def _is_short(text: str) -> bool:
    return len(phone.as_read(text)) <= LONGEST and phone.lines_taken(f"🎓 {text}") <= MOST_LINES


def _fitting(scene: ClubScene) -> Iterator[Tip[Action]]:
    """After the basics come what has just happened, what a play can show, and what can only be told."""
    club = scene.view.club
    if club.picking:
        yield _packing(scene)
    if not (forecasts := [forecast(club, spin) for spin in open_spins(scene)]):
        return
    examples = {idea: [outcome for outcome in forecasts if _shows(scene, idea, outcome)] for idea in IDEAS}
    yield from (_tip(scene, idea, examples[idea]) for idea in ("play", "hold"))
    if club.round > 1:
        yield _tip(scene, "turn", examples["turn"], _applause(scene))
    for _, event in scene.news():
        if isinstance(event, Played):
            for idea in _involved(event.record.sleeve, event.covered is not None, event.full_chord):
                yield _tip(scene, idea, [], _report(scene, idea, event) if event.seat != scene.seat else "")
    yield from (_tip(scene, idea, examples[idea]) for idea in IDEAS if idea not in BASICS and examples[idea])
    if club.round >= TOLD_FROM_ROUND:
        yield _tip(scene, "end", [])
        yield from (_tip(scene, idea, [], _for_later(scene, idea)) for idea in TOLD if not examples[idea])


def _for_later(scene: ClubScene, idea: str) -> str:
    in_sight = [*scene.view.hand, *(playing.record for playing in scene.view.club.mix)]
    is_seen = any(record.sleeve and SLEEVE_IDEAS[record.sleeve] == idea for record in in_sight)
    return scene.say("Not in sight now, but good to know:") if idea != "chord" and not is_seen else ""


def _packing(scene: ClubScene) -> Tip[Action]:
    say = scene.say
    first = booth.first_sleeve(scene)
    sleeve = next(sleeve for sleeve in PACKED if sleeve is not first)
    text = say(
        "You are a DJ: win the biggest crowd, aiming for {goal}. "
        "First you pack two of these four sleeves of special records.",
        goal=scene.view.club.target,
    )
    text += " " + say("Press **{button}**.", button=say(SLEEVES[sleeve].name))
    if first:
        return Tip("goal", text, Pick(frozenset({first, sleeve})))
    return Tip("goal", text, Pick(frozenset(PACKED)), scene.pick(sleeve))


def _involved(sleeve: Sleeve | None, covers: bool, full_chord: bool) -> list[str]:
    return (
        (["cover"] if covers else []) + (["chord"] if full_chord else []) + ([SLEEVE_IDEAS[sleeve]] if sleeve else [])
    )


def _shows(scene: ClubScene, idea: str, outcome: Forecast) -> bool:
    """This idea and no other, which the learner might not have met."""
    club = scene.view.club
    record = outcome.spin.record
    covered = outcome.covered
    involved = _involved(record.sleeve, covered is not None, outcome.full_chord)
    if idea in BASICS:
        return not involved and leads_in(club, club.mix)[record.voice] <= 0 < outcome.lead
    is_wasted = (covered and covered.owner == club.turn) or (record.sleeve in PACKED and not outcome.turned)
    return involved == [idea] and not is_wasted


def _applause(scene: ClubScene) -> str:
    won = [len(event.lines) for _, event in scene.news() if isinstance(event, Applause) and event.seat == scene.seat]
    if not won:
        return scene.say("Held lines scored as your turn began.")
    return scene.say.plural("Your line just won {count} crowd.", "Your lines just won {count} crowd.", won[-1])


def _report(scene: ClubScene, idea: str, event: Played) -> str:
    say = scene.say
    bar = event.bar + 1
    if idea == "cover":
        return say("The computer just covered a die in bar {bar}.", bar=bar)
    if idea == "chord":
        return say("The computer just filled bar {bar}.", bar=bar)
    return say("The computer played {record} in bar {bar}.", record=named(event.record, say), bar=bar)


def _tip(scene: ClubScene, idea: str, examples: list[Forecast], opening: str = "") -> Tip[Action]:
    """It names a play only if that is an example of the idea."""
    say = scene.say
    club = scene.view.club
    record = chosen_record(scene)
    text = say(IDEAS[idea].once_chosen if record else IDEAS[idea].beside_hand, goal=club.target, last=LAST_ROUND)
    if opening and not record:
        text = f"{opening} {text}"
    fitting = [outcome for outcome in examples if record in (None, outcome.spin.record)]
    if not fitting:
        return Tip(idea, f"{text} {say('Your move.')}")
    spin = max(fitting, key=lambda outcome: (outcome.lead > 0, outcome.turned, outcome.lead)).spin
    if record:
        return Tip(idea, f"{text} {say('Press **{button}**.', button=booth.place(spin, say))}", spin)
    button = shelf.button_towards(scene, spin)
    return Tip(idea, f"{text} {say('Press **{button}**.', button=shelf.label_of(button))}", spin, button.id)


LESSON = Lesson[Action, View](seed=seed_from(38385), ideas=("goal", *IDEAS), tips=tips, options={"music": False})
