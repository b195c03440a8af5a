"""K1, K13 and K14: dealing, and going from one deal to the next."""

from dataclasses import replace

from engine.chance import Chance
from engine.doppelkopf.ledger import ledger_of
from engine.doppelkopf.pad import BockRule, Pad, Settings, Trigger
from engine.doppelkopf.play.events import Dealt, Step
from engine.doppelkopf.play.house import Rules
from engine.doppelkopf.play.state import Deal, State, Table, ThrownIn
from engine.game import Options, Outcome, Seat, clockwise

TRIGGERS = (Trigger.ZERO, Trigger.EVEN, Trigger.LOST_RE, Trigger.LOST_KONTRA, Trigger.LOST_SOLO)
"""They are part of the stored state. A hearts trick is written down as a Bock that was declared."""


def start(seats: int, options: Options, seed: str, previous: Outcome | None) -> Step:
    rules = Rules.of(seats, options)
    dealer, chance = Chance(seed).below(seats)
    settings = Settings(
        bock=BockRule.QUEUE if rules.bock else BockRule.OFF,
        triggers=TRIGGERS if rules.bock else (),
        doubling=rules.doubling,
    )
    pad = Pad((None,) * seats, tuple(range(seats)), dealer, settings=settings)
    owing = tuple(clockwise(seats)) if rules.pflichtsolo else ()
    return _deal(Table(rules, pad, Deal(Seat(dealer), ()), owing=owing, shuffles=0), chance)


def deal_again(state: State, because: ThrownIn | None = None) -> Step:
    return _deal(state.table, state.chance, because)


def _deal(table: Table, chance: Chance, thrown_in: ThrownIn | None = None) -> Step:
    dealer = Seat(table.pad.next_dealer)
    is_due = len(table.owing) >= table.rules.deals - len(table.summaries)
    if is_due and table.seats == 5 and table.owing == (dealer,):
        # They could not play their solo while sitting out.
        dealer = Seat((dealer + 1) % 5)
    players = tuple(clockwise(table.seats, dealer + 1)[:4])
    shown_up = next(seat for seat in players if seat in table.owing) if is_due else None
    awaited = players if shown_up is None else (shown_up,)
    deal = Deal(dealer, players, awaited=awaited, thrown_in=thrown_in, shown_up=shown_up)
    table = replace(table, deal=deal, shuffles=table.shuffles + 1)
    cards, chance = chance.shuffle(table.rules.deck)
    dealt = {seat: tuple(sorted(cards[place::4])) for place, seat in enumerate(players)}
    hands = tuple(dealt.get(seat, ()) for seat in clockwise(table.seats))
    return State(table, hands, chance), [Dealt(table.number, dealer, bock_factor(table), shown_up)]


def bock_factor(table: Table) -> int:
    """Of the next deal to be written down."""
    return next(iter(ledger_of(table.pad).bock), 1)


def get_ready(state: State, seat: Seat) -> Step:
    if awaited := tuple(other for other in state.table.deal.awaited if other != seat):
        return state.with_deal(awaited=awaited), []
    return deal_again(state)
