"""A Doppelkopf club: its rules, its evenings, its kitty and its table."""

import json
import re
from collections import Counter
from io import BytesIO
from itertools import combinations
from random import Random

import pytest
from openpyxl import load_workbook

from bot.pads.stored import StoredPad
from storage import clubs, kitty
from tests.driver import form_fields
from tests.e2e.pads import behind_more, choose, edit, sheet, start_pad, tap, totals, write
from tests.e2e.test_privacy import dump

TWELVE = ["Anna", "Ben", "Cem", "Dana", "Emil", "Fritzi", "Greta", "Hanno", "Ida", "Jens", "Kuno", "Lotte"]


@pytest.fixture
def boss(club):
    return club.member("Boss", manager=True)


async def in_club(player, *labels):
    hub = (await player.slash("doko club")).last
    return await tap(player, hub, *labels) if labels else hub


async def set_money(boss, **terms):
    rules = (await in_club(boss, "Set up", "Rules and stake")).last
    await boss.submit(await boss.click(rules, "Money"), **terms)
    return rules


async def book(player, what, **fields):
    return await player.submit(
        await player.select((await in_club(player, "Kitty")).last, "Make an entry", what), **fields
    )


def standing(club):
    return next(seen for seen in reversed(club.messages(club.channel)) if seen.of_kind("evening.more"))


def points_in(seen):
    return {name: int(points.replace("−", "-")) for name, points in re.findall(r"(\w+): Points ([+−]?\d+)", seen.alt)}


def open_pads(club, evening_id):
    return [club.read(StoredPad.load, row.id) for row in club.read(clubs.pads_of, evening_id) if not row.finished_at]


def euros(cents):
    return f"{cents // 100}.{cents % 100:02} €"


@pytest.mark.slow
@pytest.mark.starting_at("2026-12-18T18:00:00+00:00")
async def test_a_club_of_twelve_keeps_three_evenings_across_new_year_and_its_kitty_balances(club, boss):
    members = {name: club.member(name) for name in TWELVE[:10]}
    anna, ben, rng = members["Anna"], members["Ben"], Random(0)
    rules = await set_money(boss, value="7 ct", payee="The club's kitty", stake="2,50")
    await boss.select(rules.now(), "What is written", "Only minus")
    await boss.submit(await tap(boss, rules, "Back", "Regulars"), members=list(members.values()), guests="Kuno\nLotte")
    await boss.pick(rules.now(), "Treasurers", ben)
    by_year, owed, cash, met = {2026: Counter(), 2027: Counter()}, Counter(), 0, []

    for number, year in enumerate((2026, 2026, 2027), 1):
        await anna.submit(await anna.slash("doko evening"), title=f"Evening {number}")
        tonight = Counter()
        for sitting in (1, 2)[: 1 + (number == 2)]:
            if sitting == 2:
                await anna.submit(await anna.click(standing(club), "Draw again"))
            tables = open_pads(club, number)
            assert [len(stored.pad.seating) for stored in tables] == [4, 4, 4]
            met.append({frozenset(pair) for stored in tables for pair in combinations(stored.pad.persons, 2)})
            for stored in tables:
                names = [stored.person(player).name for player in stored.pad.seating]
                scorer = next(members[name] for name in names if name in members)
                for _ in range(3):
                    winners, points = rng.sample(names, 2), rng.randint(1, 5)
                    assert (
                        f"able {stored.row.table_number}"
                        in (await write(scorer, ", ".join(winners), points=points)).text
                    )
                    tonight.update({name: 0 if name in winners else -points for name in names})
            assert points_in(standing(club)) == dict(tonight)
            await club.restart()
        await tap(anna, (await anna.click(standing(club), "More")).last, "Finish the evening", "Finish the evening")
        closing = standing(club)
        assert points_in(closing) == dict(tonight) and closing.id == club.messages(club.channel)[-1].id
        for name, points in tonight.items():
            owed[name] += 250 - 7 * points
            assert re.search(rf"{name}[^*]*\*\*{euros(250 - 7 * points)}\*\*", closing.text.partition("kitty")[2])
        by_year[year].update(tonight)
        await book(ben, "Payment", members=[anna], guests="Kuno")
        cash += owed.pop("Anna") + owed.pop("Kuno")
        await club.wait(7 * 86400 + 3600)

    assert len({thread.name for thread in club.channel.threads}) == 12 and len(met[0] & met[1]) == 3
    await book(ben, "Dues", amount="10")
    await book(ben, "Fine", members=[members["Cem"]], amount="0.33", note="Late")
    await book(ben, "Payment", members=[members["Dana"]], amount="50")
    shown = await book(ben, "Spending", amount="12.99", note="Cards")
    owed.update(dict.fromkeys(TWELVE, 1000) | {"Cem": 1033, "Dana": -4000})
    assert (
        f"In the kitty: **{euros(cash + 5000 - 1299)}** · still owed to it: **{euros((+owed).total())}**" in shown.text
    )
    for name, member in members.items():
        words = (
            f"You owe the kitty **{euros(owed[name])}**" if owed[name] > 0 else f"**{euros(-owed[name])}** of credit"
        )
        assert words in (await in_club(member)).text

    table = (await in_club(ben, "Standings")).last
    assert points_in(table) == dict(by_year[2027]) and table.alt.count("Evenings 1") == 12
    past = (await ben.select(table, "Year or season", "2026")).last
    assert points_in(past) == dict(by_year[2026]) and past.alt.count("Evenings 2") == 12
    exported = (await ben.click(past, "Workbook")).last
    sheets = load_workbook(BytesIO(exported.file))
    assert len(sheets.worksheets) == 2 + 9 and {row[1]: row[2] for row in list(sheets["Standings"].values)[1:]} == dict(
        by_year[2026]
    )
    again = await ben.slash("doko import", file=("2026.xlsx", exported.file))
    assert again.text.count("is on the leaderboard") == 9 and not any(
        label.startswith("Import") for label in again.last.labels
    )


