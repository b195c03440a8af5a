"""The conformance suite itself: what it covers, and that it catches games made to be wrong."""

from dataclasses import replace
from functools import partial
from itertools import product
from random import Random

import pytest

from engine.registry import GAMES
from stammtisch import Clash, ForSeats, GamePackage, OnlyWith, Picks, Setting, Switch
from stammtisch.conformance import Nonconformity, Setup, cases, setups
from stammtisch.conformance.pairwise import pairs_in
from tests import games
from tests.games import EXAMPLE, tally, variant


def failures(package):
    failed = {}
    for case in cases(package):
        try:
            case.run()
        except Nonconformity as error:
            failed[case.check.__name__] = str(error)
    return failed


KNOTTY = replace(
    EXAMPLE.game,
    seats=range(2, 6),
    options={"a": True, "b": False, "d": "x", "c": False, "e": False},
    values={"d": ("x", "y", "z")},
    presets={},
    constraints=[
        Clash(Setting("a"), Setting("b")),
        ForSeats(Setting("a"), (2, 3)),
        OnlyWith("c", Setting("d", "z")),
        OnlyWith("e", Setting("c")),
    ],
)


@pytest.mark.parametrize("game", [GAMES["durak"], GAMES["ludo"], KNOTTY], ids=["durak", "ludo", "knotty"])
def test_any_two_settings_that_can_meet_do_and_at_far_fewer_tables_than_there_are(game):
    rules = game.house_rules
    every = [
        Setup(seats, options)
        for seats, *values in product(game.seats, *map(rules.values_of, game.options))
        if (options := dict(zip(game.options, values, strict=True))) == rules.in_force(options)
        and not rules.conflicts(options, seats)
    ]
    tried = setups(game)
    assert all(setup._replace(picks=()) in every for setup in tried)
    assert set().union(*(pairs_in(rules, setup) for setup in tried)) == set().union(
        *(pairs_in(rules, setup) for setup in every)
    )
    assert len(tried) <= 26 < len(every)


def test_an_option_means_nothing_while_the_one_that_it_needs_means_nothing():
    assert KNOTTY.house_rules.in_force({"c": True, "e": True}) == KNOTTY.options


def test_twenty_options_more_need_few_tables_more():
    assert len(setups(games.MANY_OPTIONS.game)) < 30


def test_a_game_that_keeps_its_secrets_passes():
    assert failures(games.TALLY) == {}


def test_a_card_that_leaks_through_an_event_is_caught_though_no_screen_shows_it():
    failed = failures(tally(apply=partial(games.apply, tells_the_card=True)))
    assert (
        list(failed) == ["check_events"] and "events of Move(code='draw') give a secret away" in failed["check_events"]
    )


def test_so_is_an_event_that_tells_of_the_movers_own_hand():
    def apply(state, seat, action):
        after, events = games.apply(state, seat, action)
        return after, [*events, *[games.Did(seat, "smiles")] * (6 in state.hands[seat] or 5 in state.hands[seat])]

    assert "check_events" in failures(tally(apply=apply))


def test_so_is_one_that_tells_which_card_was_laid_face_down():
    """Here a knock is a draw, made in secret."""

    def apply(state, seat, action):
        return games.apply(state, seat, games.DRAW)[0], [games.Did(seat, action.code)]

    assert "of what seat 0 may choose" in failures(tally(apply=apply))["check_events"]


def test_so_is_one_that_leaks_the_deal():
    def start(*arguments):
        state, _ = games.TALLY.game.start(*arguments)
        return state, [games.Did(0, "deals", state.deck[0])]

    assert "events of the deal" in failures(tally(start=start))["check_events"]


def test_also_where_no_two_deals_look_the_same():
    def start(seats, options, seed, previous):
        state, _ = games.TALLY.game.start(seats, options, seed, previous)
        return replace(state, knocks=-int(seed[:8], 16)), [games.Did(0, "deals", state.deck[3])]

    def legal(state, seat):
        return games.legal(state, seat)[:1]

    assert "events.0.card is the state's deck.3" in failures(tally(start=start, legal=legal))["check_events"]


