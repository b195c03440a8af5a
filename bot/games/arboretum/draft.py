"""A planting while it is being chosen. Nobody else sees it before the discard."""

from typing import NamedTuple

from bot.games.arboretum.spots import spots_for
from bot.games.contract import Scene
from engine.arboretum.actions import Action
from engine.arboretum.cards import BY_CODE, Card, Cell, Garden, Tree, free_cells
from engine.arboretum.state import DRAWS
from engine.arboretum.view import View

SETTLED = "set"


class Draft(NamedTuple):
    card: Card | None = None
    cell: Cell | None = None
    """Where the card stands. It starts on its best cell."""
    settled: bool = False
    """Whether only the discard is left to choose."""

    @classmethod
    def of(cls, scene: Scene[Action, View]) -> "Draft":
        view = scene.view
        (turns, code, place, stage, *_) = [*scene.draft.split("."), "", "", ""]
        card = BY_CODE.get(code)
        garden = own_garden(view)
        is_planting = view.seat == view.table.turn and view.table.draws == DRAWS
        if not (card and card in view.hand and is_planting and turns == str(view.table.turns)):
            return cls()
        if not garden:
            return cls(card, Cell(0, 0), settled=True)
        if cell := next((cell for cell in free_cells(garden) if _place(cell) == place), None):
            return cls(card, cell, stage == SETTLED)
        return cls(card, spots_for(card, garden)[0].cell)

    def code(self, view: View, tag: str = "") -> str:
        """`tag` tells apart controls that lead to the same draft, as Discord demands."""
        parts = self.card.code if self.card else "", _place(self.cell) if self.cell else ""
        return ".".join((str(view.table.turns), *parts, SETTLED if self.settled else tag))

    def garden(self, view: View) -> Garden:
        planted = own_garden(view)
        return (*planted, Tree(self.cell, self.card)) if self.card and self.cell else planted


def own_garden(view: View) -> Garden:
    return view.table.gardens[view.seat or 0]


def _place(cell: Cell) -> str:
    return f"{cell.x},{cell.y}"
