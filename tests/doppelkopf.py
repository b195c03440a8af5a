"""Doppelkopf positions. A card is written as its suit (C, S, H, D) and its rank (A, T, K, Q, J, 9)."""

from dataclasses import replace
from itertools import count
from random import Random

from engine.chance import seed_from
from engine.doppelkopf.game import DOPPELKOPF
from engine.doppelkopf.play.cards import Card, without


def cards(text):
    return tuple(map(Card, text.split()))


def dealt(*hands, first=0, seats=4, label=0, **options):
    """Before the reservations, with `first` to the dealer's left. Hands go by seat, and are filled up at random."""
    states = (DOPPELKOPF.deal(seats, options, seed_from(number), None)[0] for number in count())
    state = next(state for state in states if state.table.deal.players[0] == first)
    given = [cards(hand) for hand in hands] + [()] * (seats - len(hands))
    rest = list(without(state.table.rules.deck, sum(given, ())))
    Random(label).shuffle(rest)
    full = [
        tuple(sorted([*hand, *(rest.pop() for _ in range(len(held) - len(hand)))]))
        for hand, held in zip(given, state.hands, strict=True)
    ]
    assert not rest, "the deck does not have those cards"
    return replace(state, hands=tuple(full))


def after(state, moves):
    """`moves` are codes, each made by the first seat that is waited for, or by the one before a colon: "2:c.1"."""
    for move in moves.split():
        seat, _, code = move.rpartition(":")
        action = DOPPELKOPF.parse(f"p.{code}" if code in Card.__members__ else code)
        state, _ = DOPPELKOPF.apply(state, int(seat) if seat else state.table.deal.awaited[0], action)
    return state


def settled(*hands, reservations="gesund gesund gesund gesund", **more):
    """`reservations` go from the dealer's left."""
    return after(dealt(*hands, **more), " ".join(f"r.{word}" for word in reservations.split()))
