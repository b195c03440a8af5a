"""House rules in the lobby, saved for a server, remembered for a host, and named in commands."""

import json

import pytest

from bot.house_rules.saving import MOST_SETS
from storage import privacy, rule_sets
from storage.records import Record, first_difference
from tests.e2e.tables import on_autopilot, open_game, stored, to_the_champion, turn_to

pytestmark = pytest.mark.slow

SAVED = "Change one, or make it the default"


@pytest.fixture
def boss(club):
    return club.member("Boss", manager=True)


async def lobby_and_editor(host, game="durak", **options):
    lobby = (await host.slash("play", game=game, pace="relaxed", **options)).last
    return lobby, (await host.click(lobby, "House rules")).last


async def tap(player, screen, *labels):
    for label in labels:
        answer = await player.click(screen.now(), label)
    return answer


async def save(boss, name, *taps, game="durak"):
    """Ends on the page of the saved rules."""
    screen = (await boss.slash("houserules", game=game)).last
    await boss.submit(await boss.click(screen, "New house rules"), name=name)
    await tap(boss, screen, *taps, "Done")
    return screen


async def test_the_host_edits_in_place_and_everyone_reads_what_is_in_force(club):
    anna, ben = club.members(2)
    lobby, editor = await lobby_and_editor(anna)
    await club.settle(anna.press(editor, "☐ Transfers"), anna.press(editor, "☐ Transfers"))
    await tap(anna, editor, "36 cards ▾", "○ 52 cards")
    assert {"52 cards ▾", "☑ Transfers"} <= set(editor.now().labels) and sum(seen.private for seen in anna.sees()) == 1
    onlookers = (await ben.click(lobby.now(), "House rules")).last
    for text in (lobby.now().text, onlookers.text):
        assert "**52 cards**: from 2 to ace" in text and "**Transfers**: the defender may" in text
    assert not onlookers.controls
    assert "Only the host" in (await ben.click(lobby.now(), editor.now().control("☐ Teams"))).text

    rules = (await ben.slash("rules", club.thread)).last
    assert "52 cards, from 2 (low)" in rules.text and "At this table: 52 cards, Transfers" in rules.text
    await turn_to(ben, rules, "House rules")
    assert "**Transfers**" in rules.now().text and "Teams" not in rules.now().text and "Back" not in rules.now().labels
    assert "36 cards, from 6 (low)" in (await ben.slash("rules", game="durak")).text

    await tap(anna, lobby, "Add computer", "Start")
    assert "52 cards · Transfers" in club.board().text
    assert "already started" in (await tap(anna, editor, "☐ Teams")).text


async def test_a_released_switch_still_works(club):
    (anna,) = club.members(1)
    lobby = (await anna.slash("play", game="durak")).last
    answer = await anna.click(lobby, {"custom_id": "1:option:1:transfers:on", "type": 2})
    assert "☑ Transfers" in answer.last.labels and stored(club).row.options["transfers"] is True


async def test_rules_that_do_not_fit_the_seats_are_explained_and_cannot_be_started(club):
    anna, *guests = club.members(6)
    lobby, editor = await lobby_and_editor(anna)
    await tap(anna, editor, "☐ Teams")
    for guest in guests[:2]:
        await guest.click(lobby.now(), "Join")
    assert "With **Teams**, the game is for 4 or 6 players. 1 more must join." in lobby.now().text
    assert "for 4 or 6 players.\nSo it cannot start yet" in (await tap(anna, lobby, "Start")).text
    for guest in guests[2:4]:
        await guest.click(lobby.now(), "Join")
    await tap(anna, editor, "☑ Teams", "36 cards ▾", "○ 24 cards")
    for text in (lobby.now().text, editor.now().text, (await tap(anna, lobby, "Start")).text):
        assert "With **24 cards**, the game is for 2 to 4 players." in text
    assert "is full" in (await guests[4].click(lobby.now(), "Join")).text
    await guests[3].click(lobby.now(), "Leave")
    await tap(anna, lobby, "Start")
    assert stored(club).state.table.rules.deck == 24


async def test_options_show_only_where_they_mean_something_and_a_clash_is_explained(club):
    (anna,) = club.members(1)
    lobby, editor = await lobby_and_editor(anna, "ludo")
    assert "Three tries" not in editor.text + lobby.text
    await tap(anna, editor, "Presets")
    await anna.select(editor.now(), "Presets", "Strict German rules")
    await tap(anna, editor, "☐ Quick game", "☑ Three tries")
    await tap(anna, lobby, "Add computer")
    assert "Three tries: off" in lobby.now().text
    for text in (lobby.now().text, editor.now().text, (await tap(anna, lobby, "Start")).text):
        assert "**Quick game** does not go with **All in the yard**." in text
    await tap(anna, editor, "German rules ▾", "○ Classic board")
    await tap(anna, lobby, "Start")
    assert stored(club).state.board.steps == ((0, -1),) * 2 and "yard" not in club.board().text.splitlines()[0]


