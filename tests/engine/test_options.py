"""Typed options, and that games under the released options are the games that they were."""

import json
from pathlib import Path
from random import Random

import pytest

from engine.arena import play
from engine.chance import fingerprint, seed_from
from engine.durak import DURAK
from engine.ludo import LUDO
from engine.registry import GAMES
from storage import codec
from storage.records import Record, first_difference

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASED_GAMES = [json.loads(line) for line in (FIXTURES / "released_games.jsonl").read_text().splitlines()]
RELEASED_RECORDS = [
    Record.model_validate_json(line) for line in (FIXTURES / "released_records.jsonl").read_text().splitlines()
]


@pytest.mark.parametrize("then", RELEASED_GAMES, ids=lambda then: f"{then['game']}-{then['seats']}")
def test_a_seed_gives_the_game_that_it_gave_in_the_first_release(then):
    game, seats = GAMES[then["game"]], then["seats"]
    state, events = game.start(seats, then["options"], seed_from((game.key, seats)), None)
    told = [codec.dump_events(game, events)]
    for step in play(game, state, (["normal", "easy"] * 3)[:seats], Random(0)):
        state, events = game.apply(state, step.seat, step.action)
        told.append(codec.dump_events(game, events))
    assert fingerprint("".join(told))[:16] == then["events"]


@pytest.mark.parametrize("record", RELEASED_RECORDS, ids=lambda record: record.game)
def test_a_record_from_the_first_release_verifies(record):
    assert first_difference(record) is None


@pytest.mark.parametrize(
    "changes",
    [{"options": {"deck": 40}}, {"options": {"teams": True}}, {"options": {"transfers": 1}}, {"picks": ["red", None]}],
    ids=str,
)
def test_a_record_with_rules_that_cannot_be_dealt_does_not(changes):
    record = next(record for record in RELEASED_RECORDS if record.game == "durak")
    assert "do not fit this game" in first_difference(record.model_copy(update=changes))


@pytest.mark.parametrize("chosen", [{"deck": True}, {"deck": "52"}, {"teams": 1}, {"trumps": True}], ids=str)
def test_a_value_of_the_wrong_kind_is_refused_when_given_and_dropped_when_stored(chosen):
    with pytest.raises(ValueError, match=next(iter(chosen))):
        DURAK.settle_options(chosen)
    assert DURAK.house_rules.restore({**chosen, "transfers": True}) == {**DURAK.options, "transfers": True}


@pytest.mark.parametrize(
    ("options", "seats"),
    [({}, [2, 3, 4, 5, 6]), ({"deck": 24}, [2, 3, 4]), ({"teams": True}, [4, 6]), ({"teams": True, "deck": 24}, [4])],
)
def test_options_narrow_the_number_of_seats(options, seats):
    assert DURAK.house_rules.seats_for(options) == seats


def test_an_option_that_means_nothing_has_its_default_and_clashes_with_nothing():
    chosen, rules = {"quick": True, "all_in_yard": True, "three_tries": False}, LUDO.house_rules
    assert rules.in_force(chosen) == {**LUDO.options, "quick": True} and not rules.conflicts(chosen, 2)
    assert list(map(str, rules.conflicts({**chosen, "board": "german"}))) == ["quick does not go with all_in_yard"]
