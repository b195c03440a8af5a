"""K2, K3, R2 and R4: following suit and taking tricks."""

from collections.abc import Sequence

from engine.doppelkopf.play import scoring
from engine.doppelkopf.play.cards import DULLE, FUCHS, Card, Cards, Order, Reservation, without
from engine.doppelkopf.play.events import CardPlayed, Clarified, Event, Schweinchen, Step, TrickTaken
from engine.doppelkopf.play.sides import clarifying_trick
from engine.doppelkopf.play.state import Deal, Laid, State, Table, Trick
from engine.game import Seat


def playable(deal: Deal, hand: Cards) -> Cards:
    """Each card once."""
    suit_of = deal.order.suit_of
    following = [card for card in hand if deal.laid and suit_of[card] == suit_of[deal.laid[0].card]]
    return tuple(dict.fromkeys(following or hand))


def best_of(laid: Sequence[Laid], order: Order, second_dulle_wins: bool) -> Laid:
    best = laid[0]
    for each in laid[1:]:
        is_second_dulle = each.card is best.card is DULLE and order.is_trump(DULLE)
        if order.beats(each.card, best.card) or (is_second_dulle and second_dulle_wins):
            best = each
    return best


def leading(table: Table) -> Laid | None:
    """The best card so far in the trick under way."""
    deal = table.deal
    return best_of(deal.laid, deal.order, table.rules.second_dulle_wins(len(deal.tricks))) if deal.laid else None


def has_schweinchen(table: Table, game: Reservation | None, hand: Cards) -> bool:
    """Unannounced, so with both still in hand."""
    return table.rules.schweinchen and not (game and game.is_solo) and hand.count(FUCHS) == 2


def play(state: State, seat: Seat, card: Card) -> Step:
    """The last trick holds no choice, and plays itself."""
    state, events = _lay(state, seat, card)
    while len(state.table.deal.tricks) == state.table.rules.hand_size - 1:
        (seat,) = state.table.deal.awaited
        state, more = _lay(state, seat, state.hands[seat][0])
        events += more
    if any(state.hands):
        return state, events
    state, more = scoring.score(state)
    return state, events + more


def _lay(state: State, seat: Seat, card: Card) -> Step:
    deal = state.table.deal
    hand = state.hands[seat]
    events: list[Event] = [CardPlayed(seat, card)]
    if card is FUCHS and has_schweinchen(state.table, deal.game, hand):
        state = state.with_deal(schweinchen=seat)
        events.insert(0, Schweinchen(seat))
    state = state.with_hand(seat, without(hand, [card]))
    state = state.with_deal(laid=(*deal.laid, Laid(seat, card)), awaited=(deal.after(seat),))
    if len(state.table.deal.laid) < 4:
        return state, events
    state, more = _gather(state)
    return state, events + more


def _gather(state: State) -> Step:
    deal = state.table.deal
    best = leading(state.table)
    assert best
    state = state.with_deal(tricks=(*deal.tricks, Trick(deal.laid, best.seat)), laid=(), awaited=(best.seat,))
    deal = state.table.deal
    ends_the_deal = len(deal.tricks) >= state.table.rules.hand_size - 1
    events: list[Event] = [TrickTaken(best.seat, len(deal.tricks), deal.tricks[-1].laid if ends_the_deal else ())]
    if deal.game is Reservation.HOCHZEIT and clarifying_trick(deal) == len(deal.tricks):
        assert deal.declarer is not None
        events.append(Clarified(deal.declarer, None if best.seat == deal.declarer else best.seat))
    return state, events
