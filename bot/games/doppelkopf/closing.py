"""How a deal has ended. Its last two tricks take one step, and after a session's last deal there is no pause."""

from bot.games.doppelkopf.narration import trick_in_full
from bot.games.doppelkopf.reckoning import reckoning_of
from bot.games.doppelkopf.terms import DokoScene
from render.paper import signed


def last_tricks(scene: DokoScene) -> list[str]:
    numbered = list(enumerate(scene.view.deal.tricks, 1))[-2:]
    return [
        f"-# {trick_in_full(scene.say, number, scene.names[trick.taker].text, trick.laid)}"
        for number, trick in numbered
    ]


def last_moves(scene: DokoScene) -> list[str]:
    """A single deal has its value in the picture."""
    if scene.view.table.rules.deals == 1:
        return last_tricks(scene)
    deal = reckoning_of(scene)
    value = scene.say(
        "-# Eyes in the last deal: {eyes}. {sum} ({terms})",
        eyes=", ".join(f"{party.name} {party.eyes}" for party in deal.parties),
        terms=", ".join(f"{term.ground} {term.figure}" for term in deal.terms),
        sum=f"**{deal.sum_label}: {signed(deal.sum)}**",
    )
    return [*last_tricks(scene), value]
