"""K5 and K7: who is Re and who is Kontra, as far as one can know."""

from engine.doppelkopf.play.cards import ALTE, Cards, Reservation
from engine.doppelkopf.play.state import Deal
from engine.doppelkopf.value import Side
from engine.game import Seat

MOST_TO_CLARIFY = 3


def clarifying_trick(deal: Deal) -> int | None:
    """Of a Hochzeit: its number, from 1, once it is complete."""
    for number, trick in enumerate(deal.tricks[:MOST_TO_CLARIFY], 1):
        if trick.taker != deal.declarer or number == MOST_TO_CLARIFY:
            return number
    return None


def known_sides(deal: Deal, seat: Seat | None = None, hand: Cards = ()) -> dict[Seat, Side]:
    """What the game, the club queens and the calls have shown to everyone, or to a seat with that hand."""
    if deal.game is None:
        return {}
    if deal.declarer is None:
        return _in_a_normal_game(deal, seat, hand)
    re = {deal.declarer}
    if deal.game is Reservation.HOCHZEIT:
        if (number := clarifying_trick(deal)) is None:
            return {deal.declarer: Side.RE}
        re.add(deal.tricks[number - 1].taker)
    if deal.game is Reservation.ARMUT:
        if deal.armut is None or deal.armut.taker is None:
            return {deal.declarer: Side.RE}
        re.add(deal.armut.taker)
    return {player: Side.RE if player in re else Side.KONTRA for player in deal.players}


def _in_a_normal_game(deal: Deal, seat: Seat | None, hand: Cards) -> dict[Seat, Side]:
    queens = [player for player, card in deal.played if card is ALTE]
    known = {call.seat: call.side for call in deal.calls}
    if seat is not None and seat in deal.players:
        queens += [seat] * hand.count(ALTE)
        known[seat] = Side.KONTRA
    known |= dict.fromkeys(queens, Side.RE)
    sides = list(known.values())
    if len(queens) == 2 or sides.count(Side.RE) == 2:
        return {player: known.get(player, Side.KONTRA) for player in deal.players}
    # Two known as Kontra are enough only for who was dealt one queen: to anyone else, one player may hold both.
    has_one_queen = seat is not None and queens.count(seat) == 1
    if sides.count(Side.KONTRA) == 3 - has_one_queen:
        return {player: known.get(player, Side.RE) for player in deal.players}
    return {player: known[player] for player in deal.players if player in known}
