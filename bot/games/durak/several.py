"""The buttons that play several cards as one move. A single card never needs them."""

from math import ceil

from bot.games.contract import Scene
from bot.games.durak.draft import ANY_RANK, Draft, groups
from bot.games.durak.narration import label
from bot.screen import MOST_ROWS, Button, Row, Style, in_rows
from bot.wording import COURT_CARDS
from engine.durak.actions import Action, Several
from engine.durak.view import View

MOST_AT_A_GLANCE = 8


def way_in(scene: Scene[Action, View], page: int) -> list[Button]:
    """Beside Pass. Where there is just one group, it plays that."""
    return _leading_to(scene, page, ANY_RANK, scene.say("Several…"))


def choice(scene: Scene[Action, View], draft: Draft) -> list[Row]:
    """The groups, or first their ranks if they are many."""
    say, view = scene.say, scene.view
    offered = groups(view, draft.several or ANY_RANK)
    faces = {group.cards[0].rank: group.cards[0].face for group in offered}
    if len(offered) <= MOST_AT_A_GLANCE or len(faces) == 1:
        buttons = [_playing(scene, group) for group in offered]
    else:
        names = {rank: f"{say.signs(COURT_CARDS).get(face, face)} …" for rank, face in faces.items()}
        buttons = [button for rank, name in names.items() for button in _leading_to(scene, draft.page, rank, name)]
    width = max(2, ceil(len(buttons) / (MOST_ROWS - 1)))
    return [*in_rows(buttons, width), [Button(say("Back"), scene.pick(Draft(draft.page).code(view)))]]


def _leading_to(scene: Scene[Action, View], page: int, rank: int, name: str) -> list[Button]:
    offered = groups(scene.view, rank)
    if len(offered) <= 1:
        return [_playing(scene, group) for group in offered]
    return [Button(name, scene.pick(Draft(page, several=rank).code(scene.view)), Style.GOOD)]


def _playing(scene: Scene[Action, View], group: Several) -> Button:
    return Button(" ".join(label(scene.say, card) for card in group.cards), scene.move(group), Style.GOOD)
