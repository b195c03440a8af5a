"""The one set of standings that a game ends with, once it is known who stayed and who played for themselves."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from engine.game import Outcome, Standing, Teams, Verdict

Rank = tuple[Verdict, int]
"""A verdict, and the place among those who share it."""


def level(seats: int, teams: Teams = (), through: Collection[int] = ()) -> Outcome:
    """For a game that has not been played out. Those who were `through` have won all the same."""
    winner, other = Standing(1, Verdict.WON), Standing(1 + len(through), Verdict.DRAWN)
    return Outcome(tuple(winner if seat in through else other for seat in range(seats)), teams)


def side_of(seat: int, teams: Teams) -> set[int]:
    return next((set(team) for team in teams if seat in team), {seat})


def on_record(
    outcome: Outcome, left: Sequence[int] = (), carried: Collection[int] = (), awarded: Collection[int] = ()
) -> list[Standing]:
    """Those who `left` come last, the first to go last of all. Those who are `awarded` the game come first.

    A win that the computer has `carried` for a seat counts as a draw.
    """
    staying = {
        seat: (standing.verdict, standing.place) for seat, standing in enumerate(outcome.standings) if seat not in left
    }
    if awarded:
        ranks = {
            seat: (Verdict.WON, 0) if seat in awarded else (Verdict.LOST, place) for seat, (_, place) in staying.items()
        }
    else:
        ranks = _without_carried_wins(_with_a_winner(staying, outcome.teams) if left else staying, carried)
    if not left and ranks == staying:
        return list(outcome.standings)
    for number, seat in enumerate(reversed(left), 1):
        ranks[seat] = Verdict.LOST, len(outcome.standings) + number
    return [
        replace(
            standing,
            place=1 + sum(_order(other) < _order(ranks[seat]) for other in ranks.values()),
            verdict=ranks[seat][0],
        )
        for seat, standing in enumerate(outcome.standings)
    ]


def _order(rank: Rank) -> tuple[int, int]:
    return list(Verdict).index(rank[0]), rank[1]


def _best(ranks: dict[int, Rank]) -> set[int]:
    top = min(ranks.values(), key=_order, default=None)
    return {seat for seat, rank in ranks.items() if rank == top}


def _with_a_winner(ranks: dict[int, Rank], teams: Teams) -> dict[int, Rank]:
    """Where the winners have left, the best of the rest win. A draw stays one if opponents still share it."""
    best = _best(ranks)
    is_shared_draw = any(ranks[seat][0] is Verdict.DRAWN and not best <= side_of(seat, teams) for seat in best)
    return ranks if is_shared_draw else ranks | {seat: (Verdict.WON, ranks[seat][1]) for seat in best}


def _without_carried_wins(ranks: dict[int, Rank], carried: Collection[int]) -> dict[int, Rank]:
    """They come after the other winners. Where there are none, they are level with the best of the rest."""
    winners = {seat for seat, (verdict, _) in ranks.items() if verdict is Verdict.WON}
    rest = {seat: rank for seat, rank in ranks.items() if seat not in winners}
    # With nobody beaten but those who left, it was not the computer that won it.
    drawn = winners & set(carried) if rest else set()
    if drawn and drawn == winners:
        drawn |= _best(rest)
    return ranks | dict.fromkeys(drawn, (Verdict.DRAWN, 0))
