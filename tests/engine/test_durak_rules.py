"""One test or more for each numbered rule of docs/durak.md. Hearts are trump unless said."""

from dataclasses import replace
from random import Random

import pytest

from engine.chance import Chance, seed_from
from engine.durak import DURAK
from engine.durak.actions import Attack, Beat, Pass, Take, Transfer
from engine.durak.cards import DECK, Suit
from engine.durak.deal import first_attacker
from engine.durak.events import Ended
from engine.durak.rules import Reason
from engine.game import IllegalAction, Kind, Outcome, Standing, Verdict
from tests.positions import CARDS, after, cards, move, position


def dealt(seats, previous=None, label=0):
    return DURAK.start(seats, DURAK.options, seed_from(label), previous)[0]


def refusal(state, text):
    with pytest.raises(IllegalAction) as refused:
        after(state, text)
    return refused.value.reason


def results(state):
    return [(standing.place, standing.verdict.value) for standing in DURAK.outcome(state).standings]


@pytest.mark.parametrize("seats", DURAK.seats)
def test_d1_everyone_gets_six_of_36_cards(seats):
    state = dealt(seats)
    assert [len(hand) for hand in state.hands] == [6] * seats
    assert len(set(sum(state.hands, state.stock))) == 36 and {card.rank for card in DECK} == set(range(6, 15))


def test_d2_the_trump_card_is_the_next_card_and_is_drawn_last():
    state = dealt(2)
    assert state.table.trump_card == state.stock[-1] == Chance(seed_from(0)).shuffle(DECK)[0][12]


def test_d3_with_six_players_the_last_card_dealt_is_shown_and_kept():
    state = dealt(6)
    assert state.stock == () and state.table.trump_card in state.hands[5]
    assert DURAK.view(state, None).table.shown[5] == (state.table.trump_card,)


def test_d4_the_lowest_trump_attacks_first():
    hands = (cards("6♠ 9♥"), cards("A♠ 7♥"), cards("6♣ 6♦"))
    assert first_attacker(hands, Suit.HEARTS, Chance(seed_from(0)), None) == (1, "lowest_trump")


def test_d4_without_trumps_chance_picks_among_the_lowest_ranks():
    hands = (cards("7♠ 9♠"), cards("A♠ 8♣"), cards("7♣ K♦"))
    assert {first_attacker(hands, Suit.HEARTS, Chance(seed_from(n)), None)[0] for n in range(30)} == {0, 2}


@pytest.mark.parametrize("fool", range(3))
def test_d4_in_a_rematch_the_last_fool_defends_first(fool):
    previous = Outcome(tuple(Standing(1, Verdict.LOST if seat == fool else Verdict.WON) for seat in range(3)))
    assert dealt(3, previous).table.bout.defender == fool


def test_b1_only_the_lead_opens_and_may_not_pass():
    state = position("7♠", "8♠", "7♣")
    assert DURAK.legal(state, 0) == [Attack(CARDS["7♠"])]
    assert refusal(state, "C 7♣") is Reason.NOT_LEAD


def test_b1_the_defender_is_the_next_player_still_in():
    state = after(position("7♠", "8♠ 6♦", "9♣ K♣"), "A 7♠", "B take", "C pass")
    assert (state.table.bout.lead, state.table.bout.defender) == (2, 1)


@pytest.mark.parametrize(
    ("card", "attack", "beats"),
    [
        ("8♠", "7♠", True),
        ("6♠", "7♠", False),
        ("A♣", "7♠", False),
        ("6♥", "A♠", True),
        ("A♠", "6♥", False),
        ("7♥", "6♥", True),
        ("6♥", "7♥", False),
    ],
)
def test_b2_what_beats_what(card, attack, beats):
    assert CARDS[card].beats(CARDS[attack], Suit.HEARTS) is beats


