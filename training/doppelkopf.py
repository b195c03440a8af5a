"""Teach the hard Doppelkopf player's network by self-play, and write its weights: python -m training.doppelkopf

The method is a policy gradient. Each deal is played several times over, and a card is judged by how its own game went
compared with the others, which takes the luck of the deal out.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from rich.progress import track

from engine.doppelkopf import computer
from engine.doppelkopf.computer import bits
from engine.doppelkopf.computer.bits import KINDS, NUMBER, Array, count
from engine.doppelkopf.computer.deals import EVERYONE, Deals
from engine.doppelkopf.computer.features import Choices, choices_in
from engine.doppelkopf.computer.instinct import Network, best_rated, chances, layers, play_out
from engine.doppelkopf.computer.results import results_of
from engine.doppelkopf.play.cards import SOLOS
from engine.doppelkopf.play.house import Rules, SecondDulle

DEALS, REPEATS, STEPS = 192, 6, 4000
FIRST, SECOND = 64, 32
"""The sizes of the hidden layers."""
FIRST_RATE, LAST_RATE = 6e-3, 4e-4
FIRST_CURIOSITY, LAST_CURIOSITY = 0.03, 0.012
"""The reward for keeping other cards in mind (entropy)."""
LAMBDA = 0.75
"""How much of the credit for a result passes back to the trick before."""
A_POINT, AN_EYE = 0.6, 0.04
"""The reward. Eyes count too, since points come in steps."""
SOLO_SHARE, CALL_SHARE = 0.22, 0.2


def new_deals(size: int, rng: np.random.Generator) -> Deals:
    """Under house rules picked by chance. The first player may have a solo, and then has a hand that suits it."""
    no_nines, schweinchen, karlchen_caught, second_dulle = rng.random(4) < 0.25
    dulle = SecondDulle.NOT_LAST if second_dulle else SecondDulle.NEVER
    rules = Rules(1, no_nines=no_nines, second_dulle=dulle, schweinchen=schweinchen, karlchen_caught=karlchen_caught)
    is_solo = rng.random(size) < SOLO_SHARE
    stretch = is_solo * rng.choice([bits.stretch_of(solo) for solo in SOLOS], size, p=[0.1] * 4 + [0.2] * 3)
    deck = np.array([NUMBER[card] + KINDS * (at % 2) for at, card in enumerate(rules.deck)])
    liking = bits.LIKING[stretch[:, None] + deck % KINDS]
    long_suits = rng.normal(0, 0.6, (size, 4))[:, deck % KINDS // 6]
    pull = (liking + long_suits) * (is_solo * rng.uniform(0.5, 1.5, size))[:, None]
    dealt = np.argsort(-pull - rng.gumbel(size=pull.shape))
    dealt[:, rules.hand_size :] = rng.permuted(dealt[:, rules.hand_size :], axis=1)
    hands = (1 << deck[dealt]).reshape(size, 4, -1).sum(axis=2).T
    deals = Deals.begin(rules, hands, stretch, is_solo * 1, rng.integers(4, size=size))
    deals.seeking = ~is_solo & (count(deals.re) == 1) & (rng.random(size) < 0.95)
    deals.shown[deals.seeking] = EVERYONE
    strength = np.take_along_axis(liking, dealt, 1).reshape(size, 4, -1).sum(axis=2).T + rng.normal(size=hands.shape)
    add_calls(deals, strength, rng)
    return deals


def add_calls(deals: Deals, strength: Array, rng: np.random.Generator) -> None:
    """The strongest hands show their side before the first card, mostly by a call."""
    size = len(deals)
    for player, calls in enumerate(strength > np.quantile(strength, 1 - CALL_SHARE)):
        calls &= ~deals.seeking
        deals.shown |= calls << player
        deals.levels[1 - (deals.re >> player & 1), np.arange(size)] += calls * (rng.random(size) < 0.9)


def apart(values: Array) -> Array:
    """From the mean of the same deal's repeats."""
    grouped = values.reshape(*values.shape[:-1], -1, REPEATS)
    return np.reshape(grouped - grouped.mean(axis=-1, keepdims=True), values.shape)


def assets(deals: Deals) -> Array:
    """Of each player between tricks, with all the cards open."""
    kinds = [table.take(deals.stretch) for table in (bits.TRUMPS, bits.TOP_TRUMPS, bits.PLAIN_ACES)]
    ladder = [bits.BEATEN_BY.take(deals.stretch + NUMBER[card]) & kinds[0] for card in bits.ORDERS[0].trumps[1:10:2]]
    held = [count(deals.hands & cards) for cards in (*kinds, *ladder, *bits.PAIR[[18, 19, 4]])]
    suits = [bits.SUIT.take(deals.stretch + ace) & deals.hands != 0 for ace in (0, 6, 12)]
    return np.array([*held, sum(suits), deals.eyes / 10, deals.turn == np.arange(4)[:, None]], np.float32)


