"""Ludo at a table."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from bot.games.contract import GameScreens, Name, Scene, Section, Switch
from bot.games.ludo import narration, rulebook
from bot.games.package import GamePackage
from bot.pictures import Picture
from bot.screen import Button, Row, Style, in_rows
from bot.wording import N_, Say
from engine.game import Options, Seat, Standing
from engine.ludo import LUDO
from engine.ludo.actions import Action, Move, Roll
from engine.ludo.events import Event, Rolled, TurnBegan
from engine.ludo.inspector import LudoInspector
from engine.ludo.state import View
from render.ludo import draw

SECONDS_A_ROLL = 4
ROLLS = {
    ("classic", False): (100, 100, 100),
    ("classic", True): (45, 45, 45),
    ("german", False): (70, 90, 115),
    ("german", True): (30, 35, 35),
}
"""About how many each player needs, with two, three and four at the table: by board, and whether the game is quick."""


class LudoScreens(GameScreens[Action, Event, View]):
    game = LUDO
    title = N_("Ludo")
    tagline = N_("Race your coins round the board, and send the others back to their yard.")
    panel_label = N_("My coins")
    panel_lines = 12
    options = rulebook.OPTIONS
    presets = rulebook.PRESETS
    picks = narration.PICKS
    shortcut = Switch(N_("Roll for me"), N_("rolls the die for you, so that you only make real choices."))
    steps = narration.STEPS
    reasons = rulebook.REASONS

    def rules(self, say: Say) -> Sequence[Section]:
        return [*rulebook.classic(say), rulebook.german_in_brief(say), rulebook.at_the_table(say)]

    def rules_under(self, options: Options, say: Say) -> Sequence[Section]:
        if options["board"] == "german":
            return [*rulebook.german(options, say), rulebook.at_the_table(say)]
        return self.rules(say)

    def minutes(self, seats: int, options: Options) -> int:
        options = LUDO.settle_options(options)
        rolls = seats * ROLLS[options["board"], options["quick"]][seats - 2]
        playing_on = 0.1 * (seats - 2) if options["play_on"] else 0
        return round(rolls * (1 + playing_on) * SECONDS_A_ROLL / 60)

    def badge(self, view: View, seat: Seat) -> str:
        return narration.BADGES[view.board.colours[seat]]

    def introduction(self, scene: Scene[Action, View]) -> str:
        board, say = scene.view.board, scene.say
        return "\n".join(narration.plays(scene.names[seat].text, board.colours[seat], say) for seat in board.order)

    def picture(self, scene: Scene[Action, View]) -> Picture:
        return Picture(
            "ludo.png", partial(draw, scene.view, [name.drawn for name in scene.names]), narration.alt_text(scene)
        )

    def advice(self, scene: Scene[Action, View]) -> str:
        return narration.advice(scene)

    def board_controls(self, scene: Scene[Action, View]) -> Sequence[Button]:
        board = scene.view.board
        may_roll = not board.to_move and scene.seat in (None, board.turn)
        return [Button(scene.say("Roll"), scene.move(Roll()), Style.GOOD, may_roll)]

    def suspense(self, action: Action, say: Say) -> str | None:
        return say("🎲 Rolling…") if isinstance(action, Roll) else None

    def controls(self, scene: Scene[Action, View]) -> Sequence[Row]:
        board = scene.view.board
        moves = [
            Button(
                narration.purpose(board, hop, scene.say),
                scene.move(Move(hop.coin.number)),
                Style.GRAVE if hop.victim else Style.MAIN,
            )
            for hop in (board.distinct_hops() if scene.seat == board.turn else ())
        ]
        # Roll keeps its place at the foot, so that a second tap on it cannot land on a coin.
        return [
            *in_rows(moves, 1 if len(moves) < 4 else 2),
            [*self.board_controls(scene), *filter(None, [scene.shortcut])],
            [],
        ]

    def tell(self, event: Event, say: Say, names: Sequence[Name]) -> str:
        return narration.tell(event, say, [name.text for name in names])

    def is_minor(self, event: Event) -> bool:
        return isinstance(event, TurnBegan) or (isinstance(event, Rolled) and not event.wasted)

    def feats(self, standings: Sequence[Standing], say: Say) -> str:
        captures = [standing.statistics["captures"] for standing in standings]
        return say("captures {total} · most in a game {most}", total=sum(captures), most=max(captures))

    def result(self, scene: Scene[Action, View]) -> tuple[str, Sequence[str]]:
        return narration.result(scene)


PACKAGE = GamePackage(screens=LudoScreens(), inspector=LudoInspector(), catalogues=Path(__file__).with_name("locales"))
