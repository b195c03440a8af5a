"""The home screen: a person's tables, and the others that are open to them."""

from collections.abc import Sequence

from bot import phone
from bot.screen import (
    MOST_CHOICES,
    MOST_ROWS,
    Button,
    Choice,
    ControlId,
    Link,
    Menu,
    Row,
    Screen,
    Style,
    channel_url,
    lines,
    shortened,
)
from bot.tables.home import Listed, Need, Shelf
from bot.tables.screens import terms
from bot.tables.table import is_solo, most_seats, people
from bot.wording import N_, Say, plain, stamp
from engine.registry import GAMES
from storage.models import Control, SeatRow, Status, TableRow, TournamentRow

LONGEST_LABEL = 32
LONGEST_NAME = 14
MOST_ON_A_PAGE = 6
MOST_EVENTS = 4
HEADINGS = {
    Shelf.WAITING: N_("### Waiting for you"),
    Shelf.OWN: N_("### Your tables"),
    Shelf.TO_JOIN: N_("### Tables to join"),
    Shelf.TO_WATCH: N_("### Games to watch"),
}
NEEDS = {
    Need.MOVE: N_("**your move**"),
    Need.ANSWER: N_("**you are invited**"),
    Need.DECISION: N_("**a question for you**"),
    Need.RETURN: N_("**the computer stands in for you**"),
}


def coming_up(events: Sequence[TournamentRow], say: Say) -> list[str]:
    """Tournaments, leagues and game nights, the soonest first."""
    text = [say("### Tournaments and game nights")] if events else []
    for row in events[:MOST_EVENTS]:
        start = row.delayed_until or row.starts_at
        state = (
            say("under way") if row.status is Status.PLAYING else stamp(start, "f") if start else say("sign-up open")
        )
        text.append(f"- {plain(terms.event_title(row, say))} · {state} · <#{row.channel_id}>")
    return text


def tables_screen(
    listed: Sequence[Listed], to_manage: Sequence[TableRow], page: int, say: Say, events: Sequence[TournamentRow] = ()
) -> Screen:
    stalest = sorted((row for row in to_manage if not row.is_lesson), key=lambda row: row.touched_at)[:MOST_CHOICES]
    choices = [Choice(row.name, str(row.id)) for row in stalest]
    own = [
        Button(say("New table"), ControlId("new.picker")),
        Button(say("Call me"), ControlId("call")),
        Button(say("Quiet hours"), ControlId("hours")),
    ]
    below: list[Row] = [
        *phone.packed(own),
        *([[Menu(say("End a table, as manager"), ControlId("end.manager"), choices)]] if choices else []),
    ]
    if not listed:
        text = say("You sit at no table, and none is open. `/play` opens one, and **Call me** tells you of new ones.")
        return Screen(lines(text, *coming_up(events, say)), below)
    pages = _pages(listed, MOST_ROWS - len(below), say)
    if len(pages) > 1:
        pages = _pages(listed, MOST_ROWS - len(below) - 1, say)
    page = min(page, len(pages) - 1)
    text_lines = list[str]()
    for each in pages[page]:
        heading = say(HEADINGS[each.shelf])
        text_lines += [heading] if heading not in text_lines else []
        text_lines.append(_line(each, say))
    text_lines += coming_up(events, say) * (page == 0)
    turning = [
        Button(say("‹ Back"), ControlId("tables", moment="back", action=str(max(0, page - 1))), enabled=page > 0),
        Button(say("Next ›"), ControlId("tables", moment="next", action=str(page + 1)), enabled=page + 1 < len(pages)),
    ]
    return Screen(lines(*text_lines), [*_buttons(pages[page], say), turning * (len(pages) > 1), *below])


def _pages(listed: Sequence[Listed], rows: int, say: Say) -> list[list[Listed]]:
    pages: list[list[Listed]] = [[]]
    for each in listed:
        if len(pages[-1]) == MOST_ON_A_PAGE or len(_buttons([*pages[-1], each], say)) > rows:
            pages.append([])
        pages[-1].append(each)
    return pages


def _line(listed: Listed, say: Say) -> str:
    row = listed.row
    if row.game not in GAMES:
        state = say("suspended")
    elif listed.need:
        state = say(NEEDS[listed.need])
    elif row.status is Status.LOBBY:
        state = say("{taken} of {seats} seats taken", taken=len(row.seats), seats=max(len(row.seats), most_seats(row)))
    elif listed.seat:
        deciding = (seat for seat in people(row) if seat.decision and seat.control is Control.PERSON)
        awaited = [seat for seat in deciding if seat is not listed.seat]
        state = say("waiting for {names}", names=_names(awaited, say)) if awaited else say("playing")
    else:
        state = say.plural("{count} person", "{count} people", len(people(row)))
    if due := listed.due:
        is_late = listed.seat and listed.seat.late
        when = {"text": state, "when": stamp(due, "R")}
        state = say("{text} · time ran out {when}", **when) if is_late else say("{text} · due {when}", **when)
    about = [f"<#{row.place_id or row.channel_id}>", *([say(terms.PACES[row.pace].label)] if not is_solo(row) else [])]
    if others := [seat for seat in people(row) if seat is not listed.seat]:
        about.append(say("with {names}", names=_names(others, say)))
    return lines(f"- {terms.title(row, say)} · {state}", f"-# {' · '.join(about)}")


def _names(seats: Sequence[SeatRow], say: Say) -> str:
    names = [plain(shortened(seat.person.name, LONGEST_NAME)) for seat in seats if seat.person]
    return (
        say.all_of(names) if len(names) < 4 else say("{name} and {count} others", name=names[0], count=len(names) - 1)
    )


def _buttons(listed: Sequence[Listed], say: Say) -> list[list[Button | Link]]:
    return phone.packed(_button(each, say) for each in listed)


def _button(listed: Listed, say: Say) -> Button | Link:
    """Watching leads to the thread, so that Discord decides who may see it."""
    row = listed.row
    seat = listed.seat
    if listed.shelf is Shelf.TO_WATCH:
        label = shortened(say("Watch {table}", table=row.name), LONGEST_LABEL)
        return Link(label, channel_url(row.guild_id, row.place_id or row.channel_id))
    if row.status is Status.PLAYING:
        label = say("Play {table}", table=row.name)
        kind = "hand"
        style = Style.MAIN if listed.need else Style.PLAIN
    elif seat and seat.agreed:
        label = say("Leave {table}", table=row.name)
        kind = "leave"
        style = Style.PLAIN
    else:
        label = say("Join {table}", table=row.name)
        kind = "join"
        style = Style.GOOD
    return Button(shortened(label, LONGEST_LABEL), ControlId(kind, row.id), style)
