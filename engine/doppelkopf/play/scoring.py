"""Writing a finished deal on the session's pad, which gives it its value and counts Bock."""

from collections.abc import Mapping
from dataclasses import replace

from engine.doppelkopf import entries
from engine.doppelkopf.ledger import ledger_of
from engine.doppelkopf.pad import BockRule, Pad, Round
from engine.doppelkopf.play.cards import FUCHS, KARLCHEN, Reservation
from engine.doppelkopf.play.events import Scored, Step
from engine.doppelkopf.play.sides import known_sides
from engine.doppelkopf.play.state import Deal, Phase, Seats, State, Summary, Table
from engine.doppelkopf.value import Band, Party, Played, Side, value_of
from engine.game import Seat, clockwise

DOPPELKOPF_EYES = 40
Sides = Mapping[Seat, Side]


def score(state: State) -> Step:
    table = state.table
    deal = state.table.deal
    assert deal.game
    sides = known_sides(deal)
    seats = clockwise(table.seats)
    re = tuple(seat for seat in seats if sides.get(seat) is Side.RE)
    eyes = tuple(sum(trick.eyes for trick in deal.tricks if trick.taker == seat) for seat in seats)
    re_eyes = sum(eyes[seat] for seat in re)
    played = _played(table, sides, re_eyes, is_solo=len(re) == 1)
    pad = _written(table, re, played)
    callers = tuple(dict.fromkeys(call.seat for call in deal.calls))
    foxes = () if played.solo else _foxes(deal, sides)
    summaries = (*table.summaries, Summary(deal.game, deal.declarer, deal.is_pflichtsolo, eyes, callers, foxes))
    owing = tuple(seat for seat in table.owing if not (deal.is_pflichtsolo and seat == deal.declarer))
    is_over = len(summaries) == table.rules.deals
    deal = replace(deal, phase=Phase.OVER if is_over else Phase.SCORED, awaited=() if is_over else tuple(seats))
    line = ledger_of(pad).lines[-1]
    assert isinstance(line.row, Round)
    scored = Scored(
        number=len(summaries),
        re=re,
        kontra=tuple(seat for seat in seats if sides.get(seat) is Side.KONTRA),
        re_eyes=re_eyes,
        winner=value_of(played).winner,
        points=tuple(line.scores.get(seat, 0) for seat in seats),
        starts_bock=line.row.starts_bock is not BockRule.OFF and not is_over,
    )
    return replace(state, table=replace(table, pad=pad, deal=deal, summaries=summaries, owing=owing)), [scored]


def _foxes(deal: Deal, sides: Sides) -> tuple[tuple[Seat, Seat], ...]:
    return tuple(
        (trick.taker, seat)
        for trick in deal.tricks
        for seat, card in trick.laid
        if card is FUCHS and sides[seat] is not sides[trick.taker]
    )


def _played(table: Table, sides: Sides, re_eyes: int, is_solo: bool) -> Played:
    deal = table.deal
    takers = {sides[trick.taker] for trick in deal.tricks}
    band = Band.of(re_eyes, next((side for side in Side if side not in takers), None))
    re, kontra = (Party(deal.level_of(side)) if is_solo else _party(table, sides, side) for side in Side)
    return Played(band, re, kontra, is_solo, armut=deal.game is Reservation.ARMUT)


def _party(table: Table, sides: Sides, side: Side) -> Party:
    """V4 and R5."""
    deal = table.deal
    last = table.deal.tricks[-1]
    takes_last = sides[last.taker] is side
    caught = sum(card is KARLCHEN and sides[seat] is not side for seat, card in last.laid)
    return Party(
        call=deal.level_of(side),
        foxes=sum(sides[taker] is side for taker, _ in _foxes(deal, sides)),
        doppelkopfs=sum(sides[trick.taker] is side and trick.eyes >= DOPPELKOPF_EYES for trick in deal.tricks),
        karlchen=int(takes_last and (last.taker, KARLCHEN) in last.laid),
        karlchen_caught=caught if takes_last and table.rules.karlchen_caught else 0,
    )


def _has_hearts_trick(deal: Deal) -> bool:
    """R7."""
    suit_of = deal.order.suit_of
    return any(all(suit_of[card] == "H" for _, card in trick.laid) for trick in deal.tricks)


def _written(table: Table, re: Seats, played: Played) -> Pad:
    pad = table.pad
    deal = table.deal
    dealer_stays = deal.is_pflichtsolo and deal.shown_up is None  # K13
    entry = entries.Entry(re, played=played, bock=table.rules.bock and _has_hearts_trick(deal), dealer=deal.dealer)
    return entries.write(replace(pad, settings=replace(pad.settings, pass_after_solo=not dealer_stays)), entry)
