"""Durak at a table."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from bot.games.contract import TEAM_SIGNS, GameScreens, Illustrated, Name, Scene, Section, Switch
from bot.games.durak import advice, hand, narration, picture, result, rulebook, terms
from bot.games.durak.lesson import LESSON
from bot.games.package import GamePackage
from bot.games.seats import SEAT_SIGNS
from bot.games.suits import SUIT_SIGNS
from bot.pictures import Picture
from bot.screen import Row
from bot.wording import COURT_CARDS, N_, Say, languages, say_in
from engine.durak import DURAK
from engine.durak.actions import Action
from engine.durak.cards import by_worth
from engine.durak.events import Drew, Event, Passed
from engine.durak.inspector import DurakInspector
from engine.durak.state import HouseRules
from engine.durak.view import View
from engine.game import Options, Seat, Standing
from render.durak import table
from render.seats import Sitter


class DurakScreens(GameScreens[Action, Event, View]):
    game = DURAK
    title = N_("Durak")
    tagline = N_("Get rid of your cards: whoever is left with any is the fool.")
    options = terms.OPTIONS
    presets = terms.PRESETS
    shortcut = Switch(
        N_("Quick pass"), N_("passes at once when you have nothing to throw in. It is faster, but the others can tell.")
    )
    steps = narration.STEPS
    reasons = terms.REASONS
    signs = tuple(SUIT_SIGNS.values())
    lesson = LESSON
    pictures_result = True

    def rules(self, say: Say) -> Sequence[Section | Illustrated]:
        return rulebook.sections(HouseRules(), say)

    def rules_under(self, options: Options, say: Say) -> Sequence[Section | Illustrated]:
        return rulebook.sections(HouseRules(**options), say)

    def minutes(self, seats: int, options: Options) -> int:
        return round((4 + 2 * seats) * HouseRules(**options).deck / 36)

    def warm_up(self) -> Iterable[Callable[[], object]]:
        return table.warm_up([say_in(language).signs(COURT_CARDS) for language in languages()])

    def badge(self, view: View, seat: Seat) -> str:
        return TEAM_SIGNS[seat % 2] if view.table.rules.teams else str(SEAT_SIGNS[seat])

    def introduction(self, scene: Scene[Action, View]) -> str | None:
        return narration.line_up(scene) if scene.view.table.rules.teams else None

    def picture(self, scene: Scene[Action, View]) -> Picture:
        return result.picture(scene) if scene.view.table.over else picture.picture(scene)

    def notes(self, scene: Scene[Action, View]) -> Sequence[str]:
        return advice.notes(scene)

    def advice(self, scene: Scene[Action, View]) -> str | None:
        return advice.headline(scene)

    def controls(self, scene: Scene[Action, View]) -> Sequence[Row]:
        return hand.controls(scene)

    def describe(self, scene: Scene[Action, View], action: Action) -> str:
        return advice.describe(scene, action)

    def tell(self, event: Event, say: Say, names: Sequence[Name]) -> str | None:
        return narration.tell(event, say, [name.text for name in names])

    def is_minor(self, event: Event) -> bool:
        return isinstance(event, Passed) or (isinstance(event, Drew) and event.trump_card is None)

    def hand(self, scene: Scene[Action, View]) -> str:
        return narration.shown(scene.say, *by_worth(scene.view.hand, scene.view.table.trump))

    def feats(self, standings: Sequence[Standing], say: Say) -> str:
        fool, defences = (sum(standing.statistics[key] for standing in standings) for key in ("fool", "defences"))
        return say("times the fool {fool} · rounds defended {defences}", fool=fool, defences=defences)

    def sitters(self, scene: Scene[Action, View]) -> Sequence[Sitter]:
        return picture.sitters(scene)

    def result(self, scene: Scene[Action, View]) -> tuple[str, Sequence[str]]:
        return result.result(scene)


PACKAGE = GamePackage(
    screens=DurakScreens(), inspector=DurakInspector(), catalogues=Path(__file__).with_name("locales")
)
