"""The lobby."""

from collections import Counter

from bot.games import SCREENS, say_for
from bot.games.contract import TEAM_SIGNS
from bot.games.levels import level_words
from bot.house_rules import words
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
    lines,
    switch_button,
)
from bot.tables.computers import level_of
from bot.tables.lobby import conflicts, likely_seats, starts_when_full
from bot.tables.rest import Rest
from bot.tables.screens import terms
from bot.tables.screens.result import headline
from bot.tables.screens.scene import names_at, rules_button
from bot.tables.table import Table, most_seats
from bot.wording import Say, stamp
from engine.game import Teams, Verdict
from engine.options import Options, Setting
from storage.models import Person, SeatRow, Status, TableRow

NO_PICK = "-"
MOST_LENGTHS = 3


def lobby_screen(table: Table, say: Say, waits_for_thread: bool = False) -> Screen:
    """Once the game has begun, the lobby shrinks to a signpost."""
    row = table.row
    heading = f"### {terms.title(row, say)}"
    if row.status is Status.LOBBY:
        return _open_lobby(table, say, heading)
    if row.status is Status.CLOSED and not table.results:
        return Screen(lines(heading, terms.closing(table.row, say)))
    company = say.all_of([name.text for name in names_at(table, say)])
    if row.status is Status.CLOSED and not any(seat.has_moved for seat in row.seats):
        text = say("{names} sat down, and nobody moved. {result}", names=company, result=headline(table, say))
    elif row.ended_at or row.status is Status.FINISHED:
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
    row = table.row
    game = table.game
    screens = SCREENS[table.row.game]
    taken = len(row.seats)
    names = names_at(table, say)
    free = max(0, most_seats(row) - taken)
    teams = teams_in(table) if row.keeps_order else ()
    is_rematch = row.follows_id and row.starts_when_agreed
    text = lines(
        heading,
        f"-# {say('Rematch') if is_rematch else say_for(row.game, say)(screens.tagline)}",
        *(
            f"`{seat.number + 1}.` **{names[seat.number].text}** · {_about(table, seat, teams, say)}"
            for seat in row.seats
        ),
        _free_seats(table, free, say),
        f"\n{_pace(table, say)}",
        terms.explained(terms.PRACTICE, say) if row.practice else None,
        *(f"-# {line}" for line in words.in_brief(row.game, row.options, say)),
        _time_saved(table, say),
        _other_lengths(table, say),
        _next_step(table, say),
    )
    add = ControlId("computer", row.id, str(taken), game.usual_level)
    rows: list[Row] = [
        [
            Button(say("Join"), ControlId("join", row.id), Style.GOOD),
            Button(say("Leave"), ControlId("leave", row.id)),
            Button(say("Call me"), ControlId("call", 0, row.game)),
        ],
        _pick_menu(table, say),
        [
            Button(say("Invite"), ControlId("invite", row.id), enabled=bool(free)),
            Button(say("Add computer"), add, enabled=bool(free)),
        ],
        [
            *house_rules_button(table, say),
            Button(say("Options"), ControlId("options", row.id)),
            Button(say("Start"), ControlId("start", row.id), Style.MAIN),
        ],
    ]
    learning = [rules_button(row, say)]
    if screens.lesson:
        learning.append(Button(say("Learn"), ControlId("learn", 0, row.game)))
    if (label := screens.shortcut_for_all) and not row.pace.is_slow:
        label = say_for(row.game, say)(label)
        learning.append(switch_button(label, row.shortcut_for_all, ControlId("shortcut.all", row.id)))
    return Screen(text, [*rows[:-1], learning, rows[-1]])


def _minutes(table: Table, options: Options) -> int:
    screens = SCREENS[table.row.game]
    seats = likely_seats(table)
    return screens.minutes(seats, options) - table.row.shortcut_for_all * screens.minutes_saved(seats, options)


def _pace(table: Table, say: Say) -> str:
    pace = terms.explained(terms.PACES[table.row.pace], say)
    if table.row.pace.is_slow:
        return pace
    minutes = _minutes(table, table.options)
    return say.plural("{pace}, about {count} minute in all", "{pace}, about {count} minutes in all", minutes, pace=pace)


def _time_saved(table: Table, say: Say) -> str | None:
    row = table.row
    screens = SCREENS[table.row.game]
    if row.pace.is_slow:
        return say("-# Steps without a choice play themselves, and your clock stands in your quiet hours.")
    if not screens.shortcut_for_all:
        return None
    label = say_for(row.game, say)(screens.shortcut_for_all)
    minutes = screens.minutes_saved(likely_seats(table), table.options)
    if row.shortcut_for_all:
        return say("-# **{shortcut}** is on for everyone: about {minutes} min saved.", shortcut=label, minutes=minutes)
    return say("-# **{shortcut}** for everyone would save about {minutes} min.", shortcut=label, minutes=minutes)


