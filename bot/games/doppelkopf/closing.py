"""A deal's last two tricks, which take one step and so never lie on the table."""

from bot.games.doppelkopf.narration import trick_in_full
from bot.games.doppelkopf.terms import DokoScene


def last_tricks(scene: DokoScene) -> list[str]:
    numbered = list(enumerate(scene.view.deal.tricks, 1))[-2:]
    return [
        f"-# {trick_in_full(scene.say, number, scene.names[trick.taker].text, trick.laid)}"
        for number, trick in numbered
    ]
