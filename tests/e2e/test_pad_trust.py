"""No score changes unannounced, and the usual things take few taps."""

import re

import pytest

from bot.pads.stored import StoredPad
from tests.driver import form_fields
from tests.e2e.pads import behind_more, edit, sheet, start_pad, tap, totals, work_out, write


@pytest.fixture
def anna(club):
    return club.member("Anna")


async def leaderboard(player):
    return (await player.slash("leaderboard", game="doko")).read


async def test_five_members_can_be_picked_with_no_names_typed(club):
    five = club.members(5)
    await start_pad(club, five[0], "", members=five)
    assert list(totals(club)) == [player.name for player in five]


async def test_deleting_asks_and_shows_what_else_changes_and_a_void_round_changes_nothing_else(club, anna):
    names = ["Anna", "Ben", "Cem", "Dana", "Emil"]
    await start_pad(club, anna, ", ".join(names))
    for number in range(1, 11):
        await write(anna, f"{names[number % 5]}, {names[(number + 1) % 5]}", bock=number == 4)
    before, question = totals(club), await edit(club, anna, "Round 7")
    asked = (await tap(anna, question, "Delete")).text
    assert "Round 10 becomes a Bock round: 2 points, not 1." in asked and "**Emil** deals next, not Anna" in asked
    await write(anna, "Ben, Cem", points=0)
    assert (
        "has changed since I asked" in (await tap(anna, question, "Entered by mistake")).text and totals(club) == before
    )
    await tap(anna, question, "Played, but void")
    assert totals(club) == before | {
        name: before[name] + gain for name, gain in zip(names, (2, 0, -2, -2, 2), strict=True)
    }
    assert "Round 7: void" in sheet(club).alt and "**Ben** deals next" in sheet(club).text


async def test_an_edit_that_reaches_other_rows_is_shown_first(club, anna):
    await start_pad(club, anna)
    for _ in range(2):
        await write(anna, "Anna, Ben")
    panel = await edit(club, anna, "Round 1")
    asked = (await tap(anna, panel, "☐ Start Bock", "Save")).text
    assert "Round 2 becomes a Bock round" in asked and "Bock to come: **3 rounds ×2**, not none" in asked
    await tap(anna, panel, "Cancel")
    assert totals(club)["Anna"] == 2 and "☑ Start Bock" in panel.now().labels
    await tap(anna, panel, "Save", "Save it")
    assert totals(club)["Anna"] == 3


async def test_undo_names_what_it_undoes_a_second_one_asks_and_redo_mends_both(club, anna):
    await start_pad(club, anna)
    await write(anna, "Anna, Ben", points=2)
    await write(anna, "Anna, Cem", points=5, note="close")
    assert "Anna added round 2" in sheet(club).text and "**Undo** takes that back" in sheet(club).text
    await anna.click(sheet(club), "Undo")
    assert "Round 2: Anna and Cem, 5 · “close”" in sheet(club).text
    question = (await anna.click(sheet(club), "Undo")).last
    assert "Undo “added round 1”?" in question.text and "Redo: added round 2" in question.labels
    assert totals(club)["Anna"] == 2
    await anna.click(question, "Undo it")
    await club.restart()
    await anna.click(sheet(club), "Redo: added round 1")
    twice = sheet(club)
    await club.settle(*(anna.press(twice, "Redo: added round 2") for _ in range(2)))
    assert totals(club)["Anna"] == 7 and not sheet(club).of_kind("pad.redo")
    await anna.click(sheet(club), "Undo")
    await write(anna, "Cem, Dana")
    assert not sheet(club).of_kind("pad.redo")
    await tap(anna, await edit(club, anna, "Round 1"), "4", "Save")
    assert "Round 1: Anna and Ben, 2 → Round 1: Anna and Ben, 4" in (await behind_more(club, anna, "Changes")).text


async def test_undo_after_a_guest_was_deleted_leaves_a_pad_that_can_be_finished(club, anna):
    boss = club.member("Boss", manager=True)
    await start_pad(club, anna, "Anna\nBen\nCem\nDanna")
    await write(anna, "Anna, Ben")
    await anna.submit(await behind_more(club, anna, "Rename"), player="Danna", name="Dana")
    before = sheet(club)
    await boss.click((await boss.slash("guests delete", guest="Danna")).last, "Yes, for good")
    await anna.click(before, "Undo")
    assert "have finished" in (await anna.slash("doko finish")).text and totals(club)["Dana"] == -1


