"""/stats: how a person has done."""

import logging
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from sqlmodel import Session

from bot.club.naming import titles
from bot.games import SCREENS, say_for
from bot.games.names import names_of
from bot.pads.tally import PARTNER
from bot.screen import Screen, lines
from bot.wording import Say
from engine.game import Standing, Verdict
from render.paper import signed
from storage import results
from storage.models import Result
from storage.results import is_pad

log = logging.getLogger(__name__)

MOST_RIVALS = 5


def _tally(own: Sequence[Result], say: Say) -> str:
    """`own` is newest first."""
    count = Counter(result.verdict for result in own)
    runs = [(won, len(list(run))) for won, run in groupby(result.verdict is Verdict.WON for result in own)]
    return say(
        "played {played} · won {won} · lost {lost} · drawn {drawn} · streak {streak}, best {best}",
        played=len(own),
        won=count[Verdict.WON],
        lost=count[Verdict.LOST],
        drawn=count[Verdict.DRAWN],
        streak=runs[0][0] * runs[0][1],
        best=max(won * length for won, length in runs),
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


def statistics_screen(session: Session, person_id: int, game: str, say: Say) -> Screen:
    name, played = names_of(session, [person_id], say)[person_id].text, results.of_person(session, person_id, game)
    if not played:
        return Screen(say("**{name}** has finished no such game here yet.", name=name))
    text = [say("### Statistics of {name}", name=name)]
    for key, title in titles(say).items():
        own = [result for result in played if result.game == key]
        together, alone = [result for result in own if not result.alone], [result for result in own if result.alone]
        if own:
            text.append(f"**{title}** {_tally(together, say) if together else ''}")
        if together and is_pad(key):
            text.append(f"-# {_doppelkopf(session, together, say)}")
        elif together and (feats := _feats(key, together, say)):
            text.append(f"-# {feats}")
        if alone:
            text.append(say("-# Against the computer: {tally}", tally=_tally(alone, say)))
        if assisted := sum(result.assisted for result in alone):
            text[-1] += " · " + say("assisted {count}", count=assisted)
        if alone and not is_pad(key) and (feats := _feats(key, alone, say)):
            text.append(f"-# {feats}")
    rivals = sorted(results.head_to_head(session, person_id, game).items(), key=lambda rival: -rival[1].total())[
        :MOST_RIVALS
    ]
    names = names_of(session, dict(rivals), say)
    text += [say("**Head to head**")] * bool(rivals)
    for rival, met in rivals:
        line = say(
            "{name}: {ahead} ahead, {behind} behind, {level} level",
            name=names[rival].text,
            ahead=met[1],
            behind=met[-1],
            level=met[0],
        )
        text.append(line)
    return Screen(lines(*text))
