"""The checks that every game must pass, as functions, so that the guide's example game can take them too."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from itertools import cycle, product
from random import Random

import pytest

from bot.delivery import messages
from bot.games import SCREENS
from bot.tables import clock
from bot.tables.screens import calls, lobby, log, more
from bot.tables.screens.board import board_screen
from bot.tables.screens.panel import panel_screen
from bot.tables.table import Table
from bot.wording import languages, say_in
from engine.chance import seed_from
from engine.game import IllegalAction, Kind, Verdict
from engine.replay import replay
from storage import codec
from storage.models import Actor, Control, LogEntry, Pace, Person, SeatRow, Status, TableRow

NOW = datetime(2026, 1, 1, tzinfo=UTC)
MOST_MOVES = 20_000


def setups(game):
    """Every seat count with every combination of options."""
    switches = product((False, True), repeat=len(game.options))
    return list(product(game.seats, [dict(zip(game.options, values, strict=True)) for values in switches]))


def random_game(game, seats, options, label=0):
    """Each state with the seat, action and events that led to it. Anyone who may act does, waited for or not."""
    rng = Random(label)
    state, events = game.start(seats, options, seed_from(label), None)
    history = [(state, None, None, events)]
    while game.outcome(state) is None:
        assert len(history) < MOST_MOVES, "the game does not end"
        seat, action = rng.choice([(seat, action) for seat in range(seats) for action in game.legal(state, seat)])
        state, events = game.apply(state, seat, action)
        history.append((state, seat, action, events))
    return history


def spread(history, count):
    """Indexes from the first state to the last."""
    return sorted({round(step * (len(history) - 1) / (count - 1)) for step in range(count)})


def table_at(game, seats, options, history, index):
    """As the bot would hold it, with names as long and as full of markdown as Discord allows."""
    state, over = history[index][0], index == len(history) - 1
    people = [
        Person(id=n + 1, guild_id=1, user_id=10**18 + n, name=f"{n}" + "_*" * 15 + "W", username="u")
        for n in range(seats)
    ]
    row = TableRow(
        id=999_999_999, guild_id=1, channel_id=1, place_id=2, locale="en-US", game=game.key, name="_" * 60, host_id=1,
        status=Status.FINISHED if over else Status.PLAYING, pace=Pace.LIVE, options=options, seed=seed_from(0),
        opened_at=NOW, touched_at=NOW, started_at=NOW,
        seats=[SeatRow(id=n, number=n, person=p, person_id=p.id, control=Control.PERSON) for n, p in enumerate(people)],
    )  # fmt: skip
    recent = [
        LogEntry(
            number=n + 1,
            kind="moved",
            seat=history[n][1],
            actor=Actor.PERSON,
            events=codec.dump_events(game, history[n][3]),
            at=NOW,
        )
        for n in range(index, max(-1, index - log.PAGE_ENTRIES), -1)
    ]
    table = Table(row, state, recent)
    clock.wind(table, NOW)
    return table


def screen_for(table, seat, draft=""):
    say = say_in(table.row.locale)
    return board_screen(table, say) if seat is None else panel_screen(table, 10**18 + seat, say, draft)


def check_rules(game, inspector, seats, options):
    history = random_game(game, seats, options)
    for state, *_ in history:
        inspector.check(state)
        waiting = game.waiting(state)
        assert bool(waiting) == (game.outcome(state) is None)
        for seat, prompt in waiting.items():
            legal = game.legal(state, seat)
            assert legal and prompt.step in SCREENS[game.key].steps
            assert prompt.default in legal or (prompt.default is None and prompt.kind is Kind.CHOICE)
    for index in spread(history, 8):
        state, actions = history[index][0], inspector.every_action(history[index][0])
        for seat in range(seats):
            _check_legality(game, inspector, state, seat, actions)
    standings = game.outcome(history[-1][0]).standings
    assert len(standings) == seats and any(standing.verdict is not Verdict.LOST for standing in standings)
    assert all(standing.place == 1 + sum(other.place < standing.place for other in standings) for standing in standings)


def _check_legality(game, inspector, state, seat, actions):
    before, legal = codec.dump_state(game, state), set(game.legal(state, seat))
    assert legal <= set(actions)
    for action in actions:
        assert game.parse(action.code) == action and ":" not in action.code + game.moment(state, action)
        if action in legal:
            inspector.check(game.apply(state, seat, action)[0])
        else:
            with pytest.raises(IllegalAction) as refused:
                game.apply(state, seat, action)
            assert refused.value.reason in SCREENS[game.key].reasons
    assert codec.dump_state(game, state) == before


def check_storage_and_replay(game, inspector, seats, options):
    history = random_game(game, seats, options, 1)
    for state, _, _, events in history:
        assert codec.load_state(game, codec.dump_state(game, state), codec.state_format(game)) == state
        assert codec.load_events(game, codec.dump_events(game, events)) == list(events)
    moves = [(seat, action.code) for _, seat, action, _ in history[1:]]
    assert list(replay(game, seats, options, seed_from(1), moves)) == [(state, events) for state, *_, events in history]


def check_secrets(game, inspector, seats, options):
    history, rng = random_game(game, seats, options, 2), Random(0)
    for index in spread(history, 5)[:-1]:
        table = table_at(game, seats, options, history, index)
        for seat in (None, *range(seats)):
            other, view = inspector.scramble(table.state, seat, rng), game.view(table.state, seat)
            inspector.check(other)
            assert game.view(other, seat) == view and game.waiting(other) == game.waiting(table.state)
            assert screen_for(replace(table, state=other), seat) == screen_for(table, seat)
            sampled = game.sample(view, rng)
            inspector.check(sampled)
            assert game.view(sampled, seat) == view


def check_computer_players(game, inspector, seats, options):
    history = random_game(game, seats, options, 3)
    for index in spread(history, 6):
        state = history[index][0]
        for seat, player in product(game.waiting(state), game.players.values()):
            action = player(game.view(state, seat), Random(0))
            assert action in game.legal(state, seat)
            assert player(game.view(inspector.scramble(state, seat, Random(1)), seat), Random(0)) == action


def check_screens(game, inspector, seats, options):
    history = random_game(game, seats, options, 4)
    for index, language in zip(spread(history, 6), cycle(languages())):
        table, say = table_at(game, seats, options, history, index), say_in(language)
        table.row.locale = language
        for screen in (screen_for(table, None), log.log_screen(table, table.recent, {}, say)):
            messages.check(screen)
        for seat in range(seats):
            if SCREENS[game.key].close_up_label:
                messages.check(more.close_up_screen(table, seat, say))
            offered, legal = set(map(game.parse, _reachable(table, seat))), set(game.legal(table.state, seat))
            effect = partial(getattr(inspector, "effect", lambda _, action: action), table.state)
            assert offered <= legal and set(map(effect, offered)) == set(map(effect, legal))
        _check_hints(game, table)
    for language in languages():
        _check_other_screens(game, table_at(game, seats, options, history, len(history) - 1), say_in(language))


def _check_other_screens(game, table, say):
    messages.check(board_screen(table, say))
    messages.check(lobby.lobby_screen(table, say))
    table.row.status = Status.PLAYING
    messages.check(more.more_screen(table, 10**18, say))
    messages.check(calls.start_screen(table, say))
    table.row.status = Status.LOBBY
    messages.check(lobby.lobby_screen(table, say))
    messages.check(lobby.options_screen(table, say))
    for page in range(len(SCREENS[game.key].rules(say))):
        messages.check(more.rules_screen(SCREENS[game.key], page, say, table.id))


def _check_hints(game, table):
    """The same position, with the computer in all seats but one that is to act."""
    for seat in list(table.waiting)[:1]:
        seats = [
            SeatRow(**other.model_dump(), person=Person(**other.person.model_dump()) if other.number == seat else None)
            for other in table.row.seats
        ]
        action = game.players["normal"](game.view(table.state, seat), Random(0))
        advice = f"{game.moment(table.state, action)}:{action.code}"
        hint = LogEntry(kind="hint", seat=seat, actor=Actor.PERSON, action=advice)
        alone = Table(TableRow(**table.row.model_dump(), seats=seats), table.state, [hint, *table.recent])
        screen = screen_for(alone, seat)
        messages.check(screen)
        assert "💡" in screen.text and (action.code.isdigit() or f"**{action.code}**" not in screen.text)


def _reachable(table, seat):
    """The moves on a panel and behind all its half-made choices, each screen checked against Discord's limits."""
    drafts, codes = [""], set()
    for draft in drafts:
        screen = screen_for(table, seat, draft)
        messages.check(replace(screen, text=screen.text + "A notice may stand here. " * 6))
        assert screen.attachment.alt and len(screen.attachment.data) <= 100_000
        for control in (control for row in screen.rows for control in row if getattr(control, "enabled", True)):
            for action in [choice.value for choice in getattr(control, "choices", ())] or [control.id.action]:
                if control.id.kind == "move":
                    codes.add(action)
                elif control.id.kind == "pick" and action not in drafts:
                    drafts.append(action)
    return codes


CHECKS = [check_rules, check_storage_and_replay, check_secrets, check_computer_players, check_screens]
