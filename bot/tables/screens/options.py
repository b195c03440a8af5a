"""What only a lobby's host sees: its options, its seats, and whom to invite."""

from bot.games.contract import TEAM_SIGNS
from bot.games.levels import level_words
from bot.screen import (
    MOST_CHOICES,
    Button,
    Choice,
    ControlId,
    MemberMenu,
    Menu,
    Row,
    Screen,
    Style,
    lines,
    shortened,
    switch_button,
)
from bot.tables import hosting
from bot.tables.screens import terms
from bot.tables.screens.lobby import house_rules_button, teams_in
from bot.tables.screens.scene import names_at
from bot.tables.table import Table, most_seats
from bot.wording import Say


def options_screen(table: Table, say: Say) -> Screen:
    row = table.row
    seats = zip(row.seats, names_at(table, say), strict=True)
    others = [Choice(name.bare, str(seat.id)) for seat, name in seats if seat.person_id != row.host_id]
    rows: list[Row] = [
        [*house_rules_button(table, say), Button(say("Seats"), ControlId("seats", row.id))],
        [
            switch_button(say("Open to all"), not row.by_invitation, ControlId("open", row.id)),
            switch_button(say(terms.PRACTICE.label), row.practice, ControlId("practice", row.id)),
        ],
        [terms.pace_menu(ControlId("pace", row.id), row.pace, say)],
        ([Menu(say("Remove a player"), ControlId("remove", row.id), others)] if others else []),
    ]
    text = lines(
        say("### Options for {table}", table=terms.title(row, say)),
        say("Only those whom you invite can join.") if row.by_invitation else say("Anyone can join."),
        f"-# {terms.explained(terms.PRACTICE, say)}",
        say("-# Someone whom you remove is told, and cannot join again unless you invite them.") * bool(others),
    )
    return Screen(text, rows)


def seats_screen(table: Table, say: Say) -> Screen:
    row = table.row
    seats = list(zip(row.seats, names_at(table, say), strict=True))
    words = {level: level_words(row.game, level, say) for level in table.game.players}
    counts = [
        Choice(say("{count} seats", count=count), str(count), chosen=count == most_seats(row))
        for count in hosting.seat_limits(table)
    ]
    adding = [Choice(about.label, level, shortened(about.meaning) or None) for level, about in words.items()]
    levels = [
        Choice(f"{name.bare}: {about.label}", f"{seat.id} {level}")
        for seat, name in seats
        for level, about in words.items()
        if seat.person is None and level != seat.level
    ]
    everyone = [Choice(f"{seat.number + 1}. {name.bare}", str(seat.id)) for seat, name in seats]
    add = ControlId("computer", row.id, str(len(seats)))
    rows: list[Row] = [
        ([Menu(say("Number of seats"), ControlId("seats.count", row.id), counts)] if len(counts) > 1 else []),
        ([Menu(say("Swap two seats"), ControlId("swap", row.id), everyone, 2, 2)] if len(seats) > 1 else []),
        ([Menu(say("Add a computer by level"), add, adding)] if len(seats) < most_seats(row) else []),
        ([Menu(say("Change a computer's level"), ControlId("level", row.id), levels[:MOST_CHOICES])] if levels else []),
        [
            switch_button(say("Draw the seats"), not row.keeps_order, ControlId("seats.draw", row.id)),
            Button(say("Back"), ControlId("options", row.id, action="back"), Style.MAIN),
        ],
    ]
    teams = [
        f"{sign} {say.all_of([name.text for seat, name in seats if seat.number in team]) or '–'}"
        for sign, team in zip(TEAM_SIGNS, teams_in(table), strict=False)
        if row.keeps_order
    ]
    text = lines(
        say("### Seats at {table}", table=terms.title(row, say)),
        *(teams or [", ".join(f"{seat.number + 1}\\. {name.text}" for seat, name in seats)]),
        say("-# They sit in this order.")
        if row.keeps_order
        else say("-# The seats are drawn at the start, unless you swap two or switch that off."),
    )
    return Screen(text, rows)


def inviting_screen(table: Table, say: Say) -> Screen:
    row = table.row
    title = terms.title(table.row, say)
    invited = [name.text for seat, name in zip(row.seats, names_at(table, say), strict=True) if not seat.agreed]
    waiting = say("-# Invited, and yet to answer: {names}", names=say.all_of(invited)) if invited else None
    if (free := most_seats(row) - len(row.seats)) <= 0:
        return Screen(lines(say("{table} has no more free seats.", table=title), waiting))
    text = say("Whom do you invite to {table}? A seat is kept for each, until they answer.", table=title)
    return Screen(
        lines(text, waiting), [[MemberMenu(say("Pick members"), ControlId("invite.pick", row.id), (), 1, free)]]
    )
