"""The rest of a game between normal players, on bits. A test holds it to the rules and to `normal`."""

from functools import cache

from engine.durak.bits import BEATEN_BY, PLAIN, SAME_RANK, Fight, each
from engine.durak.state import HAND_SIZE, MOST_ATTACKS, MOST_FIRST_ATTACKS, HouseRules

MOST_BOUTS = 200
"""Stands in for E5: only a game that goes round in circles lasts so long."""


@cache
def _company(seats: tuple[int, ...], lead: int, defender: int, neighbours: bool) -> tuple[list[int], list[int], int]:
    """Who may throw in, the order of drawing, and who sits after the defender."""
    others = sorted((seat for seat in seats if seat != defender), key=lambda seat: (seat < lead, seat))
    following = min(others, key=lambda seat: (seat < defender, seat))
    return [seat for seat in others if not neighbours or seat in (lead, following)], [*others, defender], following


def losers(
    fight: Fight, hands: list[int], stock: list[int], seats: tuple[int, ...], rules: HouseRules, discarded: bool
) -> tuple[int, ...]:
    """Which of the `seats` still in are left at the end: the fool, or those who draw.

    It uses up `hands` and `stock`, which is drawn from its end. This is the search's inner loop, and so all in one.
    """
    lead, defender, room, lying, unbeaten, fitting, taking, passed = fight
    neighbours = rules.neighbours
    for _ in range(MOST_BOUTS):
        attackers, drawing, following = _company(seats, lead, defender, neighbours)
        held, spare = hands[defender], PLAIN if stock else -1
        if unbeaten and not taking:
            answers = _answers(unbeaten, held)
            taking, held, lying = not answers, held ^ answers, lying | answers
            for answer in each(answers):
                if not fitting & answer:
                    fitting, passed = fitting | SAME_RANK[answer], 0
        while room:
            if lying:
                for seat in attackers:
                    if (cards := hands[seat] & fitting & spare) and not passed >> seat & 1:
                        break
                else:
                    break
            else:
                seat, cards = lead, hands[lead]
            card = cards & -cards
            hands[seat] ^= card
            lying, fitting, room = lying | card, fitting | SAME_RANK[card], room - 1
            if not taking and (cards := held & BEATEN_BY[card]):
                answer = cards & -cards
                held, lying = held ^ answer, lying | answer
                if not fitting & answer:
                    fitting, passed = fitting | SAME_RANK[answer], 0
            else:
                taking = True
        hands[defender] = held | lying if taking else held
        discarded = discarded or not taking
        if stock:
            for seat in drawing:
                while stock and hands[seat].bit_count() < HAND_SIZE:
                    hands[seat] |= stock.pop()
        lead = following if taking else defender
        if not stock and len(left := tuple([seat for seat in seats if hands[seat]])) < len(seats):
            if len(left) < 2:
                return left or seats
            seats, lead = left, min(left, key=lambda seat: (seat < lead, seat))
        defender = seats[seats.index(lead) + 1 - len(seats)]
        room = min(
            hands[defender].bit_count(), MOST_FIRST_ATTACKS if rules.first_five and not discarded else MOST_ATTACKS
        )
        lying = unbeaten = fitting = passed = 0
        taking = False
    return seats


def _answers(attacks: int, held: int) -> int:
    """The cheapest cards that beat them all, trumps being answered first, or 0."""
    answers = 0
    for attack in (*each(attacks & ~PLAIN), *each(attacks & PLAIN)):
        cards = held & ~answers & BEATEN_BY[attack]
        if not cards:
            return 0
        answers |= cards & -cards
    return answers