def test_b2_the_defender_chooses_and_may_take_while_a_card_is_unbeaten():
    state = after(position("7♠ 7♣ K♠", "6♥ 8♠ 6♦"), "A 7♠", "A 7♣")
    assert {action.code for action in DURAK.legal(state, 1)} == {"b.6H.7S", "b.6H.7C", "b.8S.7S", "take"}
    assert Take() in DURAK.legal(after(state, "B 8♠/7♠"), 1)
    assert refusal(after(state, "B 8♠/7♠", "B 6♥/7♣"), "B take") is Reason.NOTHING_TO_BEAT


def test_b3_everyone_but_the_defender_throws_in_ranks_on_the_table():
    state = after(position("7♠ K♠", "8♠ 7♦ 6♦", "7♣ 8♣ 9♣"), "A 7♠")
    assert DURAK.legal(state, 2) == [Attack(CARDS["7♣"])]
    assert refusal(state, "B 7♦") is Reason.NOT_ATTACKER
    assert Attack(CARDS["8♣"]) in DURAK.legal(after(state, "B 8♠/7♠"), 2)


def test_b3_option_only_neighbours_throw_in():
    state = after(position("7♠ K♠", "6♣ 6♦ 6♠", "7♣", "7♦", neighbours=True), "A 7♠", "B take")
    assert list(DURAK.waiting(state)) == [0, 2]
    assert refusal(state, "D 7♦") is Reason.NOT_NEIGHBOUR


@pytest.mark.parametrize(
    ("options", "fresh", "most"), [({}, True, 6), ({"first_five": True}, True, 5), ({"first_five": True}, False, 6)]
)
def test_b4_a_bout_has_at_most_six_attacks_or_five_before_the_first_discard(options, fresh, most):
    state = position("7♠ 7♣ 7♦ 7♥ 8♣ 8♦ 8♥", "8♠ 6♠ 6♣ 6♦ 9♠ 9♣ 9♦", fresh=fresh, **options)
    state = after(state, "A 7♠", "B 8♠/7♠", "A 7♣", "A 7♦", "A 7♥", *["A 8♣", "A 8♦"][: most - 4])
    assert refusal(state, "A 8♥") is Reason.BOUT_FULL


def test_b4_cards_thrown_after_a_take_cannot_outnumber_the_defenders_hand():
    state = after(position("7♠ 7♣ 7♦ K♠", "6♣ 6♦"), "A 7♠", "B take", "A 7♣")
    assert set(state.hands[1]) == set(cards("6♣ 6♦ 7♠ 7♣")) and state.table.bout.number == 2


def test_b5_everyone_holding_cards_is_asked_whatever_they_hold():
    state = after(position("7♠ K♠", "8♠ 6♦", "A♣"), "A 7♠", "B 8♠/7♠")
    assert {seat: (prompt.kind, prompt.default) for seat, prompt in DURAK.waiting(state).items()} == {
        0: (Kind.WINDOW, Pass()),
        2: (Kind.WINDOW, Pass()),
    }
    assert after(state, "A pass").table.bout.number == 1
    assert after(state, "A pass", "C pass").table.bout.number == 2


def test_b5_only_a_new_rank_forgets_passes():
    state = after(position("7♠ K♠", "8♠ 8♣ 9♣ 6♦", "7♣ A♣"), "A 7♠", "B 8♠/7♠", "A pass", "C 7♣")
    assert list(DURAK.waiting(after(state, "B 8♣/7♣"))) == [2]
    assert list(DURAK.waiting(after(state, "B 9♣/7♣"))) == [0, 2]


def test_b6_beaten_cards_are_discarded_and_a_take_is_final_and_takes_all():
    state = after(position("7♠ 7♣ K♠", "8♠ 8♣ 6♦", fresh=True), "A 7♠", "B 8♠/7♠")
    assert after(state, "A pass").table.discard == cards("7♠ 8♠")
    taking = after(state, "A 7♣", "B take")
    assert refusal(taking, "B 8♣/7♣") is Reason.ALREADY_TAKING
    assert set(after(taking, "A pass").hands[1]) == set(cards("7♠ 8♠ 7♣ 8♣ 6♦"))


