"""What a table needs from a game in order to show it. Screens get views and events, never a state."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple

from bot.games.lesson import Lesson
from bot.pictures import Picture
from bot.screen import Button, ControlId, Row
from bot.signs import Sign
from bot.wording import N_, Say
from engine.doppelkopf.pad import Pad
from engine.game import A, E, Game, Options, Prompt, Seat, Standing, V
from engine.options import Value
from render.seats import MARKS, Mark, Sitter

TEAM_SIGNS = "🔷🟠🟩🔺⭐💜"
"""In the order of `Game.teams`, as the lobby shows them."""


class Name(NamedTuple):
    bare: str
    """For buttons, menus and alt text."""
    text: str
    """Escaped, for a message."""
    drawn: str
    """Only what the font can draw."""


class Switch(NamedTuple):
    """Both are untranslated: mark them with `N_`."""

    label: str
    meaning: str


class OneOf(NamedTuple):
    """The words for an option that is one of several. Each value's label must make sense alone, as "52 cards" does."""

    label: str
    values: Mapping[Value, Switch]


class Section(NamedTuple):
    title: str
    text: str


class Illustrated(NamedTuple):
    """A section of the rules that explains with a picture."""

    title: str
    text: str
    picture: Picture


class Recording(NamedTuple):
    """A file that is slow to make, and that the game does not wait for."""

    role: str
    """A newer recording of the same role replaces this one."""
    text: str
    name: str
    make: Callable[[], bytes]


@dataclass(frozen=True, slots=True)
class Scene(Generic[A, V]):
    """A table as one seat, or an onlooker, sees it."""

    say: Say
    seat: Seat | None
    view: V
    names: Sequence[Name]
    waiting: Mapping[Seat, Prompt[A]]
    move: Callable[[A], ControlId]
    """The id of a control that plays an action."""
    pick: Callable[[str], ControlId]
    """The id of a control that only sets `draft`. A menu sets it to the value picked."""
    draft: str = ""
    """A half-made choice. It is kept until the next pick, so check that it still applies."""
    shortcut: Button | None = None
    """The button that switches the game's shortcut, for a panel to offer. None if the whole table takes it."""
    tools: Sequence[Button] = ()
    """The close-up's and Listen's buttons, for a panel with a good place for them. Or else the table finds one."""
    computers: Collection[Seat] = ()
    stood_in_for: Collection[Seat] = ()
    """The seats of people for whom the computer plays at present."""
    taking_shortcut: Collection[Seat] = ()
    """The seats of people who take the game's shortcut, by their own switch or with the whole table."""
    news: Callable[[], Sequence[tuple[Seat | None, Any]]] = tuple
    """The latest events with who caused them, oldest first: from this seat's own last move on, if that is recent."""

    def sitters(self, marks: Sequence[Mark] = MARKS) -> list[Sitter]:
        """Everyone, as `render.seats` draws them."""
        return [
            Sitter(name.drawn, mark, seat in self.computers, seat in self.stood_in_for)
            for seat, (name, mark) in enumerate(zip(self.names, marks, strict=False))
        ]


