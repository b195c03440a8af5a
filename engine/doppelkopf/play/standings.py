"""A session's result, and what each player's statistics keep of it."""

from collections import Counter

from engine.doppelkopf.ledger import ledger_of
from engine.doppelkopf.play.state import Phase, State, Table
from engine.game import Outcome, Seat, Standing, Verdict


def outcome(state: State) -> Outcome | None:
    return so_far(state) if state.table.deal.phase is Phase.OVER else None


def so_far(state: State) -> Outcome | None:
    """By the deals that were finished."""
    table = state.table
    if not table.summaries:
        return None
    ledger = ledger_of(table.pad)
    places = {seat: place for place, seat in ledger.standings()}
    best = Verdict.WON if any(ledger.totals.values()) else Verdict.DRAWN
    return Outcome(
        tuple(
            Standing(place, best if place == 1 else Verdict.LOST, ledger.totals[seat], statistics(table, Seat(seat)))
            for seat, place in sorted(places.items())
        )
    )


def statistics(table: Table, seat: Seat) -> dict[str, int]:
    """How often the seat played as "re", as "kontra" and a "solo", and made a "call", each also with "_won"."""
    counts = Counter[str]()
    for row, summary in zip(table.pad.rounds, table.summaries, strict=True):
        if seat not in row.players:
            continue
        role = "kontra" if seat not in row.party else "solo" if row.solo else "re"
        for name in [role, *(["call"] if seat in summary.callers else [])]:
            counts[name] += 1
            counts[f"{name}_won"] += seat in row.winners
        counts["foxes_caught"] += sum(taker == seat for taker, _ in summary.foxes)
        counts["foxes_lost"] += sum(loser == seat for _, loser in summary.foxes)
    return dict(+counts)
