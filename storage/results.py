"""The record of finished games and pads, and the rankings that follow from it.

Those of all time are kept up as results are written, so that showing one reads only its own rows.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from itertools import groupby
from typing import Any

from sqlalchemy import tuple_
from sqlalchemy.orm import aliased
from sqlmodel import Session, and_, col, delete, func, or_, select, update

from engine.game import RankedBy, Verdict
from engine.ratings import Skill, rated_teams
from engine.registry import GAMES
from storage import boards
from storage.models import Person, Ranking, Result

DOKO = "doko"
ALL_TIME = ""

OCCASION = func.coalesce(-col(Result.evening_id), col(Result.owner_id))
"""Tells a game, a pad by itself or an evening from the others."""

Key = tuple[str, int]
"""A game's kind and the id of its table or pad."""


def is_pad(game: str) -> bool:
    return game == DOKO


def by_points(game: str) -> bool:
    """Whether its results add up as points, rather than as wins and a rating."""
    return is_pad(game) or (game in GAMES and GAMES[game].ranked_by is RankedBy.POINTS)


def _mark_company(results: Sequence[Result]) -> None:
    people = sorted(result.person_id for result in results if result.person_id)
    from_the_deal = len(people) - sum(result.took_over for result in results)
    for result in results:
        result.company = " ".join(map(str, people))
        result.alone = from_the_deal < 2 and not is_pad(result.game)


def add_game(session: Session, results: Sequence[Result], ranked_by: RankedBy = RankedBy.RATING) -> None:
    """In the transaction of the game's last move, so that it counts exactly once."""
    _mark_company(results)
    people = [result for result in results if result.person_id and not (result.alone or result.practice)]
    if ranked_by is RankedBy.RATING:
        _rate(session, people, results)
    session.add_all(results)
    for result in people if ranked_by is RankedBy.POINTS else ():
        _sum_points(session, result)
    # Someone who was forgotten while the game ran is an opponent for the others, but gets no ranking back.
    seated = col(Person.id).in_([result.person_id for result in people])
    for forgotten in session.exec(select(Person.id).filter_by(user_id=None, name="").where(seated)).all():
        remove_ratings(session, forgotten)
    if people:
        boards.note_result(session, people[0].guild_id, people[0].game)


def remove_ratings(session: Session, person_id: int) -> None:
    session.exec(delete(Ranking).filter_by(person_id=person_id))
    session.exec(update(Result).filter_by(person_id=person_id).values(rating=None))


def _rate(session: Session, people: Sequence[Result], everyone: Sequence[Result]) -> None:
    rankings = {result.person_id: _ranking(session, result) for result in people}
    before = {person_id: Skill(ranking.mu, ranking.sigma) for person_id, ranking in rankings.items()}
    for result, skill in skills_after(people, everyone, before):
        ranking = rankings[result.person_id]
        ranking.mu, ranking.sigma = skill
        ranking.games += 1
        ranking.last_at = result.at
        ranking.score = result.rating = skill.rating
        session.add(ranking)


def skills_after(
    people: Sequence[Result], everyone: Sequence[Result], before: Mapping[int | None, Skill]
) -> list[tuple[Result, Skill]]:
    """Of one game, and empty if that is not rated. `before` goes by person.

    Partners are rated as one side, but for one who has lost their team's place, as by leaving. Newcomers fill each
    side up to its team's size, so a computer as partner counts as one.
    """
    sides = defaultdict[object, list[Result]](list)
    for result in people:
        sides[result.seat if result.team is None else (result.team, result.place)].append(result)
    teams_with_people = {result.team for result in people}
    if len(sides) < 2 or (None not in teams_with_people and len(teams_with_people) < 2):
        return []
    sizes = Counter(result.team for result in everyone if result.team is not None)
    teams = []
    for side in sides.values():
        newcomers = 0 if side[0].team is None else sizes[side[0].team] - len(side)
        teams.append([before.get(result.person_id, Skill()) for result in side] + [Skill()] * newcomers)
    rated = rated_teams(teams, [side[0].place for side in sides.values()])
    return [
        pair for side, skills in zip(sides.values(), rated, strict=True) for pair in zip(side, skills, strict=False)
    ]


def _ranking(session: Session, result: Result) -> Ranking:
    key: dict[str, Any] = {"person_id": result.person_id, "game": result.game, "period": ALL_TIME}
    return session.get(Ranking, key) or Ranking(**key, guild_id=result.guild_id, last_at=result.at, **Skill()._asdict())


def has_pad(session: Session, pad_id: int) -> bool:
    return session.exec(select(Result.seat).filter_by(game=DOKO, owner_id=pad_id).limit(1)).first() is not None


def replace_pad(session: Session, pad_id: int, results: Sequence[Result]) -> None:
    old = of_games(session, [(DOKO, pad_id)]).get((DOKO, pad_id), [])
    for result in old:
        session.delete(result)
    session.flush()
    _mark_company(results)
    session.add_all(results)
    for result in {result.person_id: result for result in (*old, *results) if result.person_id}.values():
        _sum_points(session, result)
    for result in (*old, *results)[:1]:
        boards.note_result(session, result.guild_id, DOKO)


