"""Doppelkopf's rules, a page at a time, as they are under some house rules."""

from bot.games.contract import Illustrated, Section
from bot.games.doppelkopf.rulebook import counting, games, playing
from bot.wording import Say
from engine.doppelkopf.play.house import Rules
from engine.game import Options


def rules_under(options: Options, say: Say) -> list[Section | Illustrated]:
    rules = Rules.of(4, options)
    return [
        playing.idea(rules, say),
        playing.trumps(rules, say),
        playing.tricks(rules, say),
        playing.sides(say),
        games.reservations(rules, say),
        games.hochzeit(say),
        *([games.armut(say)] if rules.armut else []),
        games.solos(rules, say),
        counting.calls(rules, say),
        counting.raising(rules, say),
        counting.winning(say),
        counting.value(rules, say),
        counting.special_points(rules, say),
        games.session(rules, say),
    ]
