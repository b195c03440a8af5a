"""The sheet and the closing picture, with their alt texts."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from typing import NamedTuple

from bot.delivery.messages import MOST_ALT
from bot.pictures import Picture
from bot.scoresheet.rows import Names, describe, listed
from bot.wording import Say
from engine.doppelkopf.ledger import Ledger, Line, ledger_of
from engine.doppelkopf.pad import Pad
from render.doppelkopf.graph import Labels
from render.doppelkopf.result import draw_result
from render.doppelkopf.sheet import Owed, draw_sheet
from render.paper import signed

ROWS_A_PAGE = 12
ROWS_ABOVE_THE_GRAPH = 5
LONGEST_WINNERS = 32
"""Of their names together. More would crowd the verb out of the headline."""


class Page(NamedTuple):
    lines: Sequence[Line]
    number: int
    """From 0, the newest."""
    of: int


@dataclass(frozen=True, slots=True)
class Sheet:
    ledger: Ledger
    names: Names
    computers: Collection[int] = ()
    owing: Sequence[int] = ()
    """Who owes a Pflichtsolo at a table. The rows cannot tell, since a silent solo looks like any other there."""
    is_over: bool = False
    by_deal: bool = False

    @classmethod
    def of_a_table(
        cls, pad: Pad, names: Names, computers: Collection[int], owing: Sequence[int] = (), is_over: bool = True
    ) -> "Sheet":
        """There a solo is one of the session's deals, so it uses up a number."""
        ledger = ledger_of(pad)
        lines = tuple(replace(line, number=number) for number, line in enumerate(ledger.lines, 1))
        return cls(replace(ledger, lines=lines), names, computers, owing, is_over, by_deal=True)

    def describe(self, line: Line, say: Say) -> str:
        return describe(line, self.names, say, bare=True, by_deal=self.by_deal)

    def labels(self, say: Say) -> Labels:
        labels = picture_labels(self.names, say, self.computers)
        return replace(labels, round=say("Deal")) if self.by_deal else labels

    def page(self, wanted: int, graph: bool = False) -> Page:
        size = (ROWS_ABOVE_THE_GRAPH if graph else ROWS_A_PAGE) - (bool(self.owing) and not graph)
        pages = max(1, ceil(len(self.ledger.lines) / size))
        number = max(0, min(wanted, pages - 1))
        end = len(self.ledger.lines) - number * size
        return Page(self.ledger.lines[max(0, end - size) : end], number, pages)

    @property
    def leaders(self) -> list[int]:
        """Nobody, if all are level."""
        first = [player for place, player in self.ledger.standings() if place == 1]
        return first if len(first) < len(self.ledger.columns) else []


def picture_labels(names: Names, say: Say, computers: Collection[int] = ()) -> Labels:
    drawn = {player: name.drawn for player, name in names.items()}
    return Labels(drawn, say("Solo"), say("Pts"), say("No rounds yet"), say("Round"), computers)


def sheet_picture(sheet: Sheet, say: Say, page: int = 0, per_round: bool = False, graph: bool = False) -> Picture:
    ledger = sheet.ledger
    names = sheet.names
    shown = sheet.page(page, graph).lines
    alt = say(
        "Totals: {totals}.",
        totals=", ".join(f"{names[player].bare} {signed(total)}" for player, total in ledger.totals.items()),
    )
    if owing := sheet.owing or ledger.owing_solo():  # a pad's text may show them by their signs alone
        alt += f" {say('Pflichtsolo still owed by {names}', names=listed(owing, names, say, bare=True))}."
    if ledger.leavers:
        alt += f" {say('Left, with their score kept: {names}', names=listed(ledger.leavers, names, say, bare=True))}."
    for line in reversed(shown):
        if len(longer := f"{alt} {sheet.describe(line, say)}.") <= MOST_ALT:
            alt = longer
    owed = Owed(say("Pflichtsolo still owed by {names}", names="").strip(), sheet.owing) if sheet.owing else None
    labels = sheet.labels(say)
    if sheet.is_over:
        ledger = replace(ledger, bock=())  # no round is to come
    return Picture("doppelkopf.png", partial(draw_sheet, ledger, shown, labels, per_round, graph, owed), alt)


def headline(winners: Sequence[str], say: Say, is_cut_short: bool = False) -> str:
    if not winners:
        return say("All square")
    named = say.all_of(winners)
    if len(winners) > 1 and len(named) > LONGEST_WINNERS:
        named = say("{count} players", count=len(winners))
    if is_cut_short:
        return say.plural("{names} is ahead", "{names} are ahead", len(winners), names=named)
    return say.plural("{names} wins!", "{names} win!", len(winners), names=named)


def closing_picture(sheet: Sheet, how: str, say: Say, is_cut_short: bool = False) -> Picture:
    """`how` stands below the winners."""
    ledger = sheet.ledger
    names = sheet.names
    solos = {
        player: say("Solos won: {won}/{played}", won=won, played=played)
        for player, (won, played) in ledger.solos().items()
    }
    alt = " ".join(
        f"{place}. {names[player].bare} {signed(ledger.totals[player])}"
        + (f", {solos[player]}." if player in solos else ".")
        for place, player in ledger.standings()
    )
    labels = sheet.labels(say)
    winners = [names[player].drawn for player in sheet.leaders]
    return Picture(
        "doppelkopf-result.png",
        partial(draw_result, ledger, labels, headline(winners, say, is_cut_short), how, solos),
        alt,
    )
