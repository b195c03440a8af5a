"""The lobby, and its host's options."""

from collections import Counter

from bot.games import SCREENS
from bot.screen import (
    Button,
    Choice,
    ControlId,
    Link,
    Menu,
    Row,
    Screen,
    Style,
    channel_url,
    in_rows,
    lines,
    switch_button,
)
from bot.tables.screens import terms
from bot.tables.screens.result import headline
from bot.tables.screens.scene import names_at
from bot.tables.table import Table
from bot.wording import Say
from engine.game import Verdict
from storage.models import Pace, SeatRow, Status, TableRow


def lobby_screen(table: Table, say: Say, waits_for_thread: bool = False) -> Screen:
    """Once the game has begun, the lobby shrinks to a signpost."""
    row = table.row
    heading = f"### {terms.title(row, say)}"
    if row.status is Status.LOBBY:
        return _open_lobby(table, say, heading)
    if row.status is Status.CLOSED:
        return Screen(lines(heading, terms.closing(table.row, say)))
    company = say.all_of([name.text for name in names_at(table, say)])
    if row.status is Status.FINISHED:
        text = say("{names} played. {result}", names=company, result=headline(table, say))
    elif waits_for_thread and row.place_id is None:
        text = lines(say("{names} are seated.", names=company), why_no_thread(say))
    else:
        text = say("{names} are playing.", names=company)
    return Screen(lines(heading, text), [way_there(row, row.channel_id, say)])


def why_no_thread(say: Say) -> str:
    return say(
        "Discord allows me no new thread for a few minutes, and this channel has a table already. "
        "The board follows as soon as it has a place. No clock runs until then."
    )


def way_there(row: TableRow, from_channel: int, say: Say) -> list[Link]:
    if row.place_id in (None, from_channel):
        return []
    return [Link(say("Go to the table"), channel_url(row.guild_id, row.place_id or 0))]


def _open_lobby(table: Table, say: Say, heading: str) -> Screen:
    row, screens, seats = table.row, SCREENS[table.row.game], table.game.seats
    taken, names = len(row.seats), names_at(table, say)
    unanswered = [names[seat.number].text for seat in row.seats if not seat.agreed]
    if unanswered and row.starts_when_agreed:
        next_step = say("Starts as soon as {names} can join.", names=say.all_of(unanswered))
    elif unanswered:
        next_step = say("Your seats are kept: press **Join** to play. The host presses **Start**.")
    elif taken < seats.start:
        next_step = say("Needs {least} players. Press **Join** to take a seat.", least=seats.start)
    else:
        next_step = say("The host can start now.")
    pace = terms.explained(terms.PACES[row.pace], say)
    if row.pace is Pace.LIVE:
        pace = say(
            "{pace}, about {minutes} minutes in all",
            pace=pace,
            minutes=screens.minutes(max(taken, seats.start), row.options),
        )
    free = seats[-1] - taken
    levels = [Choice(say(terms.LEVELS[level]), level, say(terms.STRENGTHS[level])) for level in table.game.players]
    text = lines(
        heading,
        f"-# {say('Rematch') if row.follows_id and row.starts_when_agreed else say(screens.tagline)}",
        *(f"`{seat.number + 1}.` **{names[seat.number].text}** · {_about(table, seat, say)}" for seat in row.seats),
        say.plural("*{count} free seat*", "*{count} free seats*", free) if free else None,
        f"\n{pace}",
        *(terms.explained(option, say) for option in terms.options_on(table)),
        _other_lengths(table, say),
        f"\n{next_step}",
    )
    return Screen(
        text,
        [
            [
                Button(say("Join"), ControlId("join", row.id), Style.GOOD),
                Button(say("Leave"), ControlId("leave", row.id)),
                Button(say("Add computer"), ControlId("computer", row.id, str(taken), "normal"), enabled=bool(free)),
            ],
            [Menu(say("Add a computer by level"), ControlId("computer", row.id, str(taken)), levels)] * bool(free),
            [
                Button(say("Options"), ControlId("options", row.id)),
                Button(say("Start"), ControlId("start", row.id), Style.MAIN),
            ],
        ],
    )


def _other_lengths(table: Table, say: Say) -> str | None:
    """How long the game would take with each option that is off and makes a difference."""
    row, screens, seats = table.row, SCREENS[table.row.game], max(len(table.row.seats), table.game.seats.start)
    lengths = [
        say("{option}: {minutes} min", option=say(option.label), minutes=minutes)
        for key, option in screens.options.items()
        if (minutes := screens.minutes(seats, {**row.options, key: True})) != screens.minutes(seats, row.options)
    ]
    return (
        say("-# Under Options, {lengths}", lengths=" · ".join(lengths)) if lengths and row.pace is Pace.LIVE else None
    )


def _about(table: Table, seat: SeatRow, say: Say) -> str:
    if seat.person is None:
        return say(terms.LEVELS[seat.level])
    record = table.records.get(seat.person.id, Counter())
    notes = [
        say("host") if seat.person_id == table.row.host_id else None,
        say("won {won} of {played}", won=record[Verdict.WON], played=record.total()) if record else say("first game"),
        None if seat.agreed else say("not joined yet"),
    ]
    return " · ".join(filter(None, notes))


def options_screen(table: Table, say: Say) -> Screen:
    row, options = table.row, SCREENS[table.row.game].options
    switches = [
        switch_button(say(option.label), row.options[key], ControlId("option", row.id, key))
        for key, option in options.items()
    ]
    paces = [
        Choice(say(words.label), pace, say(words.meaning), pace is row.pace) for pace, words in terms.PACES.items()
    ]
    rows: list[Row] = [*in_rows(switches, 3), [Menu(say("Pace"), ControlId("pace", row.id), paces)]]
    others = [
        Choice(name.bare, str(seat.id))
        for seat, name in zip(row.seats, names_at(table, say), strict=True)
        if seat.person_id != row.host_id
    ]
    levels = [
        Choice(f"{name.bare}: {say(terms.LEVELS[level])}", f"{seat.id} {level}")
        for seat, name in zip(row.seats, names_at(table, say), strict=True)
        for level in table.game.players
        if seat.person is None and level != seat.level
    ]
    if levels:
        rows.append([Menu(say("Change a computer's level"), ControlId("level", row.id), levels)])
    if others:
        rows.append([Menu(say("Remove a player"), ControlId("remove", row.id), others)])
    text = lines(
        say("### Options for {table}", table=terms.title(row, say)),
        *(terms.explained(option, say) for option in options.values()),
        say("-# Changes show in the lobby, and can be made until the game starts."),
    )
    return Screen(text, rows)
