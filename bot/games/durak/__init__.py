"""Durak at a table."""

from collections.abc import Sequence
from pathlib import Path

from bot.games.contract import TEAM_SIGNS, GameScreens, Name, Scene, Section, Switch
from bot.games.durak import hand, narration, picture, rulebook
from bot.games.package import GamePackage
from bot.pictures import Picture
from bot.screen import Row
from bot.wording import N_, Say
from engine.durak import DURAK
from engine.durak.actions import Action
from engine.durak.cards import by_worth
from engine.durak.events import Drew, Event, Passed
from engine.durak.inspector import DurakInspector
from engine.durak.state import HouseRules
from engine.durak.view import View
from engine.game import Options, Seat, Standing


class DurakScreens(GameScreens[Action, Event, View]):
    game = DURAK
    title = N_("Durak")
    tagline = N_("Beat off attacks and shed your cards. Whoever is left holding any is the fool.")
    options = rulebook.OPTIONS
    presets = rulebook.PRESETS
    shortcut = Switch(
        N_("Quick pass"), N_("passes at once when you have nothing to throw in. It is faster, but the others can tell.")
    )
    steps = narration.STEPS
    reasons = rulebook.REASONS

    def rules(self, say: Say) -> Sequence[Section]:
        return rulebook.sections(HouseRules(), say)

    def rules_under(self, options: Options, say: Say) -> Sequence[Section]:
        return rulebook.sections(HouseRules(**options), say)

    def minutes(self, seats: int, options: Options) -> int:
        return round((4 + 2 * seats) * HouseRules(**options).deck / 36)

    def badge(self, view: View, seat: Seat) -> str:
        return TEAM_SIGNS[seat % 2] if view.table.rules.teams else ""

    def introduction(self, scene: Scene[Action, View]) -> str | None:
        return narration.line_up(scene) if scene.view.table.rules.teams else None

    def picture(self, scene: Scene[Action, View]) -> Picture:
        return picture.picture(scene)

    def advice(self, scene: Scene[Action, View]) -> str | None:
        return hand.advice(scene)

    def controls(self, scene: Scene[Action, View]) -> Sequence[Row]:
        return hand.controls(scene)

    def describe(self, scene: Scene[Action, View], action: Action) -> str:
        return hand.describe(action, scene.say)

    def tell(self, event: Event, say: Say, names: Sequence[Name]) -> str | None:
        return narration.tell(event, say, [name.text for name in names])

    def is_minor(self, event: Event) -> bool:
        return isinstance(event, Passed) or (isinstance(event, Drew) and event.trump_card is None)

    def hand(self, scene: Scene[Action, View]) -> str:
        return narration.shown(scene.say, *by_worth(scene.view.hand, scene.view.table.trump))

    def feats(self, standings: Sequence[Standing], say: Say) -> str:
        fool, defences = (sum(standing.statistics[key] for standing in standings) for key in ("fool", "defences"))
        return say("times the fool {fool} · attacks beaten off {defences}", fool=fool, defences=defences)

    def result(self, scene: Scene[Action, View]) -> tuple[str, Sequence[str]]:
        return narration.result(scene)


PACKAGE = GamePackage(
    screens=DurakScreens(), inspector=DurakInspector(), catalogues=Path(__file__).with_name("locales")
)
