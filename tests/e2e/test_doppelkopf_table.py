"""Doppelkopf at a table, through commands and clicks."""

import json
from random import Random

import pytest

from bot.tables.computers import Computers
from engine.doppelkopf.game import DOPPELKOPF
from engine.doppelkopf.ledger import ledger_of
from engine.doppelkopf.play.state import Phase
from storage import tournaments
from storage.models import TournamentRow
from tests.doppelkopf import after, dealt, settled
from tests.e2e.tables import deal, is_over, moves_made, open_game, seats_page, stored, to_the_champion
from tests.e2e.test_club import pick, verify

pytestmark = pytest.mark.slow

ONE_QUEEN_EACH = ("CQ CA C9 S9 H9 D9", "CQ CT C9", "CK", "CK")


async def sit_down(club, players, state, **how):
    return await deal(club, players, state, "doppelkopf", **how)


def table_of(club):
    return stored(club).state.table


def dully_played(seats):
    """Each position of a session in which everyone does the first thing that they may."""
    state = dealt(seats=seats)
    while state.table.deal.awaited:
        yield state
        seat = state.table.deal.awaited[0]
        state, _ = DOPPELKOPF.apply(state, seat, DOPPELKOPF.legal(state, seat)[0])


def scored():
    return next(state for state in dully_played(4) if state.table.deal.phase is Phase.SCORED)


def before_the_last_card(seats):
    return list(dully_played(seats))[-1]


async def move(club, players, rng):
    """One tap by someone who is waited for."""
    player = players[next(iter(stored(club).waiting))]
    panel = player.panel
    control = "Gesund" if "Gesund" in panel.labels else rng.choice(panel.of_kind("move"))
    assert "⚠" not in (await player.click(panel, control)).text


async def play_until(club, players, is_reached, rng):
    for _ in range(400):
        if is_reached(table_of(club)):
            return
        await move(club, players, rng)
    raise AssertionError("the session never got there")


def has_ended(table):
    return table.deal.phase is Phase.OVER


def all_seen_by(player):
    return [(seen.text, seen.alt, seen.controls, seen.files and seen.file) for seen in player.sees()]


async def test_with_a_computer_named_it_deals_at_once_against_three(club):
    anna = club.member("Anna")
    await anna.slash("play", game="doppelkopf", computer="easy")
    assert [seat.level for seat in stored(club).row.seats if not seat.person] == ["easy"] * 3
    await anna.click(anna.panel, "Gesund")
    await club.wait(30)
    assert list(stored(club).waiting) == [0] and anna.panel.of_kind("move")


async def test_the_game_and_the_pad_have_names_of_their_own_and_a_lone_player_has_statistics(club):
    anna = club.member("Anna")
    await sit_down(club, [anna], before_the_last_card(4), computers=3)
    for _ in range(3):
        for card in anna.panel.of_kind("move"):
            await anna.click(anna.panel, card)
        await club.wait(2)
    assert is_over(club) and "Kontra" in (await anna.slash("stats", game="doppelkopf")).read
    headings = [(await anna.slash("leaderboard", game=key)).read.splitlines()[0] for key in ("doppelkopf", "doko")]
    assert headings == ["### Doppelkopf · All time", "### Doppelkopf pad · All time"]


async def test_three_cannot_start_and_a_sixth_cannot_join(club):
    anna, *others = club.members(6)
    lobby = (await anna.slash("play", game="doppelkopf")).last
    for player in others[:2]:
        await player.click(lobby.now(), "Join")
    assert "needs 4" in (await anna.click(lobby.now(), {"custom_id": "1:start:1::", "type": 2})).text
    for player in others[2:4]:
        await player.click(lobby.now(), "Join")
    await others[4].click(lobby.now(), lobby.control("Join"))
    assert len(stored(club).row.seats) == 5


