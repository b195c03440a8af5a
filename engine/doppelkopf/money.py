"""What a pad's points come to in money, in whole cents."""

from collections import Counter
from collections.abc import Hashable, Mapping
from typing import TypeVar

from engine.doppelkopf.ledger import Ledger, Line
from engine.doppelkopf.pad import Round, Writing

Who = TypeVar("Who", bound=Hashable)


def winnings(ledger: Ledger) -> dict[int, int]:
    """From the other players. Both sides of a round count however it is written, and a free row if it totals zero."""
    settings = ledger.pad.settings
    points = Counter[int]()
    for line in () if settings.to_kitty else ledger.lines:
        scores = _both_sides(line)
        points.update(scores if sum(scores.values()) == 0 else {})
    return {player: total * settings.cents_per_point for player, total in points.items()}


def _both_sides(line: Line) -> dict[int, int]:
    row = line.row
    return row.scores(line.factor) if isinstance(row, Round) else dict((*row.amounts, *row.unwritten))


def has_unpaid_rows(ledger: Ledger) -> bool:
    """Which `winnings` leaves out."""
    return any(sum(_both_sides(line).values()) for line in ledger.lines)


def owed_to_the_kitty(ledger: Ledger) -> dict[int, int]:
    """P8: for a total below zero or, where only plus is written, for the points behind the best."""
    settings = ledger.pad.settings
    scored = ledger.pad.scored
    par = max(ledger.totals.values()) if settings.writing is Writing.PLUS else 0
    rate = settings.cents_per_point if settings.to_kitty else 0
    owed = {player: (par - total) * rate for player, total in ledger.totals.items() if player in scored}
    return {player: cents for player, cents in owed.items() if cents > 0}


def payments(balances: Mapping[Who, int]) -> list[tuple[Who, Who, int]]:
    """Payer, payee and cents. The largest debt goes to the largest claim, which takes fewer payments than players."""
    left = dict(balances)
    made = []
    while any(left.values()):
        payer = min(left, key=left.__getitem__)
        payee = max(left, key=left.__getitem__)
        made.append((payer, payee, cents := min(-left[payer], left[payee])))
        left[payer] += cents
        left[payee] -= cents
    return made
