"""What the conformance suite must know about each game's insides. It is written apart from `view` and `sample`."""

from collections import Counter
from dataclasses import replace

from engine.arboretum.actions import Draw, Plant
from engine.arboretum.cards import Cell, deck_of
from engine.chance import Chance
from engine.durak.actions import Attack, Beat, Pass, Take, Transfer
from engine.durak.cards import DECK
from engine.ludo.actions import Move, Roll
from engine.musikclub.actions import PICKS, Spin, Stop
from engine.musikclub.records import CHORDS, crate_of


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


class Musikclub:
    def check(self, state):
        club = state.club
        for sleeves, *places in zip(state.sleeves, state.hands, state.crates, club.played, strict=True):
            assert (
                Counter(sum(places, ())) == Counter(() if club.picking else crate_of(sleeves)) and len(places[0]) <= 5
            )
            assert club.picking or len(sleeves) == 2
        assert len({(playing.record.voice, playing.bar) for playing in club.mix}) == len(club.mix) and club.round <= 9
        for record, bar, owner, die in club.mix:
            assert record in club.played[owner] and record.note in CHORDS[club.chords[bar]] and 1 <= die <= 6

    def every_action(self, state):
        records = {*state.hands[state.club.turn], *crate_of(())[:2]}
        return [
            Stop(),
            *PICKS,
            *(Spin(record, bar, die) for record in records for bar in range(4) for die in range(1, 7)),
        ]

    def scramble(self, state, seat, rng):
        club, sleeves, hands, crates = state.club, list(state.sleeves), list(state.hands), list(state.crates)
        for other, played in enumerate(club.played):
            if other == seat:
                crates[other] = tuple(rng.sample(crates[other], len(crates[other])))
            elif other not in club.picking:
                sleeves[other] = rng.choice([p.sleeves for p in PICKS[1:] if set(played) <= set(crate_of(p.sleeves))])
                rest = [] if club.picking else [r for r in crate_of(sorted(sleeves[other])) if r not in played]
                rng.shuffle(rest)
                hands[other], crates[other] = tuple(rest[: len(hands[other])]), tuple(rest[len(hands[other]) :])
        chance = Chance(rng.randbytes(32).hex())
        return replace(state, sleeves=tuple(sleeves), hands=tuple(hands), crates=tuple(crates), chance=chance)


INSPECTORS = {"musikclub": Musikclub(), "arboretum": Arboretum(), "durak": Durak(), "ludo": Ludo()}
