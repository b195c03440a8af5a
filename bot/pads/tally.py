"""Putting a pad on the server's record."""

from collections import Counter
from datetime import UTC, datetime, time

from sqlmodel import Session

from bot.pads.stored import StoredPad
from engine.doppelkopf.ledger import Ledger
from engine.doppelkopf.pad import Round
from engine.game import Verdict
from storage import pads, results
from storage.models import Result
from storage.results import DOKO

PARTNER = "with "
"""What a player gained with a partner stands in their statistics under this and the partner's person id."""


def put_on_record(session: Session, stored: StoredPad) -> bool:
    """From its first finish on, the record follows every change. Gives whether the pad stands there."""
    row = stored.row
    ledger = stored.ledger
    if row.uncounted or not (row.finished_at or stored.is_on_record):
        return False
    persons = [person_id if person_id in stored.people else None for person_id in stored.pad.persons]
    at = row.opened_at if stored.day == row.opened_at.date() else datetime.combine(stored.day, time(12), UTC)
    counts = {player: Counter[str]() for player in ledger.columns}
    for line in ledger.lines:
        for player in line.row.players if isinstance(line.row, Round) and not line.row.void else ():
            counts[player]["rounds"] += 1
            party = line.row.party if isinstance(line.row, Round) else ()
            allies = [other for other in line.scores if other != player and (other in party) == (player in party)]
            if len(allies) == 1 and persons[allies[0]]:
                counts[player][f"{PARTNER}{persons[allies[0]]}"] += line.scores[player]
    for player, (won, played) in ledger.solos().items():
        counts[player].update(solos=played, solos_won=won)
    scored = stored.pad.scored
    placed = [
        Result(
            game=DOKO,
            owner_id=row.id,
            seat=player,
            guild_id=row.guild_id,
            place_id=row.place_id,
            person_id=persons[player],
            is_copy=stored.is_played,
            place=place,
            verdict=Verdict.DRAWN if not any(ledger.totals.values()) else Verdict.WON if place == 1 else Verdict.LOST,
            score=ledger.totals[player],
            statistics=dict(counts[player]),
            at=at,
            evening_id=row.evening_id,
        )
        for place, player in ledger.standings()
        if player in scored
    ]
    results.replace_pad(session, row.id, placed)
    return bool(placed)


def twins_of(session: Session, guild_id: int, ledger: Ledger) -> dict[int, list[Result]]:
    """By id, the pads on the record with the same totals after as many rounds, however their players are called."""
    scored = ledger.pad.scored
    totals = sorted(total for player, total in ledger.totals.items() if player in scored)
    rounds, solos, _ = ledger.count
    alike = results.of_games(session, [(DOKO, pad_id) for pad_id in pads.of_length(session, guild_id, rounds, solos)])
    return {pad_id: placed for (_, pad_id), placed in alike.items() if sorted(each.score for each in placed) == totals}
