"""The Doppelkopf pad."""

import csv
from io import StringIO
from random import Random

import pytest

from bot.pads.stored import StoredPad
from tests.driver import form_fields
from tests.e2e.pads import behind_more, edit, sheet, start_pad, tap, totals, work_out, write

FIVE = ["Anna", "Ben", "Cem", "Dana", "Jürgen"]


@pytest.fixture
def anna(club):
    return club.member("Anna")


@pytest.fixture
def ben(club):
    return club.member("Ben")


@pytest.fixture
async def thread(club, anna, ben):
    return await start_pad(club, anna, members=[ben])


@pytest.mark.slow
async def test_a_five_player_evening_of_30_rounds(club, anna):
    thread = await start_pad(club, anna, ", ".join(FIVE), dealer="c")
    rng, dealer, bock, expected = Random(0), 2, 0, dict.fromkeys(FIVE, 0)
    panel = (await anna.click(sheet(club), "Enter round")).last
    for number in range(30):
        assert f"**{FIVE[dealer]}** deals next and sits out" in sheet(club).text
        playing, solo, starts_bock = FIVE[:dealer] + FIVE[dealer + 1 :], number % 7 == 3, number in (5, 8, 20)
        winners = playing[:2] if number == 1 else rng.sample(playing, rng.choice((1, 3)) if solo else 2)
        points = rng.randint(0, 3)
        if number < 15:
            await tap(
                anna, panel, *(f"☐ {name}" for name in winners), str(points), *["☐ Start Bock"] * starts_bock, "Save"
            )
        else:
            await write(
                anna,
                ", ".join(name[:2].lower() for name in winners),
                thread,
                points=points,
                solo=solo,
                bock=starts_bock,
            )
        value = points * (2 if bock else 1)
        for name in playing:
            alone = solo and (name in winners) == (len(winners) == 1)
            expected[name] += (value if name in winners else -value) * (3 if alone else 1)
        if number == 1:
            second = winners, playing[2:], value
        bock, dealer = max(0, bock - (not solo)) + 5 * starts_bock, (dealer + (not solo)) % 5
        if number == 10:
            await club.restart()
        assert totals(club) == expected

    await anna.click((await anna.click(sheet(club), "‹ Older")).last, "‹ Older")
    assert "Page 1 of 3" in sheet(club).text
    await tap(anna, await edit(club, anna, "Round 2:"), "+5", "Save")
    expected |= {name: expected[name] + (5 if name in second[0] else -5) for name in second[0] + second[1]}
    assert totals(club) == expected and "Anna edited round 2" in sheet(club).text

    export = (await anna.slash("doko export", thread)).last
    assert export.files[0]["filename"].endswith("-Anna-Ben-Cem-Dana-Juergen.csv")
    assert len(list(csv.reader(StringIO(export.file.decode("utf-8-sig"))))) == 31
    await anna.slash("doko finish", thread)
    result = club.messages(thread)[-1]
    assert "the evening" in result.text and "Best pair" in result.text and "Solos won" in result.alt

    preview = (await anna.slash("doko import", file=("evening.csv", export.file))).last
    assert "26 rounds + 4 solos, as running totals" in preview.text and preview.files
    await club.restart()
    await anna.click(preview, "Open as a new pad")
    assert totals(club, club.thread) == expected and club.thread.id != thread.id
    assert f"**{FIVE[dealer]}** deals next" in sheet(club, club.thread).text
    assert (await anna.slash("doko export", club.thread)).last.file == export.file


async def test_blanks_become_players_and_guests_and_settings_are_remembered(club, anna):
    await start_pad(club, anna, "Oma\n\nOpa")
    assert list(totals(club)) == ["Oma", "Player 2", "Opa", "Player 4"]
    await anna.select((await behind_more(club, anna, "Settings")).last, "House rules: none", "Pflichtsolo")
    await anna.submit(await anna.slash("doko start"), dealer="opa")
    assert "Deals next: **Opa**" in sheet(club).text and "Pflichtsolo still owed" in sheet(club).text
    assert club.read(StoredPad.load, 2).pad.persons == club.read(StoredPad.load, 1).pad.persons


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"names": "A\nB\nC\na"}, "there twice"),
        ({"names": "A,B,C,D,E,F,G,H"}, "8 players"),
        ({"names": "x" * 33}, "too long"),
        ({"names": "A,B,C,D", "dealer": "Zed"}, "cannot tell who"),
    ],
)
async def test_a_refused_form_opens_again_as_it_was_filled_in(club, anna, fields, expected):
    refusal = await anna.submit(await anna.slash("doko start"), **fields)
    assert expected in refusal.text and not club.messages()
    assert form_fields(await anna.click(refusal.last, "Back to the form"))[0]["value"] == fields["names"]


