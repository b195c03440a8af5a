"""A guided first game. It has no public message and no place: only its learner's panel."""

from typing import Any

from bot.games import SCREENS
from bot.games.contract import Scene
from bot.games.lesson import Lesson, Tip
from bot.tables import clock
from bot.tables.screens.scene import scene_of
from bot.tables.table import Edit, Table
from bot.wording import say_in
from engine.game import Seat
from storage.models import SeatRow

LEARNER = Seat(0)
FREE_PLAY = "free play"


def lesson_at(table: Table) -> Lesson[Any, Any] | None:
    return SCREENS[table.row.game].lesson if table.row.is_lesson else None


def tip_for(table: Table, scene: Scene[Any, Any]) -> Tip[Any] | None:
    """The first that fits and is new. After the last, the learner is told once that they are on their own."""
    lesson = lesson_at(table)
    learnt = table.row.learnt
    if lesson is None or not clock.is_awaited(table, table.row.seats[LEARNER]):
        return None
    if new := next((tip for tip in lesson.tips(scene) if tip.idea not in learnt), None):
        return new
    if FREE_PLAY in learnt or not set(lesson.ideas) <= set(learnt):
        return None
    say = scene.say
    return Tip(FREE_PLAY, say("You know all that you need. Play on by yourself: **Hint** helps if you are stuck."))


def note_progress(edit: Edit, seat: SeatRow, draft: str) -> None:
    """Before a move: what stood on the panel, with and without the half-made choice, has been read."""
    if edit.row.is_lesson:
        scenes = [scene_of(edit.table, say_in(edit.row.locale), seat, shown) for shown in {"", draft}]
        read = {tip.idea for scene in scenes if (tip := tip_for(edit.table, scene))}
        edit.row.learnt = [*edit.row.learnt, *sorted(read)]
