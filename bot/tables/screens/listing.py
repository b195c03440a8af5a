"""The list of a server's tables."""

from collections.abc import Sequence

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
)
from bot.tables.screens import terms
from bot.tables.table import most_seats, people
from bot.wording import Say
from engine.registry import GAMES
from storage.models import SeatRow, Status, TableRow

TABLES_A_PAGE = 6


def tables_screen(
    open_tables: Sequence[TableRow], user_id: int, page: int, say: Say, is_manager: bool = False
) -> Screen:
    def seat_at(row: TableRow) -> SeatRow | None:
        return next((seat for seat in people(row) if seat.person and seat.person.user_id == user_id), None)

    def has_room(row: TableRow) -> bool:
        return row.status is Status.LOBBY and row.game in GAMES and len(row.seats) < most_seats(row)

    listed = sorted((row for row in open_tables if seat_at(row) or has_room(row)), key=lambda row: not seat_at(row))
    stalest = sorted(open_tables, key=lambda row: row.touched_at)[:MOST_CHOICES] if is_manager else []
    ending = [
        Menu(
            say("End a table, as manager"), ControlId("end.manager"), [Choice(row.name, str(row.id)) for row in stalest]
        )
    ] * bool(stalest)
    if not listed:
        return Screen(say("You sit at no table, and none is waiting for players. `/play` opens one."), [ending])
    pages = in_rows(listed, TABLES_A_PAGE)
    page = min(page, len(pages) - 1)
    text, buttons = [], []
    for row in pages[page]:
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
        if row.status is Status.PLAYING:
            buttons.append(Button(say("Play {table}", table=row.name), ControlId("hand", row.id), Style.MAIN))
        elif seat and seat.agreed:
            buttons.append(Button(say("Leave {table}", table=row.name), ControlId("leave", row.id)))
        else:
            buttons.append(Button(say("Join {table}", table=row.name), ControlId("join", row.id), Style.GOOD))
    turning = [
        Button(say("‹ Back"), ControlId("tables", moment="back", action=str(max(0, page - 1))), enabled=page > 0),
        Button(say("Next ›"), ControlId("tables", moment="next", action=str(page + 1)), enabled=page + 1 < len(pages)),
    ]
    return Screen(lines(*text), [*in_rows(buttons, 2), turning if len(pages) > 1 else [], ending])
