"""The panel's headline and controls through a turn: draw, draw, pick a card, a cell and a discard."""

from string import ascii_uppercase
from typing import NamedTuple

from bot.games.arboretum.narration import named
from bot.games.contract import Scene
from bot.screen import MOST_CHOICES, Button, Choice, Menu, Row, Style, in_rows
from engine.arboretum.actions import Action, Draw, Plant
from engine.arboretum.cards import BY_CODE, Card, Cell, Garden, Tree, free_cells
from engine.arboretum.state import DRAWS
from engine.arboretum.view import View
from engine.game import clockwise

LABELS = [*ascii_uppercase, *(f"{letter}{letter}" for letter in ascii_uppercase)]
MOST_CELL_BUTTONS = 20


def labelled_cells(view: View) -> dict[Cell, str]:
    return dict(zip(free_cells(view.table.gardens[view.seat or 0]), LABELS, strict=False))


class Draft(NamedTuple):
    card: Card | None = None
    cell: Cell | None = None

    @classmethod
    def of(cls, scene: Scene[Action, View]) -> "Draft":
        view = scene.view
        match scene.draft.split("."):
            case [turns, code, label] if (
                turns == str(view.table.turns) and BY_CODE.get(code) in view.hand and view.table.draws == DRAWS
            ):
                cells = labelled_cells(view)
                return cls(
                    BY_CODE[code], next((cell for cell in cells if cells[cell] == label or len(cells) == 1), None)
                )
        return cls()

    def garden(self, view: View) -> Garden:
        planted = view.table.gardens[view.seat or 0]
        return (*planted, Tree(self.cell, self.card)) if self.card and self.cell else planted


def _code(view: View, card: Card | None = None, label: str = "") -> str:
    return f"{view.table.turns}.{card.code if card else ''}.{label}"


def advice(scene: Scene[Action, View]) -> str | None:
    say, table, draft = scene.say, scene.view.table, Draft.of(scene)
    if scene.seat != table.turn:
        return None
    if table.draws < DRAWS:
        return (
            say("Your turn: draw a first card.")
            if table.draws == 0
            else say("You drew {card}. Draw a second card.", card=named(scene.view.hand[-1], say))
        )
    if draft.card is None:
        return say(
            "You drew {cards}. Pick a card to plant.",
            cards=say.all_of([named(card, say) for card in scene.view.hand[-DRAWS:]]),
        )
    if draft.cell is None:
        return say("Where should {card} grow?", card=named(draft.card, say))
    return say("Pick a card to discard. That ends your turn.")


def controls(scene: Scene[Action, View]) -> list[Row]:
    say, view, draft = scene.say, scene.view, Draft.of(scene)
    table = view.table
    if scene.seat != table.turn:
        return []
    if table.draws < DRAWS:
        draws = [Button(say("Deck"), scene.move(Draw()), Style.MAIN, view.deck > 0)]
        for seat in clockwise(len(table.piles)):
            label = say("Take {card}", card=named(pile[-1], say)) if (pile := table.piles[seat]) else say("Empty pile")
            draws.append(Button(label, scene.move(Draw(seat)), Style.GOOD if pile else Style.PLAIN, bool(pile)))
        return [draws[:1], *in_rows(draws[1:], 2), []]
    if draft.card is None:
        return [
            *in_rows(
                [Button(named(card, say), scene.pick(_code(view, card)), Style.GOOD) for card in sorted(view.hand)], 3
            ),
            [],
        ]
    cells = labelled_cells(view)
    back = [Button(say("Back"), scene.pick(_code(view, draft.card if draft.cell and len(cells) > 1 else None)))]
    if draft.cell:
        discards = [
            Button(named(card, say), scene.move(Plant(draft.card, draft.cell, card)), Style.GRAVE, card != draft.card)
            for card in sorted(view.hand)
        ]
        return [*in_rows(discards, 3), back]
    if len(cells) <= MOST_CELL_BUTTONS:
        return [
            *in_rows(
                [Button(label, scene.pick(_code(view, draft.card, label)), Style.GOOD) for label in cells.values()]
            ),
            back,
        ]
    menus: list[Row] = [
        [
            Menu(
                say("Cells {first} to {last}", first=labels[0], last=labels[-1]),
                scene.pick(labels[0]),
                [Choice(label, _code(view, draft.card, label)) for label in labels],
            )
        ]
        for labels in in_rows(list(cells.values()), MOST_CHOICES)
    ]
    return [*menus, back]