@pytest.mark.parametrize(
    ("winners", "options", "expected"),
    [
        ("Ben, Cem", {"solo": True}, "one winner, or three"),
        ("Ben", {"kind": "armut"}, "two against two"),
        ("Anna, Ben", {}, "**Anna** sits this round out"),
        ("Ben, Cem", {"points": -2}, "cannot be negative"),
        ("Ben, Cem", {"points": 5000}, "more than 200"),
        ("Ben, Zoe", {}, "Nobody here is called **Zoe**"),
        ("Da, Ben", {}, "could be any of: Dana, Daniel"),
        ("Ben, ben", {}, "named twice"),
    ],
)
async def test_a_bad_round_is_told_what_is_needed(club, anna, winners, options, expected):
    await start_pad(club, anna, "Anna, Ben, Cem, Dana, Daniel")
    assert expected in (await write(anna, winners, **options)).text and not any(totals(club).values())


@pytest.mark.parametrize("winners", ["müller, a, anna l", "MULLER und lena", "Anna Lena & Müller, A.", "mü  anna lena"])
async def test_winners_as_they_are_typed(club, anna, winners):
    await start_pad(club, anna, "Müller, A.\nAnna Lena\nAnna\nBen")
    await write(anna, winners)
    assert totals(club) == {"Müller, A.": 1, "Anna Lena": 1, "Anna": -1, "Ben": -1}


async def test_autocomplete_and_mentions(club, anna, ben, thread):
    assert len(await anna.suggestions(thread, "doko round", "winners", "")) == 14
    assert await anna.suggestions(thread, "doko round", "winners", "d, b") == [
        "Dana, Ben",
        "Dana, Ben, Anna",
        "Dana, Ben, Cem",
    ]
    await write(anna, f"<@{ben.id}><@{anna.id}>")
    assert totals(club)["Ben"] == totals(club)["Anna"] == 1


async def test_the_panel_previews_takes_quick_taps_and_saves_a_double_click_once(club, anna, thread):
    await write(anna, "Anna, Ben", points=0, bock=True)
    panel = (await anna.click(sheet(club), "Enter round")).last
    await club.settle(*(anna.press(panel, label) for label in ("☐ Anna", "☐ Anna", "2")))
    assert "· Solo\n**+12** Anna" in panel.now().text
    await anna.click(panel, "☐ Cem")
    assert "2 x 2 = 4" in panel.now().text and "**+4** Anna, Cem\n**−4** Ben, Dana" in panel.now().text
    ready = panel.now()
    await club.settle(anna.press(ready, "Save"), anna.press(ready, "Save"))
    assert totals(club)["Cem"] == 4 and "Saved: Round 2" in panel.now().text and "**Round 3**" in panel.now().text
    await club.restart()
    assert "same round, or the next" in (await anna.click(ready, "Save")).text and totals(club)["Cem"] == 4


async def test_two_scorers_at_once_are_asked(club, anna, ben, thread):
    panels = [(await player.click(sheet(club), "Enter round")).last for player in (anna, ben)]
    for player, panel in zip((anna, ben), panels, strict=True):
        await tap(player, panel, "☐ Anna", "☐ Ben")
    await club.settle(anna.press(panels[0].now(), "Save"), ben.press(panels[1].now(), "Save"))
    assert totals(club)["Anna"] == 1 and "Anna has just saved **Round 1: Anna and Ben, 1**" in panels[1].now().text
    await tap(ben, panels[1], "Cancel", "Save", "Save as the next")
    assert totals(club)["Anna"] == 2 and "Ben added round 2" in sheet(club).text

    question = await write(anna, "Anna, Ben")
    await anna.click(question.last, "Drop mine")
    await ben.suggestions(thread, "doko round", "winners", "c")
    await write(anna, "Anna, Cem")
    assert "same round, or the next" in (await write(ben, "Cem, Dana")).text and totals(club)["Anna"] == 3