class GameScreens(ABC, Generic[A, E, V]):
    """The class attributes hold untranslated texts, marked with `N_`."""

    game: Game[Any, A, E, V]
    title: ClassVar[str]
    tagline: ClassVar[str]
    """The goal, in one short sentence."""
    panel_label: ClassVar[str] = N_("My hand")
    close_up_label: ClassVar[str | None] = None
    """Set it, and `close_up`, to let anyone look at one seat's part of the table."""
    makes_sound: ClassVar[bool] = False
    """Set it, with `listen` and `recordings`, for a game that can be heard."""
    panel_lines: ClassVar[int] = 2
    """How many lines the panel may spend on what has just happened. With the `notes`, it never shows more than two."""
    pictures_result: ClassVar[bool] = False
    """Whether the last picture shows everyone's place and how it came about, so that the text need not."""
    stage_label: ClassVar[str | None] = None
    """With it, a replay steps by `stage` instead of by ten moves."""
    shows_score: ClassVar[bool] = False
    """Whether a standing's score is points, which the history and a tournament's bracket show."""
    signs: ClassVar[Sequence[Sign]] = ()
    """All that its texts and buttons use, beside `SEAT_SIGNS`."""
    lesson: Lesson[A, V] | None = None
    """For `/learn`."""
    options: ClassVar[Mapping[str, Switch | OneOf]] = {}
    """A `Switch` for each toggle or number. Labels of up to 15 characters fit a phone two abreast."""
    presets: ClassVar[Mapping[str, Switch]] = {}
    levels: ClassVar[Mapping[str, Switch]] = {}
    """For the computer's levels. "easy", "normal" and "hard" have words already, and any other shows as its name."""
    picks: ClassVar[Mapping[str, str]] = {}
    """A label for each of the game's picks."""
    pick_prompt: ClassVar[str] = N_("Pick your colour")
    shortcut: ClassVar[Switch | None] = None
    """Lets a player have windows in which they can do nothing, and routine steps, played for them."""
    skippable_steps: ClassVar[Collection[str]] = ()
    """Owed steps that the shortcut also plays when only their default is legal, which a public prompt cannot say."""
    shortcut_for_all: ClassVar[str | None] = None
    """A label, with which the lobby offers the shortcut to the whole table. Set `minutes_saved` too."""
    steps: ClassVar[Mapping[str, str]]
    """For each step of a prompt, who is to do what, with a placeholder `{names}`."""
    reasons: ClassVar[Mapping[str, str]]
    """For each reason of an `IllegalAction`, the cause and what to do instead."""

    @abstractmethod
    def rules(self, say: Say) -> Sequence[Section | Illustrated]:
        """The standard rules. Each section fills at most one message. The table adds a page for the options."""

    def rules_under(self, options: Options, say: Say) -> Sequence[Section | Illustrated]:
        """The rules as they are at one table, for a game whose options would make `rules` untrue."""
        return self.rules(say)

    @abstractmethod
    def minutes(self, seats: int, options: Options) -> int:
        """How long a live game is likely to take."""

    def minutes_saved(self, seats: int, options: Options) -> int:
        """How many of those go if everyone takes the shortcut."""
        return 0

    def warm_up(self) -> Iterable[Callable[[], object]]:
        """Small steps that fill the caches of common sprites. They run in the background, once the bot has started."""
        return ()

    def badge(self, view: V, seat: Seat) -> str:
        """An emoji or sign that stands before the seat's name in every text, such as its colour."""
        return ""

    def sitters(self, scene: Scene[A, V]) -> Sequence[Sitter]:
        """Everyone as the game's pictures show them, for a result that the table draws itself."""
        return scene.sitters()

    def introduction(self, scene: Scene[A, V]) -> str | None:
        """What the call to the table should add."""
        return None

    @abstractmethod
    def picture(self, scene: Scene[A, V]) -> Picture:
        """With alt text that is enough to play from."""

    def close_up(self, scene: Scene[A, V], seat: Seat) -> tuple[str, Picture]:
        """A text and a picture, made from an onlooker's scene."""
        raise NotImplementedError

    def listen(self, scene: Scene[A, V]) -> Recording:
        """What the Listen button plays, made from an onlooker's scene."""
        raise NotImplementedError

    def recordings(self, event: E, options: Options, say: Say) -> Sequence[Recording]:
        """What an event plays at the table. It goes into one message above the board."""
        return ()

    def goal(self, scene: Scene[A, V]) -> str | None:
        """For the panel of a seat that has yet to move. None where the tagline is not true of that seat."""
        return scene.say(self.tagline)

    def notes(self, scene: Scene[A, V]) -> Sequence[str]:
        """Lines of help below the panel's headline."""
        return ()

    @abstractmethod
    def advice(self, scene: Scene[A, V]) -> str | None:
        """The panel's headline: what this seat can do now. None shows who is to act instead."""

    @abstractmethod
    def controls(self, scene: Scene[A, V]) -> Sequence[Row]:
        """The panel's rows. Leave a row for the table's own buttons, or enough of the last one."""

    def describe(self, scene: Scene[A, V], action: A) -> str:
        """A legal action in words, for a hint. By default it is the label of its button."""
        buttons = (control for row in self.controls(scene) for control in row if isinstance(control, Button))
        return next((button.label for button in buttons if button.id == scene.move(action)), action.code)

    def board_controls(self, scene: Scene[A, V]) -> Sequence[Button]:
        """Up to three moves that give nothing away, for the board and the ping."""
        return ()

    def suspense(self, action: A, say: Say) -> str | None:
        """What an action's button says between the click and its result. The action may no longer be legal."""
        return None

    @abstractmethod
    def tell(self, event: E, say: Say, names: Sequence[Name]) -> str | None:
        """An event as a line of the log."""

    def is_minor(self, event: E) -> bool:
        """Whether board and panel drop an event once something else has happened."""
        return False

    def hand(self, scene: Scene[A, V]) -> str | None:
        """What only this seat can see, in a line, for the replay."""
        return None

    def chapter(self, event: E, say: Say) -> str | None:
        """The name of the part of a long game, such as a deal, that an event begins. A replay can jump there."""
        return None

    def stage(self, event: E, say: Say) -> str | None:
        """The name of the small part, such as a trick, that an event completes. Set `stage_label` too."""
        return None

    def last_moves(self, scene: Scene[A, V]) -> Sequence[str]:
        """Lines for the result, oldest first, where a game ends too fast to follow and its picture does not tell."""
        return ()

    def picture_so_far(self, scene: Scene[A, V]) -> Picture | None:
        """For a table that has closed early with standings."""
        return None

    def score_pad(self, view: V) -> Pad | None:
        """For a game scored on the Doppelkopf pad: its sheet, with a column for each seat, which `/doko list` keeps."""
        return None

    def score_pad_picture(self, scene: Scene[A, V], index: int) -> Picture | None:
        """How that row of the `score_pad` came about, from an onlooker's scene of a table that has ended."""
        return None

    def feats(self, standings: Sequence[Standing], say: Say) -> str | None:
        """What is special to this game in one person's results, in a line."""
        return None

    @abstractmethod
    def result(self, scene: Scene[A, V]) -> tuple[str, Sequence[str]]:
        """A headline, and for each seat how its result came about."""


AnyScreens = GameScreens[Any, Any, Any]
