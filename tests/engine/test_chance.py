import hashlib
import hmac
from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from engine.chance import Chance, seed_from


def test_a_draw_is_the_documented_hmac():
    digest = hmac.new(bytes(32), (5).to_bytes(8, "big"), hashlib.sha256).hexdigest()
    assert Chance("00" * 32, 5).below(1000) == (int(digest, 16) % 1000, Chance("00" * 32, 6))


@given(st.binary(min_size=32, max_size=32), st.lists(st.integers()))
def test_a_shuffle_keeps_every_item(seed, items):
    assert sorted(Chance(seed.hex()).shuffle(items)[0]) == sorted(items)


def test_every_order_is_about_equally_likely():
    orders = Counter(Chance(seed_from(number)).shuffle("abc")[0] for number in range(6000))
    assert len(orders) == 6 and all(880 < count < 1120 for count in orders.values())
