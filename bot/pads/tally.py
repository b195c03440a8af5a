"""Putting a pad on the server's record."""

from collections import Counter

from sqlmodel import Session

from bot.pads.stored import StoredPad
from engine.doppelkopf.pad import Round
from engine.game import Verdict
from storage import results
from storage.models import Result
from storage.results import DOKO

PARTNER = "with "
"""What a player gained with a partner stands in their statistics under this and the partner's person id."""


def put_on_record(session: Session, stored: StoredPad) -> None:
    """From its first finish on, the record follows every change. A pad counts for the day on which it was opened."""
    row, ledger, persons = stored.row, stored.ledger, stored.pad.persons
    if row.uncounted or (row.finished_at is None and not results.of_games(session, [(DOKO, row.id)])):
        return
    counts = {player: Counter[str]() for player in ledger.columns}
    for line in ledger.lines:
        for player in line.row.players if isinstance(line.row, Round) else ():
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
            at=row.opened_at,
        )
        for place, player in ledger.standings()
        if player in scored
    ]
    results.replace_pad(session, row.id, placed)
