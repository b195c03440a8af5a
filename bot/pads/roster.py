"""From typed names to the persons on a pad."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlmodel import Session

from bot.interactions.refusal import Refusal
from bot.pads.editing import PadEdit
from bot.pads.screens.names import names_on
from bot.pads.spelling import find, folded
from bot.pads.stored import Change
from bot.wording import Say, plain
from engine.doppelkopf import entries
from engine.doppelkopf.pad import AT_TABLE, LONGEST_NAME, Pad, Settings
from storage import persons
from storage.models import Person
from storage.persons import Member


@dataclass(frozen=True, slots=True)
class Roster:
    """A form's answers."""

    names: str
    members: Sequence[Member]
    dealer: str


def _same(first: str, second: str) -> bool:
    return unicodedata.normalize("NFKC", first).casefold() == unicodedata.normalize("NFKC", second).casefold()


def lines_of(text: str) -> list[str]:
    """One name a line, or all on one line with commas. An empty line is a player without a name."""
    parts = text.rstrip().splitlines()
    return [" ".join(part.split()) for part in (re.split("[,;]", parts[0].rstrip(",;")) if len(parts) == 1 else parts)]


def met(session: Session, members: Sequence[Member]) -> list[Person]:
    if bots := [member for member in members if member.is_bot]:
        raise Refusal("**{name}** is a bot. Pick people.", name=plain(bots[0].name))
    return [persons.meet(session, member) for member in members]


def identify(
    session: Session,
    member: Member,
    names: Sequence[str],
    preferred: Sequence[Person],
    say: Say,
    exported: bool = False,
) -> list[Person | None]:
    """A name means one of `preferred`, a guest of the server, a member whom the bot has met, or else a new guest.

    In an `exported` file a member stands by their username if someone else has their name, as a computer may.
    """
    persons.meet(session, member)
    known = [*preferred, *persons.on_server(session, member.guild_id)]
    found = list[Person | None]()
    by_username = [person for person in known if exported and person.username and person.username in names]
    for name in names:
        if len(name) > LONGEST_NAME:
            raise Refusal(
                "**{name}** is too long. A name can have {most} characters.", name=plain(name[:60]), most=LONGEST_NAME
            )
        if not name or _same(name, say("Player {number}", number=len(found) + 1)):
            found.append(None)
            continue
        matches = [
            person for person in known if _same(name, person.name) or _same(name.lstrip("@"), person.username or "\0")
        ]
        matches = [person for person in matches if person not in by_username or person.username == name]
        if matches and matches[0] in found:
            raise Refusal("**{name}** is there twice. Give each player a name of their own.", name=plain(name))
        known.append(person := matches[0] if matches else persons.add_guest(session, member.guild_id, name))
        found.append(person)
    return found


def _seated(
    session: Session, member: Member, roster: Roster, former: Sequence[Person], say: Say
) -> list[Person | None]:
    picked = met(session, roster.members)
    names = lines_of(roster.names)
    is_whole_table = len(names) >= AT_TABLE.start
    # A picked member takes the line with their name or its beginning, else an empty line.
    for person in picked:
        spellings = (folded(person.name), folded(person.username))
        exact = [index for index, name in enumerate(names) if folded(name.lstrip("@")) in spellings]
        others = [other.name for other in picked if other is not person]
        begun = [
            index
            for index, name in enumerate(names)
            if name and name not in others and spellings[0].startswith(folded(name))
        ]
        index = next(iter(exact or begun or [index for index, name in enumerate(names) if not name]), len(names))
        if index == len(names) and is_whole_table:
            raise Refusal(
                "I cannot tell which of those names is **{name}**. Write them in the list as **{name}**, "
                "or leave them unpicked and link them later under **More**, **Rename**.",
                name=plain(person.name),
            )
        names[index : index + 1] = [person.name if person.name not in others else person.username]
    if len(names) > AT_TABLE[-1]:
        raise Refusal("That is {count} players, and a table seats {most}.", count=len(names), most=AT_TABLE[-1])
    placeholders = [say("Player {number}", number=number) for number in range(1, 30)]
    names = ["" if name in placeholders else name for name in names]
    return identify(session, member, names + [""] * (AT_TABLE.start - len(names)), [*picked, *former], say)


