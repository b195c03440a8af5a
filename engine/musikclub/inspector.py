"""What the conformance suite must know about Der Musikclub's insides."""

from collections import Counter
from dataclasses import replace
from random import Random

from engine.chance import Chance
from engine.game import Seat
from engine.inspection import Inspector
from engine.musikclub.actions import PICKS, Action, Spin, Stop
from engine.musikclub.records import CHORDS, crate_of
from engine.musikclub.state import State


class MusikclubInspector(Inspector[State, Action]):
    def check(self, state: State) -> None:
        club = state.club
        for sleeves, *places in zip(state.sleeves, state.hands, state.crates, club.played, strict=True):
            assert (
                Counter(sum(places, ())) == Counter(() if club.picking else crate_of(sleeves)) and len(places[0]) <= 5
            )
            assert club.picking or len(sleeves) == 2
        assert len({(playing.record.voice, playing.bar) for playing in club.mix}) == len(club.mix) and club.round <= 9
        for record, bar, owner, die in club.mix:
            assert record in club.played[owner] and record.note in CHORDS[club.chords[bar]] and 1 <= die <= 6

    def every_action(self, state: State) -> list[Action]:
        records = {*state.hands[state.club.turn], *crate_of(())[:2]}
        return [
            Stop(),
            *PICKS,
            *(Spin(record, bar, die) for record in records for bar in range(4) for die in range(1, 7)),
        ]

    def scramble(self, state: State, seat: Seat | None, rng: Random) -> State:
        club = state.club
        sleeves = list(state.sleeves)
        hands = list(state.hands)
        crates = list(state.crates)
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