def test_a_game_that_cannot_deal_a_rematch_fails():
    def start(seats, options, seed, previous):
        return games.TALLY.game.start(seats, options, seed, previous and previous.winner)

    with pytest.raises(AttributeError):
        failures(tally(start=start))


@pytest.mark.parametrize("title", ["Streich{holz}", "Streichholz" * 4])
def test_a_translated_title_that_would_break_the_commands_keeps_its_game_from_loading(tmp_path, title):
    (tmp_path / "de.po").write_text(f'msgid "Matches"\nmsgstr "{title}"\n')
    with pytest.raises(ValueError, match="in the language de"):
        replace(EXAMPLE, catalogues=tmp_path)


@pytest.mark.parametrize(
    ("changes", "check", "told"),
    [
        (
            {"view": lambda state, seat: state},
            "check_secrets",
            "The view of an onlooker gives a secret away, in view.deck",
        ),
        (
            {"so_far": lambda state: games.so_far(replace(state, hands=((0,) * sum(state.deck[:1]), (0,))))},
            "check_secrets",
            "standings so far",
        ),
        ({"moment": lambda state, action: str(state.deck)}, "check_secrets", "`moment` gives"),
        ({"parse": games.Move}, "check_codes", "must raise ValueError"),
        ({"legal": lambda state, seat: games.legal(state, seat)[:1]}, "check_rules", "which `legal` does not list"),
        ({"players": {"rash": lambda view, rng: games.Move("cheat")}}, "check_computer_players", "is not legal"),
        ({"searching": ["the only one"]}, "check_computer_players", "must pickle"),
        (
            {"start": lambda *_: (games.sample(games.Tally(((), ()), ()), Random()), [])},
            "check_storage_and_replay",
            "same seed",
        ),
    ],
)
def test_other_faults_are_named(changes, check, told):
    assert told in failures(tally(**changes))[check]


def test_a_translation_with_a_placeholder_of_its_own_is_caught(tmp_path):
    (tmp_path / "de.po").write_text('msgid "An unused {text}"\nmsgstr "Ein {Text}"\n')
    assert "{'Text'}" in failures(replace(games.TALLY, catalogues=tmp_path))["check_translations"]


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({"key": "My Game"}, "small letters"),
        ({"key": "doko"}, "score pad's"),
        ({"seats": range(1, 3)}, "between 2 and 12"),
        ({"seats": (2,)}, "must be a range"),
        ({"constraints": [OnlyWith("matches", Setting("last", "wins"))]}, "must come before it"),
        ({"words": {"tagline": "Take {n}"}}, "has a brace"),
        ({"players": {}}, "1 to 8 levels"),
        ({"players": {"a,b": print}}, "no comma"),
        ({"stand_in": "normal"}, "not among `players`"),
        ({"options": {"matches": 4, "last": "wins"}}, "default of matches is not among"),
        ({"event_type": games.Tally}, "with a literal `tag`"),
        ({"values": {"matches": range(5, 46), "last": ("wins", "does not")}}, "single words"),
        ({"constraints": [ForSeats(Setting("teams"), (2,))]}, "names an option or value that the game lacks"),
        ({"constraints": [Clash(Setting("matches", 21), Setting("last", "loses"))]}, "'pub' cannot be played"),
        ({"presets": {"pub": {"matches": 99}}}, "cannot be 99"),
        ({"presets": {}}, "differ in their `presets`: pub"),
        ({"picks": Picks(["red"], print)}, "a pick for each seat"),
        ({"words": {"options": {**EXAMPLE.screens.options, "last": Switch("Last", "")}}}, "must be a OneOf"),
    ],
)
def test_an_unsound_package_cannot_be_made(changes, told):
    with pytest.raises(ValueError, match=told):
        variant(**changes)


def test_nor_one_with_the_class_of_its_screens_or_without_its_catalogues(tmp_path):
    with pytest.raises(ValueError, match="an instance"):
        GamePackage(screens=type(EXAMPLE.screens))
    with pytest.raises(ValueError, match="catalogues are missing"):
        replace(EXAMPLE, catalogues=tmp_path / "gone")
