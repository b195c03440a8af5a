"""A half-made choice on Durak's panel."""

from typing import NamedTuple

from bot.games.contract import Scene
from engine.durak.actions import Action, Pass, Several, cards_of
from engine.durak.cards import BY_CODE, Card
from engine.durak.view import View

ANY_RANK = 0


class Draft(NamedTuple):
    page: int = 0
    """Of a large hand."""
    card: Card | None = None
    """It has been picked, but could do more than one thing."""
    several: int | None = None
    """The rank of which several cards are being picked."""

    @classmethod
    def of(cls, scene: Scene[Action, View]) -> "Draft":
        view = scene.view
        match scene.draft.split("."):
            case [bout, page, code] if bout == str(view.table.bout.number) and page.isdecimal():
                if code.isdecimal() and groups(view, int(code)):
                    return cls(int(page), several=int(code))
                card = BY_CODE.get(code)
                return cls(int(page), card if card and uses(view, card) else None)
        return cls()

    def code(self, view: View) -> str:
        picked = self.card.code if self.card else "" if self.several is None else self.several
        return f"{view.table.bout.number}.{self.page}.{picked}"

    def cards(self, view: View) -> set[Card]:
        """Those that the choice is about."""
        if self.several is not None:
            return {card for group in groups(view, self.several) for card in group.cards}
        return {self.card} if self.card else set()


def uses(view: View, card: Card) -> list[Action]:
    """What a card can do alone."""
    return [action for action in view.legal if cards_of(action) == (card,)]


def has_only_pass(view: View) -> bool:
    return view.legal == (Pass(),)


def groups(view: View, rank: int = ANY_RANK) -> list[Several]:
    return [action for action in view.legal if isinstance(action, Several) and rank in (ANY_RANK, action.cards[0].rank)]
