"""Whole games, through commands and clicks."""

import re
from random import Random

import pytest

from engine.chance import fingerprint
from engine.durak import DURAK
from engine.durak.cards import DECK, by_worth
from engine.replay import replay
from tests.e2e.tables import deal, is_over, moves_made, open_game, play_out, stored
from tests.positions import position

pytestmark = pytest.mark.slow


def assert_hands_are_private(club, players):
    """Each panel shows its owner's cards, and nothing that others can see shows any."""
    state = stored(club).state
    for seen in club.messages():
        assert "Your hand" not in seen.alt and not seen.of_kind("move", "pick")
    for seat, player in enumerate(players):
        for seen in player.sees():
            if shown := re.search(r"Your hand: (.*)\.", seen.alt):
                assert shown[1].split() == list(map(str, by_worth(state.hands[seat], state.table.trump)))


async def test_two_people_play_from_lobby_to_rematch_with_chat_and_a_restart(club):
    anna, ben = players = club.members(2)
    thread = await open_game(club, players)
    promised = re.search(r"\b(\w{64})\b", club.messages(thread)[0].text)[1]

    async def life_goes_on(step):
        assert_hands_are_private(club, players)
        await players[step % 2].say(thread)
        if step == 12:
            await club.restart()
            for player in players:
                await player.click(player.panel, "↻")

    result = await play_out(club, players, Random(1), between=life_goes_on)
    seed = stored(club).row.seed
    assert fingerprint(seed) == promised and seed in (await anna.click(result, "More")).text
    assert list(replay(DURAK, 2, DURAK.options, seed, moves_made(club)))[-1][0] == stored(club).state
    assert result.files and "1. " in result.alt and not club.pings()
    assert [seen.id for seen in club.messages(thread) if seen.files] == [result.id]
    assert "Anna and Ben played." in club.messages(club.channel)[0].text

    await anna.click(result, "Rematch")
    assert "as soon as Ben" in club.lobby(thread).text and "of 1" in club.lobby(thread).text
    await ben.click(ben.panel, "Rematch")
    await club.wait(1)
    assert not is_over(club, thread) and len(club.channel.threads) == 1
    assert stored(club, 2).row.seed != seed and ben.panel.of_kind("refresh")
    assert "Your hand" in (await anna.click(result, "Rematch")).last.alt


async def test_one_person_plays_the_computer_from_the_commands_answer(club):
    anna = club.member("Anna")
    answer = await anna.slash("play", game="durak", computer="normal")
    assert answer.last.private and "Your hand" in answer.last.alt
    result = await play_out(club, [anna], Random(2))
    assert "Computer" in result.text and club.notified() == []
    assert {seat for seat, _ in moves_made(club)} == {0, 1}

    await anna.click(anna.panel, "Rematch")
    assert "Your hand" in anna.panel.alt and stored(club, 2).row.place_id == club.thread.id


async def test_six_seats_with_transfers(club):
    players = club.members(4)
    await open_game(club, players, options=["Transfers"], computers=2)
    assert "Transfers" in club.board().text and "Stock 0" in club.board().alt

    async def check(step):
        assert_hands_are_private(club, players)

    result = await play_out(club, players, Random(3), between=check)
    assert len(re.findall(r"\d\. \w", result.alt)) == 6
    assert any(action.startswith("t.") for _, action in moves_made(club))


async def test_simultaneous_throw_ins_count_first_come_first_served(club):
    anna, _, cem, dana = players = club.members(4)
    await deal(club, players, position("7♠ 7♥ K♠", "6♣ 6♦ A♠", "7♣ K♦", "7♦ K♣"))
    await anna.click(anna.panel, "7♠")
    answers = await club.settle(cem.press(cem.panel, "7♣"), dana.press(dana.panel, "7♦"), anna.press(anna.panel, "7♥"))
    assert moves_made(club) == [(0, "a.7S"), (2, "a.7C"), (3, "a.7D")]
    assert ["all the attacks it may have" in answer.text for answer in answers] == [False, False, True]
    assert is_over(club) is False
    await play_out(club, players, Random(4))