async def test_every_pad_starts_from_the_clubs_rules_and_regulars(club, boss):
    zoe = club.member("Zoe")
    assert "Set up" not in (await in_club(zoe)).labels
    rules = await set_money(boss, value="5 ct")
    await boss.select(rules.now(), "House rules: none", "Pflichtsolo")
    await boss.submit(await tap(boss, rules, "Back", "Regulars"), members=[zoe], guests="Ute\nJan\nEva")
    assert "Pflichtsolo, 0.05 € a point" in (await in_club(zoe)).text
    await zoe.submit(await zoe.slash("doko start"))
    assert list(totals(club)) == ["Zoe", "Ute", "Jan", "Eva"] and "Pflichtsolo still owed" in sheet(club).text


async def test_the_kitty_follows_a_corrected_pad_with_a_trace_and_only_officers_touch_it(club, boss):
    anna, ben = club.members(2)
    await set_money(boss, value="10 ct", payee="The club's kitty", stake="1")
    thread = await start_pad(club, anna, members=[ben])
    assert "set by a treasurer" in (await anna.click((await behind_more(club, anna, "Settings")).last, "Money")).text
    await write(anna, "Anna, Cem", points=3)
    await anna.slash("doko finish")
    assert "Ben and Dana **1.30 €** each" in club.messages(thread)[-1].text
    await anna.click(sheet(club), "Reopen")
    await tap(anna, await edit(club, anna, "Round 1"), "2", "Save", "Save it")
    await anna.slash("doko finish")
    own = (await in_club(ben, "Kitty", "Entries")).last
    assert "Ben · For points · −0.10 €" in own.text and "by Anna" in own.text and "Dana" not in own.text
    assert not own.of_kind("doko.reverse") and not (await in_club(ben, "Kitty")).last.files

    entries = (await in_club(boss, "Kitty", "Entries")).last
    await choose(boss, entries, "Whose entries", "Ben")
    question = (await choose(boss, entries.now(), "Take an entry back", "Ben · Stake")).last
    answers = await club.settle(*(boss.press(question, "Take it back") for _ in range(2)))
    assert "taken back already" in answers[1].text and "You owe the kitty **0.20 €**" in (await in_club(ben)).text
    await anna.click(sheet(club), "Reopen")
    await anna.slash("doko finish")
    assert "You owe the kitty **0.20 €**" in (await in_club(ben)).text
    assert "Settle that first" in (await boss.slash("guests delete", guest="Dana")).text
    await boss.click((await boss.slash("guests link", guest="Dana", member=boss.actor)).last, "Yes, for good")
    assert "You owe the kitty **1.20 €**" in (await in_club(boss)).text


