"""The pad that a session of Doppelkopf at a table leaves behind."""

import json
from dataclasses import replace
from random import Random

import pytest
from sqlmodel import delete, select

from bot import phone
from bot.games import SCREENS
from bot.games.lesson import Lesson
from bot.pads.screens.played import played_screen
from bot.pads.stored import StoredPad
from bot.tables.screens.result import result_screen
from bot.wording import say_in
from engine.chance import seed_from
from engine.doppelkopf.game import DOPPELKOPF
from engine.doppelkopf.ledger import ledger_of
from engine.doppelkopf.play.actions import MakeCall, Reserve
from engine.doppelkopf.play.cards import Reservation
from storage import privacy
from storage.models import PadRow, Post, Ranking, Result, Row, TableRow
from storage.sheets import reading
from tests.doppelkopf import dealt
from tests.driver import form_fields
from tests.e2e import pads
from tests.e2e.tables import deal, is_over, stored

COUNTS = "It counts for the server's points table."


def two_tricks_left(number=1, seats=4, **options):
    """Of that deal."""
    state, rng, gesund = dealt(seats=seats, **options), Random(1), Reserve(Reservation.GESUND)
    while (state.table.number, len(state.table.deal.tricks)) != (number, 10):
        seat = state.table.deal.awaited[0]
        legal = [action for action in DOPPELKOPF.legal(state, seat) if not isinstance(action, MakeCall)]
        state, _ = DOPPELKOPF.apply(state, seat, gesund if gesund in legal else rng.choice(legal))
    return state


async def sit_down(club, players, state=None, **how):
    return await deal(club, players, state or two_tricks_left(one_deal=True), "doppelkopf", **how)


def card_on(panel):
    return next(control for control in panel.of_kind("move") if ":p." in control["custom_id"])


async def finish_the_deal(club, players):
    by_id = {player.id: player for player in players}
    for _ in range(40):
        if not (table := stored(club)).waiting:
            await club.wait(2)
            return
        seat = table.row.seats[next(iter(table.waiting))]
        if seat.control == "person":
            player = by_id[seat.person.user_id]
            await player.click(player.panel, card_on(player.panel))
        else:
            await club.wait(2)
    raise AssertionError("the deal did not end")


async def played(club, players, state=None, **how):
    place = await sit_down(club, players, state, **how)
    await finish_the_deal(club, players)
    return place


async def behind_more(club, player, label):
    return await player.click((await player.click(club.board(), "More")).last, label)


async def from_the_list(player):
    listing = (await player.slash("doko list")).last
    (menu,) = listing.of_kind("pad.list")
    return (await player.select(listing, menu["placeholder"], menu["options"][0]["label"])).last


def rows(club, model):
    return club.read(lambda session: session.exec(select(model)).unique().all())


def totals(club):
    return list(ledger_of(stored(club).state.table.pad).totals.values())


async def points_table(player):
    return (await player.slash("leaderboard", game="doko")).read


async def test_a_session_of_people_is_one_pad_that_counts_once_and_posts_nothing(club):
    anna, ben, *_ = players = club.members(4)
    await played(club, players)
    public = [seen.id for seen in club.messages()]
    await club.restart()
    await club.wait(60)
    assert "1 deal · at a table**: Anna, Ben, Cem, Dana" in (await ben.slash("doko list")).text
    pad = await from_the_list(ben)
    assert COUNTS in pad.text and pad.labels == ["See how a value came about", "Result", "Export", "Back"]
    assert len(rows(club, PadRow)) == 1 and [seen.id for seen in club.messages()] == public
    assert "pad" not in {post.kind for post in rows(club, Post)}
    assert totals(club)[0] and f"Anna: Points {totals(club)[0]:+}, Evenings 1.".replace("-", "−") in await points_table(
        anna
    )

    (menu,) = (await anna.slash("history")).last.of_kind("history.pick")
    assert [option["value"] for option in menu["options"]] == ["doppelkopf.1"]
    statistics = (await anna.slash("stats")).read
    assert statistics.count("played 1") == 1 and statistics.count("1 ahead") + statistics.count("1 behind") == 2


@pytest.mark.slow
async def test_its_points_add_up_with_those_of_a_pad_that_was_kept_by_hand(club):
    anna, ben, *_ = players = club.members(4)
    await played(club, players)
    form = await anna.slash("doko start")
    assert not any(field.get("default_values") or field.get("value") for field in form_fields(form))
    thread = await pads.start_pad(club, anna, "Xaver\nYvonne", members=[anna, ben])
    await anna.slash("doko round", thread, winners="Anna, Ben", points=50)
    await anna.slash("doko finish", thread)
    assert f"Anna: Points +{50 + totals(club)[0]}, Evenings 2." in await points_table(anna)


