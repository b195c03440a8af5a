"""What is written down: a deal's value, the sheet, the session's result, and a person's statistics."""

from collections import Counter
from collections.abc import Sequence

from bot.games.doppelkopf.reckoning import deal_picture
from bot.games.doppelkopf.terms import DokoScene
from bot.pictures import Picture
from bot.scoresheet import pictures
from bot.scoresheet.rows import listed
from bot.wording import N_, Say
from engine.doppelkopf.ledger import ledger_of
from engine.game import Standing
from render.paper import signed

__all__ = ["closing_picture", "deal_picture", "feats", "graph_picture", "result", "sheet_pages", "sheet_picture"]

ROLES = {
    "re": N_("won as Re {won} of {played}"),
    "kontra": N_("won as Kontra {won} of {played}"),
    "solo": N_("solos won {won} of {played}"),
    "call": N_("won after calling {won} of {played}"),
}


def _sheet(scene: DokoScene) -> pictures.Sheet:
    table = scene.view.table
    return pictures.Sheet(ledger_of(table.pad), dict(enumerate(scene.names)), scene.computers, table.owing)


def sheet_pages(scene: DokoScene) -> int:
    return _sheet(scene).page(0).of


def sheet_picture(scene: DokoScene, page: int = 0) -> Picture:
    """Pages count from the newest."""
    return pictures.sheet_picture(_sheet(scene), scene.say, page)


def graph_picture(scene: DokoScene) -> Picture:
    return pictures.sheet_picture(_sheet(scene), scene.say, graph=True)


def closing_picture(scene: DokoScene) -> Picture:
    """A session of one deal ends with that deal."""
    say, table = scene.say, scene.view.table
    if table.rules.deals == 1:
        return deal_picture(scene)
    how = say.plural("Points after {count} deal", "Points after {count} deals", len(table.summaries))
    return pictures.closing_picture(_sheet(scene), how, say)


def result(scene: DokoScene) -> tuple[str, list[str]]:
    sheet = _sheet(scene)
    return _headline(scene, sheet), [_points(sheet.ledger.totals[seat], scene.say) for seat in sheet.names]


def _points(points: int, say: Say) -> str:
    return say.plural("{points} point", "{points} points", abs(points), points=signed(points))


def _headline(scene: DokoScene, sheet: pictures.Sheet) -> str:
    say, table, leaders = scene.say, scene.view.table, sheet.leaders
    if not leaders:
        return say("All square")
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