def advantages(deals: Deals, between: list[Array]) -> list[Array]:
    """For Re, by trick. A linear fit of the result to the assets says how much was settled before and after each."""
    results = results_of(deals)
    sides = (2 * (deals.re >> np.arange(4)[:, None] & 1) - 1).astype(np.float32)
    ahead = apart(A_POINT * results.for_re(*deals.levels) + AN_EYE * results.eyes)
    found = []
    for each in reversed(between):
        seen = apart((each * sides).sum(axis=1))
        expected = np.linalg.solve(seen @ seen.T + np.eye(len(seen)), seen @ ahead) @ seen
        found.append(ahead - expected)
        ahead = LAMBDA * ahead + (1 - LAMBDA) * expected
    return found[::-1]


def slopes(network: Network, choices: Choices, first: Array, second: Array, push: Array) -> list[Array]:
    """Backpropagation: how each of the network's weights should move, for each rating to move by its `push`."""
    at_second = (second > 0) * network.output
    at_second *= push[:, None]
    at_first = at_second @ network.hidden.T
    at_first *= first > 0
    return [
        choices.of_deals.take(choices.deal, axis=1) @ at_first,
        choices.of_cards @ at_first,
        first.T @ at_second,
        np.ones_like(push) @ at_second,
        push @ second,
    ]


def gradient(network: Network, curiosity: float, rng: np.random.Generator) -> list[Array]:
    """Plays a batch of deals, drawing each card by its chance, and pushes towards the cards that did well."""
    deals = new_deals(DEALS, rng).pick(np.arange(DEALS).repeat(REPEATS))
    moves = []
    between = []
    while deals.tricks_left > 1:
        if not deals.trick:
            between.append(assets(deals))
        choices = choices_in(deals)
        first, second, ratings = layers(network, choices)
        moves.append((choices, first, second, chances(choices, ratings)))
        deals.play(best_rated(choices, ratings + rng.gumbel(size=len(ratings))))
    play_out(deals, network)
    total = [0 * weights for weights in network]
    by_trick = advantages(deals, between)
    for step, (choices, first, second, chance) in enumerate(moves):
        advantage = by_trick[step // 4] * (2 * (deals.re >> deals.players[step] & 1) - 1)
        push = ((choices.card == deals.cards[step][choices.deal]) - chance) * advantage[choices.deal]
        surprise = -chance * np.log(chance + 1e-12)
        push += curiosity * (surprise - chance * np.bincount(choices.deal, surprise)[choices.deal])
        push = np.where(abs(push) < 1e-6, 0, push).astype(np.float32)  # tinier numbers slow the processor down
        for weights, slope in zip(total, slopes(network, choices, first, second, push), strict=True):
            weights += slope
    return total


def train(rng: np.random.Generator) -> Iterator[Network]:
    seen = choices_in(new_deals(1, rng))
    shapes = (len(seen.of_deals), FIRST), (len(seen.of_cards), FIRST), (FIRST, SECOND), (1, SECOND), (1, SECOND)
    network = Network(*(rng.normal(0, 0.14, shape).astype(np.float32) for shape in shapes))
    drift = [0 * weights for weights in network]
    spread = [0 * weights for weights in network]
    rates = np.linspace(FIRST_RATE, LAST_RATE, STEPS)
    curiosities = np.geomspace(FIRST_CURIOSITY, LAST_CURIOSITY, STEPS)
    for step, (rate, curiosity) in enumerate(zip(rates, curiosities, strict=True), 1):
        for weights, slope, mean, square in zip(network, gradient(network, curiosity, rng), drift, spread, strict=True):
            mean += 0.1 * (slope - mean)  # Adam
            square += 0.01 * (slope**2 - square)
            weights += rate * mean / np.sqrt(square / (1 - 0.99**step) + 1e-6)
        yield network


def write(network: Network) -> None:
    rows = ("".join(f"        {row},\n" for row in np.rint(1000 * layer).astype(int).tolist()) for layer in network)
    Path(computer.__file__).with_name("weights.py").write_text(
        '"""Written by `python -m training.doppelkopf`: the fields of `Network`, in thousandths."""\n\n'
        "# ruff: noqa: E501\n# fmt: off\nLAYERS = [\n" + "".join(f"    [\n{layer}    ],\n" for layer in rows) + "]\n"
    )


if __name__ == "__main__":
    *_, last = track(train(np.random.default_rng(0)), "Playing", STEPS)
    write(last)
