"""However a table's people come and go, every screen tells the one result that is on record."""

import re
from contextlib import suppress
from random import Random

import pytest

from engine.ratings import Skill
from engine.registry import GAMES
from storage import tournaments
from storage.models import Ranking, TournamentRow
from tests.e2e.tables import behind_more, cast, give_up, on_record, stored
from tests.positions import position

HANDS = ("9♠ 9♣ K♦", "6♦ 7♦ 10♠", "8♦ A♥ J♣", "10♦ J♦ 6♥")
SEATINGS = ((2, "standard"), (3, "standard"), (4, "standard"), (4, "teams"))


async def begin(club, monkeypatch, rng, size, rules):
    """The first table of a knockout. Gives its place, and its players by seat."""
    state = position(*rng.sample(HANDS, size), teams=rules == "teams")
    monkeypatch.setitem(vars(GAMES["durak"]), "start", lambda *_: (state, []))
    host, *others = entrants = [club.member(f"Player {letter}") for letter in "ABCDEFGH"[: 2 * size]]
    await host.slash("tournament", game="durak", size=size, rules=rules)
    for other in others:
        await other.click(club.showing("Sign up"), "Sign up")
    await host.click(club.showing("Start"), "Start")
    await club.wait(1)
    row, by_id = stored(club).row, {player.id: player for player in entrants}
    place = next(thread for thread in club.channel.threads if thread.id == row.place_id)
    return place, [by_id[seat.person.user_id] for seat in row.seats]


async def do_anything(club, rng, place, player):
    more = (await player.click(club.board(place), "More")).last
    questions = [seen for seen in club.messages(place) if seen.of_kind("vote", "end", "win")]
    offered = [label for label in ("Leave", "Resign", "☐ Autopilot", "Propose to end") if label in more.labels]
    match rng.choices(["move", "wait", "more", "answer"], [4, 2, 2 * bool(offered), 6 * bool(questions)])[0]:
        case "move":
            with suppress(IndexError):
                panel = (await player.slash("hand", place)).last
                await player.click(panel, rng.choice([each for each in panel.of_kind("move") if "options" not in each]))
        case "wait":
            await club.wait(rng.choice([2, 91]))
        case "more":
            way = rng.choice(offered)
            await (give_up if way in ("Leave", "Resign") else behind_more)(club, player, way, place)
        case "answer":
            question = rng.choice(questions)
            await cast(player, question, rng.choice(question.labels))


def check_the_result(board, players, record):
    winners = {result.seat for result in record if (result.place, result.verdict) == (1, "won")}
    losers = {result.seat for result in record if result.verdict == "lost"}
    for sentence in board.text.splitlines()[0].removesuffix("!").split("!"):
        named = {seat for seat, player in enumerate(players) if player.name in sentence}
        assert named == (losers if "fool" in sentence and named else winners)
    for result in record:
        assert not result.remark or re.search(f"(?m)^.*{players[result.seat].name}.*(a loss|cannot win)", board.text)


async def check_history_and_statistics(player, result):
    assert re.search(rf"\*\*Durak [^*]+\*\* · {result.verdict}\b", (await player.slash("history")).text)
    statistics = (await player.slash("stats")).last.alt
    counts = " · ".join(f"{verdict} {int(result.verdict == verdict)}" for verdict in ("won", "lost", "drawn"))
    assert f"played 1 · {counts}" in statistics


def check_the_ratings(club, record):
    """All were newcomers."""
    skills = {
        each.seat: club.read(lambda s, id=each.person_id: s.get(Ranking, (id, "durak", "")).mu) for each in record
    }
    for one in record:
        assert all(skills[one.seat] > skills[other.seat] for other in record if one.place < other.place)
    assert record[0].place == record[-1].place or skills[record[-1].seat] < Skill().mu < skills[record[0].seat]


def check_the_tournament(club, record):
    plan = club.read(lambda session: tournaments.plan_of(session.get(TournamentRow, 1)))
    heat, stayed = plan.rounds[0][0], [each for each in record if each.remark in (None, "carried")]
    assert heat.table_id == 1 and all(heat.places[heat.players.index(each.person_id)] == each.place for each in record)
    assert heat.advancing and set(heat.advancing) <= {each.person_id for each in stayed if each.place == 1}
    assert len(heat.players) > 2 or len(heat.advancing) == 1


@pytest.mark.with_drawn_seats
@pytest.mark.parametrize("seed", [*range(4), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(4, 48))])
async def test_result_history_statistics_ratings_and_tournament_agree(club, monkeypatch, seed):
    rng = Random(seed)
    place, players = await begin(club, monkeypatch, rng, *SEATINGS[seed % len(SEATINGS)])
    while (row := stored(club).row).status == "playing":
        await do_anything(club, rng, place, players[rng.choice([s.number for s in row.seats if s.control != "left"])])
    await club.wait(11)
    record = on_record(club)
    assert {each.seat for each in record if each.verdict == "lost"} >= {s.number for s in row.seats if s.gave_up}
    if not record:
        assert "Rematch" not in club.board(place).labels
        assert all(["no such game" in (await player.slash("history")).text for player in players])
        return
    check_the_result(club.board(place), players, record)
    for result in record:
        await check_history_and_statistics(players[result.seat], result)
    check_the_ratings(club, record)
    check_the_tournament(club, record)
