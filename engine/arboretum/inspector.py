"""What the conformance suite must know about Arboretum's insides."""

from dataclasses import replace
from random import Random

from engine.arboretum.actions import Action, Draw, Plant
from engine.arboretum.cards import Cell, deck_of
from engine.arboretum.state import State
from engine.game import Seat, clockwise
from engine.inspection import Inspector


class ArboretumInspector(Inspector[State, Action]):
    def check(self, state: State) -> None:
        table = state.table
        planted = tuple(tree.card for garden in table.gardens for tree in garden)
        assert sorted(sum(state.hands + table.piles, state.deck + planted)) == sorted(deck_of(table.species))
        assert [len(hand) - table.draws * (seat == table.turn) for seat, hand in enumerate(state.hands)] == [7] * len(
            state.hands
        )
        assert all(set(shown) <= set(hand) for shown, hand in zip(table.shown, state.hands, strict=True))
        for cells in ([tree.cell for tree in garden] for garden in table.gardens):
            assert len(set(cells)) == len(cells) <= 17
            assert all(set(cell.neighbours) & set(cells[:index]) for index, cell in enumerate(cells) if index)

    def every_action(self, state: State) -> list[Action]:
        table = state.table
        cards = [*state.hands[table.turn], state.hands[table.turn - 1][0]]
        cells = {Cell(0, 0), Cell(9, 9), *(cell for tree in table.gardens[table.turn] for cell in tree.cell.neighbours)}
        return [
            Draw(),
            *map(Draw, clockwise(4)),
            *(Plant(card, cell, other) for card in cards for other in cards for cell in cells),
        ]

    def scramble(self, state: State, seat: Seat | None, rng: Random) -> State:
        fixed = {*sum(state.table.shown, ()), *(state.hands[seat] if seat is not None else ())}
        loose = [card for card in sum(state.hands, state.deck) if card not in fixed]
        swap = dict(zip(loose, rng.sample(loose, len(loose)), strict=True))
        hands = tuple(tuple(swap.get(card, card) for card in hand) for hand in state.hands)
        return replace(state, hands=hands, deck=tuple(swap[card] for card in state.deck))
