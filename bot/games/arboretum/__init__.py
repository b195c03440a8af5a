"""Arboretum at a table."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from bot.games.arboretum import narration, pictures, rulebook, species, turn
from bot.games.arboretum.lesson import LESSON
from bot.games.contract import GameScreens, Illustrated, Name, Scene, Section
from bot.games.package import GamePackage
from bot.games.seats import SEAT_SIGNS
from bot.pictures import Picture
from bot.screen import Row
from bot.wording import N_, Say
from engine.arboretum import ARBORETUM
from engine.arboretum.actions import Action
from engine.arboretum.events import Drew, Event
from engine.arboretum.inspector import ArboretumInspector
from engine.arboretum.view import View
from engine.game import Options, Seat, Standing
from render.arboretum import warming


class ArboretumScreens(GameScreens[Action, Event, View]):
    game = ARBORETUM
    title = N_("Arboretum")
    shows_score = True
    tagline = N_("Plant rising paths of trees, and keep the cards to score them.")
    close_up_label = N_("Gardens")
    pictures_result = True
    signs = (*species.SIGNS.values(), *turn.ARROWS.values())
    lesson = LESSON
    steps = narration.STEPS
    reasons = rulebook.REASONS

    def rules(self, say: Say) -> Sequence[Section | Illustrated]:
        return rulebook.sections(say)

    def minutes(self, seats: int, options: Options) -> int:
        return 10 + 5 * seats

    def warm_up(self) -> Iterable[Callable[[], object]]:
        return warming.steps()

    def badge(self, view: View, seat: Seat) -> str:
        return str(SEAT_SIGNS[seat])

    def picture(self, scene: Scene[Action, View]) -> Picture:
        return pictures.picture(scene)

    def close_up(self, scene: Scene[Action, View], seat: Seat) -> tuple[str, Picture]:
        return narration.about_garden(scene, seat), pictures.one_garden(scene, seat)

    def advice(self, scene: Scene[Action, View]) -> str | None:
        return turn.advice(scene)

    def notes(self, scene: Scene[Action, View]) -> Sequence[str]:
        return turn.notes(scene)

    def controls(self, scene: Scene[Action, View]) -> Sequence[Row]:
        return turn.controls(scene)

    def describe(self, scene: Scene[Action, View], action: Action) -> str:
        return turn.describe(scene, action)

    def tell(self, event: Event, say: Say, names: Sequence[Name]) -> str:
        return narration.tell(event, say, [name.text for name in names])

    def is_minor(self, event: Event) -> bool:
        return isinstance(event, Drew) and not event.last_card

    def hand(self, scene: Scene[Action, View]) -> str:
        return ", ".join(species.named(card, scene.say) for card in sorted(scene.view.hand))

    def feats(self, standings: Sequence[Standing], say: Say) -> str:
        garden = max(standing.score for standing in standings)
        path = max(standing.statistics["best_path"] for standing in standings)
        return say("best garden {garden} · best path {path}", garden=garden, path=path)

    def result(self, scene: Scene[Action, View]) -> tuple[str, Sequence[str]]:
        return narration.result(scene)


PACKAGE = GamePackage(
    screens=ArboretumScreens(), inspector=ArboretumInspector(), catalogues=Path(__file__).with_name("locales")
)