async def test_a_call_asks_once_is_made_out_of_turn_and_leaves_the_clock_alone(club):
    anna, ben, cem, _ = players = club.members(4)
    await sit_down(club, players, settled(*ONE_QUEEN_EACH))
    began, card = stored(club).row.seats[0].since, (anna.panel, anna.panel.control("A♣"))
    await club.wait(20)
    await ben.click(ben.panel, "Re")
    assert not moves_made(club) and "Cancel" in ben.panel.labels
    question = ben.panel
    await club.settle(ben.press(question, "Re!"), ben.press(question, "Re!"))
    assert "Ben calls **Re**" in cem.panel.text
    await anna.click(anna.panel, next(label for label in anna.panel.labels if "90" in label))
    await anna.click(anna.panel, next(label for label in anna.panel.labels if label.endswith("!")))
    assert moves_made(club) == [(1, "c.1"), (0, "c.2")] and stored(club).row.seats[0].since == began
    await anna.click(*card)
    assert moves_made(club)[-1] == (0, "p.CA"), "a card that was tapped as the calls came in still counts"


@pytest.fixture
def searches(monkeypatch):
    """For each search that has begun, its seat and how many calls it knew of."""
    begun = []

    async def choose(computers, table, seat, level):
        begun.append((seat, len(table.state.table.deal.calls)))
        return DOPPELKOPF.legal(table.state, seat)[0]

    monkeypatch.setattr(Computers, "choose", choose)
    return begun


async def against_hard(club, monkeypatch, players, state):
    monkeypatch.setitem(vars(DOPPELKOPF), "start", lambda *_: (state, []))
    host, *guests = players
    lobby = (await host.slash("play", game="doppelkopf")).last
    for guest in guests:
        await guest.click(lobby.now(), "Join")
    for _ in range(4 - len(players)):
        await host.select(await seats_page(host, lobby), "Add a computer by level", "hard")
    await host.click(lobby.now(), "Start")
    for player in players:
        await player.slash("hand", club.thread)


@pytest.mark.parametrize("people", [1, 2])
async def test_hard_hears_a_call_that_is_made_during_its_pause_and_pauses_anew(club, monkeypatch, searches, people):
    anna, *_ = players = club.members(people)
    await against_hard(club, monkeypatch, players, settled(*ONE_QUEEN_EACH, first=3))
    await anna.click(anna.panel, "Re")
    await club.wait(1)
    await anna.click(anna.panel, "Re!")
    assert searches == [(3, 0), (3, 1)]
    await club.wait(1)
    assert moves_made(club) == [(0, "c.1")]
    await club.wait(1)
    assert [seat for seat, _ in moves_made(club)] == [0, 3] and len(searches) == 2


@pytest.mark.parametrize("people", [1, 2])
async def test_hard_computers_all_weigh_their_reservations_during_one_pause(club, monkeypatch, searches, people):
    anna, *_ = players = club.members(people)
    await against_hard(club, monkeypatch, players, dealt())
    await anna.click(anna.panel, "Gesund")
    thinking = [(seat, 0) for seat in range(people, 4)]
    assert searches == thinking and len(moves_made(club)) == 1
    await club.wait(1.6)
    assert searches == thinking and [seat for seat, _ in moves_made(club)] == [0, *range(people, 4)]


async def test_between_deals_there_is_no_replay_and_no_record_since_the_seed_gives_the_next_hands(club):
    anna, *_ = players = club.members(4)
    await sit_down(club, players, scored())
    for control in ("replay:1:open.:0", "record:1:.:"):
        answer = await anna.click(club.board(), {"custom_id": f"1:{control}", "type": 2})
        assert "Only a finished game" in answer.text
    export = (await anna.click((await anna.slash("privacy")).last, "Export my data")).last.file
    assert stored(club).row.seed.encode() not in export and not json.loads(export)[0]["pads"]


async def test_weighing_a_call_or_a_solo_shows_to_nobody_else(club):
    anna, ben, *_ = players = club.members(4)
    await sit_down(club, players, dealt(*ONE_QUEEN_EACH))
    await club.wait(2)
    before = all_seen_by(anna)
    await ben.click(ben.panel, ben.panel.of_kind("pick")[0])
    await club.wait(2)
    assert all_seen_by(anna) == before
    await ben.click(ben.panel, "↻")
    for player in players:
        await player.click(player.panel, {"custom_id": "1:move:1:1:r.gesund", "type": 2})
    await club.wait(2)
    before = all_seen_by(anna)
    for label in ("Re", "Cancel"):
        await ben.click(ben.panel, label)
        await club.wait(2)
        assert all_seen_by(anna) == before


