"""Which cards of a hand have a button, and where."""

from collections.abc import Iterator
from math import ceil

from bot.screen import in_rows
from engine.durak.actions import cards_of
from engine.durak.cards import Card, by_worth
from engine.durak.view import View

ABREAST = 4
PAGE = 3 * ABREAST
TRUMPS_IN_SIGHT = 9
"""All that the usual deck has. Any more would crowd out the cheap cards."""


def pages(view: View) -> list[list[Card]]:
    """Later pages hold only what can be played and finds no room on the first."""
    first = _first_page(view)
    playable = {card for action in view.legal for card in cards_of(action)}
    return [first, *in_rows(by_worth(playable - set(first), view.table.trump), PAGE)]


def rows(view: View, page: list[Card]) -> list[list[Card]]:
    """A played card's button goes from the end of a row. Elsewhere, or as the last of its row, it stays, greyed.

    Closing that gap would slide another card, or Take, under a thumb in mid-round, and no move can be taken back.
    """
    laid_out = in_rows(page, ceil(len(page) / ceil(len(page) / ABREAST)))  # six cards are three and three
    return [row[: 1 + max(place * (card in view.hand) for place, card in enumerate(row))] for row in laid_out]


def _first_page(view: View) -> list[Card]:
    """Of a large hand: the trumps, what fits the table, and then the cheapest cards.

    A card that comes to fit later in the bout replaces one that never has, so that no live button moves.
    """
    trump = view.table.trump
    cards = _held_in_this_bout(view)
    if len(cards) <= PAGE:
        return cards
    trumps = [card for card in cards if card.suit is trump][:TRUMPS_IN_SIGHT]
    fitting, *later = [*_waves(view, cards)] or [[]]
    wanted = sorted(cards, key=lambda card: (card not in fitting, card not in trumps))
    page = by_worth(wanted[:PAGE], trump)
    for wave in later:
        fitting += wave
        for card in wave:
            idle = [other for other in page if other not in fitting]
            if idle and card not in page:
                nearest = min(
                    (other.suit is trump, abs(cards.index(other) - cards.index(card)), other) for other in idle
                )
                page[page.index(nearest[-1])] = card
    return page


def _held_in_this_bout(view: View) -> list[Card]:
    """A card that has been played keeps its place, so that the others stay where the thumb expects them."""
    bout = view.table.bout
    played = [pair.attack for pair in bout.pairs if pair.attacker == view.seat]
    if view.seat == bout.defender:
        played += [pair.defence for pair in bout.pairs if pair.defence]
    return by_worth([*view.hand, *played], view.table.trump)


def _waves(view: View, cards: list[Card]) -> Iterator[list[Card]]:
    """For each card on the table, those of the hand that answer or match it."""
    table = view.table
    if view.seat != table.bout.defender:
        yield from ([card for card in cards if card.rank == lying.rank] for lying in table.bout.cards)
        return
    for pair in table.bout.pairs:
        hands_on = pair.attack.rank if table.rules.transfers else None
        yield [card for card in cards if card.beats(pair.attack, table.trump) or card.rank == hands_on]
