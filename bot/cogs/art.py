"""Getting the games' pictures ready once the bot has started: common sprites, and the signs as emojis."""

import logging

from bot.cogs.wiring import App
from bot.games import SCREENS
from bot.games.seats import SEAT_SIGNS

log = logging.getLogger(__name__)


def install(app: App) -> None:
    has_begun = False

    async def begin() -> None:
        nonlocal has_begun
        if not has_begun:  # a new gateway session is ready once more
            has_begun = True
            app.emojis.provide([*SEAT_SIGNS, *(sign for screens in SCREENS.values() for sign in screens.signs)])
            app.workers.spawn(_warm_up(app))

    app.on_ready.append(begin)


async def _warm_up(app: App) -> None:
    """Step by step on the drawing thread, so that a board waits for one sprite at most."""
    for key, screens in list(SCREENS.items()):
        try:
            for step in screens.warm_up():
                if app.admission.closing:
                    return
                await app.workers.on_drawing_thread(step)
        except Exception:
            log.exception("Warming up the pictures of %s failed", key)