@pytest.mark.slow
async def test_nobody_can_change_or_reopen_it(club):
    anna, *_ = players = club.members(4)
    place, boss = await played(club, players), club.member("Boss", manager=True)
    before = rows(club, PadRow)[0].model_dump()
    for player in (anna, boss):
        pad = await from_the_list(player)
        answers = [await player.slash(f"doko {command}", place) for command in ("reset", "finish")]
        answers.append(await player.slash("doko round", place, winners="Anna, Ben"))
        for control in ("reopen:1::", "undo:1:1:", "enter:1::", "seating:1::", "rename:1::", "free:1::"):
            answers.append(await player.click(pad, {"custom_id": f"1:pad.{control}", "type": 2}))
        assert [answer.text for answer in answers if "cannot be changed" not in answer.text] == []
        preview = await player.slash("doko import", place, file=("a.csv", b"A,B,C,D\n1,1,-1,-1\n"))
        assert "Replace the pad" not in preview.last.labels
    assert rows(club, PadRow)[0].model_dump() == before


@pytest.mark.slow
async def test_computers_are_named_and_the_file_imports_again(club):
    anna, namesake = club.member("Anna"), club.member("Computer 1")
    state = two_tricks_left(15, seats=5, turns=3, bock=True)
    place = await played(club, [anna, namesake], state, computers=3)
    pad = await from_the_list(anna)
    assert "does not count for the server's points table, because a computer had a seat" in pad.text
    assert "No pad has been finished" in await points_table(anna)
    file = (await anna.slash("doko export", place)).last.file
    assert file == (await anna.click(pad, "Export")).last.file
    sheet = reading.read(file)
    assert list(sheet.names) == ["Anna", namesake.actor.user.name, "Computer 1", "Computer 2", "Computer 3"]
    ours, theirs = (ledger_of(each).lines for each in (stored(club).state.table.pad, sheet.pad))
    assert len(ours) == 15 and [line.scores for line in theirs] == [line.scores for line in ours]
    preview = (await anna.slash("doko import", file=("session.csv", file))).last
    assert "pad is open" in (await anna.click(preview, "Open as a new pad")).text
    assert list(pads.totals(club).values()) == totals(club)


@pytest.mark.slow
async def test_every_page_and_every_value_can_be_read_afterwards(club):
    (anna,) = club.members(1)
    await played(club, [anna], two_tricks_left(16, turns=4))
    pad = await from_the_list(anna)
    await anna.click(pad, "‹ Older")
    (menu,) = pad.now().of_kind("pad.sum")
    assert [option["value"] for option in menu["options"]] == ["4", "3", "2", "1"]
    await anna.select(pad.now(), menu["placeholder"], menu["options"][-1]["label"])
    table = stored(club).state.table
    eyes = sum(table.summaries[0].eyes[seat] for seat in table.pad.rounds[0].party)
    assert pad.now().alt.startswith("Deal 1 of 16") and f"Re, {eyes} eyes" in pad.now().alt
    await anna.click(pad.now(), "Sheet")
    assert pad.now().of_kind("pad.sum") == [menu]
    await anna.click(pad.now(), "Result")
    assert pad.now().alt.startswith("1. ")
    for label in ("Export", "Back", "Back"):
        await anna.click(pad.now(), label)
    assert "Doppelkopf pads" in pad.now().text

    kept = club.read(StoredPad.load, 1)
    ended, say = replace(stored(club), pad_id=1), say_in("de")
    for screen in (played_screen(kept, "list", "", say), result_screen(ended, say, is_private=True)):
        assert phone.height(screen) <= phone.HEIGHT and len(phone.as_read(screen.text)) <= phone.MOST_TEXT


@pytest.mark.slow
@pytest.mark.parametrize(("number", "kept"), [(1, 0), (3, 1)])
async def test_a_session_that_ends_early_keeps_its_finished_deals(club, number, kept):
    anna, *_ = players = club.members(4)
    await sit_down(club, players, two_tricks_left(number), panels=False)
    boss = club.member("Boss", manager=True)
    question = (await behind_more(club, boss, "End as manager")).last
    await boss.click(question, question.of_kind("end.manager")[0])
    assert stored(club).row.status == "closed" and len(rows(club, PadRow)) == kept
    assert ("2 deals · at a table" in (await anna.slash("doko list")).text) == bool(kept)
    assert ("Evenings 1." in await points_table(anna)) == bool(kept)
    assert ("Last deal" in club.board().labels) == bool(kept)
    if kept:
        assert club.board().alt.startswith("1. ")
        assert (await anna.click(club.board(), "Last deal")).last.alt.startswith("Deal 2 of 4")


