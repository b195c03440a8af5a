"""The forms that say who plays. `kept` holds the answers of a form that was refused."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date

from bot.pads.screens.house_rules import rules_in_words
from bot.pads.screens.names import named, names_on
from bot.pads.stored import StoredPad
from bot.pads.usual import Source, Usual
from bot.screen import (
    MOST_ROWS,
    Button,
    Choice,
    ControlId,
    Form,
    Picked,
    PickedMembers,
    Screen,
    Style,
    Typed,
    lines,
    shortened,
)
from bot.wording import N_, Say, plain
from engine.doppelkopf.pad import AT_TABLE, LONGEST_EVENING_NOTE, LONGEST_NAME, LONGEST_TITLE

Kept = Mapping[str, Sequence[str]]

SOURCES = {Source.CLUB: N_("The club's"), Source.LAST: N_("As on your last pad"), Source.STANDARD: N_("Standard")}


def _fields(
    players: Iterable[str], kept: Kept, hint: str, dealer: Typed, say: Say
) -> list[Typed | Picked | PickedMembers]:
    seated = "\n".join(players)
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


def start_form(usual: Usual, kept: Kept, say: Say) -> Form:
    dealer = Typed("dealer", say("First dealer"), "".join(kept.get("dealer", "")), say("Empty means the first name."))
    wanted = {seat: (person.name, person.username) if person else ("", "") for seat, person in enumerate(usual.table)}
    players = [name.bare for name in named(wanted, say).values()]
    fields = _fields(players, kept, say("4 to 7, one to a line. Blanks become Player 1 to 4."), dealer, say)
    if len(usual.settings) > 1:
        picked = kept.get("settings", list(usual.settings))[0]
        choices = [
            Choice(
                say(SOURCES[source]),
                source,
                shortened(", ".join(rules_in_words(settings, say))) or None,
                source == picked,
            )
            for source, settings in usual.settings.items()
        ]
        fields.append(Picked("settings", say("Settings"), choices))
    return Form(say("New Doppelkopf pad"), ControlId("pad.start.save"), [*fields, name_field("", kept, say)])


def name_field(name: str, kept: Kept, say: Say) -> Typed:
    hint = say("Optional. Without one, it is called after its date.")
    return Typed("title", say("Name of the evening"), "".join(kept.get("title", name)), hint, LONGEST_TITLE)


def day_field(day: date | None, kept: Kept, say: Say) -> Typed:
    hint = say("It counts for that day's year and season. Empty means today.")
    return Typed("day", say("Date"), "".join(kept.get("day", f"{day:%d.%m.%Y}" if day else "")), hint, 30)


def label_form(answered: ControlId, name: str, day: date, note: str, kept: Kept, say: Say) -> Form:
    remark = Typed("note", say("Note"), "".join(kept.get("note", note)), longest=LONGEST_EVENING_NOTE)
    return Form(say("Name and date"), answered, [name_field(name, kept, say), day_field(day, kept, say), remark])


def namesakes_screen(stored: StoredPad, say: Say) -> Screen:
    """It mentions nobody."""
    pairs = stored.namesakes[:MOST_ROWS]
    text = lines(
        *(
            say("Is the guest **{guest}** of other pads <@{user}>?", guest=plain(guest.name), user=member.user_id)
            for guest, member in pairs
        ),
        say("-# Linked, they stand once on the leaderboard. That member or a server manager can say."),
    )
    rows = [
        [
            Button(
                say("Link {name}", name=shortened(guest.name, 7)),
                ControlId("guest.link", guest.id, str(member.id)),
                Style.MAIN,
            ),
            Button(say("Not the same"), ControlId("guest.link", guest.id, str(member.id), "no")),
        ]
        for guest, member in pairs
    ]
    return Screen(text, rows)


def seating_form(stored: StoredPad, kept: Kept, say: Say) -> Form:
    dealer = Typed(
        "dealer", say("Next dealer"), "".join(kept.get("dealer", names_on(stored, say)[stored.pad.next_dealer].bare))
    )
    hint = say("Reorder, add who joins, remove who leaves. To change a name, use Rename instead.")
    return Form(
        say("Seating"),
        ControlId("pad.seating.save", stored.id, str(stored.pad.next_dealer), forgotten(stored)),
        _fields([names_on(stored, say)[player].bare for player in stored.pad.seating], kept, hint, dealer, say),
    )


def rename_form(stored: StoredPad, kept: Kept, say: Say) -> Form:
    choices = [
        Choice(name.bare, str(player), chosen=str(player) in kept.get("player", ()))
        for player, name in names_on(stored, say).items()
    ]
    hint = (
        say("Their scores stay, and count for the new name on the leaderboard.")
        if stored.is_on_record
        else say("Their scores stay.")
    )
    fields: list[Typed | Picked | PickedMembers] = [
        Picked("player", say("Who?"), choices, hint),
        Typed("name", say("New name"), "".join(kept.get("name", "")), longest=LONGEST_NAME),
        PickedMembers("members", say("Or link to a server member"), say("They can then write on the pad.")),
    ]
    return Form(say("Rename a player"), ControlId("pad.rename.save", stored.id), fields)


def forgotten(stored: StoredPad) -> str:
    return str(sum(not person.name for person in stored.people.values()))
