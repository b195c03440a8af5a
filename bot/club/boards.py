"""Leaderboards that stand in a channel: those that are kept live, and a season's podiums."""

from collections.abc import Mapping
from datetime import datetime
from functools import partial

import discord
from sqlmodel import Session

from bot.club.leaderboard import Leaderboard, control_for, period_of
from bot.club.naming import title_of
from bot.delivery.owners import Owner, Showing, Upkeep, Wanted
from bot.interactions.refusal import Refusal
from bot.listings import described
from bot.pictures import Picture, illustrated
from bot.runtime.workers import Workers
from bot.screen import Button, ControlId, Screen, lines
from bot.wording import say_in
from render.podium import MOST_ON_THE_STEPS, draw_podium
from storage import boards, deadlines, servers
from storage.models import BoardRow
from storage.seasons import EVER

MOST_LIVE = 12
PODIUM = 3


def keep_live(session: Session, now: datetime, row: BoardRow) -> None:
    """A second tap finds the first one's."""
    live = boards.live(session, row.guild_id)
    if any((other.channel_id, other.game, other.period) == (row.channel_id, row.game, row.period) for other in live):
        return
    if len(live) >= MOST_LIVE:
        raise Refusal("This server has {most} live leaderboards, which is the limit. Stop one first.", most=MOST_LIVE)
    session.add(row)
    session.flush()
    move_on(session, now, row.id)


def stop(session: Session, /, guild_id: int, **which: object) -> None:
    for row in boards.live(session, guild_id, **which):
        row.is_live = False
        boards.touch(session, row)
        deadlines.put(session, boards.KIND, row.id, guild_id, None)


def move_on(session: Session, now: datetime, board_id: int) -> None:
    """To the period that is running. Without seasons, a board of them has nothing left to show."""
    row = session.get_one(BoardRow, board_id)
    period = period_of(row.period, servers.get(session, row.guild_id).seasons, now.date())
    if period is None:
        row.is_live = False
    boards.touch(session, row)
    due = period.moments[1] if period and period != EVER and row.is_live else None
    deadlines.put(session, boards.KIND, row.id, row.guild_id, due)


def live_screen(board: Leaderboard, board_id: int) -> Screen:
    say = board.say
    text = lines(board.heading, None if board.ranks else board.remark, say("-# I keep this up to date."))
    buttons = [
        Button(say("More"), control_for("leaderboard", board.game, board.word, "0")),
        Button(say("Remove"), ControlId("board", board_id)),
    ]
    return illustrated(text, [buttons], board.pages[0], say) if board.ranks else Screen(text, [buttons])


def podium_screen(board: Leaderboard) -> Screen:
    say = board.say
    game = title_of(board.game, board.say)
    season = board.say.period(board.period)
    heading = say("### The season is over · {game}, {season}", game=game, season=season)
    buttons = [Button(say("All places"), control_for("leaderboard", board.game, board.word, "0"))]
    if not board.ranks:
        return Screen(heading)
    steps = [entry for entry in board.entries if entry.place <= PODIUM][:MOST_ON_THE_STEPS]
    draw = partial(draw_podium, game, say("Season {season}", season=season), board.heads, steps)
    winners = board.leaders[:MOST_ON_THE_STEPS]
    cheer = say.plural("{names} wins!", "{names} win!", len(winners), names=say.all_of(winners))
    text = lines(heading, f"🏆 **{cheer}**")
    return illustrated(text, [buttons], Picture("podium.png", draw, described(board.heads, steps)), say)


class BoardOwner(Owner):
    kind = boards.KIND
    rows = boards.ROWS
    controls = ("board",)

    def __init__(self, workers: Workers) -> None:
        self._workers = workers

    async def showing(self, board_id: int, posted: Mapping[str, str]) -> Showing:
        if (row := await self._workers.read(lambda session: session.get(BoardRow, board_id))) is None:
            return Showing(0, 0, False, None, [])
        which = row.guild_id, row.game, row.period, discord.utils.utcnow().date(), say_in(row.locale)
        screen = partial(live_screen, board_id=board_id) if row.is_live else podium_screen

        async def draw() -> Screen:
            return await self._workers.on_slow_thread(
                screen, await self._workers.on_query_thread(Leaderboard.of, *which)
            )

        # It stays where it is, so that it can be pinned.
        messages = [Wanted("board", row.channel_id, draw, can_wait=True)] if row.is_live else []
        if boards.is_podium(row):
            messages = [Wanted("podium", row.channel_id, draw, Upkeep.ONCE)]
        return Showing(row.guild_id, row.revision, row.is_live, row.channel_id, messages)

    async def lose_place(self, board_id: int) -> None:
        await self._workers.write(
            lambda session: stop(session, session.get_one(BoardRow, board_id).guild_id, id=board_id)
        )

    async def wake(self, board_id: int) -> None:
        await self._workers.write(move_on, discord.utils.utcnow(), board_id)
