"""The forms that say who plays. `kept` holds the answers of a form that was refused."""

from collections.abc import Mapping, Sequence

from bot.pads.screens.names import names_on
from bot.pads.stored import StoredPad
from bot.screen import Choice, ControlId, Form, Picked, PickedMembers, Typed
from bot.wording import Say
from engine.doppelkopf.pad import AT_TABLE, LONGEST_NAME

Kept = Mapping[str, Sequence[str]]


def _fields(
    stored: StoredPad | None, kept: Kept, hint: str, dealer: Typed, say: Say
) -> list[Typed | Picked | PickedMembers]:
    seated = "\n".join(names_on(stored, say)[player].bare for player in stored.pad.seating) if stored else ""
    members = say("Optional. They can write on the pad. Other names are guests.")
    return [
        Typed(
            "names", say("Players in seating order"), "".join(kept.get("names", seated)), hint, 400, several_lines=True
        ),
        dealer,
        PickedMembers(
            "members",
            say("Which of them are on this server?"),
            members,
            AT_TABLE[-1],
            [int(user) for user in kept.get("members", ())],
        ),
    ]


def start_form(last: StoredPad | None, kept: Kept, say: Say) -> Form:
    dealer = Typed("dealer", say("First dealer"), "".join(kept.get("dealer", "")), say("Empty means the first name."))
    fields = _fields(last, kept, say("4 to 7, one to a line. Blanks become Player 1 to 4."), dealer, say)
    if last:
        standard = kept.get("settings") == ["standard"]
        choices = [
            Choice(say("As on your last pad"), "last", chosen=not standard),
            Choice(say("Standard"), "standard", chosen=standard),
        ]
        fields.append(Picked("settings", say("Settings"), choices))
    return Form(say("New Doppelkopf pad"), ControlId("pad.start.save"), fields)


def seating_form(stored: StoredPad, kept: Kept, say: Say) -> Form:
    dealer = Typed(
        "dealer", say("Next dealer"), "".join(kept.get("dealer", names_on(stored, say)[stored.pad.next_dealer].bare))
    )
    hint = say("Reorder, add who joins, remove who leaves. To change a name, use Rename instead.")
    return Form(
        say("Seating"),
        ControlId("pad.seating.save", stored.id, str(stored.pad.next_dealer), forgotten(stored)),
        _fields(stored, kept, hint, dealer, say),
    )


def rename_form(stored: StoredPad, kept: Kept, say: Say) -> Form:
    choices = [
        Choice(name.bare, str(player), chosen=str(player) in kept.get("player", ()))
        for player, name in names_on(stored, say).items()
    ]
    fields: list[Typed | Picked | PickedMembers] = [
        Picked("player", say("Who?"), choices, say("Their scores stay.")),
        Typed("name", say("New name"), "".join(kept.get("name", "")), longest=LONGEST_NAME),
        PickedMembers("members", say("Or link to a server member"), say("They can then write on the pad.")),
    ]
    return Form(say("Rename a player"), ControlId("pad.rename.save", stored.id), fields)


def forgotten(stored: StoredPad) -> str:
    return str(sum(not person.name for person in stored.people.values()))