@pytest.mark.parametrize(
    ("what", "fields", "expected"),
    [
        ("Spending", {"amount": "1.005"}, "cannot read"),
        ("Spending", {"amount": "$3"}, "kept in €"),
        ("Fine", {"amount": "3"}, "at least one member"),
        ("Fine", {"amount": "3", "guests": "Zed"}, "cannot tell who"),
        ("Payment", {"guests": "Boss"}, "owes nothing"),
    ],
)
async def test_a_bad_entry_books_nothing_and_keeps_the_form(club, boss, what, fields, expected):
    await book(boss, "Other income", amount="20,-")
    refusal = await book(boss, what, note="Crisps", **fields)
    assert expected in refusal.text and club.read(kitty.balances, club.guild.id) == (2000, {})
    assert form_fields(await boss.click(refusal.last, "Back to the form"))[-1]["value"] == "Crisps"


async def test_an_evening_where_there_are_no_threads_shares_its_place(club):
    people, place = club.members(7), club.new_thread()
    anna, zoe = people[0], club.member("Zoe")
    assert "that is 3" in (await anna.submit(await anna.slash("doko evening", place), members=people[:3])).text
    await anna.submit(await anna.slash("doko evening", place), members=people, guests="Ute\nJan")
    tables, live = open_pads(club, 1), club.messages(place)[-1]
    assert [len(stored.pad.seating) for stored in tables] == [5, 4] and live.of_kind("evening.mine")
    assert "Finish the evening" in (await anna.slash("doko evening", place)).last.labels
    assert "Only those who play" in (await zoe.click(live, "Draw again")).text
    for stored in tables:
        names = [stored.person(player).name for player in stored.pad.seating]
        scorer = next(player for player in people if player.name in names)
        assert f"**table {stored.row.table_number}**" in (await scorer.click(live, "My table")).text
        await write(scorer, ", ".join(names[1:3]), place)
    assert [len(stored.pad.rows) for stored in open_pads(club, 1)] == [1, 1]
    forms = [
        await player.click((await player.slash("doko evening", place)).last, "Draw again") for player in people[:2]
    ]
    await anna.submit(forms[0], guests="")
    assert "just been drawn" in (await people[1].submit(forms[1])).text
    assert [len(stored.pad.seating) for stored in open_pads(club, 1)] == [7]
    more = (await anna.click(club.messages(place)[-1], "More")).last
    await tap(anna, more, "Finish the evening", "Finish the evening")
    await anna.submit(await anna.click((await anna.click(club.messages(place)[-1], "More")).last, "Money"), value="1")
    assert club.messages(place)[-1].text.count("**1.00 €**") == 4 and not open_pads(club, 1)


@pytest.mark.slow
async def test_forty_people_get_ten_tables_and_one_more_is_refused(club, boss):
    guests = [f"Guest {number}" for number in range(41)]
    assert "40 at most" in (await boss.submit(await boss.slash("doko evening"), guests="\n".join(guests))).text
    await boss.submit(await boss.slash("doko evening"), guests="\n".join(guests[:40]))
    assert len({thread.name for thread in club.channel.threads}) == 10 and standing(club).alt.count("Guest") == 40


@pytest.mark.starting_at("2027-02-10T18:00:00+00:00")
async def test_the_table_of_a_past_season_is_posted_once_and_each_player_has_statistics(club, boss):
    await boss.select((await in_club(boss, "Set up", "Seasons")).last, "A season's length", "3 months")
    await start_pad(club, boss)
    await boss.submit(await behind_more(club, boss, "Name and date"), day="20.12.2026")
    for winners, side in (("Anna, Ben", "re"), ("Ben, Dana", "re"), ("Anna", None)):
        await write(boss, winners, points=2, **({"side": side} if side else {}))
    await boss.slash("doko finish")
    table = (await in_club(boss, "Standings")).last
    assert "No pad has been finished" in table.text
    await choose(boss, table, "Year or season", "Oct")
    assert "1. Anna: Points +6, Evenings 1, per round +2.00" in table.now().alt
    shown = table.now()
    await club.settle(*(boss.press(shown, "Post") for _ in range(2)))
    (posted,) = [seen for seen in club.messages(club.channel) if "Posted by Boss" in seen.text]
    assert len(posted.files) == 2 and points_in(posted)["Anna"] == 6
    feats = (await boss.select(table.now(), "A player's statistics", "Anna")).last
    assert "Best partner: **Ben**\nWorst partner: **Cem**" in feats.text
    assert (
        "As Re: per round +2.00, Played 1, Won 1. As Kontra: per round −2.00" in feats.alt
        and "Solos: per round +6.00" in feats.alt
    )


