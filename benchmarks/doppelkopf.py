"""How often four normal Doppelkopf players declare solos and call, and how it goes: python -m benchmarks.doppelkopf"""

from collections import defaultdict
from random import Random

import typer

from engine.arena import play
from engine.chance import seed_from
from engine.doppelkopf.game import DOPPELKOPF


def main(deals: int = 2000, seed: int = 2028) -> None:
    options = DOPPELKOPF.settle_options({"one_deal": True})
    won: dict[str, list[bool]] = defaultdict(list)
    for number in range(deals):
        state, _ = DOPPELKOPF.deal(4, options, seed_from((seed, number)), None)
        *_, last = play(DOPPELKOPF, state, ["normal"] * 4, Random(number))
        deal = last.state.table.deal
        winners = last.state.table.pad.rounds[0].winners
        if deal.game.is_solo:
            won["Declared solo"].append(deal.declarer in winners)
        for side, seat in {call.side: call.seat for call in deal.calls}.items():
            won[side.title()].append(seat in winners)
    for name, results in sorted(won.items()):
        typer.echo(
            f"{name}: {len(results)} ({len(results) / deals:.1%} of deals), won {sum(results) / len(results):.1%}"
        )


if __name__ == "__main__":
    typer.run(main)
