"""Who stands where in a game, for all time or by one period's games alone."""

from dataclasses import dataclass, field
from datetime import datetime

from sqlmodel import Session

from engine.ratings import Skill
from storage import persons, results
from storage.results import by_points, is_pad
from storage.seasons import EVER, Period

COURSES, LONGEST_COURSE = 6, 100


@dataclass
class Rank:
    person_id: int
    score: float = 0
    """A rating, or points."""
    games: int = 0
    """Of a pad, evenings."""
    course: list[tuple[datetime, float]] = field(default_factory=list)
    """The score after each of the last games. Only the first few ranks are sure to have it."""


def ranks(session: Session, guild_id: int, game: str, period: Period) -> list[Rank]:
    """Best first, and without those who have been forgotten."""
    if period == EVER:
        found = [Rank(each.person_id, each.score, each.games) for each in results.ranked(session, guild_id, game)]
        for rank in () if by_points(game) else found[:COURSES]:
            rank.course = results.rating_course(session, rank.person_id, game, LONGEST_COURSE)
        return found
    counted = (_points if by_points(game) else _ratings)(session, guild_id, game, period)
    named = persons.names(session, counted)
    return sorted((rank for rank in counted.values() if named.get(rank.person_id)), key=lambda rank: -rank.score)


def _points(session: Session, guild_id: int, game: str, period: Period) -> dict[int, Rank]:
    found = dict[int, Rank]()
    occasions = set[tuple[int, int]]()
    for result in results.between(session, guild_id, game, *period.moments):
        rank = found.setdefault(result.person_id or 0, Rank(result.person_id or 0))
        occasion = rank.person_id, -result.evening_id if result.evening_id and is_pad(game) else result.owner_id
        rank.score += result.score
        rank.games += occasion not in occasions
        occasions.add(occasion)
    return found


def _ratings(session: Session, guild_id: int, game: str, period: Period) -> dict[int, Rank]:
    """Everyone begins the period as a newcomer."""
    found = dict[int, Rank]()
    skills = dict[int | None, Skill]()
    for seats in results.games_between(session, guild_id, game, *period.moments):
        people = [result for result in seats if result.person_id and not result.practice]
        for result, skill in results.skills_after(people, seats, skills):
            rank = found.setdefault(result.person_id or 0, Rank(result.person_id or 0))
            skills[result.person_id] = skill
            rank.score = skill.rating
            rank.games += 1
            rank.course = [*rank.course[1 - LONGEST_COURSE :], (result.at, skill.rating)]
    return found
