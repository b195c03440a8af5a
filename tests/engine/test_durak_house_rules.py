"""H1 to H4 of docs/durak.md. Hearts are trump. In teams A, C and E play against B, D and F."""

from dataclasses import replace
from random import Random

import pytest

from engine.arena import matches, shares
from engine.chance import seed_from
from engine.durak import DURAK
from engine.durak.events import LaidSeveral, TeamLost
from engine.durak.rules import Reason
from tests.engine.test_durak_rules import refusal, results
from tests.positions import after, cards, move, position


def teams(*hands, **more):
    return position(*hands, teams=True, **more)


def without(state, *seats):
    """They went out earlier."""
    hands = tuple(() if seat in seats else hand for seat, hand in enumerate(state.hands))
    return replace(state, hands=hands, table=replace(state.table, out=(seats,)))


def roles(state):
    return "ABCDEF"[state.table.bout.lead], "ABCDEF"[state.table.bout.defender]


def choice(level, state, seat=0):
    return seat, DURAK.players[level](DURAK.view(state, seat), Random(0))


@pytest.mark.parametrize(("deck", "lowest"), [(24, 9), (36, 6), (52, 2)])
def test_h1_a_deck_runs_from_its_lowest_rank_to_the_ace(deck, lowest):
    state, _ = DURAK.deal(3, {"deck": deck}, seed_from(0), None)
    dealt = set(sum(state.hands, state.stock))
    assert len(dealt) == deck and {card.rank for card in dealt} == set(range(lowest, 15))


def test_h1_four_players_use_up_24_cards_so_the_last_one_dealt_sets_trump():
    state, _ = DURAK.deal(4, {"deck": 24}, seed_from(0), None)
    assert (
        not state.stock
        and state.table.trump_card in state.hands[3]
        and state.table.shown[3] == (state.table.trump_card,)
    )


def test_h1_six_players_leave_a_stock_of_52_cards():
    state, _ = DURAK.deal(6, {"deck": 52}, seed_from(0), None)
    assert len(state.stock) == 16 and state.stock[-1] == state.table.trump_card and not any(state.table.shown)


def test_h2_only_the_defenders_opponents_throw_in():
    state = after(teams("7♠ K♠", "8♠ 9♣ J♣", "7♣ K♣", "7♦ K♦"), "A 7♠", "B 8♠/7♠")
    assert list(DURAK.waiting(state)) == [0, 2] and DURAK.legal(state, 3) == []
    assert refusal(state, "D 7♦") is Reason.PARTNER_DEFENDS
    assert len(after(state, "C 7♣").table.bout.pairs) == 2


def test_h2_a_transfer_goes_to_the_next_opponent_still_in_and_the_sides_change_roles():
    state = without(teams("7♠ K♠ A♠", "7♣ 9♣", "", "7♦ K♦", "6♠ 8♠ 9♠", "6♦", transfers=True), 2)
    state = after(state, "A 7♠", "B >7♣", "E 8♠/7♠")
    assert roles(state) == ("B", "E") and state.table.attackers == [1, 3, 5]


def test_h3_the_lead_attacks_the_next_opponent_still_in():
    state = without(teams("7♠ K♠", "8♠ 9♣", "", "6♦ K♦"), 2)
    assert roles(after(state, "A 7♠", "B 8♠/7♠", "A pass")) == ("B", "A"), "past C, who is out, and past partner D"


def test_h3_after_a_defence_the_defender_leads_and_after_a_take_their_next_opponent():
    state = after(teams("7♠ K♠", "8♠ 9♣", "6♣ K♣", "6♦ K♦"), "A 7♠")
    assert roles(after(state, "B 8♠/7♠", "A pass", "C pass")) == ("B", "C")
    assert roles(after(state, "B take", "A pass", "C pass")) == ("C", "D")


def test_h3_if_that_player_is_out_the_next_of_their_side_leads():
    assert roles(after(teams("7♠ K♠", "8♠", "6♣ K♣", "6♦ K♦"), "A 7♠", "B 8♠/7♠")) == ("D", "A")
    assert roles(after(teams("7♠ K♠", "8♦ 9♦", "7♣", "6♦ K♦"), "A 7♠", "C 7♣", "B take")) == ("A", "B")


