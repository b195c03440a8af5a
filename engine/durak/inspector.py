"""What the conformance suite must know about Durak's insides."""

from dataclasses import replace
from random import Random

from engine.durak.actions import Action, Attack, Beat, Pass, Take, Transfer, groups_in
from engine.durak.cards import deck_of
from engine.durak.state import State
from engine.game import Seat
from engine.inspection import Inspector


class DurakInspector(Inspector[State, Action]):
    def check(self, state: State) -> None:
        table = state.table
        bout = state.table.bout
        assert sorted(sum(state.hands, state.stock + table.discard + bout.cards)) == sorted(deck_of(table.rules.deck))
        assert len(bout.pairs) <= bout.limit <= 6 and len(bout.unbeaten) <= len(state.hands[bout.defender])
        assert all(pair.defence.beats(pair.attack, table.trump) for pair in bout.pairs if pair.defence)
        assert all(set(shown) <= set(hand) for shown, hand in zip(table.shown, state.hands, strict=True))
        assert not state.stock or (state.stock[-1] == table.trump_card and not table.out)
        assert not table.rules.teams or table.over or (bout.lead - bout.defender) % 2 == 1
        assert not any(state.hands[seat] for group in table.out for seat in group)

    def every_action(self, state: State) -> list[Action]:
        deck = deck_of(state.table.rules.deck)
        beats = [Beat(card, attack) for card in deck for attack in (*state.table.bout.cards, deck[0])]
        groups = [group for cards in (*state.hands, deck[:: len(deck) // 4]) for group in groups_in(cards)]
        return [Take(), Pass(), *map(Attack, deck), *map(Transfer, deck), *beats, *groups]

    def scramble(self, state: State, seat: Seat | None, rng: Random) -> State:
        fixed = {state.table.trump_card, *sum(state.table.shown, ()), *(state.hands[seat] if seat is not None else ())}
        loose = [card for card in sum(state.hands, state.stock) if card not in fixed]
        swap = dict(zip(loose, rng.sample(loose, len(loose)), strict=True))
        hands = tuple(tuple(sorted(swap.get(card, card) for card in hand)) for hand in state.hands)
        return replace(state, hands=hands, stock=tuple(swap.get(card, card) for card in state.stock), positions=())
