"""Ways to plan tournaments, leagues and game nights, and to play them out, by clicks alone."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from sqlmodel import select

from engine.registry import GAMES
from storage import tables, tournaments
from storage.models import TournamentRow
from tests.e2e.tables import stored
from tests.positions import position

BERLIN = ZoneInfo("Europe/Berlin")


@pytest.fixture
def short_games(monkeypatch):
    def start(seats, *_):
        return position(*["9♠", "6♦ 7♦", "8♦ 9♦", "10♦ J♦", "Q♦ K♦", "6♣ 7♣"][:seats]), []

    monkeypatch.setitem(vars(GAMES["durak"]), "start", start)


def berlin(text):
    return datetime.fromisoformat(text).replace(tzinfo=BERLIN)


def stamp(text, style="F"):
    return f"<t:{berlin(text).timestamp():.0f}:{style}>"


async def wait_until(club, text):
    await club.wait((berlin(text) - club.env.now()).total_seconds())


def crowd(club, count):
    return [club.member(f"Player {number}") for number in range(1, count + 1)]


async def plan_it(host, command="tournament", **options):
    """In Berlin's time. Gives the host's page, or the refusal."""
    game = {"game": "durak"} if command == "tournament" else {}
    page = (await host.slash(command, **game | options)).last
    if "Your time zone" in page.labels:
        (berlin_now,) = (
            each["label"] for each in page.control("Your time zone")["options"] if "Berlin" in each["label"]
        )
        await host.select(page, "Your time zone", berlin_now)
    return page.now()


def posts(club, title="Cup"):
    """One for each date, oldest first."""
    return [seen for seen in club.messages(club.channel) if seen.text.startswith(f"### {title}\n")]


def post(club, title="Cup"):
    return posts(club, title)[-1]


def row_of(club, tournament_id=1):
    return club.read(lambda session: session.get(TournamentRow, tournament_id))


def plan_of(club, tournament_id=1):
    return tournaments.plan_of(row_of(club, tournament_id))


def every(club, model):
    return club.read(lambda session: session.exec(select(model).order_by(*model.__table__.primary_key)).unique().all())


def open_tables(club):
    return [stored(club, table_id).row for table_id in sorted(club.read(tables.ROWS.open_on_shards))]


async def tap_all(players, club, label):
    for player in players:
        await player.click(club.showing(label), label)


async def manage(host, title="Cup"):
    return (await host.click(post(host.club, title), "Manage")).last


async def play_table(club, row, absent=()):
    """Each makes the first move on offer, until the table ends or waits for someone who is `absent`."""
    place = club.thread_with(row.place_id)
    for _ in range(30):
        table = stored(club, row.id)
        awaited = [club.people[table.row.seats[number].person.user_id] for number in table.waiting]
        if not (present := [player for player in awaited if player not in absent]):
            return
        panel = (await present[0].slash("hand", place)).last
        for control in panel.of_kind("move")[:1]:
            await present[0].click(panel, control)
        await club.wait(2 * (not panel.of_kind("move")))


async def play_round(club, absent=()):
    for row in open_tables(club):
        await play_table(club, row, absent)
    await club.wait(11)


async def play_to_the_end(club, tournament_id=1):
    for _ in range(12):
        if row_of(club, tournament_id).status != "playing":
            return
        await play_round(club)
    raise AssertionError("it did not end")


async def set_seasons(boss, length):
    page = (await boss.click((await boss.slash("settings")).last, "Seasons")).last
    return await boss.select(page, "A season's length", length)


async def keep_live(boss, **options):
    await boss.click((await boss.slash("leaderboard", **options)).last, "☐ Keep live here")
    return boss.club.showing("Remove")
