"""The form that works out what a game is worth, and the sum that it gives."""

from collections.abc import Mapping, Sequence

from bot.pads.draft import played_code
from bot.pads.screens.faults import FAULTS
from bot.scoresheet.value import ABSAGEN, SIDES, itemised
from bot.screen import Button, Choice, ControlId, Form, Picked, Screen, lines, switch_button
from bot.wording import Say
from engine.doppelkopf.entries import Fault
from engine.doppelkopf.value import Band, Call, Party, Played, Side, value_of
from render.paper import signed

EYES = ("", "0–29", "30–59", "60–89", "90–119", "120", "121–150", "151–180", "181–210", "211–240", "")
SPECIALS = {
    "foxes": ("Fuchs gefangen", 2),
    "doppelkopfs": ("Doppelkopf", 4),
    "karlchen": ("Karlchen", 1),
    "karlchen_caught": ("Karlchen gefangen", 2),
}


def eyes_choices(chosen: Band | None, say: Say, named: bool = False) -> list[Choice]:
    """If `named`, each says whose eyes they are, for a menu that has no label above it."""
    ends = {Band.NO_TRICK: say("No trick"), Band.ALL_TRICKS: say("Every trick")}
    return [
        Choice(
            ("Re: " if named else "") + ends.get(band, EYES[band]),
            str(int(band)),
            None if band in ends else f"Kontra {EYES[-1 - band]}",
            band is chosen,
        )
        for band in reversed(Band)
    ]


def guide_form(answered: ControlId, played: Played | None, say: Say) -> Form:
    solo = bool(played and played.solo)
    kinds = [
        Choice(say("Two against two"), "pairs", chosen=not solo),
        Choice(say("Solo"), "solo", say("The soloist is Re"), solo),
    ]
    calls = []
    specials = []
    for side, name in SIDES.items():
        party = played.party(side) if played else Party()
        labels = {Call.NONE: say("Nothing"), Call.ANNOUNCED: name, **ABSAGEN}
        choices = [Choice(label, str(int(call)), chosen=call is party.call) for call, label in labels.items()]
        calls.append(Picked(f"call_{side}", say("{side}'s highest call", side=name), choices))
        for key, (label, most) in SPECIALS.items():
            for count in range(1, most + 1):
                text = (
                    f"{name}: {label}"
                    if count == 1
                    else say("{side}: {special} no. {count}", side=name, special=label, count=count)
                )
                specials.append(Choice(text, f"{side}.{key}.{count}", chosen=getattr(party, key) >= count))
    hint = say("Tick each one for the side that earned it. None counts in a solo.")
    fields = [
        Picked("kind", say("What kind of game?"), kinds),
        Picked("band", say("Re's eyes"), eyes_choices(played.band if played else None, say)),
        *calls,
        Picked("specials", say("Special points"), specials, hint, 0, 8),
    ]
    return Form(say("What is the game worth?"), answered, fields)


def played_from(answers: Mapping[str, Sequence[str]], solo: bool) -> Played:
    def party(side: Side) -> Party:
        counts = {
            key: sum(value.startswith(f"{side}.{key}.") for value in answers.get("specials", ())) for key in SPECIALS
        }
        return Party(Call(int(answers[f"call_{side}"][0])), **counts)

    return Played(Band(int(answers["band"][0])), party(Side.RE), party(Side.KONTRA), solo)


def value_screen(played: Played, doubling: bool, say: Say) -> Screen:
    code = played_code(played)
    points = value_of(played, doubling).for_re
    if not played.possible:
        text = say(FAULTS[Fault.IMPOSSIBLE])
    elif played.solo:
        text = lines(
            *itemised(played, doubling, say),
            say("The soloist {re}, each opponent {kontra}", re=signed(3 * points), kontra=signed(-points)),
        )
    else:
        text = lines(
            *itemised(played, doubling, say),
            say("Each Re player {re}, each Kontra player {kontra}", re=signed(points), kontra=signed(-points)),
        )
    change = Button(say("Change"), ControlId("value.form", 0, code, "on" if doubling else "off"))
    return Screen(text, [[change, switch_button(say("Re and Kontra double"), doubling, ControlId("value", 0, code))]])