async def test_a_hand_of_more_than_25_cards_is_paged_and_every_card_can_be_played(club):
    anna, ben = players = club.members(2)
    names = [str(card) for card in DECK]
    await deal(club, players, position(" ".join(names[6:]), " ".join(names[:6])))
    offered = []
    for page in (1, 2, 3):
        offered += [control["label"] for control in anna.panel.of_kind("move")]
        await anna.click(anna.panel, f"Cards {page}/3 ›")
    assert sorted(offered) == sorted(names[6:])
    await anna.click(anna.panel, "Cards 1/3 ›")
    await anna.click(anna.panel, "↻")
    assert "Cards 2/3 ›" in anna.panel.labels, "a redraw keeps the page"
    await anna.click(anna.panel, "9♠")
    await ben.click(ben.panel, "Take")
    assert {control["label"] for control in anna.panel.of_kind("move")} == {"9♦", "9♥", "Pass"}
    await play_out(club, players, Random(5))


async def test_two_quick_sevens_both_count_and_the_buttons_stay_in_place(club):
    anna, _ = players = club.members(2)
    await deal(club, players, position("7♠ 7♣ 7♦ K♠", "6♣ 6♦ A♦"))
    panel = anna.panel
    await club.settle(anna.press(panel, "7♣"), anna.press(panel, "7♠"))
    assert moves_made(club) == [(0, "a.7C"), (0, "a.7S")]
    assert panel.labels[:4] == ["7♣", "7♦", "7♠", "K♠"]
    assert anna.panel.labels == panel.labels and [c["label"] for c in anna.panel.of_kind("move")] == ["7♦"]


async def test_a_card_with_several_uses_asks_and_the_question_survives_a_throw_in(club):
    anna, ben = players = club.members(2)
    await deal(club, players, position("7♠ 7♣ K♠ A♠", "7♥ 6♦ A♦", transfers=True))
    await anna.click(anna.panel, "7♠")
    await ben.click(ben.panel, "7♥")
    assert ben.panel.labels[:3] == ["Beat 7♠", "Back", "Transfer ➜"]
    await anna.click(anna.panel, "7♣")
    assert ben.panel.labels[:4] == ["Beat 7♠", "Beat 7♣", "Back", "Rules"], "Anna could not answer three"
    await ben.click(ben.panel, "Beat 7♣")
    assert moves_made(club)[-1] == (1, "b.7H.7C") and "Take" in ben.panel.labels


async def test_the_last_fool_defends_first_in_the_rematch(club):
    anna, ben, cem = players = club.members(3)
    await deal(club, players, position("7♠", "8♠", "K♣ K♦"))
    await anna.click(anna.panel, "7♠")
    await ben.click(ben.panel, "8♠")
    await club.wait(2)
    result = club.board()
    assert "Cem is the fool!" in result.text and re.findall(r"(\d)\. (\w+)", result.alt) == [
        ("1", "Anna"),
        ("1", "Ben"),
        ("3", "Cem"),
    ]
    await club.settle(*(player.press(result, "Rematch") for player in (cem, anna, ben)))
    await club.wait(2)
    assert "Cem, the last fool, defends" in club.board().text and "Ben to attack" in club.board().text


async def test_a_pass_without_a_choice_offers_quick_pass_which_passes_at_once_and_from_then_on(club):
    anna, ben = players = club.members(2)
    await deal(club, players, position("7♠ 9♣ K♣ A♣", "8♠ 6♣ Q♦ J♦"))
    await anna.click(anna.panel, "7♠")
    assert "☐ Quick pass" not in anna.panel.labels
    await ben.click(ben.panel, "8♠")
    assert "Quick pass skips this tap. Others can tell." in anna.panel.text
    await anna.click(anna.panel, "☐ Quick pass")
    assert moves_made(club)[-1] == (0, "pass")

    await ben.click(ben.panel, "6♣")
    await anna.click(anna.panel, "9♣")
    await ben.click(ben.panel, "Pass")
    await anna.click(anna.panel, "K♣")
    await ben.click(ben.panel, "Take")
    assert moves_made(club)[-2:] == [(1, "take"), (0, "pass")]