def house_rules_button(table: Table, say: Say) -> list[Button]:
    return [Button(say("House rules"), ControlId("house", table.id))] if table.game.options else []


def teams_in(table: Table) -> Teams:
    seats = likely_seats(table)
    return () if table.game.house_rules.conflicts(table.row.options, seats) else table.game.teams(seats, table.options)


def _free_seats(table: Table, free: int, say: Say) -> str | None:
    row = table.row
    notes = []
    if free:
        notes.append(say.plural("{count} free seat", "{count} free seats", free))
    if row.by_invitation:
        notes.append(say("by invitation"))
    if not row.keeps_order and teams_in(table):
        notes.append(say("teams are drawn"))
    elif not row.keeps_order and len(row.seats) > 2:
        notes.append(say("seats are drawn"))
    return f"*{' · '.join(notes)}*" if notes else None


def _next_step(table: Table, say: Say) -> str:
    row = table.row
    names = names_at(table, say)
    missing = likely_seats(table) - len(row.seats)
    objections = conflicts(table)
    unanswered = [names[seat.number].text for seat in row.seats if not seat.agreed]
    if objections:
        causes = words.objections(row.game, objections, say)
        if missing > 0 and not table.game.house_rules.conflicts(row.options):
            more = say.plural("{count} more must join.", "{count} more must join.", missing)
            return " ".join([*causes, more])
        return lines(*(f"⚠️ {cause}" for cause in causes), say("It can start once the rules or the seats have changed."))
    if len(row.seats) < (least := table.game.seats.start):
        more = say.plural("Needs {count} more player.", "Needs {count} more players.", least - len(row.seats))
        how = say("The host can invite people, or add computers.") if row.by_invitation else say("Anyone can join.")
        return f"{more} {how}"
    if unanswered and (row.starts_when_agreed or (len(row.seats) == most_seats(row) and starts_when_full(table))):
        return say.plural(
            "Starts as soon as {names} accepts.",
            "Starts as soon as {names} accept.",
            len(unanswered),
            names=say.all_of(unanswered),
        )
    if unanswered:
        return say.plural(
            "The host can start once {names} accepts.",
            "The host can start once {names} accept.",
            len(unanswered),
            names=say.all_of(unanswered),
        )
    if teams_in(table):
        return say("The host can start now, or set the teams under **Options**.")
    if starts_when_full(table) and len(row.seats) < most_seats(row):
        return say("The host can start now. A full table starts by itself.")
    return say("The host can start now.")


def _other_lengths(table: Table, say: Say) -> str | None:
    """How long the game would take with each toggle that is off and shortens it."""
    row = table.row
    rules = table.game.house_rules
    seats = likely_seats(table)
    options = table.options
    lengths = []
    for option in rules.applicable(options):
        other = {**options, option: True}
        is_open = options[option] is False and not rules.conflicts(other, seats)
        if is_open and (minutes := _minutes(table, other)) < _minutes(table, options):
            label = words.words_for(row.game, Setting(option), say).label
            lengths.append(say("{option}: {minutes} min", option=label, minutes=minutes))
    if not lengths or row.pace.is_slow:
        return None
    return say("-# Shorter with **House rules** · {lengths}", lengths=" · ".join(lengths[:MOST_LENGTHS]))


def _pick_menu(table: Table, say: Say) -> list[Menu]:
    screens = SCREENS[table.row.game]
    own = say_for(table.row.game, say)
    taken = {seat.pick for seat in table.row.seats}
    note = say("This also gives you a seat")
    choices = [Choice(own(label), value, note) for value, label in screens.picks.items() if value not in taken]
    choices.append(Choice(say("Leave it to chance"), NO_PICK))
    return [Menu(own(screens.pick_prompt), ControlId("seat.pick", table.id), choices)] if screens.picks else []


def _about(table: Table, seat: SeatRow, teams: Teams, say: Say) -> str:
    key = table.row.game
    notes = [say("team {sign}", sign=TEAM_SIGNS[number]) for number, team in enumerate(teams) if seat.number in team]
    if label := SCREENS[key].picks.get(seat.pick or ""):
        notes.append(say_for(key, say)(label))
    if seat.person is None:
        return " · ".join([*notes, level_words(key, level_of(table, seat), say).label])
    record = table.records.get(seat.person.id, Counter())
    notes += [say("host")] if seat.person_id == table.row.host_id else []
    notes.append(
        say("won {won} of {played}", won=record[Verdict.WON], played=record.total()) if record else say("first game")
    )
    if not seat.agreed:
        notes.append(_invited(table, seat.person, say))
    return " · ".join(notes)


def _invited(table: Table, person: Person, say: Say) -> str:
    own = [each for each in table.mentions if each.person_id == person.id]
    if not own:
        return say("seat kept")
    if own[-1].batch:
        return say("invited")
    return say("is told {when}", when=stamp(Rest.of(person).end_from(own[-1].at), "R"))