def test_h3_the_side_that_still_holds_cards_loses_with_its_player_who_is_out():
    state, events = DURAK.apply(after(without(teams("7♠", "8♦", "", ""), 2, 3), "A 7♠"), *move("B take"))
    assert results(state) == [(1, "won"), (3, "lost"), (1, "won"), (3, "lost")] and events[-1] == TeamLost((1, 3))
    assert DURAK.outcome(state).teams == ((0, 2), (1, 3)) and shares(DURAK.outcome(state)) == [1, 0, 1, 0]


def test_h3_the_game_ends_although_two_partners_still_hold_cards():
    state = after(teams("7♠", "8♦ 9♦", "7♣", "6♦"), "A 7♠", "C 7♣", "B take")
    assert [verdict for _, verdict in results(state)] == ["won", "lost", "won", "lost"]


def test_h3_if_neither_side_holds_cards_all_draw():
    state = after(without(teams("7♠", "8♠", "", ""), 2, 3), "A 7♠", "B 8♠/7♠")
    assert results(state) == [(1, "drawn")] * 4 and shares(DURAK.outcome(state)) == [0.5] * 4


def test_h4_several_cards_of_one_rank_are_led_or_thrown_in_as_one_move():
    state = position("7♠ 7♣ 8♦ 8♣ K♠", "8♠ 9♣ J♣ Q♣ A♦", several=True)
    state, events = DURAK.apply(state, *move("A 7♠+7♣"))
    assert events == [LaidSeveral(0, cards("7♣ 7♠"), 1, opens=True)] and state.table.bout.unbeaten == cards("7♣ 7♠")
    assert refusal(state, "A 8♦+8♣") is Reason.WRONG_RANK
    assert after(state, "B 8♠/7♠", "A 8♦+8♣").hands[0] == cards("K♠")


def test_h4_keeps_within_the_bouts_limit_and_is_off_by_default():
    hands = "7♠ 7♣ 7♦ K♠", "6♣ 6♦"
    assert refusal(position(*hands, several=True), "A 7♠+7♣+7♦") is Reason.TOO_MANY
    assert refusal(position(*hands, several=True), "A 7♠+7♥") is Reason.NOT_HELD
    assert refusal(position(*hands), "A 7♠+7♣") is Reason.ONE_AT_A_TIME


def test_h4_a_pair_cannot_be_transferred_where_its_first_card_could():
    state = position("7♠ 7♣ K♠", "7♦ 6♣ 6♦", several=True, transfers=True)
    assert roles(after(state, "A 7♠", "B >7♦")) == ("B", "A")
    assert refusal(after(state, "A 7♠+7♣"), "B >7♦") is Reason.NEXT_TOO_SHORT


@pytest.mark.parametrize("code", ["s.7S", "s.7S.7S", "s.7S.8S", "s.7S.7C", "s.7C.7S.x"])
def test_h4_a_group_has_one_code(code):
    with pytest.raises(ValueError):
        DURAK.parse(code)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_computer_plays_several_cards_where_it_may(level):
    assert choice(level, position("7♠ 7♣ 7♦ K♠", "6♣ 6♦", several=True)) == move("A 7♣+7♦")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_leads_the_rank_that_lets_its_partner_go_out(level):
    state = teams("6♠ 9♠", "7♦ 8♦ 10♦", "9♣", "A♥ K♥")
    state = replace(state, table=replace(state.table, shown=((), state.hands[1], cards("9♣"), state.hands[3])))
    assert choice(level, state) == move("A 9♠")


def test_normal_gives_a_taker_no_trump_to_use_on_its_partner_except_to_go_out():
    def throws(hand):
        return choice("normal", after(teams(hand, "8♦ 9♦ J♦", "6♣", "6♦"), "A 7♠", "B take"))

    assert (throws("7♠ 7♥ K♣"), throws("7♠ 7♥")) == (move("A pass"), move("A 7♥"))


def test_in_teams_normal_beats_easy():
    played = list(matches(DURAK, ["normal", "easy"] * 2, {"teams": True}, 80, 0, float))
    assert sum(match.shares[0] for match in played) / len(played) > 0.55
