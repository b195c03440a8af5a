from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.doppelkopf import entries
from engine.doppelkopf.draw import AT_AN_EVENING, draw_tables, meetings, table_sizes
from engine.doppelkopf.effects import Effects
from engine.doppelkopf.entries import BadEntry, Entry, Fault
from engine.doppelkopf.feats import Feats
from engine.doppelkopf.ledger import ledger_of
from engine.doppelkopf.money import owed_to_the_kitty, payments, winnings
from engine.doppelkopf.pad import BockRule, Kind, Trigger, Writing
from engine.doppelkopf.undo import Undo
from engine.doppelkopf.value import Band, Call, Party, Played, Side
from tests.pads import any_pad, entry, pad_of


def totals(pad):
    return list(ledger_of(pad).totals.values())


def factors(pad):
    return [line.factor for line in ledger_of(pad).lines]


@given(any_pad(st.just(Writing.BOTH)))
def test_every_row_totals_zero_and_settling_up_clears_every_balance(pad):
    ledger = ledger_of(replace(pad, settings=replace(pad.settings, cents_per_point=5)))
    assert all(sum(line.scores.values()) == sum(line.totals.values()) == 0 for line in ledger.lines)
    paid = payments(winnings(ledger))
    for player, total in ledger.totals.items():
        assert sum(cents * ((payee == player) - (payer == player)) for payer, payee, cents in paid) == 5 * total
    assert len(paid) < len(ledger.columns)


@given(any_pad(), st.integers(0, 16))
def test_counting_on_from_an_earlier_ledger_comes_to_the_same(pad, rows):
    assert ledger_of(pad, ledger_of(replace(pad, rows=pad.rows[:rows]))) == ledger_of(pad)


@pytest.mark.parametrize(
    ("writing", "written", "owed"),
    [
        (Writing.BOTH, [1, 1, 1, -3], {3: 30}),
        (Writing.PLUS, [2, 2, 3, 0], {0: 10, 1: 10, 3: 30}),
        (Writing.MINUS, [-1, -1, -2, -3], {0: 10, 1: 10, 2: 20, 3: 30}),
    ],
)
def test_p8_one_side_may_be_written_and_paid_into_the_kitty(writing, written, owed):
    ledger = ledger_of(pad_of("AB2", "C1", writing=writing, cents_per_point=10, to_kitty=True))
    assert list(ledger.totals.values()) == written and owed_to_the_kitty(ledger) == owed and not winnings(ledger)
    assert winnings(ledger_of(pad_of("AB2", "C1", writing=writing, cents_per_point=10))) == {
        0: 10,
        1: 10,
        2: 10,
        3: -30,
    }


def test_a_void_round_gives_nothing_and_changes_no_other():
    pad = pad_of("AB1!", "AB1", "AC1", "AD1", "AB1", "AB1")
    void, deleted = entries.make_void(pad, 3), entries.delete(pad, 3)
    assert not Effects.of(ledger_of(pad), ledger_of(void), 3).reaches_further and totals(void)[0] == totals(pad)[0] - 2
    effects = Effects.of(ledger_of(pad), ledger_of(deleted), 3)
    assert [(was.number, now.factor) for was, now in effects.rescored] == [(6, 2)] and effects.moves_the_deal


def test_feats_by_role_and_by_partner():
    pad = replace(pad_of(), persons=(1, 2, 3, 4))
    for text, side in (("AB2", Side.RE), ("CD1", Side.RE), ("AC3", None), ("A2", None), ("B1", None)):
        pad = entries.write(pad, entry(text, winning_side=side))
    feats = Feats()
    feats.add(ledger_of(pad), 0)
    assert {role: (tally.rounds, tally.won, tally.points) for role, tally in feats.roles.items()} == {
        "re": (1, 1, 2), "kontra": (1, 0, -1), "unknown": (1, 1, 3), "solo": (1, 1, 6), "against_solo": (1, 0, -1)
    }  # fmt: skip
    assert feats.partners_best_first() == [3, 2]


@pytest.mark.parametrize("people", AT_AN_EVENING)
def test_tables_are_of_four_and_five_wherever_that_can_be(people):
    sizes = table_sizes(people)
    assert sum(sizes) == people and (set(sizes) <= {4, 5}) == (people not in (6, 7, 11)) and max(sizes) <= 7


@pytest.mark.parametrize(("people", "unavoidable"), [(12, 3), (16, 0), (40, 0)])
def test_a_draw_keeps_apart_those_who_have_just_met(people, unavoidable):
    first = draw_tables(range(people), meetings([]), Random(0))
    second = draw_tables(range(people), meetings([first]), Random(1))
    assert sorted(person for table in second for person in table) == list(range(people))
    assert len(meetings([first]).keys() & meetings([second]).keys()) == unavoidable


@pytest.mark.parametrize(
    ("text", "scores"), [("AB2", [2, 2, -2, -2]), ("A3", [9, -3, -3, -3]), ("ABC3", [3, 3, 3, -9])]
)
def test_p1_p2_rounds_and_solos(text, scores):
    assert totals(pad_of(text)) == scores


def test_p2_a_worked_out_round_may_have_no_winner():
    played = Played(Band.FROM_151, Party(Call.NO_60), Party(Call.NO_60))
    pad = entries.write(pad_of(), Entry((0, 1), played=played))
    assert totals(pad) == [3, 3, -3, -3] and pad.rounds[0].winners == ()


def test_a_silent_hochzeit_won_with_123_eyes():
    assert totals(entries.write(pad_of(), Entry((0,), played=Played(Band.of(123))))) == [3, -1, -1, -1]


