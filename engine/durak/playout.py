"""The rest of a game between normal players, on bits. A test holds it to the rules and to `normal`."""

from functools import cache
from itertools import islice

from engine.durak.bits import BEATEN_BY, PLAIN, SAME_RANK, Fight, bits, each
from engine.durak.cards import ALL_CARDS, Suit
from engine.durak.players import HIGHEST_FOR_A_PARTNER
from engine.durak.state import HAND_SIZE, MOST_ATTACKS, MOST_FIRST_ATTACKS, HouseRules

MOST_BOUTS = 200
"""Stands in for E5: only a game that goes round in circles lasts so long."""


LOW = bits((card for card in ALL_CARDS if card.rank <= HIGHEST_FOR_A_PARTNER), Suit.HEARTS) & PLAIN


@cache
def _company(
    seats: tuple[int, ...], lead: int, defender: int, neighbours: bool, teams: bool
) -> tuple[list[int], list[int], int]:
    """Who may throw in, the order of drawing, and the defender's next opponent."""
    others = sorted((seat for seat in seats if seat != defender), key=lambda seat: (seat < lead, seat))
    opponents = [seat for seat in others if not teams or (seat - defender) % 2]
    following = _first_from(opponents, defender)
    attackers = [seat for seat in opponents if not neighbours or seat in (lead, following)]
    return attackers, [*others, defender], following


@cache
def _roles(seats: tuple[int, ...], due: int, teams: bool) -> tuple[int, int] | None:
    """Who leads, if it would be that seat's turn, and who defends. None if the game is over."""
    own = [seat for seat in seats if not teams or seat % 2 == due % 2]
    lead = _first_from(own, due) if own else due
    opponents = [seat for seat in seats if ((seat - lead) % 2 if teams else seat != lead)]
    return (lead, _first_from(opponents, lead)) if own and opponents else None


def _first_from(seats: list[int], first: int) -> int:
    return min(seats, key=lambda seat: (seat < first, seat))


def losers(
    fight: Fight,
    hands: list[int],
    stock: list[int],
    seats: tuple[int, ...],
    rules: HouseRules,
    discarded: bool,
    shown: list[int] | None = None,
) -> tuple[int, ...]:
    """Which of the `seats` still in are left at the end: the fool, or those who draw.

    It uses up `hands`, `stock`, which is drawn from its end, and `shown`, what each seat was seen to pick up.
    This is the search's inner loop, and so all in one.
    """
    lead, defender, room, lying, unbeaten, fitting, taking, passed = fight
    neighbours = rules.neighbours
    teams = rules.teams
    several = rules.several
    shown = shown or [0] * len(hands)
    for _ in range(MOST_BOUTS):
        attackers, drawing, following = _company(seats, lead, defender, neighbours, teams)
        held = hands[defender]
        spare = PLAIN if stock else -1
        if unbeaten and not taking:
            answers = _answers(unbeaten, held)
            taking = not answers
            held = held ^ answers
            lying = lying | answers
            for answer in each(answers):
                if not fitting & answer:
                    fitting = fitting | SAME_RANK[answer]
                    passed = 0
        while room:
            if lying:
                for seat in attackers:
                    cards = hands[seat] & fitting & spare
                    if teams and taking and cards != hands[seat]:
                        cards &= PLAIN
                    if cards and not passed >> seat & 1:
                        break
                else:
                    break
            else:
                seat = lead
                cards = hands[lead] & spare or hands[lead]
            card = cards & -cards
            if teams and not lying:
                card = _for_a_partner(lead, attackers, hands, shown, LOW if stock else PLAIN) or card
            if several and (group := cards & SAME_RANK[card]) != card and room > 1:
                group = sum(islice(each(group), room))
                hands[seat] ^= group
                answers = 0 if taking else _answers(group, held)
                taking = not answers
                held = held ^ answers
                room -= group.bit_count()
                lying, fitting = lying | group | answers, fitting | SAME_RANK[card]
                for answer in each(answers):
                    if not fitting & answer:
                        fitting = fitting | SAME_RANK[answer]
                        passed = 0
                continue
            hands[seat] ^= card
            lying, fitting, room = lying | card, fitting | SAME_RANK[card], room - 1
            if not taking and (cards := held & BEATEN_BY[card]):
                answer = cards & -cards
                held, lying = held ^ answer, lying | answer
                if not fitting & answer:
                    fitting = fitting | SAME_RANK[answer]
                    passed = 0
            else:
                taking = True
        hands[defender] = held | lying if taking else held
        if taking:
            shown[defender] |= lying
        discarded = discarded or not taking
        if stock:
            for seat in drawing:
                while stock and hands[seat].bit_count() < HAND_SIZE:
                    hands[seat] |= stock.pop()
        left = seats if stock else tuple([seat for seat in seats if hands[seat]])
        if (roles := _roles(left, following if taking else defender, teams)) is None:
            return left or seats
        seats = left
        (lead, defender) = roles
        room = min(
            hands[defender].bit_count(), MOST_FIRST_ATTACKS if rules.first_five and not discarded else MOST_ATTACKS
        )
        lying = unbeaten = fitting = passed = 0
        taking = False
    return seats


def _for_a_partner(lead: int, attackers: list[int], hands: list[int], shown: list[int], spare: int) -> int:
    """The cheapest card of a rank that a partner is known to hold, or 0."""
    wanted = 0
    for seat in attackers:
        if seat != lead:
            for card in each(hands[seat] & shown[seat] & spare):
                wanted |= SAME_RANK[card]
    cards = hands[lead] & wanted & spare
    return cards & -cards


def _answers(attacks: int, held: int) -> int:
    """The cheapest cards that beat them all, trumps being answered first, or 0."""
    answers = 0
    for attack in (*each(attacks & ~PLAIN), *each(attacks & PLAIN)):
        cards = held & ~answers & BEATEN_BY[attack]
        if not cards:
            return 0
        answers |= cards & -cards
    return answers
