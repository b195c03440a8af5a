"""How long a game of Ludo takes."""

from engine.game import Options
from engine.ludo import LUDO

SECONDS_A_TAP = 3
SECONDS_AN_AUTOMATIC_ROLL = 1.5
"""The computer's usual pause."""
ROLLS_AND_CHOICES = {
    ("classic", False): ((170, 115), (275, 170), (415, 265)),
    ("classic", True): ((75, 35), (110, 55), (160, 75)),
    ("german", False): ((150, 65), (275, 105), (480, 145)),
    ("german", True): ((55, 15), (90, 25), (140, 40)),
}
"""The means of games between two, three and four normal computers: by board, and whether the game is quick."""


def minutes(seats: int, options: Options, automatic: bool = False) -> int:
    options = LUDO.settle_options(options)
    rolls, choices = ROLLS_AND_CHOICES[options["board"], options["quick"]][seats - 2]
    seconds = rolls * (SECONDS_AN_AUTOMATIC_ROLL if automatic else SECONDS_A_TAP) + choices * SECONDS_A_TAP
    playing_on = 0.1 * (seats - 2) if options["play_on"] else 0
    return round(seconds * (1 + playing_on) / 60)
