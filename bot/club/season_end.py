"""The end of a season: titles for the best three in each game, and a podium for each."""

from datetime import date, datetime, timedelta
from typing import Any

from sqlmodel import Session

from bot.club import boards as posted
from bot.club.naming import titles
from bot.listings import places_of
from bot.wording import say_in
from storage import boards, deadlines, seasons, servers, standings
from storage.models import BoardRow, Deadline, Honour, Server, Title
from storage.seasons import Period

KIND = "season"
UNTIL_THE_PODIUM = timedelta(hours=12)
"""Seasons end at midnight in UTC. Noon is daytime for more people, and leaves time to finish a pad."""


def crown_what_has_ended(session: Session, now: datetime, guild_id: int) -> None:
    """The deadline tells which season was running when it was set. Several may have ended since."""
    server = servers.get(session, guild_id)
    if deadline := session.get(Deadline, (KIND, guild_id)):
        day = (deadline.due - UNTIL_THE_PODIUM).date() - timedelta(days=1)
        while (season := seasons.season_at(server.seasons, day)) and season.end <= now.date():
            _crown(session, server, season)
            day = season.end
    expect_the_end(session, now.date(), guild_id)


def expect_the_end(session: Session, day: date, guild_id: int) -> None:
    """Of that day's season."""
    running = seasons.season_at(servers.get(session, guild_id).seasons, day)
    deadlines.put(session, KIND, guild_id, guild_id, running.moments[1] + UNTIL_THE_PODIUM if running else None)


def _crown(session: Session, server: Server, season: Period) -> None:
    for game in titles(say_in("en")):
        ranks = standings.ranks(session, server.guild_id, game, season)
        own: dict[str, Any] = {"guild_id": server.guild_id, "game": game}
        for rank, place in zip(ranks, places_of([round(rank.score) for rank in ranks]), strict=True):
            if place <= posted.PODIUM:
                won: dict[str, Any] = {"honour": Honour.SEASON, "name": season.code, "at": season.moments[1]}
                session.add(Title(**own, **won, person_id=rank.person_id, place=place))
        if ranks and server.podium_channel_id:
            locale = server.language or server.podium_locale or "en"
            row = BoardRow(**own, channel_id=server.podium_channel_id, locale=locale, period=season.code, is_live=False)
            session.add(row)
            boards.touch(session, row)
