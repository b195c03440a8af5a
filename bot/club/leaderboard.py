"""/leaderboard: ratings with their course, or Doppelkopf's points."""

from datetime import datetime
from functools import partial

from sqlmodel import Session

from bot.club.naming import title_of
from bot.games.names import names_of
from bot.games.seats import SEAT_SIGNS
from bot.pictures import Picture, illustrated
from bot.screen import Screen, lines
from bot.wording import N_, Say
from render.graph import Series, draw_graph
from render.paper import signed
from storage import results
from storage.results import ALL_TIME, by_points, is_pad

PERIODS = {"all": N_("all time"), "year": N_("this year"), "month": N_("this month")}
LISTED = 15
DRAWN = 6
GAMES_DRAWN = 100


def leaderboard(session: Session, guild_id: int, game: str, period: str, now: datetime, say: Say) -> partial[Screen]:
    """The screen, still to be drawn."""
    key, (since, _) = list(results.periods_of(now).items())[list(PERIODS).index(period)]
    rankings = (
        results.top(session, guild_id, game, key, LISTED)
        if by_points(game)
        else results.top(session, guild_id, game, ALL_TIME, LISTED, since)
    )
    heading, names = (
        f"### {title_of(game, say)}, {say(PERIODS[period])}",
        names_of(session, (ranking.person_id for ranking in rankings), say),
    )
    if not rankings:
        nothing = (
            say("No pad has been finished in that time.")
            if is_pad(game)
            else say("No game between people has been finished in that time.")
        )
        return partial(Screen, lines(heading, nothing))
    drawn = [] if by_points(game) else rankings[:DRAWN]
    signs = {ranking.person_id: f"{sign} " for ranking, sign in zip(drawn, SEAT_SIGNS, strict=False)}
    rows = [
        f"`{1 + sum(round(other.score) > round(ranking.score) for other in rankings)}.` "
        f"{signs.get(ranking.person_id, '')}**{names[ranking.person_id].text}** "
        f"{signed(round(ranking.score), plus=by_points(game))} · "
        + (
            say.plural("{count} evening", "{count} evenings", ranking.games)
            if is_pad(game)
            else say.plural("{count} game", "{count} games", ranking.games)
        )
        for ranking in rankings
    ]
    if by_points(game):
        return partial(Screen, lines(heading, *rows))
    courses = {
        ranking.person_id: results.rating_course(session, ranking.person_id, game, GAMES_DRAWN, since)
        for ranking in drawn
    }
    # Games cluster in evenings, so the axis steps from one to the next and leaves out the empty days.
    moments = sorted({at for course in courses.values() for at, _ in course})
    position = {at: index for index, at in enumerate(moments, 1)}
    whole = {ranking.person_id for ranking in drawn if ranking.games == len(courses[ranking.person_id])}
    series = [
        Series(
            names[person_id].drawn,
            [(position[at] - 1, 0.0) for at, _ in course[:1] if person_id in whole]
            + [(position[at], rating) for at, rating in course],
        )
        for person_id, course in courses.items()
    ]
    days = {say.day(moments[index]): index + 1 for index in (len(moments) * part // 8 for part in (6, 3, 0))}
    ticks: dict[float, str] = {place: day for day, place in reversed(days.items())}
    text = lines(heading, *rows, say("-# Ratings begin at 0. They rise with wins, and as they become more certain."))
    return partial(
        illustrated,
        text,
        [],
        Picture(
            "ratings.png",
            partial(draw_graph, series, ticks, title=say("Ratings")),
            say("The ratings of the leading players over time."),
        ),
        say,
    )
