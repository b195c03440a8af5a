"""The buttons that play several cards as one move. A single card never needs them."""

from itertools import groupby

from bot import phone
from bot.games.contract import Scene
from bot.games.durak.draft import ANY_RANK, Draft, groups
from bot.games.durak.narration import label
from bot.screen import Button, Row, Style
from bot.wording import visible_suits
from engine.durak.actions import Action, Several
from engine.durak.view import View

MOST_ROWS = 3


def way_in(scene: Scene[Action, View], page: int) -> list[Button]:
    """Beside Pass. Where there is just one group, it plays that."""
    offered = groups(scene.view)
    if len(offered) <= 1:
        return [_playing(scene, group) for group in offered]
    return [_opening(scene, page, ANY_RANK, scene.say("Several…"))]


def choice(scene: Scene[Action, View], draft: Draft) -> list[Row]:
    """The groups. If they are too many, first their ranks, and then for one rank only their suits."""
    offered = groups(scene.view, draft.several or ANY_RANK)
    by_rank = [list(same) for _, same in groupby(offered, key=lambda group: group.cards[0].rank)]
    rows = phone.packed(_playing(scene, group) for group in offered)
    if len(rows) > MOST_ROWS and len(by_rank) > 1:
        rows = phone.packed(_for_rank(scene, draft.page, same) for same in by_rank)
    elif len(rows) > MOST_ROWS:
        suits = ["".join(card.suit.symbol for card in group.cards) for group in offered]
        rows = phone.packed(_playing(scene, *named) for named in zip(offered, map(visible_suits, suits), strict=True))
    return [*rows, [Button(scene.say("Back"), scene.pick(Draft(draft.page).code(scene.view)))]]


def _for_rank(scene: Scene[Action, View], page: int, offered: list[Several]) -> Button:
    card = offered[0].cards[0]
    name = scene.say.letter(card.face)
    if len(offered) == 1:
        return _playing(scene, offered[0], f"{name} {name}")
    return _opening(scene, page, card.rank, f"{name} …")


def _opening(scene: Scene[Action, View], page: int, rank: int, name: str) -> Button:
    return Button(name, scene.pick(Draft(page, several=rank).code(scene.view)), Style.GOOD)


def _playing(scene: Scene[Action, View], group: Several, name: str = "") -> Button:
    return Button(name or " ".join(label(scene.say, card) for card in group.cards), scene.move(group), Style.GOOD)
