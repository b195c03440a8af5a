"""The French-suited deck."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops

from render import deck
from render.deck import cards
from render.deck.suits import PATHS
from render.doppelkopf.trumps import PALETTE, draw_trumps


@pytest.mark.parametrize("rank", range(2, 11))
def test_a_card_has_as_many_pips_as_its_rank_beside_the_one_in_its_index(rank):
    for suit in deck.Suit:
        assert cards.face(str(rank), suit, str(rank)).count(PATHS[suit]) == rank + 1


def test_the_twelve_court_cards_have_twelve_different_heads():
    faces = [deck.face(PALETTE, rank, suit, rank) for rank in "JQK" for suit in deck.Suit]
    assert len({face.image.crop((80, 60, 116, 104)).tobytes() for face in faces}) == 12


@pytest.mark.parametrize(("rank", "german"), [("J", "B"), ("Q", "D")])
def test_a_translated_letter_changes_only_what_a_fan_shows(rank, german):
    first, second = (deck.face(PALETTE, rank, deck.Suit.HEARTS, letter).image for letter in (rank, german))
    _, _, right, foot = ImageChops.difference(first.convert("RGB"), second.convert("RGB")).getbbox()
    assert right <= deck.FANNED and foot <= deck.INDEX_HEIGHT


def test_the_strip_that_a_fan_shows_tells_all_52_cards_apart():
    strip = (0, 0, deck.FANNED, deck.INDEX_HEIGHT)
    ranks = [*cards.PIPS, *"JQKA"]
    seen = {deck.fanned(PALETTE, rank, suit, rank).image.crop(strip).tobytes() for rank in ranks for suit in deck.Suit}
    assert len(seen) == 52


def test_the_cheat_sheet_is_translated_and_fits_a_phone():
    english, german = draw_trumps("Trumps", "J", "Q"), draw_trumps("Trumps", "B", "D")
    width, height = Image.open(BytesIO(german)).size
    assert english != german and height <= width == 1000 and len(german) <= 130_000