def test_e1_the_lead_refills_fully_first_and_the_defender_last():
    state = position("7♠ 6♣ 6♦ 6♠ K♠", "8♠ 9♠", "J♣ J♦ J♠ Q♣ Q♦", stock="A♣ A♦ A♠ A♥")
    state = after(state, "A 7♠", "B 8♠/7♠", "A pass", "C pass")
    assert [set(hand) & set(cards("A♣ A♦ A♠ A♥")) for hand in state.hands] == [
        set(cards(c)) for c in ("A♣ A♦", "A♥", "A♠")
    ]


def test_e2_who_draws_the_last_card_is_still_in():
    state = after(position("7♠", "8♠ 9♠", stock="6♥"), "A 7♠", "B 8♠/7♠")
    assert state.hands[0] == cards("6♥") and DURAK.outcome(state) is None


def test_e2_e3_those_out_together_share_a_place_and_the_last_is_the_fool():
    assert results(after(position("7♠", "8♠", "K♣"), "A 7♠", "B 8♠/7♠")) == [(1, "won"), (1, "won"), (3, "lost")]


def test_e3_a_last_attack_may_be_answered_for_a_draw():
    assert results(after(position("9♠", "10♠"), "A 9♠", "B 10♠/9♠")) == [(1, "drawn"), (1, "drawn")]


def test_e4_the_defender_leads_after_a_defence_and_is_skipped_after_a_take():
    state = after(position("7♠ K♠", "8♠ 6♦", "A♣"), "A 7♠")
    assert after(state, "B 8♠/7♠", "A pass", "C pass").table.bout.lead == 1
    assert after(state, "B take", "A pass", "C pass").table.bout.lead == 2


def test_e5_the_third_repetition_is_a_draw_among_those_still_in():
    state, events = position("7♠ A♣", "8♠ A♦", "9♠ A♠"), []
    # Each takes the low card of the player before and hands on another, round and round.
    for _ in range(60):
        bout = state.table.bout
        steps = [(bout.lead, Attack(min(state.hands[bout.lead]))), (bout.defender, Take())]
        while steps:
            state, events = DURAK.apply(state, *steps.pop(0))
            if not steps and state.table.bout.number == bout.number:
                steps = [(next(iter(DURAK.waiting(state))), Pass())]
        if DURAK.outcome(state):
            break
    assert events[-1] == Ended(fool=None, repetition=True)
    assert state.positions.count(state.positions[-1]) == 3 and results(state) == [(1, "drawn")] * 3


def test_t1_a_transfer_makes_the_defender_the_lead_against_the_next():
    state = after(position("7♠ K♠", "7♣ 8♠", "6♣ 6♦", transfers=True), "A 7♠")
    bout = after(state, "B >7♣").table.bout
    assert (bout.lead, bout.defender, bout.unbeaten) == (1, 2, cards("7♠ 7♣"))
    assert refusal(state, "B >8♠") is Reason.WRONG_RANK
    assert refusal(after(position("7♠ K♠", "7♣ 8♠", "6♣ 6♦"), "A 7♠"), "B >7♣") is Reason.NO_TRANSFERS


def test_t1_no_transfer_after_beating():
    state = after(position("7♠ 7♦ K♠", "7♣ 8♠", "6♣ 6♦ 6♠", transfers=True), "A 7♠", "A 7♦", "B 8♠/7♠")
    assert refusal(state, "B >7♣") is Reason.ALREADY_BEATING


def test_t2_transfers_chain_while_the_next_player_holds_enough():
    state = after(position("7♠ K♠ K♣ K♦", "7♣", "7♦ 6♦", transfers=True), "A 7♠", "B >7♣", "C >7♦")
    assert (state.table.bout.defender, state.table.bout.limit) == (0, 3)
    short = after(position("7♠ K♠ K♣", "7♣", "7♦ 6♦", transfers=True), "A 7♠", "B >7♣")
    assert refusal(short, "C >7♦") is Reason.NEXT_TOO_SHORT