async def test_a_hosts_last_choice_is_remembered_exported_and_forgotten(club):
    anna, ben = club.members(2)
    _, editor = await lobby_and_editor(anna)
    await tap(anna, editor, "☐ Transfers")
    await club.restart()
    assert "**Transfers**" in (await anna.slash("play", game="durak", pace="relaxed")).last.text
    assert "**Transfers**" not in (await ben.slash("play", game="durak")).last.text
    await anna.slash("play", game="durak", computer="easy", rules="long")
    assert "**52 cards**" in (await anna.slash("play", game="durak", pace="relaxed")).last.text
    menu = (await anna.slash("privacy")).last
    (mine,) = json.loads((await anna.click(menu, "Export my data")).last.file)
    assert mine["person"]["last_rules"]["durak"]["deck"] == 52
    await tap(anna, menu, "Forget me", "Forget me for good")
    assert stored(club).row.host_id == 1 and club.read(lambda session: session.get(privacy.Person, 1).last_rules) == {}


async def test_managers_save_rules_and_the_default_comes_before_a_last_choice(club, boss):
    (anna,) = club.members(1)
    await anna.slash("play", game="durak", computer="easy", rules="short")
    page = await save(boss, "*Kneipe* @everyone", "☐ Transfers")
    assert "**24 cards**" in (await anna.slash("play", game="durak", pace="relaxed")).last.text
    await tap(boss, page, "☐ Default")
    text = (await anna.slash("play", game="durak", pace="relaxed")).last.text
    assert "**Transfers**" in text and "24 cards" not in text
    assert "This server's default: Transfers" in (await anna.slash("rules", game="durak")).text

    other = await save(boss, "Lang", "36 cards ▾", "○ 52 cards")
    await tap(boss, other, "☐ Default", "All house rules")
    assert "start with **Lang**" in other.now().text and r"**\*Kneipe\* @" in other.now().text and not club.notified()
    await boss.select(other.now(), SAVED, "Lang")
    await boss.submit(await tap(boss, other, "Rename"), name="Sehr lang")
    await tap(boss, other, "Delete", "Cancel", "Delete")
    question = other.now()
    await boss.click(question, "Delete")
    assert "no default" in other.now().text and "lang" not in other.now().text
    assert "have been deleted" in (await boss.click(question, "Delete")).text
    assert "Only a server manager" in (await anna.click(club.lobby(), page.now().control("Delete"))).text
    assert "no options" in (await boss.slash("houserules", game="arboretum")).text


async def test_a_manager_saves_a_lobbys_rules_under_a_name_that_is_free(club, boss):
    _, editor = await lobby_and_editor(boss, rules="teams")
    for name, told in (
        ("Ours", "Saved as **Ours**"),
        (" ours ", "already"),
        ("Teamspiel", "already"),
        (" \u200b", "need a name"),
        ("Ours\u200b", "already"),
    ):
        assert told in (await boss.submit(await tap(boss, editor, "Save"), name=name)).text + editor.now().text
    (saved,) = club.read(rule_sets.of_game, club.guild.id, "durak")
    assert saved.options["teams"]
    for number in range(MOST_SETS):
        answer = await boss.submit(await tap(boss, editor, "Save"), name=str(number))
    assert "which is the limit" in answer.text
    await tap(boss, editor, "Presets")
    assert len(editor.now().control("Presets")["options"]) == MOST_SETS + 6
    await club.env.bot.workers.write(privacy.erase_server, club.guild.id, {})
    assert club.read(privacy.servers) == set()


async def test_rules_are_suggested_and_understood_however_they_arrive(club, boss):
    await save(boss, "Kneipe", "☐ Transfers")
    suggested = await boss.actor.autocomplete(club.channel, "play", "rules", "", game="durak")
    assert [choice["value"] for choice in suggested] == ["Kneipe", "standard", "perevodnoy", "teams", "short", "long"]
    assert suggested[0]["name"] == "Kneipe · Transfers"
    for number, typed in enumerate(("Kneipe", " kneipe", "Kneipe · Transfers", "Perevodnoy", "last"), 1):
        await boss.slash("play", game="durak", computer="easy", rules=typed)
        assert stored(club, number).state.table.rules.transfers
    assert (
        "no rules called **Kneipe** here. It has: Standard, Quick"
        in (await boss.slash("play", game="ludo", rules="Kneipe")).text
    )


async def test_players_sets_the_seats_against_the_computer(club):
    (anna,) = club.members(1)

    async def play(**options):
        return (await anna.slash("play", game="durak", **options)).text

    await play(computer="easy", players=5)
    await play(computer="easy", rules="teams")
    assert [len(stored(club, number).row.seats) for number in (1, 2)] == [5, 4]
    assert "Teams\n-# That was your last choice" in await play(computer="easy")
    assert "4 or 6 players.\nThat was your last choice" in await play(computer="easy", players=3)
    assert "2 to 4 players.\nPick other rules" in await play(computer="easy", players=5, rules="short")
    assert "for 2 to 6 players" in await play(computer="easy", players=7)
    assert "4 or 6 players" in await play(players=3)
    assert "Durak 4" not in (await anna.slash("tables")).text
    assert "**Teams**" in (await anna.slash("play", game="durak")).last.text, "what was refused is not remembered"


