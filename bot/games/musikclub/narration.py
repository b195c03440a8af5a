"""Der Musikclub's records, events and result, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.games.musikclub import signs
from bot.games.musikclub.forecast import ClubScene
from bot.games.musikclub.signs import VOICE_SIGNS
from bot.games.seats import SEAT_SIGNS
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
            return say("{name} will open the night", name=names[first])
        case events.Picked(seat):
            return say("{name} has packed a crate", name=names[seat])
        case events.Applause(seat, lines):
            held = "".join(str(VOICE_SIGNS[voice]) for voice in lines)
            return say("{name} holds {lines}: **+{count} crowd**", name=names[seat], count=len(lines), lines=held)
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


def _played(event: events.Played, say: Say, names: Sequence[str]) -> str:
    """The event does not say whether a Swell or a Duck changed any die, so neither does this."""
    told = say(
        "{name}: {record} {die} in bar {bar}",
        name=names[event.seat],
        record=named(event.record, say),
        die=signs.die(event.die),
        bar=event.bar + 1,
    )
    if event.covered is not None:
        told = say("{play} over {owner}", play=told, owner=SEAT_SIGNS[event.covered])
    crowd = event.full_chord + (event.record.sleeve is Sleeve.DROP)
    return f"{told}, **{say('+{count} crowd', count=crowd)}**" if crowd else told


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
    say, club = scene.say, scene.view.club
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
