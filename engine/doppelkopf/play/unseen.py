"""Where the cards that a seat cannot see may lie, and dealing them out so that all it has seen still holds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from engine.chance import Chance
from engine.doppelkopf.play.actions import EXCHANGED
from engine.doppelkopf.play.cards import ALTE, FUCHS, NORMAL, Card, Cards, Reservation, without
from engine.doppelkopf.play.state import Deal, Phase, State
from engine.doppelkopf.play.view import View
from engine.doppelkopf.value import Side
from engine.game import Seat, clockwise

ANY_CARD = frozenset(Card)
TRUMPS = frozenset(NORMAL.trumps)


@dataclass(frozen=True, slots=True)
class Place:
    """A part of a hand or, with no seat, of an Armut's offer."""

    seat: Seat | None
    size: int
    allowed: frozenset[Card]


@dataclass(frozen=True, slots=True)
class Unseen:
    certain: dict[Seat, Cards]
    """What each player is known to hold. For the viewer, that is their hand."""
    loose: Cards
    places: tuple[Place, ...]
    """They have room for exactly the loose cards."""


def voids(deal: Deal) -> dict[Seat, set[str]]:
    """The suits that each player has failed to follow."""
    suit_of = deal.order.suit_of
    found = {seat: set[str]() for seat in deal.players}
    for laid in [*(trick.laid for trick in deal.tricks), deal.laid]:
        for seat, card in laid[1:]:
            if suit_of[card] != (led := suit_of[laid[0].card]):
                found[seat].add(led)
    return found


def unseen(view: View) -> Unseen:
    deal = view.deal
    lacking = voids(view.deal)
    certain = dict[Seat, Cards]()
    places = list[Place]()
    for seat in deal.players:
        played = tuple(card for player, card in deal.played if player == seat)
        certain[seat] = view.hand if seat == view.seat else without(_was_seen_to_have(view, seat), played)
        allowed = {card for card in Card if deal.order.suit_of[card] not in lacking[seat]}
        allowed -= _cannot_have(view, seat, played)
        places += _places_of(view, seat, certain[seat], played, frozenset(allowed))
    on_offer = view.offered if deal.phase is Phase.ASKING else ()
    if deal.phase is Phase.ASKING and deal.armut and not on_offer:
        trumps = deal.armut.trumps_offered
        places += [Place(None, trumps, TRUMPS), Place(None, EXCHANGED - trumps, ANY_CARD - TRUMPS)]
    seen = [*on_offer, *(card for _, card in deal.played), *(card for cards in certain.values() for card in cards)]
    return Unseen(certain, without(view.table.rules.deck, seen), tuple(place for place in places if place.size))


def _was_seen_to_have(view: View, seat: Seat) -> Cards:
    """When the first trick began."""
    deal = view.deal
    cards = Counter[Card]()
    if deal.game is Reservation.HOCHZEIT and seat == deal.declarer:
        cards[ALTE] = 2
    if deal.game is Reservation.GESUND and any((call.seat, call.side) == (seat, Side.RE) for call in deal.calls):
        cards[ALTE] = 1
    if seat == deal.schweinchen:
        cards[FUCHS] = 2
    if deal.armut and seat == deal.armut.taker:
        cards |= Counter(without(view.offered, view.returned))
    if seat == deal.declarer:
        cards |= Counter(view.returned)
    return tuple(cards.elements())


def _cannot_have(view: View, seat: Seat, played: Cards) -> set[Card]:
    deal = view.deal
    barred = set()
    if deal.game is Reservation.GESUND and any((call.seat, call.side) == (seat, Side.KONTRA) for call in deal.calls):
        barred.add(ALTE)
    would_have_announced = view.table.rules.schweinchen and not (deal.game and deal.game.is_solo)
    if would_have_announced and FUCHS in played and seat != deal.schweinchen:
        barred.add(FUCHS)
    return barred


def _places_of(view: View, seat: Seat, certain: Cards, played: Cards, allowed: frozenset[Card]) -> Iterator[Place]:
    """An Armut tells how many trumps its holder has, and how many its taker has at least."""
    deal = view.deal
    room = view.table.cards_held(seat) - len(certain)
    if not room:
        return
    trumps = 0
    others = allowed
    if deal.game is Reservation.ARMUT and seat == deal.declarer and deal.armut is None:
        room, others = room - EXCHANGED, allowed - TRUMPS
        yield Place(seat, EXCHANGED, allowed)
    elif deal.armut and seat == deal.declarer:
        trumps = deal.armut.trumps_returned or 0
        others = allowed - TRUMPS
    elif deal.armut and seat == deal.armut.taker:
        trumps = deal.armut.trumps_offered - (deal.armut.trumps_returned or 0)
    trumps = max(0, trumps - sum(card in TRUMPS for card in certain + played))
    yield Place(seat, trumps, allowed & TRUMPS)
    yield Place(seat, room - trumps, others)


def share_out(cards: Sequence[Card], places: Sequence[Place], rng: Random) -> list[list[Card]]:
    """Each card goes to a free spot at random, among those that leave room for the rest (Hall's condition)."""
    room = [place.size for place in places]
    dealt = [list[Card]() for _ in places]
    homes = {card: sum(1 << at for at, place in enumerate(places) if card in place.allowed) for card in cards}
    groups = range(1, 1 << len(places))
    spare = {
        group: sum(size for at, size in enumerate(room) if group >> at & 1)
        - sum(not homes[card] & ~group for card in cards)
        for group in groups
    }
    for card in rng.sample(cards, len(cards)):
        could_avoid = [group for group in groups if homes[card] & ~group]
        open_ = homes[card]
        for group in could_avoid:
            open_ &= ~group if spare[group] == 0 else open_
        (at,) = rng.choices(range(len(places)), [size * (open_ >> at & 1) for at, size in enumerate(room)])
        dealt[at].append(card)
        room[at] -= 1
        for group in could_avoid:
            spare[group] -= group >> at & 1
    return dealt


def sample(view: View, rng: Random) -> State:
    table = view.table
    deal = view.deal
    hidden = unseen(view)
    held = dict[Seat | None, Cards]([(None, ()), *hidden.certain.items()])
    for place, cards in zip(hidden.places, share_out(hidden.loose, hidden.places, rng), strict=True):
        held[place.seat] += tuple(cards)
    hands = tuple(tuple(sorted(held.get(seat, ()))) for seat in clockwise(table.seats))
    is_choosing = deal.phase is Phase.RESERVING and deal.shown_up is None
    reservations = tuple(
        (seat, view.reservation if view.reservation and seat == view.seat else Reservation.GESUND)
        for seat in deal.players
        if is_choosing and seat not in deal.awaited
    )
    offered = view.offered or tuple(sorted(held[None]))
    return State(table, hands, Chance(rng.randbytes(32).hex()), reservations, offered, view.returned)