@pytest.mark.slow
async def test_the_result_leads_to_the_last_deals_value_and_the_sheet(club):
    (anna,) = club.members(1)
    await played(club, [anna], two_tricks_left(4))
    panel = anna.panel
    result = panel.text
    assert panel.alt.startswith("1. ")
    await anna.click(panel, "Last deal")
    assert panel.now().alt.startswith("Deal 4 of 4") and panel.now().labels == ["Sheet", "Back"]
    await anna.click(panel.now(), "Sheet")
    assert panel.now().alt.startswith("Totals: ")
    await anna.click(panel.now(), "Back")
    assert panel.now().text == result
    await club.restart()
    await anna.click(panel.now(), "Last deal")
    await anna.click(panel.now(), "Back")
    assert "Last deal" in panel.now().labels
    onlooker = club.member("Olga")
    assert (await onlooker.click(club.board(), "Last deal")).last.labels == ["Sheet"]
    assert "won as Kontra" in (await anna.slash("stats")).read


@pytest.mark.slow
async def test_a_table_of_a_tournament_counts(club, monkeypatch):
    anna, *others = players = club.members(4)
    state = two_tricks_left(one_deal=True)
    monkeypatch.setitem(vars(DOPPELKOPF), "start", lambda *_: (state, []))
    await anna.slash("tournament", game="doppelkopf")
    (notice,) = (seen for seen in club.messages(club.channel) if "Sign up" in seen.labels)
    for player in others:
        await player.click(notice.now(), "Sign up")
    await anna.click(notice.now(), "Start")
    await club.wait(1)
    for player in players:
        await player.slash("hand", club.thread)
    await finish_the_deal(club, players)
    assert stored(club).row.tournament_id and COUNTS in (await from_the_list(anna)).text
    assert (await points_table(anna)).count("Evenings 1.") == 4


@pytest.mark.slow
async def test_a_practice_session_does_not_count(club):
    anna, *_ = players = club.members(4)
    await played(club, players, practice=True)
    assert "because it was for practice" in (await from_the_list(anna)).text
    assert "No pad has been finished" in await points_table(anna)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("people", "how", "why"), [(1, {}, "a computer had a seat"), (4, {"practice": True}, "it was for practice")]
)
async def test_a_session_in_which_a_hint_was_used_does_not_count(club, people, how, why):
    players = club.members(people)
    await sit_down(club, players, **how)
    while (seat := next(iter(stored(club).waiting))) >= people:
        await club.wait(2)
    player = players[seat]
    await player.click(player.panel, "Hint")
    assert "💡 Hint: **Play " in player.panel.text
    await finish_the_deal(club, players)
    assert f"because {why}" in (await from_the_list(player)).text
    assert "No pad has been finished" in await points_table(player)


@pytest.mark.slow
async def test_a_session_that_counts_gives_no_hint(club):
    players = club.members(4)
    await sit_down(club, players)
    player = players[next(iter(stored(club).waiting))]
    assert "Hint" not in player.panel.labels
    assert "only for practice" in (await player.click(player.panel, {"custom_id": "1:hint:1::", "type": 2})).text
    await finish_the_deal(club, players)
    assert COUNTS in (await from_the_list(player)).text


@pytest.mark.slow
async def test_hints_alone_would_keep_a_session_from_counting(club):
    """No table offers them unless it is left out for another reason too, so this one is marked directly."""
    anna, *_ = players = club.members(4)
    await sit_down(club, players)
    with club.env.bot.workers.database.writing() as session:
        session.get(TableRow, 1).assisted = True
    await finish_the_deal(club, players)
    assert "because hints were used" in (await from_the_list(anna)).text
    assert "No pad has been finished" in await points_table(anna)


@pytest.mark.slow
async def test_a_session_does_not_count_if_someone_has_left(club):
    anna, *others = club.members(4)
    await sit_down(club, [anna, *others])
    question = (await behind_more(club, anna, "Leave")).last
    await anna.click(question, question.of_kind("leave")[0])
    await finish_the_deal(club, others)
    assert "because someone left" in (await from_the_list(anna)).text
    assert "No pad has been finished" in await points_table(anna)


