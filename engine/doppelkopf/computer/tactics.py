"""The hard player's cards and calls."""

from random import Random

import numpy as np

from engine.doppelkopf.computer.bits import CARDS, Array
from engine.doppelkopf.computer.deals import Deals
from engine.doppelkopf.computer.features import choices_in
from engine.doppelkopf.computer.habits import ranked
from engine.doppelkopf.computer.instinct import chances, layers, play_out, trained
from engine.doppelkopf.computer.reading import read
from engine.doppelkopf.computer.results import Results, results_of
from engine.doppelkopf.computer.worlds import worlds
from engine.doppelkopf.play import calls
from engine.doppelkopf.play.actions import MakeCall, Play
from engine.doppelkopf.play.cards import Reservation
from engine.doppelkopf.play.view import View
from engine.doppelkopf.value import Call, Side

MOST_TRIED, ROUNDS = 6, 3
AN_EYE = 0.01
"""In points. It steadies the search, and keeps the play sensible once the game is decided."""
TRUST, MANNERS = 0.025, 0.04
"""In points: for the logarithm of the network's chance, and for the card that the rules of thumb pick."""
DOUBT = 2.0
"""In standard errors: a card that is so far behind is dropped."""
TO_CALL, TO_CALL_EARLY, FOR_AN_ABSAGE = 0.25, 1.3, 0.2
"""What a call must gain, in points. It tells the other side something too, and invites a reply."""


def card_or_call(view: View, playouts: int, rng: Random) -> Play | MakeCall:
    if len(view.legal) == 1 and isinstance(only := view.legal[0], Play):
        return only
    deals = worlds(view, max(ROUNDS, playouts // 3), rng)
    card, results = _best_card(view, deals)
    return _call(view, results) or Play(CARDS[card])


def _leanings(view: View, deals: Deals) -> tuple[Array, Array]:
    """The cards worth trying, and the head start of each in points."""
    choices = choices_in(deals.pick(np.arange(1)))
    leaning = TRUST * np.log(chances(choices, layers(trained(), choices)[-1]) + 0.002)
    leaning += MANNERS * (choices.card == CARDS.index(ranked(read(view))[0]))
    tried = np.argsort(-leaning, kind="stable")[:MOST_TRIED]
    return choices.card[tried], leaning[tried]


def _best_card(view: View, deals: Deals) -> tuple[int, list[Results]]:
    """All cards meet the same worlds, a part in each round. With the best come its results."""
    cards, leanings = _leanings(view, deals)
    player, may_call = int(deals.turn[0]), any(isinstance(action, MakeCall) for action in view.legal)
    worth, kept = np.empty((len(cards), 0)), {card: list[Results]() for card in cards}
    for number, part in enumerate(np.array_split(np.arange(len(deals)), ROUNDS)):
        tried = deals.pick(np.tile(part, len(cards)))
        tried.play(cards.repeat(len(part)))
        play_out(tried, trained())
        results = results_of(tried, view.deal.game is Reservation.ARMUT)
        for at, card in enumerate(cards):
            kept[card].append(results.part(slice(at * len(part), (at + 1) * len(part))))
        points = (results.for_re(*tried.levels) + AN_EYE * results.eyes) * np.sign(results.share(player))
        worth = np.hstack([worth, points.reshape(len(cards), -1) + leanings[:, None]])
        ranking = np.argsort(-worth.mean(axis=1), kind="stable")[: ROUNDS + 1 - number]
        behind = worth[ranking[0]] - worth[ranking]
        ranking = ranking[behind.mean(axis=1) <= DOUBT * behind.std(axis=1) / np.sqrt(worth.shape[1])]
        cards, leanings, worth = cards[ranking], leanings[ranking], worth[ranking]
        if len(cards) == 1 and not may_call:
            break
    return cards[0], kept[cards[0]]


def _call(view: View, results: list[Results]) -> MakeCall | None:
    """The next level, if it or a higher one pays. Waiting costs nothing but the partner's knowledge."""
    levels = [action.level for action in view.legal if isinstance(action, MakeCall)]
    if not levels or view.seat is None:
        return None
    side = view.sides[view.seat]

    def worth(own: Call) -> float:
        theirs = view.deal.level_of(side.other)
        values = [each.for_re(own, theirs) if side is Side.RE else -each.for_re(theirs, own) for each in results]
        return float(np.concatenate(values).mean())

    gain = max(worth(level) - FOR_AN_ABSAGE * (level - levels[0]) for level in levels) - worth(view.deal.level_of(side))
    can_wait = len(view.hand) > calls.cards_needed(view.table, side, levels[0])
    if levels[0] is Call.ANNOUNCED:
        return MakeCall(levels[0]) if gain > (TO_CALL_EARLY if can_wait else TO_CALL) else None
    return MakeCall(levels[0]) if gain > FOR_AN_ABSAGE and not can_wait else None
