"""The table's picture."""

from bot.games.doppelkopf.terms import DokoScene, spelt
from bot.pictures import Picture
from render.doppelkopf.trumps import draw_trumps


def picture(scene: DokoScene) -> Picture:
    return Picture(
        "doppelkopf.png", lambda: draw_trumps("Doppelkopf", "J", "Q"), spelt(scene.say, *scene.view.hand) + "."
    )