async def test_an_edit_does_not_silently_overwrite_another(club, anna, ben, thread):
    await write(anna, "Anna, Ben")
    first, second = [
        (await p.select(sheet(club), "Edit or delete a round", "Round 1: Anna and Ben, 1")).last for p in (anna, ben)
    ]
    await tap(anna, first, "2", "Save")
    assert "replace it?" in (await tap(ben, second, "+5", "Save")).text and totals(club)["Anna"] == 2
    await tap(ben, second, "Replace it")
    assert totals(club)["Anna"] == 6


async def test_the_dealer_and_who_played_can_be_overridden(club, anna):
    await start_pad(club, anna, ", ".join(FIVE))
    panel = (await anna.click(sheet(club), "Enter round")).last
    await anna.select((await tap(anna, panel, "More", "Dealer")).last, "Who dealt", "Cem deals")
    await anna.select(panel.now(), "Who played", "Anna", "Ben", "Cem", "Dana")
    await tap(anna, panel, "Back", "☐ Anna", "☐ Cem", "Save")
    assert totals(club)["Jürgen"] == 0 and "**Dana** deals next and sits out\n-# Dealt: Cem" in sheet(club).text


async def test_the_guided_form_shows_the_sum_before_saving_and_can_be_edited(club, anna, thread):
    panel = (await anna.click(sheet(club), "Enter round")).last
    await work_out(anna, panel, ["Ben", "Dana"], "121–150")
    await anna.select((await tap(anna, panel, "Extras")).last, "Absagen, such as keine 90", "Re: keine 90")
    await tap(anna, panel, "Re: Fuchs")
    for line in (
        "**Kontra wins.**",
        "`+2` Re called",
        "`+1` keine 90 called by Re",
        "`−1` Fuchs (Re)",
        "**+4** Anna, Cem",
    ):
        assert line in panel.now().text
    assert not any(totals(club).values())
    await tap(anna, panel, "Save")
    editing = await edit(club, anna, "Round 1: Anna and Cem, 4")
    await anna.select(editing, "Re's eyes", "Re: 151–180")
    await tap(anna, editing, "Save")
    assert totals(club)["Ben"] == 6


async def test_value_needs_no_pad(club, anna):
    answer = await anna.submit(await anna.slash("doko value"), kind="Solo", band="151–180", call_re="Re")
    assert "The soloist +12, each opponent −4" in answer.text
    assert "`×2` Re called" in (await anna.click(answer.last, "☐ Re and Kontra double")).text
    again = await anna.click(answer.last.now(), "Change")
    assert "cannot give" in (await anna.submit(again, specials=["Re: Karlchen", "Kontra: Karlchen"])).text


async def test_delete_reset_and_undo(club, anna, thread):
    await write(anna, "Anna, Ben", bock=True)
    await write(anna, "Anna, Cem")
    await tap(anna, await edit(club, anna, "Round 1"), "Delete", "Entered by mistake")
    assert totals(club)["Anna"] == 1 and "Deals next: **Ben**" in sheet(club).text
    question = await anna.slash("doko reset")
    assert totals(club)["Anna"] == 1
    await anna.click(question.last, "Clear the pad")
    assert not any(totals(club).values())
    before = sheet(club)
    await club.settle(anna.press(before, "Undo"), anna.press(before, "Undo"))
    assert totals(club)["Anna"] == 1
    await anna.click((await anna.click(sheet(club), "Undo")).last, "Undo it")
    assert totals(club)["Anna"] == 3 and "Bock ×2" in sheet(club).text
    assert "Anna undid “deleted round 1”" in (await behind_more(club, anna, "Changes")).text