async def test_the_board_does_not_wait_for_the_note_on_where_its_rules_come_from(club):
    (anna,) = club.members(1)
    await anna.slash("play", game="durak", computer="easy", rules="long")
    with club.failing("/webhooks"):
        await anna.actor.slash(club.channel, "play", game="durak", computer="easy")
        assert "Durak 2" in club.board().text
    await club.wait(10)
    assert any("your last choice" in seen.text for seen in anna.sees()) and "Stock 40" in anna.panel.alt


async def test_players_pick_their_colour_and_keep_it_for_a_rematch(club):
    anna, ben, cem = club.members(3)
    lobby = (await anna.slash("play", game="ludo", rules="quick")).last
    await anna.select(lobby, "Pick your colour", "🔷 Blue")
    assert "**Anna** has picked that" in (await ben.select(lobby, "Pick your colour", "🔷 Blue")).text
    assert "Ben" not in lobby.now().text
    await ben.select(lobby.now(), "Pick your colour", "🟩 Green")
    await cem.select(lobby.now(), "Pick your colour", "🔴 Red")
    await cem.select(lobby.now(), "Pick your colour", "Leave it to chance")
    assert "**Ben** · 🟩 Green" in lobby.now().text and "**Cem** · first game" in lobby.now().text
    await cem.click(lobby.now(), "Leave")
    await tap(anna, lobby, "Start")
    await on_autopilot(club, [anna, ben])
    result = club.board()
    more = (await anna.click(result, "More")).last
    assert first_difference(Record.model_validate_json((await anna.click(more, "Download")).last.file)) is None
    for player in (ben, anna):
        await player.click(result, "Rematch")
    assert [[colour.name for colour in stored(club, number).state.board.colours] for number in (1, 2)] == [
        ["BLUE", "GREEN"]
    ] * 2


async def test_a_full_rematch_waits_for_the_host_who_has_changed_its_rules(club):
    anna, ben, cem, dana = players = club.members(4)
    await open_game(club, players, rules="short", panels=False)
    await on_autopilot(club, players)
    result = club.board()
    for player in (anna, ben, cem):
        await player.click(result, "Rematch")
    await tap(anna, (await anna.click(club.lobby(), "House rules")).last, "☐ Transfers")
    await dana.click(result, "Rematch")
    assert "The host can start now" in club.lobby().text and stored(club, 2).state is None


async def test_saved_rules_never_clash(club, boss):
    page = await save(boss, "Ours", "Classic board ▾", "○ German rules", "☐ Quick game", game="ludo")
    assert "cannot be saved" in (await tap(boss, page, "☐ Default", "Edit", "☐ All in the yard")).text
    assert "this server's default, **Ours**" in (await boss.slash("play", game="ludo", computer="easy")).text
    _, editor = await lobby_and_editor(boss, "ludo")
    assert (
        "cannot be saved" in (await boss.submit(await tap(boss, editor, "☐ All in the yard", "Save"), name="No")).text
    )


async def test_a_forgotten_name_goes_from_saved_rules_too(club, boss):
    await save(boss, "Boss's favourite")
    await boss.slash("play", game="durak")
    await tap(boss, (await boss.slash("privacy")).last, "Forget me", "Forget me for good")
    assert [rules.name for rules in club.read(rule_sets.of_game, club.guild.id, "durak")] == ["…'s favourite 1"]


async def test_a_tournament_takes_rules_and_computers_fill_its_short_tables(club):
    anna, *others = club.members(5)

    def notice():
        return next(seen for seen in club.messages(club.channel) if seen.text.startswith("### Durak tournament\n"))

    assert "for 4 or 6" in (await anna.slash("tournament", game="durak", rules="teams", size=3)).text
    await anna.slash("tournament", game="durak", rules="short")
    for player in others:
        await player.click(notice(), "Sign up")
    assert not (await others[0].click(notice(), "House rules")).last.controls
    editor = (await anna.click(notice(), "House rules")).last
    await tap(anna, editor, "☐ Teams")
    assert "⚠️ With **Teams**" in notice().text and "cannot start" in (await anna.click(notice(), "Start")).text
    await anna.select(notice(), "Pick a size that fits", "Tables of 4")
    assert "at tables of 4" in notice().text and "Computers fill up" in notice().text
    await anna.click(notice(), "Start")
    await club.wait(1)
    assert "24 cards, Teams" in notice().text and "has begun" in (await tap(anna, editor, "☑ Teams")).text
    seated = [[seat.person is not None for seat in stored(club, number).row.seats] for number in (1, 2)]
    assert seated == [[True, True, False, False], [True, True, True, False]]
    assert await to_the_champion(club, [anna, *others], notice)
