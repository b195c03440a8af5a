"""What many finished deals are worth, under any calls."""

from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from engine.doppelkopf.computer.bits import EYES, NUMBER, Array, count
from engine.doppelkopf.computer.deals import Deals
from engine.doppelkopf.play.cards import FUCHS, KARLCHEN
from engine.doppelkopf.play.scoring import DOPPELKOPF_EYES
from engine.doppelkopf.value import Band, Call, Party, Played, value_of

BANDS = np.array([Band.of(eyes) for eyes in range(241)])


@cache
def _values(doubling: bool, armut: bool) -> Array:
    """By solo, Re's call, Kontra's call and band: the value without special points, and what each of those adds."""
    table = np.zeros((2, len(Call), len(Call), len(Band), 2), int)
    for solo, re, kontra, band in product((False, True), Call, Call, Band):
        value = value_of(Played(band, Party(re), Party(kontra), solo, armut), doubling)
        table[int(solo), re, kontra, band] = value.for_re, (not solo) << len(value.doubled_by)
    return table


class Results(NamedTuple):
    re: Array
    eyes: Array
    band: Array
    specials: Array
    """Eyes, band and special points are Re's. Kontra's special points count against them."""
    values: Array

    def part(self, rows: slice) -> "Results":
        return Results(self.re[rows], self.eyes[rows], self.band[rows], self.specials[rows], self.values)

    def shifted(self, eyes: int) -> "Results":
        """Had Re taken so many eyes more. Schwarz is a matter of tricks, and stays."""
        is_schwarz = (self.band < BANDS[0]) | (self.band > BANDS[-1])
        return self._replace(band=np.where(is_schwarz, self.band, BANDS.take(self.eyes + eyes, mode="clip")))

    def for_re(self, re_call: Array | int, kontra_call: Array | int) -> Array:
        """The value of each deal, had the sides made these calls."""
        found = self.values[(count(self.re) == 1).astype(int), re_call, kontra_call, self.band]
        value: Array = found[:, 0] + found[:, 1] * self.specials
        return value

    def share(self, player: int) -> Array:
        """V5: how many times the player gets Re's value."""
        return np.where(self.re >> player & 1, np.where(count(self.re) == 1, 3, 1), -1)


def results_of(deals: Deals, armut: bool = False) -> Results:
    """The arrays here run over tricks, then over a trick's four cards if need be, and last over the deals."""
    cards = np.reshape(deals.cards, (-1, 4, len(deals)))
    players = np.reshape(deals.players, cards.shape)
    takers = np.array(deals.takers)
    re_takes = deals.re >> takers & 1
    eyes = EYES.take(cards).sum(axis=1)
    is_caught = (deals.re >> players & 1) != re_takes[:, None]
    specials = ((cards == NUMBER[FUCHS]) & is_caught).sum(axis=1) + (eyes >= DOPPELKOPF_EYES)
    counted = (players[-1] == takers[-1]) | (is_caught[-1] & deals.rules.karlchen_caught)
    specials[-1] += ((cards[-1] == NUMBER[KARLCHEN]) & counted).sum(axis=0)
    re_eyes = (eyes * re_takes).sum(axis=0)
    # Schwarz goes by tricks, not eyes, and is one band further out.
    band = BANDS[re_eyes] + re_takes.all(axis=0) - ~re_takes.any(axis=0)
    values = _values(deals.rules.doubling, armut)
    return Results(deals.re, re_eyes, band, (specials * (2 * re_takes - 1)).sum(axis=0), values)
