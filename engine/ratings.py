"""OpenSkill ratings."""

from collections.abc import Sequence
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
    before = [[MODEL.rating(*skill) for skill in team] for team in teams]
    after = MODEL.rate(before, ranks=[float(place) for place in places])
    return [[Skill(rating.mu, rating.sigma) for rating in team] for team in after]
