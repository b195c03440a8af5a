"""OpenSkill ratings."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import lcm
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

MODEL = PlackettLuce()


class Skill(NamedTuple):
    mu: float = MODEL.mu
    sigma: float = MODEL.sigma

    @property
    def rating(self) -> float:
        """What the player is almost surely worth, so a few lucky games do not reach the top. It begins at 0."""
        return 10 * (self.mu - 3 * self.sigma)


def rated(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    """Where all play for themselves."""
    return [team[0] for team in rated_teams([[skill] for skill in skills], places)]


def rated_teams(teams: Sequence[Sequence[Skill]], places: Sequence[int]) -> list[list[Skill]]:
    """Sides that share a place take turns at being ahead, and get the mean.

    The model's own way with ties can give a shared first place less than the third.
    """
    turns = [_rated_in_order(teams, order) for order in _orders(places)]
    return [
        [Skill(*map(fmean, zip(*skills, strict=True))) for skills in zip(*team, strict=True)]
        for team in zip(*turns, strict=True)
    ]


def _orders(places: Sequence[int]) -> Iterator[list[int]]:
    """Each side's rank, with no ties."""
    sharing = Counter(places)
    for turn in range(lcm(*sharing.values())):
        yield [
            sum(other < place for other in places) + (places[:side].count(place) + turn) % sharing[place]
            for side, place in enumerate(places)
        ]


def _rated_in_order(teams: Sequence[Sequence[Skill]], ranks: Sequence[int]) -> list[list[Skill]]:
    before = [[MODEL.rating(*skill) for skill in team] for team in teams]
    after = MODEL.rate(before, ranks=[float(rank) for rank in ranks])
    return [[Skill(rating.mu, rating.sigma) for rating in team] for team in after]
