"""Der Musikclub's records, events and result, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from bot import phone
from bot.games.musikclub import signs
from bot.games.musikclub.forecast import ClubScene
from bot.wording import N_, Say
from engine.musikclub import events
from engine.musikclub.records import Record, Sleeve, Voice
from engine.musikclub.state import Crowd


class About(NamedTuple):
    name: str
    brief: str
    effect: str


STEPS = {"pick": N_("{names} to pick sleeves"), "spin": N_("{names} to play")}
NOTES = N_("C D E F G A B")
VOICES = {Voice.SOPRANO: N_("Soprano"), Voice.ALTO: N_("Alto"), Voice.TENOR: N_("Tenor"), Voice.BASS: N_("Bass")}
SLEEVES = {
    Sleeve.SWELL: About(N_("Swell"), N_("your dice +2"), N_("Your other dice in its row go up by 2, to at most 6")),
    Sleeve.DUCK: About(N_("Duck"), N_("rivals −2"), N_("Rivals' dice in its column go down by 2")),
    Sleeve.LOOP: About(N_("Loop"), N_("never fades"), N_("Its die never fades, while others lose 1 a round")),
    Sleeve.DROP: About(N_("Drop"), N_("+1 crowd"), N_("Wins 1 crowd as soon as you play it")),
}


def named(record: Record, say: Say) -> str:
    plain = f"{say(VOICES[record.voice])} {say.signs(NOTES)[record.note]}"
    return f"{plain} {say(SLEEVES[record.sleeve].name)}" if record.sleeve else plain


def tell(event: events.Event, say: Say, names: Sequence[str]) -> str | None:
    match event:
        case events.Opened(first):
            return say("{name} will play first", name=names[first])
        case events.Picked(seat):
            return say("{name} has picked sleeves", name=names[seat])
        case events.Applause(seat, lines):
            held = say.all_of([say(VOICES[voice]) for voice in lines])
            return _fullest(
                say("{name} holds {lines}: **+{count} crowd**", name=names[seat], count=len(lines), lines=held),
                say.plural(
                    "{name} holds a line: **+{count} crowd**",
                    "{name} holds {count} lines: **+{count} crowd**",
                    len(lines),
                    name=names[seat],
                ),
            )
        case events.Rolled(seat, round_, dice):
            faces = " ".join(map(signs.die, sorted(dice)))
            return say("Round {round}: {name} rolls {dice}", name=names[seat], dice=faces, round=round_)
        case events.Played():
            return _played(event, say, names)
        case events.Stopped(seat):
            return say("{name} ends the turn", name=names[seat])
        case events.Closed(winners):
            return f"**{_verdict([names[seat] for seat in winners], say)}**"
    return None


def _fullest(*wordings: str) -> str:
    """The first that takes one line of a phone with these names in it, or else the last."""
    return next((wording for wording in wordings if phone.lines_taken(wording) == 1), wordings[-1])


def _played(event: events.Played, say: Say, names: Sequence[str]) -> str:
    """One sentence on what matters most. The event does not say whether a Swell or a Duck changed any die."""
    name = names[event.seat]
    bar = event.bar + 1
    sleeve = event.record.sleeve
    record = named(event.record, say)
    voice = say(VOICES[event.record.voice])
    die = signs.die(event.die)
    if event.full_chord:
        count = 1 + (sleeve is Sleeve.DROP)
        return _fullest(
            say(
                "{name} fills bar {bar} with {voice}: **+{count} crowd**", name=name, bar=bar, voice=voice, count=count
            ),
            say("{name} fills bar {bar}: **+{count} crowd**", name=name, bar=bar, count=count),
        )
    if sleeve is Sleeve.DROP:
        return say("{name} plays a Drop: **+1 crowd**", name=name)
    if sleeve is None and event.covered is not None and event.covered != event.seat:
        rival = names[event.covered]
        return _fullest(
            say("{name} covers {rival}'s {voice} in bar {bar}", name=name, rival=rival, voice=voice, bar=bar),
            say("{name} covers {rival}'s {voice}", name=name, rival=rival, voice=voice),
        )
    short = say(SLEEVES[sleeve].name) if sleeve else voice
    return _fullest(
        say("{name} plays {record} in bar {bar} with {die}", name=name, record=record, bar=bar, die=die),
        *(say("{name} plays {record} in bar {bar}", name=name, record=each, bar=bar) for each in (record, short)),
    )


def _verdict(winners: Sequence[str], say: Say) -> str:
    if not winners:
        return say("Stalemate: the club closes, and nobody wins.")
    return say.plural("{names} wins the night!", "{names} share the night!", len(winners), names=say.all_of(winners))


def sources(crowd: Crowd, say: Say) -> str:
    return say(
        "lines {applause} · full chords {chords} · Drops {drops}",
        applause=crowd.applause,
        chords=crowd.chords,
        drops=crowd.drops,
    )


def result(scene: ClubScene) -> tuple[str, list[str]]:
    say = scene.say
    club = scene.view.club
    details = [
        say(
            "{total} crowd\n-# {sources} · packed {sleeves}",
            total=crowd.total,
            sources=sources(crowd, say),
            sleeves=say.all_of([say(SLEEVES[sleeve].name) for sleeve in sorted(sleeves or ())]),
        )
        for crowd, sleeves in zip(club.crowds, scene.view.sleeves, strict=True)
    ]
    return _verdict([scene.names[seat].text for seat in club.leaders], say), details