async def test_outside_its_thread_a_round_goes_to_the_pad_written_on_last_and_names_it(club, anna):
    zoe = club.member("Zoe")
    season = await start_pad(club, anna, title="Season *26*")
    await club.wait(60)
    for scorer in (zoe, zoe, anna):
        await start_pad(club, scorer)
    await club.wait(60)
    assert "Season" not in (await write(anna, "Anna, Ben", season)).text
    assert rf"On **Season \*26\*** in <#{season.id}>" in (await write(anna, "Anna, Cem")).text
    assert totals(club, season)["Anna"] == 2


async def test_a_member_whose_name_was_typed_before_is_offered_the_link_and_can_confirm_it(club, anna):
    ben, cem = club.member("Ben"), club.member("Cem")
    for members in ([], [ben, cem]):
        await start_pad(club, anna, members=members)
        await write(anna, "Anna, Ben")
        offer = club.showing("Link Ben")
        await anna.slash("doko finish")
    assert len(re.findall(r"Ben \(\w+\): Points \+1", await leaderboard(anna))) == 2 and not club.mentions
    await anna.click(sheet(club), "Reopen")
    offer = club.showing("Link Ben")
    assert "Only **Ben** or a server manager" in (await anna.click(offer, "Link Ben")).text
    await ben.click((await ben.click(offer, "Link Ben")).last, "Yes, for good")
    await cem.click(offer.now(), "Not the same")
    listed = await leaderboard(anna)
    assert "Ben: Points +2, Evenings 2." in listed and listed.count(". Cem (") == 2 and offer.now() is None


async def test_the_stake_can_be_set_on_the_result(club, anna):
    thread = await start_pad(club, anna)
    await write(anna, "Anna", points=2)
    await anna.slash("doko finish")
    await anna.submit(await anna.click(club.messages(thread)[-1], "Set a stake"), value="0,25")
    results = [seen for seen in club.messages(thread) if "wins the evening" in seen.text]
    assert len(results) == 1 and results[0].text.count("pays Anna **0.50 €**") == 3


async def test_nobody_conflicts_with_themselves(club, anna):
    await start_pad(club, anna)
    panel = (await anna.click(sheet(club), "Enter round")).last
    for has_restarted in (False, True):
        await tap(anna, panel, "☐ Anna", "☐ Ben", "Save")
        await write(anna, "Anna, Ben")
        if has_restarted:
            await club.restart()
        assert "just saved" not in (await tap(anna, panel, "☐ Anna", "☐ Ben")).text
        assert "Saved" in (await tap(anna, panel, "Save")).text
    assert totals(club)["Anna"] == 6


async def test_sheet_undo_and_edit_are_at_hand_after_rounds_by_command(club, anna):
    thread = await start_pad(club, anna)
    for _ in range(3):
        answer = (await write(anna, "Anna, Ben", thread)).last
    assert answer.labels == ["Undo", "Edit", "Sheet"] and sum("Saved" in seen.text for seen in anna.sees(thread)) == 1
    await anna.click(answer, "Sheet")
    assert [seen.id for seen in anna.sees(thread) if seen.of_kind("pad.enter")] == [anna.sees(thread)[-1].id]
    panel = (await anna.click(sheet(club), "Enter round")).last
    assert {"Sheet", "Undo", "Edit"} <= set((await tap(anna, panel, "More")).last.labels)
    await tap(anna, panel, "Undo")
    assert totals(club)["Anna"] == 2 and "undid" in panel.now().text
    assert "**Round 3**" in (await tap(anna, panel, "Enter round")).text and panel.now() is None


async def test_a_finished_pad_says_what_becomes_of_the_leaderboard(club, anna):
    await start_pad(club, anna)
    await write(anna, "Anna, Ben")
    await anna.slash("doko finish")
    assert "stays on the leaderboard" in (await anna.click(sheet(club), "Reopen")).text
    assert "on the leaderboard, which changes" in (await tap(anna, await edit(club, anna, "Round 1"), "3", "Save")).text
    question = (await anna.slash("doko reset")).last
    assert "leaves the leaderboard" in question.text and "Anna: Points +1" in await leaderboard(anna)
    await anna.click(question, "Clear the pad")
    assert "Anna" not in await leaderboard(anna)


async def test_one_or_three_winners_make_a_solo_and_every_screen_counts_alike(club, anna):
    thread = await start_pad(club, anna)
    for winners in ("Anna, Ben", "Cem", "Anna, Ben, Cem"):
        await write(anna, winners)
    assert totals(club) == {"Anna": 1, "Ben": 1, "Cem": 3, "Dana": -5}
    file = (await anna.slash("doko export")).last.file
    answers = [await anna.click(sheet(club), "More"), await anna.slash("doko reset"), await anna.slash("doko list")]
    answers.append(await anna.slash("doko import", thread, file=("a.csv", file)))
    assert all("1 round \\+ 2 solos" in answer.text or "1 round + 2 solos" in answer.text for answer in answers)


