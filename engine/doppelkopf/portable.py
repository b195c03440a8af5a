"""A pad apart from its server, as it goes into a file and comes out of one."""

from bisect import bisect_left
from dataclasses import replace

from engine.doppelkopf import pad as limits
from engine.doppelkopf.ledger import Line, ledger_of
from engine.doppelkopf.pad import AT_TABLE, FreeRow, Pad, Players, Round, Row, Settings

MOST_PLAYERS_EVER = 1_000


def portable(pad: Pad) -> Pad:
    """Without persons, with its players numbered as its columns stand, and with its rows' ids from 1."""
    dealers = [played.dealer for played in pad.rounds]
    number = {player: index for index, player in enumerate(dict.fromkeys([*pad.columns, *dealers]))}

    def renumbered(players: Players) -> Players:
        return tuple(number[player] for player in players)

    def moved(row: Row, row_id: int) -> Row:
        if isinstance(row, FreeRow):
            written, unwritten = (
                tuple((number[player], amount) for player, amount in pairs) for pairs in (row.amounts, row.unwritten)
            )
            return FreeRow(row_id, written, row.note, unwritten=unwritten)
        players, party = renumbered(row.players), renumbered(row.party)
        return replace(row, id=row_id, edition=0, players=players, party=party, dealer=number[row.dealer])

    return replace(
        pad,
        persons=(None,) * len(number),
        seating=renumbered(pad.seating),
        dealer=number[pad.dealer],
        dealt_from=1 + bisect_left([row.id for row in pad.rows], pad.dealt_from),
        rows=tuple(moved(row, row_id) for row_id, row in enumerate(pad.rows, 1)),
        next_id=len(pad.rows) + 1,
    )


def is_sound(pad: Pad) -> bool:
    """Whether what claims to be a `portable` pad is one, and keeps the limits."""
    seats = len(pad.seating)
    holds_together = (
        seats in AT_TABLE
        and seats == len(set(pad.seating))
        and pad.dealer in pad.seating
        and len(pad.rows) <= limits.MOST_ROUNDS
        and len(pad.persons) <= MOST_PLAYERS_EVER
        and len(pad.columns) <= limits.MOST_COLUMNS
        and len(pad.name) <= limits.LONGEST_TITLE
        and len(pad.note) <= limits.LONGEST_EVENING_NOTE
        and _are_sound(pad.settings)
        and all(map(_is_sound, pad.rows))
    )
    return holds_together and pad == portable(pad) and all(map(_is_in_bounds, ledger_of(pad).lines))


def _are_sound(settings: Settings) -> bool:
    amounts = (settings.cents_per_point, settings.cents_an_evening)
    return settings.currency in limits.CURRENCIES and all(0 <= cents <= limits.MOST_CENTS for cents in amounts)


def _is_sound(row: Row) -> bool:
    if len(row.note) > limits.LONGEST_NOTE or len(set(row.players)) < len(row.players):
        return False
    if isinstance(row, FreeRow):
        return True
    parties = (row.played.re, row.played.kontra) if row.played else ()
    counts = [
        count for each in parties for count in (each.foxes, each.doppelkopfs, each.karlchen, each.karlchen_caught)
    ]
    return (
        len(row.players) == 4
        and len(set(row.party) & set(row.players)) == len(row.party)
        and (len(row.party) == (1 if row.solo else 2) or not (row.party or row.value))
        and row.at_table in AT_TABLE
        and 1 <= (row.factor or 1) <= limits.MOST_FACTOR
        and 0 <= (row.bock_to_come or 0) <= limits.MOST_ROUNDS
        and all(0 <= count <= 4 for count in counts)
    )


def _is_in_bounds(line: Line) -> bool:
    scores = line.row.scores(line.factor) if isinstance(line.row, Round) else line.scores
    return line.factor <= limits.MOST_FACTOR and all(abs(score) <= limits.MOST_IN_A_ROW for score in scores.values())
