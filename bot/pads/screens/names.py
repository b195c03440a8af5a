"""Players, changes and money, in words."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date

from bot.games.contract import Name
from bot.games.seats import SEAT_SIGNS
from bot.pads.stored import StoredPad, day_of
from bot.scoresheet.rows import listed
from bot.screen import shortened
from bot.signs import Sign
from bot.wording import Say, plain
from engine.doppelkopf.pad import LONGEST_NAME, Pad
from render.doppelkopf.graph import mark_numbers
from render.lettering import legible
from storage.models import PadRow

Names = Mapping[int, Name]

BRIEF_NAME = 12
BRIEF_LIST = 24


def named(wanted: Mapping[int, tuple[str, str]], say: Say) -> Names:
    """From each player's name and username, either of which may be empty. No two come out the same."""
    uses = Counter(name.casefold() for name, _ in wanted.values())
    names = dict[int, Name]()
    signs = signs_of(wanted)
    for player, (name, username) in wanted.items():
        nameless = say("Player {number}", number=player + 1)
        bare = (username if uses[name.casefold()] > 1 else "") or name or nameless
        if any(other.bare.casefold() == bare.casefold() for other in names.values()):
            bare = f"{bare[: LONGEST_NAME - 5]} ({player + 1})"
        names[player] = Name(bare, _marked(signs[player], bare), legible(bare, username, nameless))
    return names


def signs_of(players: Iterable[int]) -> dict[int, Sign]:
    return {player: SEAT_SIGNS[number] for player, number in mark_numbers(tuple(players)).items()}


def _marked(sign: Sign, name: str) -> str:
    return f"{sign}\N{NO-BREAK SPACE}{plain(name)}"


def brief(names: Names) -> Names:
    """For where room is short. Their signs tell apart the names that begin alike."""
    signs = signs_of(names)
    return {
        player: name._replace(text=_marked(signs[player], shortened(name.bare, BRIEF_NAME)))
        for player, name in names.items()
    }


def briefly_listed(players: Sequence[int], names: Names, say: Say) -> str:
    """By their signs alone if their names would fill a line."""
    if sum(min(BRIEF_NAME, len(names[player].bare)) for player in players) <= BRIEF_LIST and len(players) < 5:
        return listed(players, brief(names), say)
    return " ".join(str(signs_of(names)[player]) for player in players)


def names_on(stored: StoredPad, say: Say) -> Names:
    people = {player: stored.person(player) for player in stored.ledger.columns}
    wanted = {player: (person.name, person.username) if person else ("", "") for player, person in people.items()}
    for number, player in enumerate(computers := stored.computers, 1):
        wanted[player] = say("Computer {number}", number=number) if len(computers) > 1 else say("Computer"), ""
    return named(wanted, say)


def date_of(stored: StoredPad, say: Say) -> str:
    return say.date(stored.day)


def deals_on(stored: StoredPad, say: Say) -> str:
    return say.plural("{count} deal", "{count} deals", len(stored.pad.rows))


def evening_title(name: str, day: date, say: Say) -> str:
    return name or say("Doppelkopf, {date}", date=say.date(day))


def table_of(row: PadRow, say: Say) -> str:
    if row.sitting > 1:
        return say("Sitting {sitting}, table {number}", sitting=row.sitting, number=row.table_number)
    return say("Table {number}", number=row.table_number)


def title_of(row: PadRow, pad: Pad, say: Say) -> str:
    """It is users' text."""
    name = evening_title(pad.name, day_of(row, pad), say)
    return f"{table_of(row, say)} · {name}" if row.table_number else name


def title(stored: StoredPad, say: Say) -> str:
    return title_of(stored.row, stored.pad, say)


def heading(stored: StoredPad, say: Say) -> str:
    return f"### {plain(title(stored, say))}"