async def test_a_correction_must_total_zero_and_can_be_changed(club, anna, thread):
    refusal = await anna.submit(await behind_more(club, anna, "Correction"), amounts="Anna: −12\nBen: 4\nCem:\nDana: 4")
    assert "total -4" in refusal.text
    await anna.submit(await anna.click(refusal.last, "Back to the form"), amounts="an -3\nBen: +3", note="Revoke")
    row = await anna.select(sheet(club), "Edit or delete a round", "Revoke: Anna −3, Ben +3")
    await anna.submit(await anna.click(row.last, "Change"), amounts="Anna: -2\nCem: 2")
    assert totals(club) == {"Cem": 2, "Ben": 0, "Dana": 0, "Anna": -2} and "Deals next: **Anna**" in sheet(club).text


async def test_players_join_leave_move_and_are_renamed(club, anna):
    await start_pad(club, anna, "Anna\nBen\n\nDana")
    await write(anna, "Anna, Player 3")
    await anna.submit(await behind_more(club, anna, "Seating"), names="Dana\nEmil\nCem\nAnna\nFritzi")
    assert totals(club) == {"Anna": 1, "Cem": 1, "Emil": 0, "Fritzi": 0, "Dana": -1, "Ben": -1}
    assert "**Cem** deals next" in sheet(club).text
    zoe = club.member("Zoe")
    await anna.submit(await behind_more(club, anna, "Rename"), player="Dana", members=[zoe])
    await write(zoe, "Zoe, Emil", points=3)
    assert totals(club)["Zoe"] == 2
    assert "already" in (await anna.submit(await behind_more(club, anna, "Rename"), player="Emil", name="ben")).text


async def test_everyone_reads_but_only_players_creator_and_managers_write(club, anna, ben, thread):
    stranger, boss = club.member("Zoe"), club.member("Boss", manager=True)
    await write(ben, "Anna, Ben")
    await write(boss, "Anna, Cem", thread)
    attempts = [await write(stranger, "Anna, Dana", thread), await stranger.slash("doko finish", thread)]
    attempts += [await stranger.click(sheet(club), label) for label in ("Enter round", "Undo")]
    attempts += [await behind_more(club, stranger, label) for label in ("Seating", "Penalty", "Reset")]
    assert all("Only this pad's creator" in attempt.text for attempt in attempts) and totals(club)["Anna"] == 2
    pictures = {sheet(club).file}
    for label in ("☑ Per round", "☐ Graph"):
        await stranger.click(sheet(club), label)
        pictures.add(sheet(club).file)
    assert len(pictures) == 3 and (await stranger.slash("doko export", thread)).last.files


async def test_settings_settling_up_finishing_and_reopening(club, anna, thread):
    settings = (await behind_more(club, anna, "Settings")).last
    await anna.select(settings, "House rules: none", "Deal passes after a solo")
    await anna.select(settings.now(), "Automatic Bock: none", "Bock after a lost solo")
    assert "cannot read" in (await anna.submit(await tap(anna, settings, "Money"), value="0.005")).text
    await anna.submit(await tap(anna, settings, "Money"), value="5 ct")
    await write(anna, "Anna, Ben, Cem", points=2, solo=True)
    assert "Deals next: **Ben**" in sheet(club).text and "Bock ×2" in sheet(club).text
    await anna.slash("doko finish")
    assert "Dana pays Anna **0.10 €**" in club.messages(thread)[-1].text
    assert "finished" in (await write(anna, "Anna, Ben", thread)).text
    assert "Anna **+2** · Ben **+2**" in club.showing("Go to the pad").text

    listing = (await anna.slash("doko list")).last
    label = listing.control("Pick one to reopen or export")["options"][0]["label"]
    await anna.click((await anna.select(listing, "Pick one to reopen or export", label)).last, "Reopen")
    assert not any("Dana pays Anna" in seen.text for seen in club.messages(thread))
    assert "Saved" in (await write(anna, "Anna, Ben")).text


async def test_a_pad_whose_thread_is_deleted_reopens_elsewhere(club, anna, thread):
    club.env.backend.delete_channel(thread.id)
    await write(anna, "Anna, Ben")
    listing = (await anna.slash("doko list")).last
    label = listing.control("Pick one to reopen or export")["options"][0]["label"]
    await anna.click((await anna.select(listing, "Pick one to reopen or export", label)).last, "Reopen")
    assert totals(club, club.thread)["Anna"] == 1