async def test_an_only_legal_card_waits_for_its_tap_even_in_a_slow_game(club):
    players = club.members(4)
    state = after(settled("HA HA HK HK", "H9", "H9"), "HA")
    await sit_down(club, players, state, pace="relaxed")
    await club.wait(3600)
    assert [control["label"] for control in players[1].panel.of_kind("move")] == ["9♥"] and not moves_made(club)


async def test_the_one_who_sits_out_sees_no_hand_and_is_not_called(club):
    players = club.members(5)
    await sit_down(club, players, dealt(seats=5))
    dealer = players[table_of(club).deal.dealer]
    await club.wait(40)
    assert not dealer.panel.of_kind("move") and "Your trumps" not in dealer.panel.alt
    assert "Your trumps" in players[0].panel.alt
    assert not any(f"<@{dealer.id}>" in ping.text for ping in club.pings()) and club.pings()
    assert "sit" in (await dealer.click(dealer.panel, players[0].panel.control("Gesund"))).text


@pytest.mark.parametrize(
    ("seats", "state", "told"),
    [
        (5, dealt(seats=5), [0, 1, 2, 3]),
        (4, dealt(pflichtsolo=True), []),
        (4, settled(*ONE_QUEEN_EACH), []),
    ],
    ids=["five", "vorfuehrung", "settled"],
)
async def test_only_those_who_may_yet_find_a_partner_are_told_to(club, seats, state, told):
    players = club.members(seats)
    await sit_down(club, players, state)
    assert [seat for seat, player in enumerate(players) if "Find your partner" in player.panel.text] == told


async def test_an_early_end_says_why_someone_who_left_comes_last(club):
    players = club.members(4)
    await sit_down(club, players, scored())
    totals = ledger_of(table_of(club).pad).totals
    leaver = players.pop(best := max(totals, key=totals.get))
    question = (await leaver.click((await leaver.click(club.board(), "More")).last, "Leave")).last
    await leaver.click(question, question.of_kind("leave")[0])
    await players[0].click((await players[0].click(club.board(), "More")).last, "Propose to end")
    for player in players[1:]:
        await player.click(club.messages(club.thread)[-1], "End it")
    await club.wait(2)
    text = club.board().text
    assert f"{leaver.name} left, which is a loss" in text and text.endswith(f"**{leaver.name}** · +{totals[best]}")
    assert "lost, left" in (await leaver.slash("history")).text


async def test_the_pause_between_deals_ends_when_all_are_ready(club):
    anna, ben, cem, dana = players = club.members(4)
    await sit_down(club, players, scored())
    await anna.click(club.board(), "Ready")
    for player in (ben, cem):
        await player.click(player.panel, "Ready")
    assert table_of(club).number == 1 and "Ready" not in ben.panel.labels
    await dana.click(dana.panel, "Ready")
    assert table_of(club).number == 2 and all("Gesund" in player.panel.labels for player in players)


async def test_the_pause_between_deals_ends_by_itself_and_nobody_is_pinged_or_late(club):
    anna, _ = players = club.members(2)
    await sit_down(club, players, scored(), computers=2)
    await club.wait(20)
    assert table_of(club).number == 1 and not club.pings() and set(stored(club).waiting) == {0, 1}
    await club.wait(8)
    assert "Gesund" in anna.panel.labels and not any(seat.late for seat in stored(club).row.seats)


async def test_someone_who_plays_alone_reads_the_value_for_as_long_as_they_like(club):
    anna = club.member("Anna")
    await sit_down(club, [anna], scored(), computers=3)
    await club.wait(600)
    assert table_of(club).number == 1
    await anna.click(anna.panel, "Ready")
    assert table_of(club).number == 2


