"""Doppelkopf at a table."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from bot.games.contract import GameScreens, Illustrated, Name, Section
from bot.games.doppelkopf import advice, closing, controls, house_rules, narration, paper, picture, rulebook, terms
from bot.games.doppelkopf.lesson import LESSON
from bot.games.doppelkopf.terms import DokoScene
from bot.games.package import GamePackage
from bot.games.seats import SEAT_SIGNS
from bot.games.suits import SUIT_SIGNS
from bot.pictures import Picture
from bot.screen import Button, Row
from bot.wording import COURT_CARDS, N_, Say, languages, say_in
from engine.doppelkopf.game import DOPPELKOPF
from engine.doppelkopf.pad import Pad
from engine.doppelkopf.play.actions import Action
from engine.doppelkopf.play.events import Answered, Dealt, Event, TrickTaken
from engine.doppelkopf.play.house import Rules
from engine.doppelkopf.play.inspector import DoppelkopfInspector
from engine.doppelkopf.play.state import Phase
from engine.doppelkopf.play.view import View
from engine.game import Options, Seat, Standing
from render.doppelkopf.table import layout

SECONDS_A_TRICK = 22
SECONDS_BETWEEN_DEALS = 40


class DoppelkopfScreens(GameScreens[Action, Event, View]):
    game = DOPPELKOPF
    title = N_("Doppelkopf")
    tagline = N_("Find your partner, and take 121 of the 240 eyes together.")
    options = house_rules.OPTIONS
    presets = house_rules.PRESETS
    lesson = LESSON
    steps = terms.STEPS
    reasons = terms.REASONS
    signs = tuple(SUIT_SIGNS.values())
    pictures_result = True
    stage_label = N_("Trick")
    shows_score = True

    def rules(self, say: Say) -> Sequence[Section | Illustrated]:
        return rulebook.rules_under(DOPPELKOPF.options, say)

    def rules_under(self, options: Options, say: Say) -> Sequence[Section | Illustrated]:
        return rulebook.rules_under(options, say)

    def minutes(self, seats: int, options: Options) -> int:
        rules = Rules.of(seats, options)
        return round(rules.deals * (rules.hand_size * SECONDS_A_TRICK + SECONDS_BETWEEN_DEALS) / 60)

    def warm_up(self) -> Iterable[Callable[[], object]]:
        return layout.warm_up([say_in(language).signs(COURT_CARDS) for language in languages()])

    def badge(self, view: View, seat: Seat) -> str:
        return str(SEAT_SIGNS[seat])

    def picture(self, scene: DokoScene) -> Picture:
        return picture.picture(scene)

    def goal(self, scene: DokoScene) -> str | None:
        return super().goal(scene) if advice.may_find_a_partner(scene) else None

    def notes(self, scene: DokoScene) -> Sequence[str]:
        return advice.notes(scene)

    def advice(self, scene: DokoScene) -> str | None:
        return advice.headline(scene)

    def controls(self, scene: DokoScene) -> Sequence[Row]:
        return controls.controls(scene)

    def board_controls(self, scene: DokoScene) -> Sequence[Button]:
        return [controls.ready_button(scene)] if scene.view.deal.phase is Phase.SCORED else []

    def describe(self, scene: DokoScene, action: Action) -> str:
        return advice.describe(scene, action)

    def tell(self, event: Event, say: Say, names: Sequence[Name]) -> str | None:
        return narration.tell(event, say, [name.text for name in names])

    def is_minor(self, event: Event) -> bool:
        return isinstance(event, Answered) or (isinstance(event, TrickTaken) and not event.laid)

    def hand(self, scene: DokoScene) -> str:
        return terms.shown(scene.say, *scene.view.order.sort(scene.view.hand))

    def last_moves(self, scene: DokoScene) -> Sequence[str]:
        return closing.last_tricks(scene)

    def picture_so_far(self, scene: DokoScene) -> Picture:
        return paper.closing_picture(scene)

    def feats(self, standings: Sequence[Standing], say: Say) -> str:
        return paper.feats(standings, say)

    def chapter(self, event: Event, say: Say) -> str | None:
        return say("Deal {number}", number=event.number) if isinstance(event, Dealt) else None

    def stage(self, event: Event, say: Say) -> str | None:
        return say("Trick {number}", number=event.number) if isinstance(event, TrickTaken) else None

    def score_pad(self, view: View) -> Pad:
        return view.table.pad

    def score_pad_picture(self, scene: DokoScene, index: int) -> Picture:
        return paper.deal_picture(scene, index)

    def result(self, scene: DokoScene) -> tuple[str, Sequence[str]]:
        return paper.result(scene)


PACKAGE = GamePackage(
    screens=DoppelkopfScreens(), inspector=DoppelkopfInspector(), catalogues=Path(__file__).with_name("locales")
)