def _sum_points(session: Session, result: Result) -> None:
    """Afresh, for the person of a result that has come or gone."""
    own = {"person_id": result.person_id, "game": result.game}
    sums = select(func.sum(Result.score), func.count(OCCASION.distinct()))
    total, count = session.exec(sums.filter_by(**own, alone=False, practice=False)).one()
    if count:
        ranking = _ranking(session, result)
        ranking.score = total
        ranking.games = count
        session.add(ranking)
    else:
        session.exec(delete(Ranking).filter_by(**own))


def of_games(session: Session, keys: Iterable[Key]) -> dict[Key, list[Result]]:
    """Each game's results, best first."""
    found: dict[Key, list[Result]] = {key: [] for key in keys}
    if found:
        by_game = {game: [owner_id for each, owner_id in found if each == game] for game in {game for game, _ in found}}
        wanted = or_(*(and_(Result.game == game, col(Result.owner_id).in_(ids)) for game, ids in by_game.items()))
        for result in session.exec(select(Result).where(wanted).order_by(col(Result.place), col(Result.seat))):
            found[result.game, result.owner_id].append(result)
    return {key: results for key, results in found.items() if results}


def between(session: Session, guild_id: int, game: str, start: datetime, end: datetime, **which: int) -> list[Result]:
    """Those that count, of people who have not been forgotten, oldest first."""
    query = select(Result).filter_by(guild_id=guild_id, game=game, alone=False, practice=False, **which)
    query = query.join(Person).where(Person.name != "", Result.at >= start, Result.at < end)
    return list(session.exec(query.order_by(col(Result.at), col(Result.owner_id))))


def games_between(session: Session, guild_id: int, game: str, start: datetime, end: datetime) -> Iterator[list[Result]]:
    """With all their seats, oldest first, and without those against the computer."""
    query = (
        select(Result).filter_by(guild_id=guild_id, game=game, alone=False).where(Result.at >= start, Result.at < end)
    )
    found = session.exec(query.order_by(col(Result.at), col(Result.owner_id)).execution_options(yield_per=1_000))
    return (list(seats) for _, seats in groupby(found, key=lambda result: result.owner_id))


def first_at(session: Session, guild_id: int, game: str) -> datetime | None:
    return session.exec(
        select(Result.at).filter_by(guild_id=guild_id, game=game).order_by(col(Result.at)).limit(1)
    ).first()


def of_person(
    session: Session,
    person_id: int,
    game: str | None = None,
    count: int | None = None,
    *,
    before: Result | None = None,
    after: Result | None = None,
    company: str | None = None,
    with_practice: bool = False,
) -> list[Result]:
    """Newest first. With `after`, they are the `count` that follow that one."""
    order = col(Result.at), col(Result.owner_id), col(Result.game)
    query = select(Result).filter_by(person_id=person_id, is_copy=False, **({"game": game} if game else {}))
    if before:
        query = query.where(Result.at <= before.at, tuple_(*order) < (before.at, before.owner_id, before.game))
    if not with_practice:
        query = query.filter_by(practice=False)
    if company:
        query = query.where(Result.company == company)
    if after:
        query = query.where(Result.at >= after.at, tuple_(*order) > (after.at, after.owner_id, after.game))
        return list(session.exec(query.order_by(*order).limit(count)))[::-1]
    return list(session.exec(query.order_by(*(column.desc() for column in order)).limit(count)))


def head_to_head(session: Session, person_id: int, game: str | None) -> dict[int, Counter[int]]:
    """For each opponent, how often the person came ahead (1), level (0) or behind (-1)."""
    other = aliased(Result)
    met = defaultdict[int, Counter[int]](Counter)
    query = select(other.person_id, other.place - Result.place).join(
        other, and_(other.game == Result.game, other.owner_id == Result.owner_id)
    )
    query = query.select_from(Result).where(Result.person_id == person_id, other.person_id != person_id)
    query = query.where(col(Result.practice).is_(False), col(Result.is_copy).is_(False))
    query = query.where(col(other.took_over).is_(False))
    query = query.where(or_(col(Result.team).is_(None), other.team != Result.team))
    for opponent, ahead in session.exec(query.where(Result.game == game) if game else query):
        met[opponent or 0][(ahead > 0) - (ahead < 0)] += 1
    return met


def ranked(session: Session, guild_id: int, game: str) -> list[Ranking]:
    """For all time, best first."""
    query = select(Ranking).filter_by(guild_id=guild_id, game=game, period=ALL_TIME).join(Person)
    return list(session.exec(query.where(Person.name != "").order_by(col(Ranking.score).desc())))


def rating_course(session: Session, person_id: int, game: str, count: int) -> list[tuple[datetime, float]]:
    """Oldest first."""
    query = (
        select(Result.at, Result.rating)
        .filter_by(person_id=person_id, game=game, alone=False)
        .where(col(Result.rating).is_not(None))
    )
    return [
        (at, rating or 0)
        for at, rating in session.exec(query.order_by(col(Result.at).desc(), col(Result.owner_id).desc()).limit(count))
    ][::-1]


def tallies(session: Session, game: str, person_ids: Iterable[int]) -> dict[int, Counter[Verdict]]:
    """Of games between people."""
    query = select(Result.person_id, Result.verdict, func.count()).filter_by(game=game, alone=False, practice=False)
    found: dict[int, Counter[Verdict]] = defaultdict(Counter)
    for person_id, verdict, count in session.exec(
        query.where(col(Result.person_id).in_(list(person_ids))).group_by(col(Result.person_id), col(Result.verdict))
    ):
        found[person_id or 0][Verdict(verdict)] = count
    return dict(found)