async def test_four_people_finish_a_session_which_is_rated_replayed_and_verified(club, tmp_path):
    anna, *_ = players = club.members(4)
    await open_game(club, players, "doppelkopf")
    await play_until(club, players, has_ended, Random(4))
    await club.wait(2)
    pad = table_of(club).pad
    best = players[ledger_of(pad).standings()[0][1]]
    assert is_over(club) and len(pad.rounds) == 4 and best.name in club.board().text
    assert "played 1 · won 1" in (statistics := (await best.slash("stats")).read) and "Kontra" in statistics
    ratings = (await anna.slash("leaderboard", game="doppelkopf")).read
    assert min(players, key=lambda player: ratings.index(player.name)) is best

    replay = (await pick(anna, (await anna.slash("history")).last, 0)).last
    await anna.click(replay, "Replay")
    await anna.select(replay.now(), "Jump to…", "Deal 3")
    for label in ("Trick »", "Trick »", "Trick »", "« Trick"):
        await anna.click(replay.now(), label)
    assert "Deal 3 · Trick 2" in replay.now().text and all(f"{each.name}**: " in replay.now().text for each in players)
    record = json.loads((await anna.click(replay.now(), "Download")).last.file)
    assert verify(tmp_path, record)[0] == 0


async def test_five_people_finish_a_session_across_restarts_and_each_sits_out_once(club):
    players, rng = club.members(5), Random(5)
    await open_game(club, players, "doppelkopf", rules="pub")
    for stop in (
        lambda table: table.number == 2 and len(table.deal.laid) == 2,
        lambda table: table.number == 3 and table.deal.phase is Phase.SCORED,
    ):
        await play_until(club, players, stop, rng)
        before = stored(club).state
        await club.restart(down_for=300)
        assert stored(club).state == before and not any(seat.late for seat in stored(club).row.seats)
        for player in players:
            await player.click(player.panel, "↻")
    await play_until(club, players, has_ended, rng)
    await club.wait(2)
    pad = table_of(club).pad
    assert sorted(min({*range(5)} - {*row.players}) for row in pad.rounds) == [*range(5)]
    assert is_over(club) and sum(ledger_of(pad).totals.values()) == 0


async def test_a_session_that_ends_early_keeps_its_deals_and_its_record_verifies(club, tmp_path):
    anna, *others = players = club.members(4)
    await open_game(club, players, "doppelkopf")
    await play_until(club, players, lambda table: table.number == 2 and table.deal.tricks, Random(1))
    await anna.click((await anna.click(club.board(), "More")).last, "Propose to end")
    for player in others:
        await player.click(club.messages(club.thread)[-1], "End it")
    await club.wait(2)
    assert "agreed to end" in club.board().text and "1 deal" in (await anna.slash("doko list")).text
    replay = (await pick(anna, (await anna.slash("history")).last, 0)).last
    await anna.click(replay, "Replay")
    await anna.click(replay.now(), "End")
    record = json.loads((await anna.click(replay.now(), "Download")).last.file)
    assert verify(tmp_path, record)[0] == 0
    assert "stop before" in verify(tmp_path, record | {"moves": record["moves"][:9]})[1]


@pytest.mark.parametrize(("entrants", "size"), [(7, None), (6, 5)])
async def test_a_tournament_finds_its_champion(club, monkeypatch, entrants, size):
    def notice():
        return next(seen for seen in reversed(club.messages(club.channel)) if "Doppelkopf tournament\n" in seen.text)

    endings = {seats: before_the_last_card(seats) for seats in DOPPELKOPF.seats}
    monkeypatch.setitem(vars(DOPPELKOPF), "start", lambda seats, *_: (endings[seats], []))
    host, *others = players = club.members(entrants)
    await host.slash("tournament", game="doppelkopf", **({"size": size} if size else {}))
    for player in others:
        await player.click(notice(), "Sign up")
    await host.click(notice(), "Start")
    assert await to_the_champion(club, players, notice)
    plan = club.read(lambda session: tournaments.plan_of(session.get(TournamentRow, 1)))
    assert len(plan.heats) == 3 and all(len(stored(club, table).row.seats) >= 4 for table in (1, 2, 3))
