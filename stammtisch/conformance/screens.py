"""Every screen fits Discord and a phone in every language, and a panel offers exactly what is legal."""

from dataclasses import replace
from functools import partial
from itertools import cycle
from random import Random
from string import Formatter
from typing import Any

from babel.messages.pofile import read_po

from bot.delivery import messages
from bot.games import say_for
from bot.games.contract import Illustrated
from bot.games.seats import SEAT_SIGNS
from bot.house_rules import editor
from bot.house_rules.editor import Subject
from bot.screen import Button, ControlId, Menu, Screen
from bot.tables.screens import calls, lobby, log, more, rules
from bot.tables.screens.options import options_screen, seats_screen
from bot.tables.screens.panel import page_screen
from bot.tables.screens.scene import scene_of
from bot.tables.table import Entry, Table
from bot.wording import Say, languages, say_in
from engine.game import Seat
from stammtisch.conformance import one_screen
from stammtisch.conformance.trial import FIRST_USER, NOW, Trial, require, screen_for, spread, with_usual_names
from storage.models import Actor, LogEntry, Person, SeatRow, Status, TableRow

PANEL_LINES = 3
BOARD_LINES = 4  # with the table's name
A_NOTICE = "A notice may stand here. " * 6


def check_screens(trial: Trial) -> None:
    history = trial.play(4)
    # Languages alternate, and names of the greatest and of a usual length do so at half the rate.
    for index, language, has_usual_names in zip(
        spread(history, 6), cycle(languages()), cycle((True, False, False, True))
    ):
        table = trial.table_at(history, index)
        say = say_in(language)
        table.row.locale = language
        if has_usual_names:
            with_usual_names(table)
        _check(trial, board := screen_for(table, None), "the board", has_usual_names)
        if table.row.status is Status.PLAYING:
            one_screen.check_brevity(board, "The board", BOARD_LINES)
        _check(trial, log.log_screen(table, table.recent, {}, say), "the log", has_usual_names)
        for seat in trial.seats:
            if trial.package.screens.close_up_label:
                page = page_screen(table, FIRST_USER, say, partial(_close_up, seat))
                _check(trial, page, "a close-up", has_usual_names)
            check_panel(trial, table, seat, has_usual_names)
        _check_hints(trial, table)
        _check_lines(trial, table, history[-1].state, say)
    for language in languages():
        for has_usual_names in (False, True):
            table = trial.table_at(history, len(history) - 1)
            table.row.locale = language
            _check_other_screens(trial, with_usual_names(table) if has_usual_names else table, has_usual_names)
        _check_rules(trial, table, say_in(language))


def _check(trial: Trial, screen: Screen, what: str, has_usual_names: bool = True) -> None:
    one_screen.check_message(screen, what, [sign.name for sign in (*SEAT_SIGNS, *trial.package.screens.signs)])
    if has_usual_names:
        one_screen.check_height(screen, what.capitalize())


def _close_up(seat: Seat, table: Table, say: Say) -> Screen:
    return more.close_up_screen(table, seat, say)


def _check_lines(trial: Trial, table: Table, end: Any, say: Say) -> None:
    """The texts for a replay, a button that waits, and the statistics."""
    screens = trial.package.screens
    own = say_for(trial.game.key, say)
    outcome = trial.game.outcome(end)
    assert outcome
    texts = [screens.feats([standing], own) for standing in outcome.standings]
    for seat in trial.seats:
        texts.append(screens.hand(scene_of(table, say, table.row.seats[seat])))
        texts += [screens.suspense(action, own) for action in trial.game.legal(table.state, seat)]
    require(all(isinstance(text, str | None) for text in texts), "`feats`, `hand` and `suspense` give a text, or None.")


def check_panel(trial: Trial, table: Table, seat: Seat, has_usual_names: bool) -> None:
    offered = set(map(trial.game.parse, _reachable(trial, table, seat, has_usual_names)))
    legal = set(trial.game.legal(table.state, seat))
    require(offered <= legal, f"A panel offers {offered - legal}, which is not legal.")
    effect = getattr(trial.inspector, "effect", lambda _, action: action)
    effects = {effect(table.state, action) for action in offered}
    missing = [action for action in legal if effect(table.state, action) not in effects]
    require(not missing, f"A panel has no way to {missing}.")


def _reachable(trial: Trial, table: Table, seat: Seat, has_usual_names: bool) -> set[str]:
    """The moves on a panel and behind all its half-made choices, each screen checked for its size."""
    drafts = [""]
    codes = set()
    for draft in drafts:
        screen = screen_for(table, seat, draft)
        messages.check(replace(screen, text=screen.text + A_NOTICE))
        picture = screen.attachment
        require(picture and picture.alt, "A panel needs a picture that draws, with alt text.")
        _check(trial, screen, "a panel", has_usual_names)
        if table.row.status is Status.PLAYING:
            one_screen.check_brevity(screen, "A panel", PANEL_LINES)
            require("rules" in [control.kind for control in _clicks(screen)], "A panel must leave a row for the table.")
        for control in _clicks(screen):
            if control.kind == "move":
                codes.add(control.action)
            elif control.kind == "pick" and control.action not in drafts:
                drafts.append(control.action)
    return codes


