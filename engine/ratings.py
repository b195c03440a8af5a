"""What a finished game counts for: places as the record keeps them, and OpenSkill ratings."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from openskill.models import PlackettLuce

from engine.game import Outcome, Standing, Verdict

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


def on_record(outcome: Outcome, left: Collection[int], carried: Collection[int]) -> list[Standing]:
    """Who `left` comes last. A win that the computer `carried` for a seat counts as a draw, level with the last."""
    standings = list(outcome.standings)
    last = max(standing.place for standing in standings)
    for seat, standing in enumerate(standings):
        if seat in left:
            standings[seat] = replace(standing, place=last + 1, verdict=Verdict.LOST)
        elif seat in carried and standing.verdict is Verdict.WON:
            standings[seat] = replace(standing, place=last, verdict=Verdict.DRAWN)
    placed = [
        replace(standing, place=1 + sum(other.place < standing.place for other in standings)) for standing in standings
    ]
    if all(standing.verdict is Verdict.LOST for standing in placed):  # the only winners had left
        return [
            replace(standing, verdict=Verdict.WON)
            if standing.place == 1 and seat not in (*left, *carried)
            else standing
            for seat, standing in enumerate(placed)
        ]
    return placed
