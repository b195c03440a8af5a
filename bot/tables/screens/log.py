"""A table's log, in words."""

from collections.abc import Mapping, Sequence

from bot import phone
from bot.games import SCREENS, say_for
from bot.games.contract import Name
from bot.screen import Button, ControlId, Screen, lines
from bot.tables.screens import terms
from bot.tables.screens.scene import names_at
from bot.tables.table import Entry, Table
from bot.tables.voting import Vote
from bot.wording import N_, Say, plain, stamp
from storage import codec
from storage.models import LogEntry

PAGE_ENTRIES = 25
PAGE_HEIGHT = 520

HAPPENINGS: dict[str, str] = {
    Entry.JOINED: N_("{name} joins"),
    Entry.INVITED: N_("{name} is invited"),
    Entry.DECLINED: N_("{name} declines"),
    Entry.UNINVITED: N_("{name} is no longer invited"),
    Entry.RESIGNED: N_("{name} resigns"),
    Entry.TIMED_OUT: N_("{name} loses on time"),
    Entry.ASKED: N_("{name} asks for a computer's seat"),
    Entry.TURNED_AWAY: N_("{name} does not get the seat"),
    Entry.TOOK_OVER: N_("{name} takes over a computer's seat"),
    Entry.REMOVED: N_("The host removes {name}"),
    Entry.LEFT: N_("{name} leaves the table"),
    Entry.HINT: N_("{name} asks for a hint"),
    Entry.LATE: N_("Time runs out for {name}"),
    Entry.WAITED: N_("The table gives {name} more time"),
    Entry.STAND_IN: N_("The computer stands in for {name}"),
    Entry.DROPPED: N_("The table drops {name}, and the computer plays the seat out"),
    Entry.AUTOPILOT: N_("{name} switches to autopilot"),
    Entry.FOR_ENDING: N_("{name} is for ending the game early"),
    Entry.AGAINST_ENDING: N_("{name} wants to play on"),
    Entry.RETURNED: N_("{name} takes their seat back"),
}

VOTES: dict[str, str] = {
    Vote.WAIT: N_("{name} votes to wait for {late}"),
    Vote.STAND_IN: N_("{name} votes for a stand-in for {late}"),
    Vote.DROP: N_("{name} votes to drop {late}"),
    Vote.WIN: N_("{name} asks for the win against {late}"),
}


def _told(table: Table, entry: LogEntry, say: Say, names: Sequence[Name], name: str, minor: bool) -> list[str]:
    """Newest first. `name` is whom the entry is about."""
    screens = SCREENS[table.row.game]
    own = say_for(table.row.game, say)
    if entry.kind in (Entry.DEALT, Entry.MOVED):
        events = [
            event for event in codec.load_events(table.game, entry.events) if minor or not screens.is_minor(event)
        ]
        return [line for event in reversed(events) if (line := screens.tell(event, own, names))]
    if entry.kind == Entry.VOTED:
        choice, late = entry.action.split()
        return [say(VOTES[choice], name=name, late=names[int(late)].text)]
    if entry.kind == Entry.CLOSED:
        return [say(terms.CLOSINGS[entry.action]) + (f" ({name})" if name else "")]
    return [say(HAPPENINGS[entry.kind], name=name)]


def _seated(table: Table, entry: LogEntry, names: Sequence[Name]) -> str | None:
    """The name of whom it is about, if they have their seat still."""
    is_theirs = entry.seat is not None and entry.person_id in (None, table.row.seats[entry.seat].person_id)
    return names[entry.seat].text if entry.seat is not None and is_theirs else None


def latest(table: Table, say: Say, names: Sequence[Name], count: int) -> list[str]:
    """The last lines since the deal, oldest first."""
    told: list[str] = []
    for entry in (entry for entry in table.recent if entry.kind != Entry.HINT):
        if len(told) >= count:
            break
        name = _seated(table, entry, names) or (say("An onlooker") if entry.person_id else "")
        told += _told(table, entry, say, names, name, minor=False) or (
            [] if told else _told(table, entry, say, names, name, minor=True)
        )
        if entry.kind == Entry.DEALT:
            break
    return told[:count][::-1]


def log_screen(table: Table, entries: Sequence[LogEntry], persons: Mapping[int, str], say: Say) -> Screen:
    """As many of `entries` as fit, and the way to those before them."""
    names = names_at(table, say)
    text = say("### Log, newest first")
    oldest = 0
    for entry in entries:
        name = _seated(table, entry, names) or plain(
            persons.get(entry.person_id or 0, "") or (say("Former player") if entry.person_id else "")
        )
        told = [f"-# {stamp(entry.at, 't')} {line}" for line in _told(table, entry, say, names, name, minor=True)]
        if oldest and phone.text_height(lines(text, *told)) > PAGE_HEIGHT:
            break
        text = lines(text, *told)
        oldest = entry.number
    buttons = [
        Button(say("‹ Older"), ControlId("log", table.id, action=str(oldest - 1)), enabled=oldest > 1),
        Button(say("Newest"), ControlId("log", table.id)),
    ]
    return Screen(text, [buttons])
