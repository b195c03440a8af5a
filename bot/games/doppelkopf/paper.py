"""What is written down: a deal's value, the sheet, the session's result, and a person's statistics."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from bot.games.contract import Name
from bot.games.doppelkopf.reckoning import deal_picture
from bot.games.doppelkopf.terms import DokoScene
from bot.pictures import Picture
from bot.scoresheet import pictures
from bot.scoresheet.rows import listed
from bot.wording import N_, Say
from engine.doppelkopf.pad import Pad
from engine.doppelkopf.play.state import Phase, Seats
from engine.game import Seat, Standing
from render.paper import signed

__all__ = ["closing_picture", "deal_picture", "feats", "graph_picture", "result", "sheet_pages", "sheet_picture"]

ROLES = {
    "re": N_("won as Re {won} of {played}"),
    "kontra": N_("won as Kontra {won} of {played}"),
    "solo": N_("solos won {won} of {played}"),
    "call": N_("won after calling {won} of {played}"),
}


class _Written(NamedTuple):
    """All that the sheet shows. It changes once a deal, while a page that is open is drawn again at every card."""

    pad: Pad
    names: tuple[Name, ...]
    computers: tuple[Seat, ...]
    owing: Seats
    is_over: bool

    @classmethod
    def of(cls, scene: DokoScene) -> "_Written":
        table = scene.view.table
        is_over = table.deal.phase is Phase.OVER
        return cls(table.pad, tuple(scene.names), tuple(scene.computers), table.owing, is_over)

    @property
    def sheet(self) -> pictures.Sheet:
        names = dict(enumerate(self.names))
        return pictures.Sheet.of_a_table(self.pad, names, self.computers, self.owing, self.is_over)


def _drawn_once(picture: Picture) -> Picture:
    return picture._replace(draw=cache(picture.draw))


@lru_cache(maxsize=64)
def _sheet_picture(written: _Written, say: Say, page: int = 0, graph: bool = False) -> Picture:
    return _drawn_once(pictures.sheet_picture(written.sheet, say, page, graph=graph))


@lru_cache(maxsize=16)
def _closing_picture(written: _Written, deals: int, say: Say) -> Picture:
    played = len(written.pad.rows)
    how = say("Points after {played} of {deals} deals", played=played, deals=deals)
    if played == deals:
        how = say.plural("Points after {count} deal", "Points after {count} deals", played)
    return _drawn_once(pictures.closing_picture(written.sheet, how, say, is_cut_short=played < deals))


def sheet_pages(scene: DokoScene) -> int:
    return _Written.of(scene).sheet.page(0).of


def sheet_picture(scene: DokoScene, page: int = 0) -> Picture:
    """Pages count from the newest."""
    return _sheet_picture(_Written.of(scene), scene.say, page)


def graph_picture(scene: DokoScene) -> Picture:
    return _sheet_picture(_Written.of(scene), scene.say, graph=True)


def closing_picture(scene: DokoScene) -> Picture:
    """Also of a session that has ended early. One of a single deal ends with that deal."""
    if scene.view.table.rules.deals == 1:
        return deal_picture(scene)
    return _closing_picture(_Written.of(scene), scene.view.table.rules.deals, scene.say)


def result(scene: DokoScene) -> tuple[str, list[str]]:
    sheet = _Written.of(scene).sheet
    return _headline(scene, sheet), [_points(sheet.ledger.totals[seat], scene.say) for seat in sheet.names]


def _points(points: int, say: Say) -> str:
    return say.plural("{points} point", "{points} points", abs(points), points=signed(points))


def _headline(scene: DokoScene, sheet: pictures.Sheet) -> str:
    say = scene.say
    table = scene.view.table
    leaders = sheet.leaders
    if not leaders:
        return say("The deal is worth 0, so it is a draw") if table.rules.deals == 1 else say("All square")
    names = listed(leaders, sheet.names, say)
    if table.rules.deals == 1 and set(table.pad.rounds[-1].winners) != set(leaders):
        # The picture names the side that won the deal, and special points can outweigh that.
        return say.plural("{names} wins on points", "{names} win on points", len(leaders), names=names)
    return say.plural("{names} wins!", "{names} win!", len(leaders), names=names)


def feats(standings: Sequence[Standing], say: Say) -> str:
    sums = Counter[str]()
    for standing in standings:
        sums.update(standing.statistics)
    played = [say(words, won=sums[f"{role}_won"], played=sums[role]) for role, words in ROLES.items() if sums[role]]
    foxes = say("Füchse caught {caught}, lost {lost}", caught=sums["foxes_caught"], lost=sums["foxes_lost"])
    return " · ".join([*played, foxes])
