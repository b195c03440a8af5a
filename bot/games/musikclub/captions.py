"""The words in the pictures."""

from itertools import groupby

from bot.games.musikclub.forecast import ClubScene, Forecast, best, forecasts_for, is_last_round, is_on_turn, leads_in
from bot.games.musikclub.narration import NOTES, SLEEVES, VOICES
from bot.wording import Say
from engine.musikclub.mix import in_slot
from engine.musikclub.records import BARS, CHORDS, HIGHEST_DIE, LAST_ROUND, SLEEVE_COSTS, Record, Sleeve
from engine.musikclub.state import Club
from render.musikclub.words import Offer, Prospect, Result, SleeveWords, Words


def words(say: Say, goal: int) -> Words:
    return Words(
        goal=say("Goal: {goal} crowd", goal=goal),
        of_goal=say("goal {goal}", goal=goal),
        bar=say("Bar"),
        holder=say("Ahead"),
        lead=say("by"),
        nobody=say("nobody"),
        voices={voice: say(word) for voice, word in VOICES.items()},
        sleeves={
            sleeve: SleeveWords(
                say(about.name),
                say(about.brief),
                _needs(SLEEVE_COSTS[sleeve], say),
                say(about.effect),
            )
            for sleeve, about in SLEEVES.items()
        },
        notes=say.signs(NOTES),
    )


def _needs(cost: int, say: Say) -> str:
    if cost == HIGHEST_DIE:
        return say("needs a 6")
    return say("needs {cost} or more", cost=cost) if cost > 1 else say("with any die")


def sleeves_in_words(words: Words) -> str:
    return " ".join(f"{about.name} ({about.needs}): {about.effect}." for about in words.sleeves.values())


def when(club: Club, say: Say) -> str:
    if club.picking:
        return say("Doors open soon")
    if is_last_round(club):
        return say("Last round")
    return say("Round {round} (max. {last})", round=club.round, last=LAST_ROUND)


def offer(scene: ClubScene, record: Record) -> Offer:
    say = scene.say
    club = scene.view.club
    fitting = frozenset(bar for bar in BARS if record.note in CHORDS[club.chords[bar]])
    if not is_on_turn(scene):
        return Offer(record, fitting, verdict=say("bars with {note}", note=say.signs(NOTES)[record.note]))
    if not (forecasts := forecasts_for(club, record)):
        return Offer(record, frozenset(), verdict=_obstacle(club, record, fitting, say))
    top = best(forecasts)
    if top.crowd:
        verdict = say("+{count} crowd", count=top.crowd)
    elif top.lead > 0:
        holds = leads_in(club, club.mix)[record.voice] > 0
        verdict = say("ahead by {lead}", lead=top.lead) if holds else say("gets ahead")
    else:
        verdict = say("{lag} behind", lag=-top.lead) if top.lead else say("tied")
    bars = frozenset(outcome.spin.bar for outcome in forecasts)
    return Offer(record, bars, frozenset(outcome.spin.bar for outcome in forecasts if outcome.crowd), verdict)


def _obstacle(club: Club, record: Record, fitting: frozenset[int], say: Say) -> str:
    slots = (in_slot(club.mix, record.voice, bar) for bar in fitting)
    if all(slot and slot.die == HIGHEST_DIE for slot in slots):
        return say("no room")
    return say("die too low") if max(club.dice) < record.cost else say("can't cover")


def prospects(club: Club, record: Record, say: Say) -> list[Prospect]:
    found = []
    for bar, group in groupby(forecasts_for(club, record), lambda outcome: outcome.spin.bar):
        # Only the lead depends on the die.
        first, *others = group
        gain = say("+{count} crowd", count=first.crowd) if first.crowd else ""
        found.append(Prospect(bar, gain, _remark(club, first, say), [_result(say, each) for each in (first, *others)]))
    return found


def _result(say: Say, outcome: Forecast) -> Result:
    standing = say("ahead") if outcome.lead > 0 else say("behind") if outcome.lead else say("tied")
    margin = say("by {lead}", lead=abs(outcome.lead)) if outcome.lead else ""
    return Result(outcome.spin.die, standing, margin, outcome.lead > 0)


def _remark(club: Club, outcome: Forecast, say: Say) -> str:
    """The most important of what else happens. An effect comes before a full chord, whose crowd is shown anyway."""
    sleeve = outcome.spin.record.sleeve
    covered = outcome.covered
    if len(outcome.also_takes) == 1:
        return say("also holds {line}", line=say(VOICES[outcome.also_takes[0]]))
    if outcome.also_takes:
        return say("holds {count} more lines", count=len(outcome.also_takes))
    if outcome.turned and sleeve is Sleeve.DUCK:
        return say.plural("lowers {count} die", "lowers {count} dice", outcome.turned)
    if outcome.turned:
        return say.plural("raises {count} die", "raises {count} dice", outcome.turned)
    if outcome.full_chord:
        return say("full chord")
    if covered and covered.owner == club.turn:
        return say("covers your own {die}", die=covered.die)
    if covered:
        return say("covers a rival's {die}", die=covered.die)
    if sleeve is Sleeve.DUCK:
        return say("no die to lower")
    return say("no die to raise") if sleeve is Sleeve.SWELL else say("free slot")
