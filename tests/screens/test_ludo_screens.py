"""Ludo's pictures, signs and estimates."""

from dataclasses import replace
from io import BytesIO
from itertools import combinations, pairwise
from math import dist, hypot
from random import Random
from statistics import fmean

import numpy as np
import pytest
from PIL import Image, ImageSequence

from bot.games.dice import TUMBLING
from bot.games.ludo.duration import ROLLS_AND_CHOICES
from bot.games.ludo.news import news_of
from engine.arena import play
from engine.chance import seed_from
from engine.ludo import LUDO
from engine.ludo.events import Captured, Moved, ReachedGoal, Rolled
from engine.ludo.german.track import GermanRules
from engine.ludo.state import Coin, Hop
from engine.ludo.track import RING, SAFE, Colour
from render.ludo import classic, pieces
from render.ludo.places import LANDING, landing_places, placed
from render.theme import WIDTH
from tests.positions import ludo


def test_the_stars_in_the_picture_are_exactly_the_safe_cells():
    picture = classic.background().image.convert("RGB")
    # A star has a shaded side to each of its five points, which no arrow has.
    facets = [(2, -14), (14, -2), (6, 12), (-10, 10), (-12, -6)]
    starred = {
        index
        for index, (x, y) in enumerate(map(classic.ring_centre, range(RING)))
        if all(picture.getpixel((x + dx, y + dy)) != picture.getpixel((x - 22, y + 20)) for dx, dy in facets)
    }
    assert starred == SAFE


def test_every_way_in_the_picture_is_unbroken():
    for colour in Colour:
        way = [classic.centre(colour, step) for step in range(56)]
        assert all(classic.ALONG <= dist(*pair) <= hypot(classic.ALONG, classic.ACROSS) for pair in pairwise(way))


@pytest.mark.parametrize("colour", Colour)
def test_a_coins_shadow_fades_out_below_it(colour):
    coin = pieces.coin(colour, 76)
    shadow = np.asarray(coin.mask) & (np.asarray(coin.image) == pieces.SHADOW_TONE)
    foot = np.flatnonzero(shadow.any(axis=1))[-1] + 1
    near, far = (
        shadow[top : top + 4, coin.width // 2 - 8 : coin.width // 2 + 8].mean() for top in (foot - 10, foot - 4)
    )
    assert 0 < far < near < 1


def crowded(count):
    """So many coins on one star."""
    return ludo(*([(47 - 13 * colour) % RING] * min(4, max(0, count - 4 * colour)) for colour in Colour)).board


@pytest.mark.parametrize("count", range(2, 17))
def test_coins_that_share_a_cell_stay_large_and_are_all_accounted_for(count):
    spots = placed(crowded(count))
    assert sum(spot.coins for spot in spots) == 16 and min(spot.size for spot in spots) >= 54
    for first, second in combinations(spots, 2):
        assert dist(first.at, second.at) >= 0.9 * (first.size + second.size) / 2


@pytest.mark.parametrize("count", [1, 2, 4, 16])
def test_a_coin_that_can_move_lies_on_top_and_is_large_enough_for_its_letter(count):
    top = placed(crowded(count), {Coin(0, 0)})[-1]
    assert top.coin == Coin(0, 0) and top.size >= pieces.LETTERED


@pytest.mark.parametrize("options", [{}, {"board": "german"}], ids=["classic", "german"])
def test_a_landing_letter_stays_in_the_picture_and_hides_no_coin_and_no_other_letter(options):
    for label in range(3):
        for step in play(LUDO, LUDO.deal(4, options, seed_from(label), None)[0], ["normal"] * 4, Random(0)):
            board = step.state.board
            hops = board.distinct_hops()
            coins = [spot.at for spot in placed(board, {hop.coin for hop in hops})]
            marks = landing_places(board, hops)
            for index, mark in enumerate(marks):
                assert all(LANDING <= part <= WIDTH - LANDING for part in mark)
                assert all(dist(mark, other) > LANDING + 10 for other in [*coins, *marks[:index]])


def test_the_news_is_one_turn_of_each_seat_with_its_captures():
    older = [Rolled(0, 2), Moved(0, 0, 10, 12), Rolled(1, 3), Moved(1, 0, 0, 3)]
    newer = [Rolled(0, 4), Moved(0, 0, 12, 16), Captured(0, 0, 1, 0), Rolled(0, 1), Moved(0, 0, 16, 17)]
    news = news_of(ludo((17,), ()).board, older + newer)
    assert news.hops == [Hop(Coin(1, 0), 0, 3), Hop(Coin(0, 0), 12, 16, Coin(1, 0)), Hop(Coin(0, 0), 16, 17)]
    assert news.rolls == {0: Rolled(0, 1), 1: Rolled(1, 3)}


def test_the_news_finds_where_a_coin_entered_the_german_goal_though_it_has_moved_on():
    board = replace(ludo((42,), ()).board, german=GermanRules())
    news = news_of(board, [Rolled(0, 6), ReachedGoal(0, 0, 6), Rolled(0, 2), Moved(0, 0, 40, 42)])
    assert [(hop.origin, hop.target) for hop in news.hops] == [(34, 40), (40, 42)]


def test_the_tumbling_die_is_an_endless_animation_small_enough_for_an_emoji():
    file = TUMBLING.draw()
    picture = Image.open(BytesIO(file))
    assert len(file) < 256_000 and picture.size == (128, 128) and picture.info["loop"] == 0
    assert len({frame.convert("RGBA").tobytes() for frame in ImageSequence.Iterator(picture)}) > 12


def rolls_and_choices(seats, options, games):
    counts = []
    for label in range(games):
        steps = list(play(LUDO, LUDO.deal(seats, options, seed_from(label), None)[0], ["normal"] * seats, Random(0)))
        counts.append((steps[-1].state.board.rolls, sum(len(step.state.board.distinct_hops()) > 1 for step in steps)))
    return [fmean(column) for column in zip(*counts, strict=True)]


@pytest.mark.slow
def test_four_players_whose_rolls_are_automatic_need_under_270_taps_on_average():
    assert rolls_and_choices(4, {}, 200)[1] < 270


@pytest.mark.slow
@pytest.mark.parametrize(("board", "quick"), ROLLS_AND_CHOICES)
def test_the_estimate_of_time_rests_on_true_counts(board, quick):
    for seats, assumed in enumerate(ROLLS_AND_CHOICES[board, quick], 2):
        assert rolls_and_choices(seats, {"board": board, "quick": quick}, 30) == pytest.approx(assumed, rel=0.15, abs=4)
