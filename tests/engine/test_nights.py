from random import Random

from hypothesis import given
from hypothesis import strategies as st

from engine.nights import Guest, seat

SEATS = {"durak": range(2, 7), "ludo": range(2, 5), "doppelkopf": (4, 5)}


def sizes(*wishes):
    tables = seat([Guest(person, games) for person, games in enumerate(wishes)], SEATS, Random(0))
    return sorted((table.game, len(table.people)) for table in tables)


@given(st.lists(st.lists(st.sampled_from(list(SEATS)), min_size=1, unique=True), max_size=30), st.integers(0, 99))
def test_everyone_sits_once_at_a_game_of_their_choice_and_no_two_wait_who_could_play(wishes, seed):
    tables = seat([Guest(person, games) for person, games in enumerate(wishes)], SEATS, Random(seed))
    seated = [person for table in tables for person in table.people]
    assert len(seated) == len(set(seated))
    assert all(2 <= len(table.people) <= max(SEATS[table.game]) for table in tables)
    assert all(table.game in wishes[person] for table in tables for person in table.people)
    waiting = [game for person, games in enumerate(wishes) if person not in seated for game in games]
    assert len(waiting) == len(set(waiting))


def test_those_who_would_play_anything_fill_up_the_choosy():
    assert sizes(*[["doppelkopf"]] * 3, *[["ludo"]] * 2, *[list(SEATS)] * 3) == [("doppelkopf", 4), ("ludo", 4)]


def test_five_for_a_game_of_four_make_two_tables_and_one_alone_waits():
    assert sizes(*[["ludo"]] * 5, ["durak"]) == [("ludo", 2), ("ludo", 3)]


def test_a_table_changes_its_game_where_all_would_like_another():
    guests = [Guest(person, ["durak", "ludo"], last_game="durak") for person in range(4)]
    assert [table.game for table in seat(guests, SEATS, Random(0))] == ["ludo"]