async def test_all_that_the_club_knows_of_someone_is_exported_and_forgotten(club, boss):
    zoe = club.member("Zoltana")
    await boss.submit(await in_club(boss, "Set up", "Regulars"), members=[zoe], guests="Ute\nJan\nEva")
    await boss.pick((await in_club(boss, "Set up")).last, "Treasurers", zoe)
    await zoe.submit(await zoe.slash("doko evening"), title="At Zoltana's")
    await write(zoe, "Ute, Jan", note="Zoltana revoked")
    await zoe.click(sheet(club), "Undo")
    await book(zoe, "Fine", members=[zoe], amount="2", note="Zoltana was late")
    menu = (await zoe.slash("privacy")).last
    exported = json.dumps(json.loads((await zoe.click(menu, menu.labels[0])).last.file))
    assert all(
        part in exported for part in ('"is_treasurer": true', "Zoltana was late", "Zoltana revoked", "At Zoltana's")
    )
    await tap(zoe, (await zoe.slash("privacy")).last, "Forget me", "Forget me for good")
    assert "Zoltana" not in club.read(dump) and "Zoltana" not in standing(club).alt + standing(club).text
    assert "still owed to it: **2.00 €**" in (await in_club(boss, "Kitty")).text


async def test_no_player_undoes_a_stake_and_what_is_waived_is_no_credit(club, boss):
    anna, ben = club.members(2)
    await start_pad(club, anna, members=[ben])
    await write(anna, "Anna, Cem", points=3)
    await boss.submit(
        await boss.click((await behind_more(club, boss, "Settings")).last, "Money"), value="1", payee="The club's kitty"
    )
    assert "set by a treasurer" in (await ben.click(sheet(club), "Undo")).text
    await anna.slash("doko finish")
    entries = (await in_club(boss, "Kitty", "Entries")).last
    await boss.click((await choose(boss, entries, "Take an entry back", "Ben")).last, "Take it back")
    await anna.click(sheet(club), "Reopen")
    await write(anna, "Ben, Dana", points=3)
    await anna.slash("doko finish")
    assert "You owe the kitty nothing" in (await in_club(ben)).text


async def test_a_pad_that_loses_its_thread_is_booked(club, boss):
    await set_money(boss, stake="2")
    thread = await start_pad(club, boss)
    await write(boss, "Anna, Cem")
    club.env.backend.delete_channel(thread.id)
    await club.settle()
    assert club.read(kitty.balances, club.guild.id).owed == 800


async def test_a_shared_penalty_is_paid_however_the_points_are_written(club, boss):
    rules = await set_money(boss, value="1")
    await boss.select(rules.now(), "What is written", "Only minus")
    thread = await start_pad(club, boss)
    await boss.submit(await behind_more(club, boss, "Penalty"), player="Anna", points="12")
    await boss.slash("doko finish")
    assert totals(club)["Ben"] == 0 and club.messages(thread)[-1].text.count("**4.00 €**") == 3


async def test_no_name_stays_of_a_scorer_who_did_not_play_or_of_a_deleted_guest(club, boss):
    zoe, ben = club.member("Zoltana Meier"), club.member("Ben")
    guests = "Ute\nJan\nEva\nOle\nIna\nKai\nPia\nXaverl"
    await zoe.submit(await zoe.slash("doko evening"), guests=guests, title="At Zoltana's")
    for what in ("Fine", "Payment"):
        await book(boss, what, guests="Xaverl", amount="5", note="Xaverl was late")
    await boss.click((await boss.slash("guests delete", guest="Xaverl")).last, "Yes, for good")
    await tap(zoe, (await zoe.slash("privacy")).last, "Forget me", "Forget me for good")
    assert not re.search("Zoltana|Xaverl", club.read(dump))
    assert "Fine" not in (await in_club(ben, "Kitty", "Entries")).text


async def test_a_guest_who_is_linked_pays_the_evenings_stake_once(club, boss):
    kuno = club.member("Kuno Berg")
    await set_money(boss, stake="2")
    await boss.submit(await boss.slash("doko evening"), guests="Ute\nJan\nEva\nKuno")
    await write(boss, "Ute, Jan", first := club.thread)
    await boss.submit(await boss.click(standing(club), "Draw again"), members=[kuno], guests="Ute\nJan\nEva")
    assert "My table" in (await write(boss, "Ute, Jan", first)).last.labels
    await write(boss, "Ute, Jan", club.thread)
    await tap(boss, (await boss.click(standing(club), "More")).last, "Finish the evening", "Finish the evening")
    await boss.click((await boss.slash("guests link", guest="Kuno", member=kuno.actor)).last, "Yes, for good")
    assert "You owe the kitty **2.00 €**" in (await in_club(kuno)).text
