"""The list of a server's tables."""

from collections.abc import Sequence

from bot import phone
from bot.screen import (
    MOST_CHOICES,
    Button,
    Choice,
    ControlId,
    Menu,
    Screen,
    Style,
    in_rows,
    lines,
    shortened,
)
from bot.tables.screens import terms
from bot.tables.table import most_seats, people
from bot.wording import Say
from engine.registry import GAMES
from storage.models import SeatRow, Status, TableRow

BUTTON_ROWS = 3
LONGEST_LABEL = 40


def tables_screen(
    open_tables: Sequence[TableRow], user_id: int, page: int, say: Say, is_manager: bool = False
) -> Screen:
    def seat_at(row: TableRow) -> SeatRow | None:
        return next((seat for seat in people(row) if seat.person and seat.person.user_id == user_id), None)

    def has_room(row: TableRow) -> bool:
        return row.status is Status.LOBBY and row.game in GAMES and len(row.seats) < most_seats(row)

    listed = sorted((row for row in open_tables if seat_at(row) or has_room(row)), key=lambda row: not seat_at(row))
    public = [row for row in open_tables if is_manager and not row.is_lesson]
    stalest = sorted(public, key=lambda row: row.touched_at)[:MOST_CHOICES]
    ending = [
        Menu(
            say("End a table, as manager"), ControlId("end.manager"), [Choice(row.name, str(row.id)) for row in stalest]
        )
    ] * bool(stalest)
    if not listed:
        return Screen(say("You sit at no table, and none is waiting for players. `/play` opens one."), [ending])
    pages = in_rows(phone.packed(_button(row, seat_at(row), say) for row in listed), BUTTON_ROWS)
    page = min(page, len(pages) - 1)
    text, on_page = [], {button.id.owner for buttons in pages[page] for button in buttons}
    for row in (row for row in listed if row.id in on_page):
        seat = seat_at(row)
        heading = say("### Your tables") if seat else say("### Tables to join")
        if row.game not in GAMES:
            state = say("suspended")
        elif row.status is Status.LOBBY:
            state = say(
                "{taken} of {seats} seats taken", taken=len(row.seats), seats=max(len(row.seats), most_seats(row))
            )
        else:
            state = say("**your move**") if seat and seat.decision else say("playing")
        text += [heading] * (heading not in text)
        text.append(
            f"- {terms.title(row, say)} · <#{row.place_id or row.channel_id}> · {say(terms.PACES[row.pace].label)} · "
            f"{state}"
        )
    turning = [
        Button(say("‹ Back"), ControlId("tables", moment="back", action=str(max(0, page - 1))), enabled=page > 0),
        Button(say("Next ›"), ControlId("tables", moment="next", action=str(page + 1)), enabled=page + 1 < len(pages)),
    ]
    return Screen(lines(*text), [*pages[page], turning if len(pages) > 1 else [], ending])


def _button(row: TableRow, seat: SeatRow | None, say: Say) -> Button:
    if row.status is Status.PLAYING:
        label, kind, style = say("Play {table}", table=row.name), "hand", Style.MAIN
    elif seat and seat.agreed:
        label, kind, style = say("Leave {table}", table=row.name), "leave", Style.PLAIN
    else:
        label, kind, style = say("Join {table}", table=row.name), "join", Style.GOOD
    return Button(shortened(label, LONGEST_LABEL), ControlId(kind, row.id), style)
