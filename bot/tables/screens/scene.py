"""The door between a table's state and its screens: only a view passes."""

from collections import Counter
from functools import partial
from typing import Any

from bot.games import SCREENS, say_for
from bot.games.contract import Name, Scene
from bot.screen import Button, ControlId, Style, switch_button
from bot.tables.clock import is_slow_game, takes_shortcut
from bot.tables.screens import terms
from bot.tables.table import Entry, Table
from bot.wording import Say, plain
from engine.game import Seat
from render.lettering import legible
from storage import codec
from storage.models import Actor, SeatRow, TableRow


def names_at(table: Table, say: Say) -> list[Name]:
    seats = table.row.seats
    computers = [seat.number for seat in seats if seat.person is None]
    wanted = [
        seat.person.name or say("Former player")
        if seat.person
        else say("Computer")
        if len(computers) == 1
        else say("Computer {number}", number=computers.index(seat.number) + 1)
        for seat in seats
    ]
    uses = Counter(wanted)
    names = []
    screens = SCREENS[table.row.game]
    view = None if table.state is None else table.game.view(table.state, None)
    for seat, name in zip(seats, wanted, strict=True):
        username = seat.person.username if seat.person else ""
        bare = username if username and uses[name] > 1 else name
        badge = "" if view is None else screens.badge(view, Seat(seat.number))
        names.append(
            Name(
                bare,
                f"{badge}\N{NO-BREAK SPACE}{plain(bare)}" if badge else plain(bare),
                legible(bare, username, say("Player {number}", number=seat.number + 1)),
            )
        )
    return names


def scene_of(table: Table, say: Say, seat: SeatRow | None = None, draft: str = "") -> Scene[Any, Any]:
    game = table.game
    number = Seat(seat.number) if seat else None
    return Scene(
        say=say_for(game.key, say),
        seat=number,
        view=game.view(table.state, number),
        names=names_at(table, say),
        waiting=table.waiting,
        move=lambda action: ControlId("move", table.id, game.moment(table.state, action), action.code),
        pick=lambda code: ControlId("pick", table.id, action=code),
        draft=draft,
        shortcut=shortcut_button(table, seat, say, "shortcut") if seat else None,
        tools=tools(table, say),
        computers=[Seat(other.number) for other in table.row.seats if other.person is None],
        stood_in_for=[Seat(other.number) for other in table.row.seats if other.control in terms.AWAY],
        taking_shortcut=[Seat(other.number) for other in table.row.seats if takes_shortcut(table, other)],
        news=partial(_news, table, seat),
    )


def _news(table: Table, seat: SeatRow | None) -> list[tuple[Seat | None, Any]]:
    moves = [entry for entry in table.recent if entry.kind in (Entry.DEALT, Entry.MOVED)]
    own = (
        index for index, entry in enumerate(moves) if seat and (entry.seat, entry.actor) == (seat.number, Actor.PERSON)
    )
    return [
        (None if entry.seat is None else Seat(entry.seat), event)
        for entry in reversed(moves[: next(own, len(moves)) + 1])
        for event in codec.load_events(table.game, entry.events)
    ]


def shortcut_button(table: Table, seat: SeatRow, say: Say, kind: str) -> Button | None:
    all_take_it = (table.row.shortcut_for_all and not table.row.is_lesson) or is_slow_game(table.row)
    shortcut = None if all_take_it else SCREENS[table.row.game].shortcut
    return shortcut and switch_button(
        say_for(table.row.game, say)(shortcut.label), takes_shortcut(table, seat), ControlId(kind, table.id)
    )


def panel_button(table: Table, say: Say) -> Button:
    return Button(
        say_for(table.row.game, say)(SCREENS[table.row.game].panel_label), ControlId("hand", table.id), Style.MAIN
    )


def tools(table: Table, say: Say) -> list[Button]:
    screens = SCREENS[table.row.game]
    own = say_for(table.row.game, say)
    close_up = [Button(own(screens.close_up_label), ControlId("look", table.id))] if screens.close_up_label else []
    listen = [Button(say("Listen"), ControlId("listen", table.id))] if screens.makes_sound else []
    return [*close_up, *listen]


def more_button(table: Table, say: Say) -> Button:
    return Button(say("More"), ControlId("more", table.id))


def rules_button(row: TableRow, say: Say) -> Button:
    return Button(say("Rules"), ControlId("rules", row.id, row.game, "0"))


def way_back(table_id: int, is_seated: bool = True) -> ControlId:
    """From a page to the hand or, for an onlooker, to More."""
    return ControlId("refresh" if is_seated else "more", table_id, action="back")
