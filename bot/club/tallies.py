"""A person's results in a game, in words."""

import logging
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from sqlmodel import Session

from bot.games import SCREENS, say_for
from bot.games.names import names_of
from bot.pads.tally import PARTNER
from bot.wording import Say
from engine.game import Standing, Verdict
from render.paper import signed
from storage.models import Result
from storage.results import is_pad

log = logging.getLogger(__name__)


class Tally(NamedTuple):
    played: int
    won: int
    lost: int
    drawn: int
    streak: int
    best: int

    @classmethod
    def of(cls, own: Sequence[Result]) -> "Tally":
        """`own` is newest first."""
        count = Counter(result.verdict for result in own)
        runs = [won * len(list(run)) for won, run in groupby(result.verdict is Verdict.WON for result in own)] or [0]
        return cls(len(own), count[Verdict.WON], count[Verdict.LOST], count[Verdict.DRAWN], runs[0], max(runs))


def in_words(own: Sequence[Result], say: Say) -> str:
    return say(
        "played {played} · won {won} · lost {lost} · drawn {drawn} · streak {streak}, best {best}",
        **Tally.of(own)._asdict(),
    )


def _doppelkopf(session: Session, own: Sequence[Result], say: Say) -> str:
    sums = Counter[str]()
    for result in own:
        sums.update(result.statistics)
    points = sum(result.score for result in own)
    average = say.number(points / max(1, sums["rounds"]), "+0.00;-0.00")
    parts = [
        say.plural(
            "{points} in {count} round, {average} a round",
            "{points} in {count} rounds, {average} a round",
            sums["rounds"],
            points=signed(points),
            average=average,
        ),
    ]
    if sums["solos"]:
        parts.append(say("solos won {won} of {played}", won=sums["solos_won"], played=sums["solos"]))
    if partners := [(gain, int(key.removeprefix(PARTNER))) for key, gain in sums.items() if key.startswith(PARTNER)]:
        gain, partner = max(partners)
        parts.append(
            say(
                "best partner {name} ({points})",
                name=names_of(session, [partner], say)[partner].text,
                points=signed(gain),
            )
        )
    return " · ".join(parts)


def _feats(key: str, own: Sequence[Result], say: Say) -> str | None:
    """Only from games that gave the verdict on record, so that nobody has both won and been the fool."""
    played = [result for result in own if result.as_played]
    standings = [Standing(result.place, result.verdict, result.score, result.statistics) for result in played]
    try:
        return SCREENS[key].feats(standings, say_for(key, say)) if standings else None
    except Exception:  # one game's fault must not take the others' statistics with it
        log.exception("The statistics of the game %s failed", key)
        return None


def details(session: Session, key: str, own: Sequence[Result], say: Say) -> list[str]:
    """What the picture of one game does not show."""
    together = [result for result in own if not result.alone]
    alone = [result for result in own if result.alone]
    text = []
    if together:
        text.append(_doppelkopf(session, together, say) if is_pad(key) else _feats(key, together, say))
    if alone:
        against = [say("Against the computer: {tally}", tally=in_words(alone, say))] if together else []
        if assisted := sum(result.assisted for result in alone):
            against.append(say("assisted {count}", count=assisted))
        text += [" · ".join(against), None if is_pad(key) else _feats(key, alone, say)]
    return [f"-# {line}" for line in text if line]