@pytest.mark.parametrize(
    ("bad", "fault"),
    [
        (Entry((1, 2), solo=True), Fault.SOLO_WITH_TWO),
        (Entry((1,), kind=Kind.ARMUT), Fault.KIND),
        (Entry((1, 2), kind=Kind.QUEENS), Fault.KIND),
        (Entry((1, 2, 3, 4)), Fault.WINNERS),
        (Entry((0, 1)), Fault.SITS_OUT),
        (Entry((1, 2), -1), Fault.NEGATIVE),
        (Entry((1, 2), 201), Fault.ABSURD),
    ],
)
def test_bad_rounds_are_refused(bad, fault):
    with pytest.raises(BadEntry) as refused:
        entries.write(pad_of(players=5), bad)
    assert refused.value.fault is fault


def test_p3_solos_have_no_number_and_keep_the_dealer():
    pad = pad_of("AB1", "A1", "AB1", "AB1", "AB1")
    assert [(line.number, line.row.dealer, line.ends_turn) for line in ledger_of(pad).lines] == [
        (1, 0, False), (None, 1, False), (2, 1, False), (3, 2, False), (4, 3, True)
    ]  # fmt: skip
    assert pad_of("A1", pass_after_solo=True).next_dealer == 1


@pytest.mark.parametrize(
    ("players", "dealer", "playing"), [(4, 2, (0, 1, 2, 3)), (5, 2, (0, 1, 3, 4)), (7, 4, (0, 1, 5, 6))]
)
def test_p4_the_four_to_the_dealers_left_play(players, dealer, playing):
    assert pad_of(players=players).playing(dealer) == playing


def test_p4_an_override_is_stored_and_the_deal_goes_on_from_there():
    pad = entries.write(pad_of(players=5), entry("AB1", dealer=3, players=(0, 1, 2, 3)))
    assert (pad.rounds[0].dealer, pad.rounds[0].players, pad.next_dealer) == (3, (0, 1, 2, 3), 4)


def test_p4_editing_an_earlier_round_changes_bock_and_the_next_dealer_but_not_who_sat_later():
    pad = pad_of("BC1", "CD1", "DE1", players=5)
    edited = entries.write(pad, entry("B1!"), 1)
    assert edited.rounds[1:] == pad.rounds[1:] and factors(edited) == [1, 2, 2]
    assert (pad.next_dealer, edited.next_dealer, entries.delete(pad, 2).next_dealer) == (3, 2, 2)


def test_p5_bock_lasts_a_round_for_each_player_and_a_solo_uses_none_up():
    assert factors(pad_of("AB1!", "AB1", "A1", "AB1", "AB1", "AB1", "AB1")) == [1, 2, 2, 2, 2, 2, 1]
    assert ledger_of(pad_of("BC1!", players=5)).bock == (2,) * 5


def test_p5_a_second_trigger_queues_or_stacks():
    assert ledger_of(pad_of("AB1!", "AB1!")).bock == (2,) * 7
    assert ledger_of(pad_of("AB1!", "AB1!", bock=BockRule.STACK)).bock == (4, 4, 4, 2)


@pytest.mark.parametrize(
    ("trigger", "given_"),
    [
        (Trigger.ZERO, entry("AB0")),
        (Trigger.LOST_SOLO, entry("ABC1")),
        (Trigger.HEARTS, entry("AB1", hearts_trick=True)),
        (Trigger.EVEN, Entry((0, 1), played=Played(Band.EVEN))),
        (Trigger.LOST_RE, Entry((0, 1), played=Played(Band.FROM_90, re=Party(Call.ANNOUNCED)))),
        (Trigger.LOST_KONTRA, Entry((0, 1), played=Played(Band.FROM_121, kontra=Party(Call.ANNOUNCED)))),
    ],
)
def test_p5_each_automatic_trigger_fires_only_if_it_is_set(trigger, given_):
    assert ledger_of(entries.write(pad_of(triggers=(trigger,)), given_)).bock
    assert not ledger_of(entries.write(pad_of(triggers=tuple(set(Trigger) - {trigger})), given_)).bock


def test_p6_a_lost_solo_is_ticked_off_too():
    assert ledger_of(pad_of("ABC3", "B1", pflichtsolo=True)).owing_solo() == (0, 2)


def test_p7_a_free_row_totals_zero_and_touches_neither_bock_nor_the_deal():
    pad = entries.write_free(pad_of("AB0!"), {0: -12, 1: 4, 2: 4, 3: 4}, "Revoke")
    assert (totals(pad), pad.next_dealer, len(ledger_of(pad).bock)) == ([-12, 4, 4, 4], 1, 4)
    with pytest.raises(BadEntry, match="not_zero"):
        entries.write_free(pad, {0: -12, 1: 4}, "")


def test_who_leaves_keeps_their_score():
    pad = entries.seat(pad_of("AB2"), (None,) * 5, (4, 1, 2, 3), 4)
    assert ledger_of(entries.write(pad, entry("EB1"))).totals == {4: 1, 1: 3, 2: -3, 3: -3, 0: 2}


def test_highlights():
    ledger = ledger_of(pad_of("AB2", "AB3", "C4", "ABD1", "AC1"))
    assert (ledger.solos(), ledger.best_pair(), ledger.best_round().scores[2]) == ({2: (1, 2)}, ((0, 1), 5), 12)


@given(any_pad(), any_pad())
def test_any_change_can_be_undone(before, other):
    for after in (other, entries.reset(before), replace(before, rows=before.rows[::2])):
        assert Undo.between(before, after).apply(after) == replace(before, next_id=after.next_id)
