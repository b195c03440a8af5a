"""The lobby, and its host's options."""

from collections import Counter

from bot.games import SCREENS, say_for
from bot.games.contract import TEAM_SIGNS
from bot.games.levels import level_words
from bot.house_rules import words
from bot.screen import (
    MOST_CHOICES,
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
    switch_button,
)
from bot.tables.computers import level_of
from bot.tables.lobby import conflicts
from bot.tables.screens import terms
from bot.tables.screens.result import headline
from bot.tables.screens.scene import names_at, rules_button
from bot.tables.table import Table, most_seats
from bot.wording import Say
from engine.game import Teams, Verdict
from engine.options import Options, Setting
from storage.models import Pace, SeatRow, Status, TableRow

NO_PICK = "-"
MOST_LENGTHS = 3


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
    row, game, screens = table.row, table.game, SCREENS[table.row.game]
    taken, names = len(row.seats), names_at(table, say)
    free = max(0, most_seats(row) - taken)
    teams = _teams(table)
    is_rematch = row.follows_id and row.starts_when_agreed
    text = lines(
        heading,
        f"-# {say('Rematch') if is_rematch else say_for(row.game, say)(screens.tagline)}",
        *(
            f"`{seat.number + 1}.` **{names[seat.number].text}** · {_about(table, seat, teams, say)}"
            for seat in row.seats
        ),
        say.plural("*{count} free seat*", "*{count} free seats*", free) if free else None,
        f"\n{_pace(table, say)}",
        terms.explained(terms.PRACTICE, say) if row.practice else None,
        *(f"-# {line}" for line in words.in_brief(row.game, row.options, say)),
        _time_saved(table, say),
        _other_lengths(table, say),
        _next_step(table, say),
    )
    add = ControlId("computer", row.id, str(taken))
    levels = {level: level_words(row.game, level, say) for level in game.players}
    by_level = [Choice(about.label, level, shortened(about.meaning) or None) for level, about in levels.items()]
    rows: list[Row] = [
        [
            Button(say("Join"), ControlId("join", row.id), Style.GOOD),
            Button(say("Leave"), ControlId("leave", row.id)),
            Button(say("Add computer"), add._replace(action=game.usual_level), enabled=bool(free)),
        ],
        _pick_menu(table, say),
        [Menu(say("Add a computer by level"), add, by_level)] * bool(free and len(levels) > 1),
        [
            *_house_rules_button(table, say),
            Button(say("Options"), ControlId("options", row.id)),
            Button(say("Start"), ControlId("start", row.id), Style.MAIN),
        ],
    ]
    learning = [rules_button(row, say)]
    if screens.lesson:
        learning.append(Button(say("Learn"), ControlId("learn", 0, row.game)))
    if label := screens.shortcut_for_all:
        label = say_for(row.game, say)(label)
        learning.append(switch_button(label, row.shortcut_for_all, ControlId("shortcut.all", row.id)))
    return Screen(text, [*rows[:-1], learning, rows[-1]])


def _minutes(table: Table, options: Options) -> int:
    screens, seats = SCREENS[table.row.game], _likely_seats(table)
    return screens.minutes(seats, options) - table.row.shortcut_for_all * screens.minutes_saved(seats, options)


def _pace(table: Table, say: Say) -> str:
    pace = terms.explained(terms.PACES[table.row.pace], say)
    if table.row.pace is not Pace.LIVE:
        return pace
    minutes = _minutes(table, table.options)
    return say.plural("{pace}, about {count} minute in all", "{pace}, about {count} minutes in all", minutes, pace=pace)


def _time_saved(table: Table, say: Say) -> str | None:
    row, screens = table.row, SCREENS[table.row.game]
    if not screens.shortcut_for_all:
        return None
    label = say_for(row.game, say)(screens.shortcut_for_all)
    if row.pace is not Pace.LIVE:
        return say("-# With **{shortcut}**, the table waits only for real choices.", shortcut=label)
    minutes = screens.minutes_saved(_likely_seats(table), table.options)
    if row.shortcut_for_all:
        return say("-# **{shortcut}** is on for everyone: about {minutes} min saved.", shortcut=label, minutes=minutes)
    return say("-# **{shortcut}** for everyone would save about {minutes} min.", shortcut=label, minutes=minutes)


def _house_rules_button(table: Table, say: Say) -> list[Button]:
    return [Button(say("House rules"), ControlId("house", table.id))] * bool(table.game.options)


def _likely_seats(table: Table) -> int:
    """The smallest table under these rules that holds everyone."""
    fitting = table.game.house_rules.seats_for(table.row.options)
    return next((count for count in fitting if count >= len(table.row.seats)), fitting[-1])


def _teams(table: Table) -> Teams:
    seats = _likely_seats(table)
    return () if table.game.house_rules.conflicts(table.row.options, seats) else table.game.teams(seats, table.options)


