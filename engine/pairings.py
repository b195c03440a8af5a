"""Tournaments: who sits with whom, who goes on, and who is champion."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import combinations
from math import ceil, log2
from statistics import fmean

Players = tuple[int, ...]
Meetings = Counter[frozenset[int]]

LEAST_LEAGUE_ROUNDS = 3
"""At tables of more than two, where a few people would all have met after one."""


class System(StrEnum):
    KNOCKOUT = "knockout"
    SWISS = "swiss"
    LEAGUE = "league"
    NIGHT = "night"  # no contest: `engine.nights` seats its entrants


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
    scores: tuple[int | None, ...] = ()
    """Each player's, in a game that has them."""
    is_walkover: bool = False
    """It was decided by who stayed away."""
    absent: Players = ()
    """Those who have a place on the game's record, but never came."""

    @property
    def was_played(self) -> bool:
        return self.places is not None and len(self.players) > 1 and not self.is_walkover

    def place(self, player: int) -> int | None:
        return self.places[self.players.index(player)] if self.places and player not in self.absent else None

    def points(self, player: int) -> float:
        """From 0 to 1: the share of their opponents that they beat, a tie counting half."""
        if (own := self.place(player)) is None or self.places is None:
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
    played: int = 0
    forfeits: int = 0


@dataclass(frozen=True, slots=True)
class Plan:
    system: System
    size: int
    entrants: Players = ()
    """From the start on, in the order of the draw, which settles what nothing else does."""
    withdrawn: Players = ()
    rounds: tuple[tuple[Heat, ...], ...] = ()
    fixtures: tuple[tuple[Players, ...], ...] = ()
    """A league's tables, for all its rounds."""
    late: int = 0
    """How many of the entrants have come after the start."""

    @property
    def heats(self) -> list[Heat]:
        return [heat for heats in self.rounds for heat in heats]

    @property
    def length(self) -> int | None:
        """In rounds. A knockout's depends on its ties."""
        if self.system is System.SWISS:
            starters = len(self.entrants) - self.late
            return min(starters - 1, max(3, ceil(log2(starters))))
        return len(self.fixtures) or None

    @property
    def takes_late_entries(self) -> bool:
        """Up to the middle round of a Swiss tournament."""
        return self.system is System.SWISS and 2 * len(self.rounds) <= (self.length or 0) + 1

    @property
    def field(self) -> list[int]:
        """Who is still in, best first."""
        if self.system is not System.KNOCKOUT or not self.rounds:
            return [score.player for score in self.standings() if not score.withdrawn]
        left = (heat.players if heat.places is None else heat.advancing for heat in self.rounds[-1])
        return [player for players in left for player in players if player not in self.withdrawn]

    @property
    def round_is_over(self) -> bool:
        return all(heat.places is not None for heat in self.heats)

    @property
    def has_more_rounds(self) -> bool:
        return not self.rounds or (len(self.rounds) != self.length and len(self.field) > 1)

    @property
    def is_over(self) -> bool:
        return self.round_is_over and not self.has_more_rounds

    @property
    def champion(self) -> int | None:
        """The best of those who have played a game. If nobody is left at all, it is whoever had done best."""
        if not self.is_over:
            return None
        by_points = sorted(self.standings(), key=lambda score: -score.points)
        played = {score.player for score in by_points if score.played}
        return next((player for player in self.field or [each.player for each in by_points] if player in played), None)

    def standings(self) -> list[Score]:
        """Ties go by the opponents' points. In a league, where all have the same, by those of whom one has beaten."""
        heats: dict[int, list[Heat]] = {player: [] for player in self.entrants}
        for heat in self.heats:
            for player in heat.players:
                heats[player].append(heat)
        points = {player: round(sum(heat.points(player) for heat in own), 6) for player, own in heats.items()}

        def opposition(player: int, heat: Heat) -> float:
            theirs = [points[other] for other in heat.players if other != player]
            return heat.points(player) * fmean(theirs) if self.system is System.LEAGUE else sum(theirs)

        scores = [
            Score(
                player,
                points[player],
                round(sum(opposition(player, heat) for heat in own), 6),
                player in self.withdrawn,
                played=sum(heat.was_played and heat.place(player) is not None for heat in own),
                forfeits=sum(heat.places is not None and heat.place(player) is None for heat in own),
            )
            for player, own in heats.items()
        ]
        return sorted(scores, key=lambda score: (score.withdrawn, -score.points, -score.opposition))


