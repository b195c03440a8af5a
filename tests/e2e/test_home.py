"""`/tables`, Next game, and the picker."""

import re

from tests.e2e.tables import deal, open_game, seated, stored
from tests.positions import position

TWO = position("7♠ 7♣ K♠ 6♥", "8♠ 9♠ 9♣ 6♦ A♦")


async def test_tables_has_what_waits_then_ones_own_then_what_to_join_then_what_to_watch(club):
    anna, ben, cem, dana = club.members(4)
    await open_game(club, [cem, dana], name="Theirs", panels=False)
    await cem.slash("play", game="durak", pace="relaxed", name="Free")
    await cem.invite(dana, pace="relaxed", name="Closed")
    await deal(club, [ben, anna], TWO, pace="relaxed", name="Quiet", panels=False)
    await deal(club, [anna, ben], TWO, pace="relaxed", name="Mine", panels=False)
    home = (await anna.slash("tables")).last
    assert home.private and re.findall(r"(?m)^(?:### .*|- \w+)", home.text) == [
        *("### Waiting for you", "- Mine"),
        *("### Your tables", "- Quiet"),
        *("### Tables to join", "- Free"),
        *("### Games to watch", "- Theirs"),
    ]
    assert f"**your move** · due <t:{round(club.env.now().timestamp()) + 86400}:R>" in home.text
    assert home.control("Watch Theirs")["url"].endswith(str(stored(club).row.place_id))
    assert "Your hand" in (await anna.click(home, "Play Mine")).last.alt
    assert "**you are invited**" in (await dana.slash("tables")).text


async def test_next_game_leads_to_the_most_urgent_one_that_waits(club):
    anna, ben = club.members(2)
    places = [
        await deal(club, [anna, ben], TWO, pace=pace, panels=False) for pace in ("relaxed", "leisurely", "same_day")
    ]
    panel = (await anna.slash("hand", places[0])).last
    assert "Next game ›" not in panel.labels
    for place in (places[2], places[1]):
        await anna.click(panel.now(), "7♠")
        await anna.click(panel.now(), "Next game ›")
        assert place.mention in panel.now().text
    await anna.click(panel.now(), "7♠")
    assert "Next game ›" not in panel.now().labels
    assert all("Ben to defend" in club.board(place).text for place in places)


async def test_play_without_a_game_shows_a_picker_that_keeps_the_other_options(club):
    anna = club.member("Anna")
    picker = (await anna.slash("play", name="Café: 1 & 2", practice=True)).last
    await club.restart()
    await anna.select(picker, "Pick a game", "Arboretum")
    row = stored(club).row
    assert (row.game, row.name, row.practice) == ("arboretum", "Café: 1 & 2", True) and club.lobby()


async def test_the_picker_deals_at_once_against_the_computer(club):
    anna = club.member("Anna")
    picker = (await anna.click((await anna.slash("tables")).last, "New table")).last
    await anna.click(picker, "☐ Against the computer")
    await anna.select(picker.now(), "Pick a game", "Durak")
    assert seated(club) == ["Anna", None] and "Your hand" in anna.panel.alt
