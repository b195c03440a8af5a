"""Ludo at a table."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from bot.games.contract import GameScreens, Illustrated, Name, Scene, Section, Switch
from bot.games.dice import TUMBLING
from bot.games.ludo import duration, narration, pages, pictures, rulebook
from bot.games.ludo.lesson import LESSON
from bot.games.ludo.signs import BADGES, LETTERED, SIGNS
from bot.games.package import GamePackage
from bot.pictures import Picture
from bot.screen import Button, Row, Style, in_rows
from bot.wording import N_, Say
from engine.game import Options, Seat, Standing
from engine.ludo import LUDO
from engine.ludo.actions import Action, Move, Roll
from engine.ludo.events import Event, Rolled
from engine.ludo.inspector import LudoInspector
from engine.ludo.state import Hop, View
from render.ludo.board import warm_up
from render.ludo.pieces import LETTERS
from render.seats import Sitter


def _move_button(scene: Scene[Action, View], hop: Hop) -> Button:
    board = scene.view.board
    sign = LETTERED[board.colours[board.turn], hop.coin.number]
    label = f"{sign.plain} {narration.purpose(board, hop, scene.say)}"
    return Button(label, scene.move(Move(hop.coin.number)), Style.GRAVE if hop.victim else Style.MAIN, sign=sign)


def _roll_button(scene: Scene[Action, View]) -> list[Button]:
    """Its die tumbles even before the tap, as the answer to that may come too soon for anything to be seen."""
    board = scene.view.board
    may_roll = (
        not board.to_move and not narration.rolls_by_itself(scene, board.turn) and scene.seat in (None, board.turn)
    )
    return [Button(scene.say("Roll"), scene.move(Roll()), Style.GOOD, sign=TUMBLING)] if may_roll else []


class LudoScreens(GameScreens[Action, Event, View]):
    game = LUDO
    title = N_("Ludo")
    tagline = N_("Be the first to bring all your coins round the board and home.")
    panel_label = N_("My coins")
    pictures_result = True
    signs = SIGNS
    lesson = LESSON
    options = rulebook.OPTIONS
    presets = rulebook.PRESETS
    picks = narration.PICKS
    shortcut = Switch(N_("Roll for me"), N_("rolls the die for you, so that you only make real choices."))
    shortcut_for_all = N_("Auto-roll")
    steps = narration.STEPS
    reasons = rulebook.REASONS

    def rules(self, say: Say) -> Sequence[Section | Illustrated]:
        return self.rules_under({}, say)

    def rules_under(self, options: Options, say: Say) -> Sequence[Section | Illustrated]:
        options = LUDO.settle_options(options)
        return (pages.german if options["board"] == "german" else pages.classic)(options, say)

    def minutes(self, seats: int, options: Options) -> int:
        return duration.minutes(seats, options)

    def minutes_saved(self, seats: int, options: Options) -> int:
        return duration.minutes(seats, options) - duration.minutes(seats, options, automatic=True)

    def warm_up(self) -> Iterable[Callable[[], object]]:
        return warm_up()

    def badge(self, view: View, seat: Seat) -> str:
        return str(BADGES[view.board.colours[seat]])

    def introduction(self, scene: Scene[Action, View]) -> str:
        order = ", ".join(scene.names[seat].text for seat in scene.view.board.order)
        return scene.say("In turn: {names}", names=order)

    def picture(self, scene: Scene[Action, View]) -> Picture:
        return pictures.ending(scene) if scene.view.board.over else pictures.position(scene)

    def advice(self, scene: Scene[Action, View]) -> str:
        return narration.advice(scene)

    def board_controls(self, scene: Scene[Action, View]) -> Sequence[Button]:
        """A lone player has Roll on the panel next to the board."""
        return _roll_button(scene) if len(scene.view.board.order) - len(scene.computers) > 1 else []

    def suspense(self, action: Action, say: Say) -> str | None:
        return f"{TUMBLING} {say('Rolling…')}" if isinstance(action, Roll) else None

    def controls(self, scene: Scene[Action, View]) -> Sequence[Row]:
        board = scene.view.board
        moves = [_move_button(scene, hop) for hop in board.distinct_hops() if scene.seat == board.turn]
        # Roll ends the lowest row, so nothing takes its place when it goes, and a second tap on it hits nothing.
        roll = _roll_button(scene)
        shortcut = [scene.shortcut] if scene.shortcut and scene.seat not in board.finished else []
        return [*in_rows(moves, 2), [*shortcut, *roll]]

    def describe(self, scene: Scene[Action, View], action: Action) -> str:
        say = scene.say
        board = scene.view.board
        for hop in board.hops():
            if action == Move(hop.coin.number):
                # Of coins that stand together, only one has a button.
                shown = next(other for other in board.distinct_hops() if other.origin == hop.origin)
                return say(
                    "Coin {letter}: {what}", letter=LETTERS[shown.coin.number], what=narration.purpose(board, hop, say)
                )
        return say("Roll")

    def tell(self, event: Event, say: Say, names: Sequence[Name]) -> str | None:
        return narration.tell(event, say, [name.text for name in names])

    def is_minor(self, event: Event) -> bool:
        return isinstance(event, Rolled) and not event.wasted

    def feats(self, standings: Sequence[Standing], say: Say) -> str:
        captures = [standing.statistics["captures"] for standing in standings]
        return say("captures {total} · most in a game {most}", total=sum(captures), most=max(captures))

    def sitters(self, scene: Scene[Action, View]) -> Sequence[Sitter]:
        return pictures.sitters(scene)

    def result(self, scene: Scene[Action, View]) -> tuple[str, Sequence[str]]:
        return narration.result(scene)


PACKAGE = GamePackage(screens=LudoScreens(), inspector=LudoInspector(), catalogues=Path(__file__).with_name("locales"))
