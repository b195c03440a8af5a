"""Whether a seat has an edge in Der Musikclub: python -m benchmarks.fairness"""

from collections import deque
from random import Random

from engine.arena import play, shares
from engine.chance import seed_from
from engine.musikclub import MUSIKCLUB

NIGHTS = 2000


def main() -> None:
    for seats in MUSIKCLUB.seats:
        wins, stalemates = [0.0] * seats, 0
        for night in range(NIGHTS):
            start, _ = MUSIKCLUB.start(seats, {}, seed_from((1, night)), None)
            end = deque(play(MUSIKCLUB, start, ["normal"] * seats, Random(night)), maxlen=1)[0].state
            outcome = MUSIKCLUB.outcome(end)
            assert outcome
            for seat, share in enumerate(shares(outcome)):
                wins[(seat - end.club.first) % seats] += share
            stalemates += not end.club.leaders
        print(f"| {seats} | {', '.join(f'{won / NIGHTS:.1%}' for won in wins)} | {stalemates / NIGHTS:.1%} |")


if __name__ == "__main__":
    main()
