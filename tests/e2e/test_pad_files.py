"""Files in and out, and the questions on the way."""

import zipfile
from io import BytesIO

import pytest

from tests.e2e.pads import behind_more, choose, sheet, start_pad, tap, totals, write
from tests.storage.test_sheets import workbook


@pytest.fixture
def anna(club):
    return club.member("Anna", manager=True)


async def send(player, data, name="a.csv", place=None):
    return (
        await player.slash("doko import", place, file=(name, data.encode() if isinstance(data, str) else data))
    ).last


async def test_export_reset_and_import_bring_back_the_dealer_bock_and_who_has_left(club, anna):
    thread = await start_pad(club, anna, "Anna, Ben, Cem, Dana, Emil", dealer="Cem")
    await write(anna, "Anna, Emil", bock=True)
    await anna.submit(await behind_more(club, anna, "Seating"), names="Ben\nAnna\nCem\nDana")
    before, file = sheet(club), (await anna.slash("doko export")).last.file
    await anna.click((await anna.slash("doko reset")).last, "Clear the pad")
    preview = await send(anna, file, place=thread)
    assert "Is this right" not in preview.text and "left: Emil" in preview.text
    await anna.click(preview, "Replace the pad")
    assert (sheet(club).alt, sheet(club).text.split("-#")[0]) == (before.alt, before.text.split("-#")[0])
    assert "Bock ×2**, 5 rounds" in before.text and "Left, with their score kept: Emil" in before.alt


async def test_a_foreign_file_asks_for_the_columns_and_how_play_goes_on(club, anna):
    question = await send(anna, "Ute,Jan,Eva,Kai,Udo,Bier\n2,2,0,0,,2\n,1,1,0,0,1\n")
    assert "Which columns" in question.text
    await anna.select(question, "The players' columns", "A: Ute", "B: Jan", "C: Eva", "D: Kai", "E: Udo")
    assert "Only the winners' points" in question.now().text and "Is this right?" in question.now().text
    refusal = await anna.submit(await tap(anna, question, "Correct that"), dealer="Udo", left=["Udo"])
    assert "the next dealer among them" in refusal.text
    await anna.submit(await tap(anna, question, "Correct that"), dealer="Eva", left=["Udo"], bock="3", day="5.1.2020")
    await club.restart()
    await tap(anna, question, "Open as a new pad")
    assert totals(club) == {"Ute": 2, "Jan": 3, "Eva": 1, "Kai": 0, "Udo": 0}
    assert "5 Jan 2020\nDeals next: **Eva**\n🐐 **Bock ×2**, 3 rounds" in sheet(club).text


async def test_an_evening_that_is_imported_again_is_asked_about_before_it_counts_twice(club, anna):
    await start_pad(club, anna)
    await write(anna, "Anna, Ben")
    file = (await anna.slash("doko export")).last.file
    await anna.slash("doko finish")
    preview = await send(anna, file)
    assert "on the leaderboard with the same scores" in preview.text
    await anna.click(preview, "Open as a new pad")
    await anna.click((await anna.slash("doko finish")).last, "The same: do not count it")
    assert "does not count" in club.messages(club.thread)[-1].text
    assert "Anna: Points +1, Evenings 1." in (await anna.slash("leaderboard", game="doko")).read


async def test_a_workbook_brings_a_clubs_history_along_once(club, anna):
    head = ["Nr", "Anna", "Ben", "Cem", "Dana"]
    data = workbook(
        [["Our club"]],
        [["27.12.2019"], head, [1, 2, 2, -2, -2]],
        [["3. Januar 2020"], head, [1, 9, -3, -3, -3]],
        [head, [1, 1, -1, 1, -1]],
        [head, [1, 1, 1, 1, -1]],
    )
    assert (
        "Only a treasurer" in (await (ben := club.member("Ben")).click(await send(ben, data), "Import 2 sheets")).text
    )
    listing = await send(anna, data, "club.xlsx")
    assert "needs a date" in listing.text and "has a fault" in listing.text
    await club.settle(*(anna.press(listing, "Import 2 sheets") for _ in range(2)))
    assert "total 2" in (await choose(anna, listing.now(), "Look at a sheet", "Sheet5")).text
    await choose(anna, (await tap(anna, listing, "Back")).last, "Look at a sheet", "Sheet4")
    await anna.submit(await tap(anna, listing, "Correct that"), day="10.1.2020")
    await tap(anna, listing, "Back", "Import 1 sheet")
    assert (
        "Anna: Points +12, Evenings 3." in (await anna.slash("leaderboard", game="doko")).read and not club.messages()
    )
    table = (await anna.click((await anna.slash("doko club")).last, "Standings")).last
    assert "1. Anna: Points +10, Evenings 2" in (await anna.select(table, "Year or season", "2020")).last.alt


@pytest.mark.parametrize("row", [b"5000", b"1048576"])
async def test_a_file_that_needs_too_much_memory_is_refused_and_the_next_is_read(club, anna, row):
    source, file = zipfile.ZipFile(BytesIO(workbook([[1], [2]]))), BytesIO()
    with zipfile.ZipFile(file, "w") as vast:
        for name in source.namelist():
            vast.writestr(
                name, source.read(name).replace(b'r="A2"', b'r="XFD%s"' % row).replace(b'r="2"', b'r="%s"' % row)
            )
    assert "500 MB of memory" in (await send(anna, file.getvalue(), "vast.xlsx")).text
    assert "I read CSV, TSV, xlsx, xls and ods" in (await send(anna, '{"rounds": []}', "a.json")).text
    assert "1 round" in (await send(anna, "A,B,C,D\n1,1,-1,-1\n")).text


async def test_an_overview_a_copied_tab_and_a_day_to_come_stay_out_and_other_peoples_evening_does_not(club, anna):
    head, evening = ["Nr", "Anna", "Ben", "Cem", "Dana"], [[1, 2, 2, -2, -2], [2, 1, -1, 1, -1]]
    overview = [["5.1.2020"], head, [1, 3, 1, -1, -3], [2, 5, 2, -3, -4], [3, 1, 1, -1, -1]]
    others = [["10.1.2020"], ["Nr", "Ute", "Jan", "Eva", "Kai"], *evening]
    data = workbook(*[[["3.1.2020"], head, *evening]] * 2, overview, others, [["1.1.2999"], head, evening[0]])
    listing = await send(anna, data, "club.xlsx")
    assert (
        "needs a date" in listing.text and "I imported 2 sheets" in (await tap(anna, listing, "Import 3 sheets")).text
    )
    board = (await anna.slash("leaderboard", game="doko")).read
    assert "Anna: Points +3, Evenings 1." in board and "Ute: Points +3, Evenings 1." in board


async def test_minus_points_without_a_sign_can_be_turned_and_a_sheet_opens_once(club, anna):
    rows = [["Strafpunkte"], ["Nr", "Anna", "Ben", "Cem", "Dana"], [1, 2, 2, 0, 0], [2, 0, 1, 1, 0]]
    listing = await send(anna, workbook([["1.4.1998", "5.1.2024"], *rows], rows), "club.xlsx")
    preview = (await choose(anna, listing, "Look at a sheet", "Sheet")).last
    assert "more than one date" in preview.text and "speak of minus points" in preview.text
    turned = (await anna.click(preview, "These are minus points")).last
    await club.settle(*(anna.press(turned, "Open as a new pad") for _ in range(2)))
    assert len(club.channel.threads) == 1 and totals(club) == {"Anna": -2, "Ben": -3, "Cem": -1, "Dana": 0}
