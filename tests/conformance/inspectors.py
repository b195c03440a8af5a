"""What the conformance suite must know about each game's insides. It is written apart from `view` and `sample`."""

from dataclasses import replace

from engine.durak.actions import Attack, Beat, Pass, Take, Transfer
from engine.durak.cards import DECK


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


INSPECTORS = {"durak": Durak()}