async def test_import_asks_before_replacing_and_a_faulty_file_changes_nothing(club, anna, thread):
    await write(anna, "Anna, Ben")
    faulty = await anna.slash("doko import", thread, file=("a.csv", b"A;B;C;D\n1;1;-1;-1\n3;*drei*;-3;-3\n"))
    assert r"Row 3, column B: “\*drei\*” is not a whole number" in faulty.text
    question = await anna.slash("doko import", thread, file=("a.csv", b"A;B;C;D\n1;1;-1;-1\n3;3;-3;-3\n"))
    preview = (await anna.click(question.last, "Read as per-round values")).last
    assert "A +4" in preview.alt and totals(club)["Anna"] == 1
    answers = await club.settle(anna.press(preview, "Replace the pad"), anna.press(preview, "Replace the pad"))
    assert totals(club)["A"] == 4 and "imported or dropped already" in answers[1].text
    await anna.click((await anna.click(sheet(club), "Undo")).last, "Undo it")
    assert totals(club) == {"Anna": 1, "Ben": 1, "Cem": -1, "Dana": -1}


async def test_a_waiting_file_is_dropped_after_an_hour(club, anna):
    preview = (await anna.slash("doko import", file=("a.csv", b"A,B,C,D\n1,1,-1,-1\n"))).last
    await club.wait(3601)
    assert "dropped already" in (await anna.click(preview, "Open as a new pad")).text


@pytest.mark.slow
async def test_a_pad_of_2000_rounds_with_seven_long_names_keeps_working(club, anna):
    names = [f"{letter}_$x^$_" + "W" * 25 for letter in "ABCDEFG"]
    rows = [[(2, 2, -2, -2, "", "", "")[(column - number) % 7] for column in range(7)] for number in range(2000)]
    data = "\n".join(",".join(map(str, row)) for row in [names, *rows]).encode()
    await anna.click((await anna.slash("doko import", file=("year.csv", data))).last, "Open as a new pad")
    await anna.click(sheet(club), "☐ Graph")
    panel = (await anna.click(sheet(club), "Enter round")).last
    assert "Saved: Round 2001" in (await tap(anna, panel, *panel.labels[:2], "Save")).text
    assert "Page 401 of 401" in sheet(club).text
    await anna.slash("doko finish")
    assert "the evening" in club.messages(club.thread)[-1].text


async def test_the_cheat_sheet_has_five_sections(club, anna):
    page = (await anna.slash("doko rules")).last
    assert page.labels == ["Trumpf", "Fehl", "Vorbehalte", "Wertung", "Spielpunkte"] and "10♥ Q♣" in page.alt
    for label in page.labels[1:]:
        assert (await anna.click(page, label)).text.startswith(f"### {label}") and not page.now().files


async def test_save_never_writes_for_other_players_than_the_panel_showed(club, anna, ben):
    await start_pad(club, anna, ", ".join(FIVE), members=[ben])
    await write(anna, "Ben, Cem")
    panel = (await anna.click(sheet(club), "Enter round")).last
    await work_out(anna, panel, ["Anna", "Cem"], "121–150")
    lagging = panel.now()
    await ben.click(sheet(club), "Undo")
    assert "has just changed" in (await anna.click(lagging, "Save")).text
    assert "Tap who was Re" in (await tap(anna, panel, "Save")).text and not any(totals(club).values())


async def test_forms_that_were_open_while_the_pad_changed(club, anna, ben, thread):
    penalties = [await behind_more(club, player, "Correction") for player in (anna, ben)]
    seating = await behind_more(club, anna, "Seating")
    await anna.submit(penalties[0], amounts="Anna: -3\nBen: 3")
    assert "not saved yet" in (await ben.submit(penalties[1], amounts="Anna: -3\nBen: 3")).text
    await write(anna, "Cem, Dana", points=0)
    await anna.submit(seating)
    assert totals(club)["Ben"] == 3 and "Deals next: **Ben**" in sheet(club).text