async def test_a_usual_round_takes_four_taps_and_a_worked_out_one_seven_with_nothing_left_over(club, anna):
    await start_pad(club, anna)
    panel = (await anna.click(sheet(club), "Enter round")).last
    await tap(anna, panel, "☐ Anna", "☐ Ben", "7", "Save")
    await work_out(anna, panel, ["Anna", "Cem"], "151–180")  # a menu takes two taps
    await tap(anna, panel, "☐ Re", "Save")
    assert totals(club)["Anna"] == 11 and {"☐ Anna", "☐ Cem", "☐ Re"} <= set(panel.now().labels)
    assert not any(option.get("default") for option in panel.now().control("Re's eyes")["options"])
    assert "Pick Re's eyes first" in (await tap(anna, panel, "☐ Anna", "☐ Ben", "Save")).text


async def test_the_house_rules_of_the_playable_game(club, anna):
    await start_pad(club, anna)
    settings = (await behind_more(club, anna, "Settings")).last
    await anna.select(settings, "House rules: none", "Karlchen caught", "Note Re and Kontra")
    await anna.select(settings.now(), "Automatic Bock: none", "Bock after a hearts trick")
    panel = (await anna.click(sheet(club), "Enter round")).last
    await anna.select((await tap(anna, panel, "☐ Dana", "More")).last, "Kind of game", "Damensolo")
    await anna.submit(await tap(anna, panel, "Note"), note="bold @everyone")
    await tap(anna, panel, "☐ Anna", "☐ Ben", "More", "☐ Hearts trick", "Kontra won", "More")
    await work_out(anna, panel, ["Anna", "Ben"], "90–119")
    await anna.select((await tap(anna, panel, "More")).last, "Kind of game", "Armut")
    await anna.select(
        (await tap(anna, panel, "Back", "Extras")).last, "Absagen, Karlchen caught", "Kontra: Karlchen caught"
    )
    assert "Karlchen caught" in panel.now().text and "gegen die Alten" not in panel.now().text
    await tap(anna, panel, "Save")
    solo, hearts, armut = club.read(StoredPad.load, 1).ledger.lines
    assert (solo.row.kind, solo.row.note, hearts.row.re) == ("queens", "bold @everyone", (2, 3))
    assert (armut.factor, armut.scores[2]) == (2, 4)


async def test_a_penalty_is_typed_for_one_and_shared_out(club, anna):
    await start_pad(club, anna)
    refusal = await anna.submit(await behind_more(club, anna, "Penalty"), player="Ben", points="10", note="Revoke")
    assert "multiple of 3" in refusal.text
    await anna.submit(await anna.click(refusal.last, "Back to the form"), points="12")
    assert totals(club) == {"Anna": 4, "Ben": -12, "Cem": 4, "Dana": 4}


async def test_writing_only_minus_is_shown_before_the_sheet_changes(club, anna):
    await start_pad(club, anna)
    await write(anna, "Anna, Ben", points=3)
    question = (
        await anna.select((await behind_more(club, anna, "Settings")).last, "What is written", "Only minus")
    ).last
    assert "Anna −3, Ben −3" in question.text and totals(club)["Anna"] == 3
    await anna.click(question, "Change it")
    assert totals(club) == {"Anna": 0, "Ben": 0, "Cem": -3, "Dana": -3}
    assert "Only minus" in (await behind_more(club, anna, "Changes")).text


async def test_an_evening_has_a_name_a_date_and_a_note(club, anna):
    await start_pad(club, anna)
    assert (
        "has not come yet" in (await anna.submit(await behind_more(club, anna, "Name and date"), day="1.1.2049")).text
    )
    await anna.submit(await behind_more(club, anna, "Name and date"), title="At Ute's", day="31.12.2019", note="Soup")
    assert sheet(club).text.startswith("### At Ute's") and "Soup" in sheet(club).text
    assert form_fields(await behind_more(club, anna, "Name and date"))[1]["value"] == "31.12.2019"
    assert "31 Dec 2019 · At Ute's" in (await anna.slash("doko list")).text


async def test_the_buttons_of_a_released_panel_still_work(club, anna):
    await start_pad(club, anna)
    panel = (await anna.click(sheet(club), "Enter round")).last
    await club.restart()

    async def press(kind, action):
        return await anna.click(panel.now(), {"type": 2, "custom_id": f"1:pad.{kind}:1:1..0.0.2.10...:{action}"})

    await press("tap", "points.1")
    await press("save", "0-1-2-3")
    assert totals(club)["Anna"] == 9 and "Saved" in panel.now().text
