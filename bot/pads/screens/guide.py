"""The controls with which a round's value is worked out on the panel."""

from bot.pads.screens.value import eyes_choices
from bot.scoresheet.value import ABSAGEN, SIDES
from bot.screen import Button, Choice, ControlId, Menu, Row, Style, switch_button
from bot.wording import Say
from engine.doppelkopf.value import Call, Played

SPECIALS = {"foxes": ("Fuchs", 2), "doppelkopfs": ("Doko", 4), "karlchen": ("Karlchen", 1)}
"""Each with the most that a side can have."""


def main_rows(played: Played, lacks_eyes: bool, tap: ControlId, say: Say) -> list[Row]:
    calls = []
    for side, name in SIDES.items():
        has_called = played.party(side).call is not Call.NONE
        switch = switch_button(name, has_called, tap)
        calls.append(Button(switch.label, tap._replace(action=f"call.{side}.call.{not has_called:d}"), switch.style))
    eyes = eyes_choices(None if lacks_eyes else played.band, say, named=True)
    return [
        [Menu(say("Re's eyes"), tap._replace(action="eyes"), eyes)],
        [*calls, Button(say("Extras"), tap._replace(action="extra"))],
    ]


def extra_rows(played: Played, with_caught: bool, tap: ControlId, say: Say) -> list[Row]:
    """A tap counts a special point up, and past its most back to none."""
    rare = []
    for side, name in SIDES.items():
        party = played.party(side)
        rare += [
            Choice(f"{name}: {label}", f"{side}.call.{call:d}", chosen=call is party.call)
            for call, label in ABSAGEN.items()
        ]
        for count in (1, 2) if with_caught or party.karlchen_caught else ():
            label = f"{name}: {say('Karlchen caught')}" + (" ×2" if count > 1 else "")
            rare.append(Choice(label, f"{side}.karlchen_caught.{count}", chosen=count == party.karlchen_caught))
    prompt = say("Absagen, Karlchen caught") if with_caught else say("Absagen, such as keine 90")
    rows: list[Row] = [[Menu(prompt, tap._replace(action="rare"), rare, 0, len(rare))]]
    for key, (label, most) in SPECIALS.items():
        counts = {side: getattr(played.party(side), key) for side in SIDES}
        rows.append(
            [
                Button(
                    f"{SIDES[side]}: {label}" + (f" ×{count}" if count else ""),
                    tap._replace(action=f"extra.{side}.{key}.{(count + 1) % (most + 1)}"),
                    Style.GOOD if count else Style.PLAIN,
                )
                for side, count in counts.items()
            ]
        )
    return rows