def with_heat(plan: Plan, old: Heat, new: Heat) -> Plan:
    """In a league, a game of an earlier round may still be running."""
    return replace(plan, rounds=tuple(tuple(new if heat == old else heat for heat in heats) for heats in plan.rounds))


def decided(
    plan: Plan,
    heat: Heat,
    places: Sequence[int | None],
    teams: Sequence[int] = (),
    carried: Collection[int] = (),
    scores: Sequence[int | None] = (),
    is_walkover: bool = False,
    absent: Collection[int] = (),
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
    ended = Heat(
        heat.players, heat.table_id, tuple(places), advancing, tuple(teams), tuple(scores), is_walkover, tuple(absent)
    )
    return with_heat(plan, heat, ended)


def next_round(plan: Plan) -> Plan:
    """Only tables for two ever leave someone over. Outside a league, that is a bye."""
    if plan.system is System.LEAGUE:
        plan = plan if plan.fixtures else replace(plan, fixtures=_round_robin(plan.entrants, plan.size))
        return replace(plan, rounds=(*plan.rounds, tuple(map(Heat, plan.fixtures[len(plan.rounds)]))))
    field = plan.field
    byes = list[Heat]()
    if plan.size == 2 and len(field) % 2:
        had = Counter(heat.players[0] for heat in plan.heats if len(heat.players) == 1)
        field.remove(lucky := min(reversed(field), key=had.__getitem__))
        byes.append(Heat((lucky,), places=(1,), advancing=(lucky,)))
    met = Counter(frozenset(pair) for heat in plan.heats for pair in combinations(heat.players, 2))
    return replace(plan, rounds=(*plan.rounds, (*map(Heat, _seated(field, plan.size, met)), *byes)))


def _seated(field: Sequence[int], size: int, met: Meetings) -> list[Players]:
    """As few tables as the size allows, as even as can be.

    Two players swap for as long as that avoids a repeat meeting, neighbours in the standings first.
    """
    order = list(field)
    count = ceil(len(field) / size)
    tables = [range(len(order) * table // count, len(order) * (table + 1) // count) for table in range(count)]
    table_of = {chair: table for table in tables for chair in table}
    weight = {player: {other: met[frozenset((player, other))] for other in order} for player in order}

    def strain(player: int, chair: int) -> int:
        return sum(weight[player][order[other]] for other in table_of[chair] if other != chair)

    swaps = [(chair, chair + gap) for gap in range(1, len(order)) for chair in range(len(order) - gap)]
    has_improved = True
    while has_improved:
        has_improved = False
        for here, there in swaps:
            one, other = order[here], order[there]
            now = strain(one, here) + strain(other, there)
            if now and table_of[here] != table_of[there] and strain(one, there) + strain(other, here) < now:
                order[here] = other
                order[there] = one
                has_improved = True
    return [tuple(order[chair] for chair in table) for table in tables]


def _round_robin(players: Players, size: int) -> tuple[tuple[Players, ...], ...]:
    """Rounds in which everyone meets everyone: at tables for two exactly once, by turning a circle."""
    rounds: list[tuple[Players, ...]] = []
    if size == 2:
        chairs: list[int | None] = [*players, *[None] * (len(players) % 2)]
        fixed, *circle = chairs
        for turn in range(len(circle)):
            order = [fixed, *circle[turn:], *circle[:turn]]
            pairs = zip(order[: len(order) // 2], reversed(order), strict=False)
            rounds.append(tuple((one, other) for one, other in pairs if one is not None and other is not None))
        return tuple(rounds)
    met = Meetings()
    everyone = len(players) * (len(players) - 1) // 2
    while len(met) < everyone or len(rounds) < LEAST_LEAGUE_ROUNDS:
        # One first meeting outweighs any number of repeats, so each round brings some.
        rounds.append(tuple(_seated(players, size, Counter({pair: 1000 + times for pair, times in met.items()}))))
        met.update(frozenset(pair) for table in rounds[-1] for pair in combinations(table, 2))
    return tuple(rounds)