def test_t3_a_trump_of_the_rank_may_beat_or_transfer():
    state = after(position("7♠ K♠ K♣", "7♥", transfers=True), "A 7♠")
    assert DURAK.legal(state, 1) == [Beat(CARDS["7♥"], CARDS["7♠"]), Transfer(CARDS["7♥"]), Take()]


def test_t4_only_the_lead_adds_until_the_defender_has_answered():
    state = after(position("7♠ 7♦ K♠", "8♠ 6♣ 6♦", "7♣", transfers=True), "A 7♠")
    assert refusal(state, "C 7♣") is Reason.DEFENDER_FIRST
    assert Attack(CARDS["7♦"]) in DURAK.legal(state, 0)
    for answer in ("B 8♠/7♠", "B take"):
        assert Attack(CARDS["7♣"]) in DURAK.legal(after(state, answer), 2)


def test_the_same_card_twice_is_one_attack():
    assert refusal(after(position("7♠ K♠", "6♣ 6♦"), "A 7♠"), "A 7♠") is Reason.NOT_HELD


def test_a_transfer_with_a_card_not_held_is_refused():
    assert refusal(after(position("7♠ K♠ K♣", "6♣ 6♦", transfers=True), "A 7♠"), "B >7♣") is Reason.NOT_HELD


def test_36_distinct_cards_remain_after_a_throw_in_on_a_take():
    state = after(position("7♠ 7♣ K♠", "6♣ 6♦ 6♠"), "A 7♠", "B take", "A 7♣", "A pass")
    assert sorted(sum(state.hands, state.table.discard)) == sorted(DECK)


def test_pass_and_take_belong_to_the_cards_on_the_table_but_a_card_to_the_whole_bout():
    before = after(position("7♠ 7♣ 7♦", "6♣ 6♦ 6♠"), "A 7♠")
    later = after(before, "A 7♣")
    assert DURAK.moment(before, Attack(CARDS["7♦"])) == DURAK.moment(later, Attack(CARDS["7♦"]))
    assert DURAK.moment(before, Take()) != DURAK.moment(later, Take())


@pytest.mark.parametrize(
    ("state", "expected"),
    [
        (position("6♥ 9♠ 8♣", "A♠"), "A 8♣"),
        (position("9♥ 7♥", "A♠"), "A 7♥"),
        (after(position("K♥ 6♠", "A♥"), "A K♥"), "B A♥/K♥"),
        (after(position("7♠ 6♠", "6♥ A♠ 9♠"), "A 7♠"), "B 9♠/7♠"),
        (after(position("7♠ 7♣ 6♠", "8♠ 6♣"), "A 7♠", "A 7♣"), "B take"),
        (after(position("7♠ 7♥ 6♠", "8♥ 6♥"), "A 7♠", "A 7♥"), "B 8♥/7♥"),
        (after(position("7♠ K♠ K♣", "7♣ 6♦", transfers=True), "A 7♠"), "B take"),
        (after(position("7♠ 7♥ 8♣ 7♦", "8♠ 6♦"), "A 7♠", "B 8♠/7♠"), "A 7♦"),
        (after(position("7♠ 7♥", "8♠ 6♦", stock="6♥"), "A 7♠", "B 8♠/7♠"), "A pass"),
        (after(position("7♠ 7♥", "8♠ 6♦"), "A 7♠", "B 8♠/7♠"), "A 7♥"),
    ],
)
def test_the_normal_player_plays_the_cheapest_card(state, expected):
    seat, action = move(expected)
    assert DURAK.players["normal"](DURAK.view(state, seat), Random(0)) == action


def test_cards_seen_being_picked_up_stay_known_until_they_are_played():
    state = after(position("7♠ 6♠ K♠", "6♣ 6♦"), "A 7♠", "B take", "A pass")
    assert DURAK.view(state, 0).table.shown[1] == cards("7♠")
    assert DURAK.view(after(state, "A 6♠", "B 7♠/6♠"), 0).table.shown[1] == ()
    assert DURAK.view(replace(state, positions=()), 0).hands == (state.hands[0], None)
