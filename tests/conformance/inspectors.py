"""What the conformance suite must know about each game's insides. It is written apart from `view` and `sample`."""

from dataclasses import replace

from engine.arboretum.actions import Draw, Plant
from engine.arboretum.cards import Cell, deck_of
from engine.chance import Chance
from engine.durak.actions import Attack, Beat, Pass, Take, Transfer
from engine.durak.cards import DECK
from engine.ludo.actions import Move, Roll


class Durak:
    def check(self, state):
        table, bout = state.table, state.table.bout
        assert sorted(sum(state.hands, state.stock + table.discard + bout.cards)) == sorted(DECK)
        assert len(bout.pairs) <= bout.limit <= 6 and len(bout.unbeaten) <= len(state.hands[bout.defender])
        assert all(pair.defence.beats(pair.attack, table.trump) for pair in bout.pairs if pair.defence)
        assert all(set(shown) <= set(hand) for shown, hand in zip(table.shown, state.hands, strict=True))
        assert not state.stock or (state.stock[-1] == table.trump_card and not table.out)
        assert not any(state.hands[seat] for group in table.out for seat in group)

    def every_action(self, state):
        attacks = (*state.table.bout.cards, DECK[0])
        return [Take(), Pass(), *map(Attack, DECK), *map(Transfer, DECK), *(Beat(c, a) for c in DECK for a in attacks)]

    def scramble(self, state, seat, rng):
        """The same game with all that `seat` cannot know dealt afresh."""
        fixed = {state.table.trump_card, *sum(state.table.shown, ()), *(state.hands[seat] if seat is not None else ())}
        loose = [card for card in sum(state.hands, state.stock) if card not in fixed]
        swap = dict(zip(loose, rng.sample(loose, len(loose)), strict=True))
        hands = tuple(tuple(sorted(swap.get(card, card) for card in hand)) for hand in state.hands)
        return replace(state, hands=hands, stock=tuple(swap.get(card, card) for card in state.stock), positions=())


class Ludo:
    def check(self, state):
        board = state.board
        assert {len(steps) for steps in board.steps} in ({2}, {4}) and len(set(board.colours)) == len(board.steps)
        assert all(-1 <= step <= 56 for steps in board.steps for step in steps)
        cells = [
            (13 * c + s) % 52
            for c, steps in zip(board.colours, board.steps, strict=True)
            for s in steps
            if 0 <= s <= 50
        ]
        assert all(cells.count(cell) == 1 or cell % 13 in (0, 8) for cell in cells)
        assert {seat for seat, steps in enumerate(board.steps) if set(steps) == {56}} == set(board.finished)
        assert sum(map(sum, board.faces)) == board.rolls

    def every_action(self, state):
        return [Roll(), *map(Move, range(4))]

    def scramble(self, state, seat, rng):
        return replace(state, chance=Chance(rng.randbytes(32).hex()))

    def effect(self, state, action):
        """Coins that stand together share a button."""
        return state.board.steps[state.board.turn][action.coin] if isinstance(action, Move) else action


class Arboretum:
    def check(self, state):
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

    def every_action(self, state):
        table = state.table
        cards = [*state.hands[table.turn], state.hands[table.turn - 1][0]]
        cells = {Cell(0, 0), Cell(9, 9), *(cell for tree in table.gardens[table.turn] for cell in tree.cell.neighbours)}
        return [
            Draw(),
            *map(Draw, range(4)),
            *(Plant(card, cell, other) for card in cards for other in cards for cell in cells),
        ]

    def scramble(self, state, seat, rng):
        fixed = {*sum(state.table.shown, ()), *(state.hands[seat] if seat is not None else ())}
        loose = [card for card in sum(state.hands, state.deck) if card not in fixed]
        swap = dict(zip(loose, rng.sample(loose, len(loose)), strict=True))
        hands = tuple(tuple(swap.get(card, card) for card in hand) for hand in state.hands)
        return replace(state, hands=hands, deck=tuple(swap[card] for card in state.deck))


INSPECTORS = {"arboretum": Arboretum(), "durak": Durak(), "ludo": Ludo()}
