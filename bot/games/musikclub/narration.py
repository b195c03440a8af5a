"""Der Musikclub's records, events and result, in words."""

from collections.abc import Sequence

from bot.games.contract import Scene, Switch
from bot.wording import N_, Say
from engine.musikclub import events
from engine.musikclub.actions import Action
from engine.musikclub.mix import in_slot
from engine.musikclub.records import BARS, Record, Sleeve, Voice
from engine.musikclub.view import View

STEPS = {"pick": N_("{names} to pick sleeves"), "spin": N_("{names} to spin")}
NOTES = N_("C D E F G A B")
VOICES = {Voice.SOPRANO: N_("Soprano"), Voice.ALTO: N_("Alto"), Voice.TENOR: N_("Tenor"), Voice.BASS: N_("Bass")}
SLEEVES = {
    Sleeve.SWELL: Switch(N_("Swell"), N_("your other dice in its line go up by 2")),
    Sleeve.DUCK: Switch(N_("Duck"), N_("other DJs' dice in its bar go down by 2")),
    Sleeve.LOOP: Switch(N_("Loop"), N_("its die never fades")),
    Sleeve.DROP: Switch(N_("Drop"), N_("you gain 1 crowd at once")),
}


def named(record: Record, say: Say) -> str:
    plain = f"{say(VOICES[record.voice])} {say.signs(NOTES)[record.note]}"
    return f"{plain} {say(SLEEVES[record.sleeve].label)}" if record.sleeve else plain


def tell(event: events.Event, say: Say, names: Sequence[str]) -> str | None:
    match event:
        case events.Opened(first, chords):
            return say("Tonight's chords are {chords}, and {name} opens", chords=" ".join(chords), name=names[first])
        case events.Picked(seat):
            return say("{name} has packed a crate", name=names[seat])
        case events.Applause(seat, lines):
            held = say.all_of([say(VOICES[voice]) for voice in lines])
            return say(
                "**{name} gains {count} crowd** for holding {lines}", name=names[seat], count=len(lines), lines=held
            )
        case events.Rolled(seat, round_, dice):
            return say(
                "Round {round}: {name}'s dice in the mix fade by 1, and they roll {dice}",
                name=names[seat],
                dice=say.all_of(list(map(str, dice))),
                round=round_,
            )
        case events.Played(seat, record, bar, die, covered, full_chord):
            parts = [
                say(
                    "{name} spins {record} in bar {bar} with a {die}",
                    name=names[seat],
                    record=named(record, say),
                    bar=bar + 1,
                    die=die,
                )
            ]
            parts += [say("covering {name}", name=names[covered])] if covered is not None and covered != seat else []
            parts += [say("**full chord, +1**")] * full_chord + [say("**Drop, +1**")] * (record.sleeve is Sleeve.DROP)
            parts += [say("turning the others in that bar down by 2")] * (record.sleeve is Sleeve.DUCK)
            return ", ".join(parts)
        case events.Stopped(seat):
            return say("{name} stops early", name=names[seat])
        case events.Closed(winners):
            return f"**{_verdict([names[seat] for seat in winners], say)}**"
    return None


def _verdict(winners: Sequence[str], say: Say) -> str:
    if not winners:
        return say("Stalemate: the club closes before anyone wins the crowd.")
    return say.plural("{names} wins the night!", "{names} share the night!", len(winners), names=say.all_of(winners))


def result(scene: Scene[Action, View]) -> tuple[str, list[str]]:
    say, club = scene.say, scene.view.club
    details = [
        say(
            "{total} crowd\n-# {applause} from applause, {chords} from full chords, "
            "{drops} from Drops · packed {sleeves}",
            total=crowd.total,
            applause=crowd.applause,
            chords=crowd.chords,
            drops=crowd.drops,
            sleeves=say.all_of([say(SLEEVES[sleeve].label) for sleeve in sorted(sleeves or ())]),
        )
        for crowd, sleeves in zip(club.crowds, scene.view.sleeves, strict=True)
    ]
    return _verdict([scene.names[seat].text for seat in club.leaders], say), details


def alt_text(scene: Scene[Action, View]) -> str:
    say, view, club = scene.say, scene.view, scene.view.club
    djs = ", ".join(
        f"DJ{seat} {name.bare} {crowd.total}"
        for seat, (name, crowd) in enumerate(zip(scene.names, club.crowds, strict=True), 1)
    )
    parts = [
        say(
            "Round {round}. Crowd of {target}: {djs}. Chords: {chords}.",
            round=club.round,
            target=club.target,
            djs=djs,
            chords=" ".join(club.chords),
        )
    ]
    for voice, word in VOICES.items():
        slots = [in_slot(club.mix, voice, bar) for bar in BARS]
        told = [
            f"DJ{slot.owner + 1} {say.signs(NOTES)[slot.record.note]} {slot.die}"
            + " Loop" * (slot.record.sleeve is Sleeve.LOOP)
            if slot
            else say("free")
            for slot in slots
        ]
        parts.append(f"{say(word)}: {', '.join(told)}.")
    parts += [say("Dice: {dice}.", dice=", ".join(map(str, club.dice)))] if club.dice else []
    parts += (
        [say("Your hand: {cards}.", cards=", ".join(named(record, say) for record in view.hand))] if view.hand else []
    )
    return " ".join(parts)
