"""Tournaments: who sits with whom, who goes on, and who is champion."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import combinations
from math import ceil, log2

Players = tuple[int, ...]


class System(StrEnum):
    KNOCKOUT = "knockout"
    SWISS = "swiss"


@dataclass(frozen=True, slots=True)
class Heat:
    """One table in one round. A single player is a bye."""

    players: Players
    table_id: int | None = None
    places: tuple[int | None, ...] | None = None
    """None until it is over. Then None for someone who left or never came."""
    advancing: Players = ()
    teams: tuple[int, ...] = ()
    """Each player's, if they played in teams."""

    def points(self, player: int) -> float:
        """From 0 to 1: the share of their opponents that they beat, a tie counting half."""
        own = self.places[self.players.index(player)] if self.places else None
        if own is None or self.places is None:
            return 0
        sides = self.teams or self.players
        own_side = sides[self.players.index(player)]
        others = [place for side, place in zip(sides, self.places, strict=True) if side != own_side]
        beaten = sum(1 if other is None or other > own else (other == own) / 2 for other in others)
        return beaten / len(others) if others else 1


@dataclass(frozen=True, slots=True)
class Score:
    player: int
    points: float
    opposition: float
    withdrawn: bool


@dataclass(frozen=True, slots=True)
class Plan:
    system: System
    size: int
    entrants: Players = ()
    """From the start on, in the order of the draw, which settles what nothing else does."""
    withdrawn: Players = ()
    rounds: tuple[tuple[Heat, ...], ...] = ()

    @property
    def heats(self) -> list[Heat]:
        return [heat for heats in self.rounds for heat in heats]

    @property
    def swiss_rounds(self) -> int:
        return min(len(self.entrants) - 1, max(3, ceil(log2(len(self.entrants)))))

    @property
    def field(self) -> list[int]:
        """Who is still in, best first."""
        if self.system is System.SWISS or not self.rounds:
            return [score.player for score in self.standings() if not score.withdrawn]
        left = (heat.players if heat.places is None else heat.advancing for heat in self.rounds[-1])
        return [player for players in left for player in players if player not in self.withdrawn]

    @property
    def round_is_over(self) -> bool:
        return all(heat.places is not None for heat in self.heats)

    @property
    def is_over(self) -> bool:
        all_played = self.system is System.SWISS and len(self.rounds) >= self.swiss_rounds
        return bool(self.rounds) and self.round_is_over and (all_played or len(self.field) < 2)

    @property
    def champion(self) -> int | None:
        """If nobody is left at all, it is whoever had done best."""
        return [*self.field, max(self.standings(), key=lambda score: score.points).player][0] if self.is_over else None

    def standings(self) -> list[Score]:
        played = {player: [heat for heat in self.heats if player in heat.players] for player in self.entrants}
        points = {player: round(sum(heat.points(player) for heat in heats), 6) for player, heats in played.items()}
        scores = [
            Score(
                player,
                points[player],
                round(sum(points[other] for heat in heats for other in heat.players if other != player), 6),
                player in self.withdrawn,
            )
            for player, heats in played.items()
        ]
        return sorted(scores, key=lambda score: (score.withdrawn, -score.points, -score.opposition))


def with_heat(plan: Plan, old: Heat, new: Heat) -> Plan:
    return replace(plan, rounds=(*plan.rounds[:-1], tuple(new if heat == old else heat for heat in plan.rounds[-1])))


def decided(
    plan: Plan, heat: Heat, places: Sequence[int | None], teams: Sequence[int] = (), carried: Collection[int] = ()
) -> Plan:
    """All who share the best place go on, but those who have played for themselves before those who were `carried`.

    If that is the whole table, the draw decides: at a table for two at once, and at others from the second time on.
    """
    best = min((place for place in places if place is not None), default=None)
    level = tuple(
        player for player, place in zip(heat.players, places, strict=True) if place == best and best is not None
    )
    advancing = tuple(player for player in level if player not in carried) or level
    tied_before = {
        player
        for other in plan.heats
        if len(other.players) > 1 and other.advancing == other.players
        for player in other.players
    }
    if advancing == heat.players and (len(advancing) == 2 or tied_before & set(advancing)):
        advancing = (min(advancing, key=plan.entrants.index),)
    return with_heat(plan, heat, replace(heat, places=tuple(places), advancing=advancing, teams=tuple(teams)))


def next_round(plan: Plan) -> Plan:
    """As few tables as the size allows, as even as can be. Only tables for two ever leave someone over."""
    field, byes = plan.field, list[Heat]()
    if plan.size == 2 and len(field) % 2:
        had = Counter(heat.players[0] for heat in plan.heats if len(heat.players) == 1)
        field.remove(lucky := min(reversed(field), key=had.__getitem__))
        byes.append(Heat((lucky,), places=(1,), advancing=(lucky,)))
    count = ceil(len(field) / plan.size)
    bounds = [len(field) * table // count for table in range(count + 1)]
    met = Counter(frozenset(pair) for heat in plan.heats for pair in combinations(heat.players, 2))

    def tables(order: list[int]) -> list[Players]:
        return [tuple(order[bounds[table] : bounds[table + 1]]) for table in range(count)]

    def repeats(order: list[int]) -> int:
        return sum(met[frozenset(pair)] for players in tables(order) for pair in combinations(players, 2))

    # Swap two players for as long as that avoids a repeat meeting, neighbours in the standings first.
    swaps = sorted(combinations(range(len(field)), 2), key=lambda pair: pair[1] - pair[0])
    while (now := repeats(field)) and (
        better := next((order for swap in swaps if repeats(order := _swapped(field, *swap)) < now), None)
    ):
        field = better
    return replace(plan, rounds=(*plan.rounds, (*map(Heat, tables(field)), *byes)))


def _swapped(order: list[int], first: int, second: int) -> list[int]:
    swapped = order.copy()
    swapped[first], swapped[second] = order[second], order[first]
    return swapped
