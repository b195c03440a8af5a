"""Arboretum at a table."""

from collections.abc import Sequence
from pathlib import Path

from bot.games.arboretum import narration, pictures, rulebook, turn
from bot.games.contract import GameScreens, Name, Scene, Section
from bot.games.package import GamePackage
from bot.pictures import Picture
from bot.screen import Row
from bot.wording import N_, Say
from engine.arboretum import ARBORETUM
from engine.arboretum.actions import Action, Plant
from engine.arboretum.events import Drew, Event
from engine.arboretum.inspector import ArboretumInspector
from engine.arboretum.view import View
from engine.game import Options, Seat, Standing


class ArboretumScreens(GameScreens[Action, Event, View]):
    game = ARBORETUM
    title = N_("Arboretum")
    tagline = N_("Plant rising paths of trees, and keep the cards that let you score them.")
    close_up_label = N_("Gardens")
    steps = narration.STEPS
    reasons = rulebook.REASONS

    def rules(self, say: Say) -> Sequence[Section]:
        return rulebook.sections(say)

    def minutes(self, seats: int, options: Options) -> int:
        return 10 + 5 * seats

    def picture(self, scene: Scene[Action, View]) -> Picture:
        return pictures.picture(scene)

    def close_up(self, scene: Scene[Action, View], seat: Seat) -> tuple[str, Picture]:
        return narration.about_garden(scene, seat), pictures.one_garden(scene, seat)

    def advice(self, scene: Scene[Action, View]) -> str | None:
        return turn.advice(scene)

    def notes(self, scene: Scene[Action, View]) -> Sequence[str]:
        return [narration.paths_so_far(turn.Draft.of(scene).garden(scene.view), scene.say)]

    def controls(self, scene: Scene[Action, View]) -> Sequence[Row]:
        return turn.controls(scene)

    def describe(self, scene: Scene[Action, View], action: Action) -> str:
        if not isinstance(action, Plant):
            return super().describe(scene, action)
        say = scene.say
        return say(
            "Pick {card}, then cell {cell}, then discard {discard}",
            card=narration.named(action.card, say),
            cell=turn.labelled_cells(scene.view)[action.cell],
            discard=narration.named(action.discard, say),
        )

    def tell(self, event: Event, say: Say, names: Sequence[Name]) -> str:
        return narration.tell(event, say, [name.text for name in names])

    def is_minor(self, event: Event) -> bool:
        return isinstance(event, Drew) and not event.last_card

    def hand(self, scene: Scene[Action, View]) -> str:
        return ", ".join(narration.named(card, scene.say) for card in sorted(scene.view.hand))

    def feats(self, standings: Sequence[Standing], say: Say) -> str:
        garden, path = (
            max(standing.score for standing in standings),
            max(standing.statistics["best_path"] for standing in standings),
        )
        return say("best garden {garden} · best path {path}", garden=garden, path=path)

    def result(self, scene: Scene[Action, View]) -> tuple[str, Sequence[str]]:
        return narration.result(scene)


PACKAGE = GamePackage(
    screens=ArboretumScreens(), inspector=ArboretumInspector(), catalogues=Path(__file__).with_name("locales")
)
