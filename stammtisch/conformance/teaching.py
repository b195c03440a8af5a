"""A game's lesson teaches what it says, and its signs can be uploaded."""

from collections.abc import Iterator
from io import BytesIO
from random import Random
from typing import Any

from PIL import Image

from bot import phone
from bot.games.lesson import Lesson, Tip, lesson_rng
from bot.tables import lessons
from bot.tables.screens.scene import scene_of
from bot.tables.table import Table
from bot.wording import languages, say_in
from engine.game import Kind
from render.svg import SIGN_SIZE
from stammtisch.conformance.pairwise import Setup
from stammtisch.conformance.screens import check_panel
from stammtisch.conformance.trial import MOST_MOVES, Step, Trial, require

LONGEST_TIP = 190
MOST_SIGN_BYTES = 256 * 1024
LEARNER = lessons.LEARNER


def check_signs(trial: Trial) -> None:
    signs = trial.package.screens.signs
    require(len({sign.name for sign in signs}) == len(signs), "Two signs have the same name.")
    for sign in signs:
        image = Image.open(BytesIO(file := sign.draw()))
        is_fit = (
            image.format in ("PNG", "GIF") and image.size == (SIGN_SIZE, SIGN_SIZE) and len(file) <= MOST_SIGN_BYTES
        )
        require(is_fit, f"The sign {sign.name} must be a PNG or GIF, {SIGN_SIZE} pixels square, of at most 256 KiB.")
        require(file == sign.draw(), f"The sign {sign.name} must be the same each time, or it is uploaded again.")


def check_lesson(trial: Trial) -> None:
    if (lesson := trial.package.screens.lesson) is None:
        return
    setup = Setup(lesson.seats, trial.game.settle_options(lesson.options))
    trial = Trial(trial.package, trial.inspector, setup)
    met: list[str] = []
    for table, tip in _decisions(trial, lesson):
        require(met or tip, "A lesson must begin with a tip.")
        if tip:
            met.append(tip.idea)
            _check_tip(trial, table)
    require(set(lesson.ideas) <= set(met), f"Whoever follows the tips never meets {set(lesson.ideas) - set(met)}.")
    require(set(met) <= {*lesson.ideas, lessons.FREE_PLAY}, f"Not all of {met} are among the lesson's `ideas`.")


def _check_tip(trial: Trial, table: Table) -> None:
    for language in languages():
        table.row.locale = language
        tip = lessons.tip_for(table, scene_of(table, say_in(language), table.row.seats[LEARNER]))
        assert tip
        require(len(phone.as_read(tip.text)) <= LONGEST_TIP, f"A tip may have {LONGEST_TIP} characters: {tip.text!r}")
        is_legal = tip.move is None or tip.move in trial.game.legal(table.state, LEARNER)
        require(is_legal, f"The tip on {tip.idea} asks for {tip.move}, which is not legal.")
        check_panel(trial, table, LEARNER, has_usual_names=True)


def _decisions(trial: Trial, lesson: Lesson[Any, Any]) -> Iterator[tuple[Table, Tip[Any] | None]]:
    """Of a learner who follows each tip, and otherwise plays as the computer usually does."""
    game = trial.game
    learnt = list[str]()
    state, events = game.deal(lesson.seats, trial.setup.options, lesson.seed, None)
    history = [Step(state, None, None, events)]
    while game.outcome(state) is None:
        require(len(history) < MOST_MOVES, "The lesson must end.")
        waiting = game.waiting(state)
        seat = next((seat for seat in waiting if waiting[seat].kind is Kind.FORCED), next(iter(waiting)))
        legal = game.legal(state, seat)
        prompt = waiting[seat]
        if prompt.kind is Kind.FORCED or (prompt.kind is Kind.WINDOW and len(legal) == 1):
            action = prompt.default
        elif seat != LEARNER:
            rng = lesson_rng(lesson.seed, legal)
            action = legal[0] if len(legal) == 1 else game.players[lesson.level](game.view(state, seat), rng)
        else:
            table = trial.lesson_at(history, learnt)
            tip = lessons.tip_for(table, scene_of(table, say_in("en"), table.row.seats[LEARNER]))
            yield table, tip
            learnt = [*learnt, tip.idea] if tip else learnt
            action = (tip and tip.move) or game.players[game.usual_level](game.view(state, seat), Random(0))
        state, events = game.apply(state, seat, action)
        history.append(Step(state, seat, action, events))