def _dealer(typed: str, seated: Sequence[Person | None], say: Say) -> int:
    names = {
        index: person.name if person else say("Player {number}", number=index + 1)
        for index, person in enumerate(seated)
    }
    if typed.strip() in map(str, range(1, len(seated) + 1)):
        return int(typed) - 1
    if len(found := find(typed, names)) != 1:
        raise Refusal(
            "I cannot tell who **{name}** is. Give the dealer's name as it stands in the list.", name=plain(typed)
        )
    return found[0]


def new_pad(
    session: Session, member: Member, roster: Roster, usual: Sequence[Person], settings: Settings, say: Say
) -> Pad:
    """A name means one of the `usual` players before anyone else."""
    seated = _seated(session, member, roster, usual, say)
    return Pad(
        persons=tuple(person.id if person else None for person in seated),
        seating=tuple(range(len(seated))),
        dealer=_dealer(roster.dealer, seated, say) if roster.dealer.strip() else 0,
        settings=settings,
    )


def reseat(edit: PadEdit, roster: Roster, dealer_shown: int, say: Say) -> None:
    """Known names keep their columns. A new name takes over from a nameless player in the same place, or joins."""
    stored = edit.stored
    pad = edit.stored.pad
    seated = _seated(edit.session, edit.member, roster, list(stored.people.values()), say)
    typed = lines_of(roster.names)
    shown = names_on(stored, say)
    columns = list(pad.persons)
    seating = dict[int, int]()
    for place, person in enumerate(seated):
        if person and person.id in columns:
            seating[place] = columns.index(person.id)
        elif not person and place < len(typed):
            for player, name in shown.items():
                if _same(name.bare, typed[place]) and player not in seating.values():
                    seating[place] = player
    for place, person in enumerate(seated):
        if place not in seating:
            before = pad.seating[place] if place < len(pad.seating) else None
            if (
                before is not None
                and before not in seating.values()
                and (columns[before] is None or before not in pad.scored)
            ):
                seating[place] = before
            else:
                seating[place] = len(columns)
                columns.append(None)
            columns[seating[place]] = person.id if person else None
    order = [seating[place] for place in range(len(seated))]
    following = pad.seating.index(pad.next_dealer)
    stays = next((player for player in (pad.seating * 2)[following:] if player in order), order[0])
    named = find(roster.dealer, {player: name.bare for player, name in shown.items()})
    if not roster.dealer.strip() or named == [dealer_shown]:
        dealer = stays
    else:
        dealer = named[0] if len(named) == 1 and named[0] in order else order[_dealer(roster.dealer, seated, say)]
    edit.record(Change.PLAYERS, entries.seat(pad, columns, order, dealer))


def rename(edit: PadEdit, player: int, name: str, members: Sequence[Member], say: Say) -> None:
    """The column, with its scores, comes to stand for someone else. Other pads are not touched."""
    pad = edit.stored.pad
    if player not in pad.columns:
        raise Refusal("That player is no longer on the pad.")
    if members:
        person: Person | None = met(edit.session, members)[0]
    elif name := " ".join(name.split()):
        (person,) = identify(edit.session, edit.member, [name], list(edit.stored.people.values()), say)
        if person and person.user_id is None and person.id == pad.persons[player]:
            person.name = name  # the same guest, spelt better
    else:
        raise Refusal("Type the new name, or pick a member.")
    if person and any(pad.persons[other] == person.id for other in pad.columns if other != player):
        raise Refusal(
            "**{name}** is on the pad already. Give each player a name of their own.", name=plain(person.name)
        )
    columns = [None if person and person.id == other else other for other in pad.persons]
    columns[player] = person.id if person else None
    edit.record(Change.PLAYERS, replace(pad, persons=tuple(columns)))