async def test_a_picked_member_whose_name_is_not_in_the_list_is_asked_about(club, anna):
    dragon = club.member("xXDragonXx")
    refusal = await anna.submit(await anna.slash("doko start"), names="Anna, Ben, Cem, Dana", members=[dragon])
    assert "which of those names is **xXDragonXx**" in refusal.text
    assert str(dragon.id) in str(form_fields(await anna.click(refusal.last, "Back to the form"))[2])


async def test_an_open_panel_follows_an_undo_and_the_end_of_the_evening(club, anna, ben, thread):
    panel = (await anna.click(sheet(club), "Enter round")).last
    await tap(anna, panel, "☐ Anna", "☐ Ben", "Save", "☐ Cem")
    assert "**Round 2** · Ben deals" in panel.now().text
    await ben.click(sheet(club), "Undo")
    assert panel.now().text.startswith("**Round 1** · Anna deals") and "☑ Cem" in panel.now().labels
    await tap(anna, panel, "☐ Dana", "Save")
    assert "Saved: Round 1" in panel.now().text
    await anna.click(sheet(club), "Undo")
    assert "Saved" not in panel.now().text
    await ben.slash("doko finish")
    assert "finished" in panel.now().text and not panel.now().controls


async def test_a_panel_tells_of_anothers_round_at_once_and_still_asks_before_saving(club, anna, ben, thread):
    panel = (await anna.click(sheet(club), "Enter round")).last
    await write(ben, "Anna, Ben")
    assert "Ben has just saved" in panel.now().text
    assert "same round, or the next" in (await tap(anna, panel, "☐ Anna", "☐ Ben", "Save")).text
    await write(ben, "Cem, Dana", points=0)
    assert "same round, or the next" in panel.now().text
    await tap(anna, panel, "Cancel")
    assert "☑ Anna" in panel.now().labels and totals(club)["Anna"] == 1


async def test_all_that_more_opens_replaces_it_and_leads_back(club, anna, thread):
    await write(anna, "Anna, Ben")
    more = (await anna.click(sheet(club), "More")).last
    shown = len(anna.sees(thread))
    for there, back in (("Export", "Back"), ("Changes", "Back"), ("Settings", "Back"), ("Reset", "Cancel")):
        await tap(anna, more, there)
        assert more.now().labels != more.labels
        await tap(anna, more, back)
        assert more.now().labels == more.labels and not more.now().files
    forms = {"Seating": {}, "Rename": {"player": "Cem", "name": "Jem"}, "Correction": {"amounts": "Anna: 1\nBen: -1"}}
    forms["Penalty"] = {"player": "Ben", "points": "3"}
    for label, fields in forms.items():
        await anna.submit(await tap(anna, more, label), **fields)
        await tap(anna, more, "Back")
    assert more.now().labels == more.labels and len(anna.sees(thread)) == shown


async def test_the_rules_are_one_tap_from_the_sheet(club, anna, thread):
    assert (await club.member("Zoe").click(sheet(club), "Rules")).text.startswith("### Trumpf")


async def test_an_edit_can_be_cancelled_and_begun_again_in_the_same_message(club, anna, thread):
    answer = (await write(anna, "Anna, Ben", thread)).last
    await tap(anna, answer, "Edit", "2", "Save", "Edit", "3", "Save")
    assert totals(club)["Anna"] == 3
    await tap(anna, answer, "Edit", "+5", "More", "Cancel")
    assert totals(club)["Anna"] == 3 and answer.now().text == "Nothing was changed."


async def test_a_long_sum_is_one_tap_away(club, anna, thread):
    panel = (await anna.click(sheet(club), "Enter round")).last
    await work_out(anna, panel, ["Ben", "Dana"], "Every trick")
    await anna.select((await tap(anna, panel, "☐ Kontra", "Extras")).last, "Absagen, such as keine 90", "Re: schwarz")
    assert "**Re wins.** Points for Re: **13**" in panel.now().text
    assert "`+1` schwarz called by Re" in (await tap(anna, panel, "Back", "More", "Sum")).text
    await tap(anna, panel, "Back", "Save")
    assert totals(club)["Ben"] == 13