def _next_step(table: Table, say: Say) -> str:
    row, names = table.row, names_at(table, say)
    missing, objections = _likely_seats(table) - len(row.seats), conflicts(table)
    unanswered = [names[seat.number].text for seat in row.seats if not seat.agreed]
    if objections:
        causes = words.objections(row.game, objections, say)
        if missing > 0 and not table.game.house_rules.conflicts(row.options):
            more = say.plural("{count} more must join.", "{count} more must join.", missing)
            return " ".join([*causes, more])
        return lines(*(f"⚠️ {cause}" for cause in causes), say("It can start once the rules or the seats have changed."))
    if unanswered and row.starts_when_agreed:
        return say("Starts as soon as {names} can join.", names=say.all_of(unanswered))
    if unanswered:
        return say("Your seats are kept: press **Join** to play. The host presses **Start**.")
    if missing > 0:
        return say("Needs {least} players. Anyone can **Join**.", least=_likely_seats(table))
    if _teams(table):
        return say("The host can start now, or change the teams by swapping seats under **Options**.")
    if row.follows_id:
        return say("The host can start now.")
    return say("The host can start now. A full table starts by itself.")


def _other_lengths(table: Table, say: Say) -> str | None:
    """How long the game would take with each toggle that is off and shortens it."""
    row, rules = table.row, table.game.house_rules
    seats, options, lengths = _likely_seats(table), table.options, []
    for option in rules.applicable(options):
        other = {**options, option: True}
        is_open = options[option] is False and not rules.conflicts(other, seats)
        if is_open and (minutes := _minutes(table, other)) < _minutes(table, options):
            label = words.words_for(row.game, Setting(option), say).label
            lengths.append(say("{option}: {minutes} min", option=label, minutes=minutes))
    if not lengths or row.pace is not Pace.LIVE:
        return None
    return say("-# Shorter with **House rules** · {lengths}", lengths=" · ".join(lengths[:MOST_LENGTHS]))


def _pick_menu(table: Table, say: Say) -> list[Menu]:
    screens, own = SCREENS[table.row.game], say_for(table.row.game, say)
    taken = {seat.pick for seat in table.row.seats}
    note = say("This also gives you a seat")
    choices = [Choice(own(label), value, note) for value, label in screens.picks.items() if value not in taken]
    choices.append(Choice(say("Leave it to chance"), NO_PICK))
    return [Menu(own(screens.pick_prompt), ControlId("seat.pick", table.id), choices)] * bool(screens.picks)


def _about(table: Table, seat: SeatRow, teams: Teams, say: Say) -> str:
    key = table.row.game
    notes = [say("team {sign}", sign=TEAM_SIGNS[number]) for number, team in enumerate(teams) if seat.number in team]
    if label := SCREENS[key].picks.get(seat.pick or ""):
        notes.append(say_for(key, say)(label))
    if seat.person is None:
        return " · ".join([*notes, level_words(key, level_of(table, seat), say).label])
    record = table.records.get(seat.person.id, Counter())
    notes += [say("host")] * (seat.person_id == table.row.host_id)
    notes.append(
        say("won {won} of {played}", won=record[Verdict.WON], played=record.total()) if record else say("first game")
    )
    notes += [say("not joined yet")] * (not seat.agreed)
    return " · ".join(notes)


def options_screen(table: Table, say: Say) -> Screen:
    row = table.row
    seats = list(zip(row.seats, names_at(table, say), strict=True))
    paces = [
        Choice(say(about.label), pace, say(about.meaning), pace is row.pace) for pace, about in terms.PACES.items()
    ]
    levels = [
        Choice(f"{name.bare}: {level_words(row.game, level, say).label}", f"{seat.id} {level}")
        for seat, name in seats
        for level in table.game.players
        if seat.person is None and level != seat.level
    ]
    everyone = [Choice(f"{seat.number + 1}. {name.bare}", str(seat.id)) for seat, name in seats]
    others = [Choice(name.bare, str(seat.id)) for seat, name in seats if seat.person_id != row.host_id]
    rows: list[Row] = [
        [
            *_house_rules_button(table, say),
            switch_button(say(terms.PRACTICE.label), row.practice, ControlId("practice", row.id)),
        ],
        [Menu(say("Pace"), ControlId("pace", row.id), paces)],
        [Menu(say("Change a computer's level"), ControlId("level", row.id), levels[:MOST_CHOICES])] * bool(levels),
        [Menu(say("Swap two seats"), ControlId("swap", row.id), everyone, 2, 2)] * (len(seats) > 2),
        [Menu(say("Remove a player"), ControlId("remove", row.id), others)] * bool(others),
    ]
    teams = [
        f"{sign} {say.all_of([name.text for seat, name in seats if seat.number in team]) or '–'}"
        for sign, team in zip(TEAM_SIGNS, _teams(table), strict=False)
    ]
    text = lines(
        say("### Options for {table}", table=terms.title(row, say)),
        *teams,
        f"-# {terms.explained(terms.PRACTICE, say)}",
        say("-# Changes show in the lobby, and can be made until the game starts."),
    )
    return Screen(text, rows)
