"""From a sheet's scores to a pad. Who dealt and who sat out is worked out as well as can be."""

import re
from collections.abc import Sequence
from dataclasses import replace

from engine.doppelkopf.pad import (
    AT_TABLE,
    LONGEST_NOTE,
    MOST_FACTOR,
    FreeRow,
    Pad,
    Players,
    Round,
    Row,
    Settings,
)
from storage.sheets.layout import ScoreRow
from storage.sheets.scores import Reading, Scores
from storage.sheets.writing import FREE, SOLO, unguarded


def _who_played(pad: Pad, dealer: int, row: ScoreRow, scores: Scores) -> Players:
    scoring = tuple(player for player, score in enumerate(scores) if score)
    written = tuple(player for player, cell in enumerate(row.cells) if cell is not None)
    for known in (scoring, written):
        if len(known) == 4:
            return known
    first = pad.seating.index(dealer)
    line_ups = [pad.playing(each) for each in (*pad.seating[first:], *pad.seating[:first])]
    anyone = tuple(sorted(list(dict.fromkeys([*scoring, *written, *pad.seating]))[:4]))
    return next((line_up for line_up in line_ups if set(scoring) <= set(line_up)), anyone)


def pad_from(names: Sequence[str], reading: Reading) -> Pad:
    everyone = range(len(names))
    last_seen = {
        player: at for at, row in enumerate(reading.rows, 1) for player in everyone if row.cells[player] is not None
    }
    seating = tuple(sorted(sorted(everyone, key=lambda player: -last_seen.get(player, 0))[: AT_TABLE[-1]]))
    pad = Pad((None,) * len(names), seating, seating[0], settings=Settings(writing=reading.writing))
    line_ups = {pad.playing(dealer): dealer for dealer in seating} if len(seating) > 4 else {}
    dealer = seating[0]
    rows = list[Row]()
    for row_id, (row, scores, shape) in enumerate(zip(reading.rows, reading.scores, reading.shapes, strict=True), 1):
        mark = row.mark.upper()
        note = " ".join(unguarded(row.extras.get("note", "")).split())[:LONGEST_NOTE]
        if shape is None or mark == FREE:
            rows.append(FreeRow(row_id, tuple((player, score) for player, score in enumerate(scores) if score), note))
            continue
        (party, value, solo) = shape
        players = _who_played(pad, dealer, row, scores)
        if value and not party:  # theirs is the side that is not written
            party = tuple(player for player in players if not scores[player])
        elif not value and mark in (SOLO, "SOLO"):
            soloist = unguarded(row.extras.get("solo", ""))
            solo = True
            party = tuple(player for player in players if soloist and names[player] == soloist)
        marked = re.fullmatch(r"x([1-9]\d{0,3})", row.extras.get("bock", ""))
        factor = int(marked[1]) if marked and value % int(marked[1]) == 0 and int(marked[1]) <= MOST_FACTOR else 1
        dealer = line_ups.get(players, dealer)
        won = value > 0 if value else None
        played = Round(row_id, players, dealer, len(seating), party, value // factor, won, solo, solo, note=note)
        rows.append(replace(played, factor=factor) if factor > 1 else played)
        pad = replace(pad, dealer=dealer, dealt_from=row_id)
        dealer = seating[(seating.index(dealer) + (not solo)) % len(seating)]
    return replace(pad, rows=tuple(rows), next_id=len(rows) + 1)


def going_on(pad: Pad, dealer: int, left: Sequence[int], bock: int) -> Pad:
    """With what a foreign sheet does not tell, as its importer has said."""
    seating = tuple(player for player in range(len(pad.persons)) if player not in left)
    last = next((row.id for row in reversed(pad.rounds)), None)
    rows = tuple(
        replace(row, bock_to_come=bock) if bock and row.id == last and isinstance(row, Round) else row
        for row in pad.rows
    )
    return replace(pad, rows=rows, seating=seating, dealer=dealer, dealt_from=pad.next_id)