@pytest.mark.slow
async def test_a_session_does_not_count_if_the_computer_played_for_someone(club):
    anna, *others = club.members(4)
    await sit_down(club, [anna, *others])
    await behind_more(club, anna, "☐ Autopilot")
    await finish_the_deal(club, others)
    assert "because the computer made most of someone's moves" in (await from_the_list(anna)).text
    assert "No pad has been finished" in await points_table(anna)


@pytest.mark.slow
async def test_a_lesson_leaves_no_pad(club, monkeypatch):
    (anna,), state = club.members(1), two_tricks_left(one_deal=True)
    short = Lesson(seed=seed_from(0), ideas=(), tips=lambda _: (), seats=4, options={"one_deal": True})
    monkeypatch.setattr(SCREENS["doppelkopf"], "lesson", short)
    monkeypatch.setitem(vars(DOPPELKOPF), "start", lambda *_: (state, []))
    await anna.slash("learn", game="doppelkopf")
    await finish_the_deal(club, [anna])
    assert stored(club).row.status == "finished" and not rows(club, PadRow)


@pytest.mark.slow
async def test_the_result_and_the_pad_are_saved_together_or_not_at_all(club, monkeypatch, errors):
    players = club.members(4)
    await sit_down(club, players)

    def fail(*_):
        raise RuntimeError

    with monkeypatch.context() as patch:
        patch.setattr("bot.pads.played.put_on_record", fail)
        for _ in range(4):
            player = players[next(iter(stored(club).waiting))]
            answer = await player.click(player.panel, card_on(player.panel))
    assert "went wrong" in answer.text
    assert len(errors.take()) == 1 and not is_over(club) and not rows(club, Result) and not rows(club, PadRow)
    await finish_the_deal(club, players)
    assert len(rows(club, PadRow)) == 1 and len(rows(club, Result)) == 8


@pytest.mark.slow
async def test_a_player_gets_it_in_their_export_and_can_be_forgotten(club):
    zoe, (anna, *others) = club.member("Zoltana"), club.members(3)
    await played(club, [zoe, anna, *others])
    assert "Zoltana" in (await from_the_list(anna)).alt
    menu = (await zoe.slash("privacy")).last
    (mine,) = json.loads((await zoe.click(menu, "Export my data")).last.file)
    assert len(mine["pads"][0]["sheet"]["rows"]) == 1
    await zoe.click(menu, "Forget me")
    await zoe.click(menu.now(), "Forget me for good")
    everything = club.read(
        lambda session: [session.execute(each.select()).all() for each in Row.metadata.sorted_tables]
    )
    assert "Zoltana" not in repr(everything) and "Zoltana" not in await points_table(anna)
    pad = await from_the_list(anna)
    assert pad.alt.startswith("Totals: Player 1 ") and COUNTS in pad.text


@pytest.mark.slow
@pytest.mark.parametrize("people", [1, 4])
async def test_who_is_forgotten_during_a_session_has_no_name_on_its_pad_and_no_ranking(club, people):
    zoe, others = club.member("Zoltana"), club.members(people - 1)
    await sit_down(club, [zoe, *others], two_tricks_left(4))
    menu = (await zoe.slash("privacy")).last
    await zoe.click(menu, "Forget me")
    await zoe.click(menu.now(), "Forget me for good")
    await finish_the_deal(club, others)
    everything = club.read(
        lambda session: [session.execute(each.select()).all() for each in Row.metadata.sorted_tables]
    )
    assert len(rows(club, PadRow)) == 1 and "Zoltana" not in repr(everything) and str(zoe.id) not in repr(everything)
    assert stored(club).row.seats[0].person_id not in [ranking.person_id for ranking in rows(club, Ranking)]
    assert (await from_the_list(club.member("Olga"))).alt.startswith("Totals: Player 1 ")


@pytest.mark.slow
async def test_it_outlives_its_table_but_not_its_server(club):
    anna, *_ = players = club.members(4)
    await played(club, players)
    workers = club.env.bot.workers
    with workers.database.writing() as session:
        session.exec(delete(TableRow))
    pad = await from_the_list(anna)
    assert "Reopen" not in pad.labels and COUNTS in pad.text
    (menu,) = pad.of_kind("pad.sum")
    await anna.select(pad, menu["placeholder"], menu["options"][0]["label"])
    assert "`+1` won" in pad.now().text
    with workers.database.writing() as session:
        privacy.erase_server(session, club.guild.id, {})
    assert not rows(club, PadRow) and not rows(club, Result)
