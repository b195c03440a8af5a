"""Which picture a scene shows: the table, or one of the session's papers."""

from functools import partial

from bot.games.doppelkopf import draft, paper
from bot.games.doppelkopf.alt_text import alt_text
from bot.games.doppelkopf.draft import Look
from bot.games.doppelkopf.tableau import tableau
from bot.games.doppelkopf.terms import DokoScene
from bot.pictures import Picture
from engine.doppelkopf.play.state import Phase
from render.doppelkopf.table.layout import draw

PAPERS = {Look.VALUE: paper.deal_picture, Look.GRAPH: paper.graph_picture}


def picture(scene: DokoScene) -> Picture:
    phase = scene.view.deal.phase
    if phase is Phase.OVER:
        return paper.closing_picture(scene)
    look = draft.look_of(scene) or (Look.VALUE if phase is Phase.SCORED else None)
    if look is Look.SHEET:
        return paper.sheet_picture(scene, draft.page_of(scene))
    if look is not None and look in PAPERS:
        return PAPERS[look](scene)
    shown = tableau(scene)
    return Picture("doppelkopf.png", partial(draw, shown), alt_text(scene, shown))