def _clicks(screen: Screen) -> list[ControlId]:
    clicks = []
    for control in (control for row in screen.rows for control in row):
        if isinstance(control, Menu):
            clicks += [control.id._replace(action=choice.value) for choice in control.choices]
        elif isinstance(control, Button) and control.enabled:
            clicks.append(control.id)
    return clicks


def _check_hints(trial: Trial, table: Table) -> None:
    """The same position, with the computer in all seats but one that is to act."""
    game = trial.game
    for seat in list(table.waiting)[:1]:
        seats = [SeatRow(**other.model_dump()) for other in table.row.seats]
        seats[seat].person = Person(id=seat + 1, guild_id=1, user_id=FIRST_USER + seat, name="Anna")
        action = game.players[game.usual_level](game.view(table.state, seat), Random(0))
        require(action in game.legal(table.state, seat), f"The computer plays {action}, which is not legal.")
        advice = f"{game.moment(table.state, action)}:{action.code}"
        hint = LogEntry(
            table_id=table.id, number=0, at=NOW, kind=Entry.HINT, seat=seat, actor=Actor.PERSON, action=advice
        )
        alone = Table(TableRow(**table.row.model_dump(), seats=seats), table.state, [hint, *table.recent])
        screen = screen_for(alone, seat)
        _check(trial, screen, "a panel with a hint", has_usual_names=False)
        in_words = action.code.isdigit() or f"**{action.code}**" not in screen.text
        require(
            "💡" in screen.text and in_words, f"A hint must put {action} into words: give the screens a `describe`."
        )


def _check_other_screens(trial: Trial, table: Table, has_usual_names: bool) -> None:
    say = say_in(table.row.locale)

    def more_page(table: Table, say: Say) -> Screen:
        return more.more_screen(table, FIRST_USER, say, is_manager=True)

    screens = {"the result": screen_for(table, None), "the signpost": lobby.lobby_screen(table, say)}
    require(not one_screen.HEX.search(screens["the result"].text), "A result shows hex.")
    screens["more, after the game"] = page_screen(table, FIRST_USER, say, more_page)
    table.row.status = Status.PLAYING
    table.state = trial.play(4)[0].state
    screens |= {"more": page_screen(table, FIRST_USER, say, more_page), "the start": calls.start_screen(table, say)}
    table.row.status = Status.LOBBY
    for seats in (table.row.seats[:], table.row.seats[:-1]):
        table.row.seats = seats
        screens[f"the lobby with {len(seats)}"] = lobby.lobby_screen(Table(table.row), say)
        screens[f"the options with {len(seats)}"] = options_screen(Table(table.row), say)
        screens[f"the seats with {len(seats)}"] = seats_screen(Table(table.row), say)
    for what, screen in screens.items():
        _check(trial, screen, what, has_usual_names)


def _check_rules(trial: Trial, table: Table, say: Say) -> None:
    key = trial.game.key
    options = trial.setup.options
    for table_id in (0, table.id):
        for page, section in enumerate(rules.pages(key, options, say, at_table=bool(table_id))):
            screen = rules.rules_screen(key, options, page, say, table_id)
            require(
                bool(screen.attachment) == isinstance(section, Illustrated), "A picture of the rules does not draw."
            )
            _check(trial, screen, "a page of the rules")


def check_house_rules(trial: Trial) -> None:
    """Every page of the editor, under each preset."""
    game = trial.game
    for language in languages():
        for preset in ({}, *game.presets.values()):
            subject = Subject(ControlId("house.tournament", 999_999_999), game.key, "_" * 120, preset, may_edit=True)
            for screen in editor.every_screen(subject, say_in(language)):
                _check(trial, screen, "the house rules", has_usual_names=False)


def check_translations(trial: Trial) -> None:
    for file in trial.package.catalogues.glob("*.po") if trial.package.catalogues else ():
        with file.open("rb") as stream:
            catalogue = read_po(stream)
        for message in catalogue:
            known = _placeholders(message.id) | ({"count"} if message.pluralizable else set())
            unknown = _placeholders(message.string or "") - known if message.id else ()
            require(
                not unknown, f"In {file.name}, {message.id!r} is translated with placeholders that it lacks: {unknown}."
            )


def _placeholders(forms: str | tuple[str, ...] | list[str]) -> set[str]:
    text = forms if isinstance(forms, str) else " ".join(forms)
    return {name for _, name, *_ in Formatter().parse(text) if name is not None}
