"""A knockout's bracket and the others' standings, on as many pages as a phone needs."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from bot.games.contract import Name
from bot.listings import described, listing_picture
from bot.pictures import Picture
from bot.screen import in_rows
from bot.wording import Say
from engine import pairings
from engine.pairings import Heat, Plan, System
from render.listing import MOST_BELOW_EACH_OTHER, Entry, draw_closing
from render.paper import signed
from render.seats import MARKS, Sitter
from render.tournament import Stage, Victory, Words, draw_bracket, draw_round, in_the_bracket, tables_on_a_sheet

IN_A_CLOSING = 10


class Pages(NamedTuple):
    pictures: Sequence[Picture]
    shown: int = 0
    """In public."""


def _expected(plan: Plan) -> Plan:
    """If every table that is left has one winner."""
    while not plan.is_over:
        if plan.round_is_over:
            plan = pairings.next_round(plan)
        for heat in plan.rounds[-1]:
            if heat.places is None:
                staying = sorted(heat.players, key=lambda player: player in plan.withdrawn)
                plan = pairings.decided(plan, heat, [1 + staying.index(player) for player in heat.players])
    return plan


def stages_of(plan: Plan, say: Say) -> list[Stage]:
    """A knockout's rounds so far, and those that are expected to follow."""
    rounds = (*plan.rounds, *_expected(plan).rounds[len(plan.rounds) :])
    last_three = {(0, 1): say("Final"), (1, 2): say("Semi-finals"), (2, 4): say("Quarter-finals")}
    return [
        Stage(
            last_three.get((len(rounds) - number, len(heats)), say("Round {number}", number=number)),
            heats,
            is_to_come=number > len(plan.rounds),
        )
        for number, heats in enumerate(rounds, 1)
    ]


def _figure(heat: Heat, player: int, say: Say) -> str:
    if heat.places is None:
        return ""
    if (place := heat.place(player)) is None:
        return "–"
    if len(heat.players) == 1:
        return say("bye")
    if heat.is_walkover:
        return say("w/o") if player in heat.advancing else "–"
    score = heat.scores[heat.players.index(player)] if heat.scores else None
    return f"{place}." if score is None else signed(score, plus=False)


def _words(stages: Sequence[Stage], names: Mapping[int, Name], say: Say) -> Words:
    heats = [heat for stage in stages if not stage.is_to_come for heat in stage.heats]
    key = []
    if any(heat.was_played for heat in heats):
        key.append(say("Figures are points") if any(heat.scores for heat in heats) else say("Figures are places"))
    if any(heat.is_walkover and heat.advancing for heat in heats):
        key.append(say("w/o: walkover"))
    return Words({player: name.drawn for player, name in names.items()}, partial(_figure, say=say), " · ".join(key))


def _in_words(stages: Sequence[Stage], names: Mapping[int, Name], say: Say) -> str:
    def table(heat: Heat) -> str:
        return ", ".join(f"{names[player].bare} {_figure(heat, player, say)}".strip() for player in heat.players)

    played = (stage for stage in reversed(stages) if not stage.is_to_come)
    return " ".join(f"{stage.title}: {'; '.join(map(table, stage.heats))}." for stage in played)


def _victory(plan: Plan, title: str, names: Mapping[int, Name], say: Say) -> Victory | None:
    if (champion := plan.champion) is None:
        return None
    how = say.plural(
        "{title} · {players} players · {count} round",
        "{title} · {players} players · {count} rounds",
        len(plan.rounds),
        title=title,
        players=len(plan.entrants),
    )
    sitter = Sitter(names[champion].drawn, MARKS[0])
    return Victory(champion, sitter, say.plural("{names} wins!", "{names} win!", 1, names=sitter.name), how)


def _sheets(stage: Stage, size: int, names: Mapping[int, Name], say: Say) -> list[Picture]:
    parts = in_rows(stage.heats, tables_on_a_sheet(size))
    pictures = []
    for number, heats in enumerate(parts, 1):
        title = say("{title}, page {number} of {count}", title=stage.title, number=number, count=len(parts))
        part = Stage(title if len(parts) > 1 else stage.title, heats)
        draw = partial(draw_round, part, _words([part], names, say))
        pictures.append(Picture("tournament.png", draw, _in_words([part], names, say)))
    return pictures


def _bracket(plan: Plan, names: Mapping[int, Name], victory: Victory | None, say: Say) -> Pages:
    stages = stages_of(plan, say)
    window = in_the_bracket(stages, victory is not None)
    first = window.start if window else len(plan.rounds) - 1
    earlier = [sheet for stage in stages[:first] for sheet in _sheets(stage, plan.size, names, say)]
    if not window:
        return Pages([*earlier, *_sheets(stages[first], plan.size, names, say)], len(earlier))
    shown = stages[window.start : window.stop]
    alt = f"{victory.headline} {victory.how}. " if victory else ""
    draw = partial(draw_bracket, shown, _words(shown, names, say), victory)
    return Pages([*earlier, Picture("tournament.png", draw, alt + _in_words(shown, names, say))], len(earlier))


def _entries(plan: Plan, names: Mapping[int, Name], say: Say) -> list[Entry]:
    """Equals share a place, but not with the champion. Before any points, or without a champion, nobody has one."""
    champion = plan.champion
    scores = sorted(plan.standings(), key=lambda score: score.player != champion)
    keys = [(score.player == champion, score.withdrawn, score.points, score.opposition) for score in scores]
    has_order = champion is not None if plan.is_over else any(score.points for score in scores)
    entries = []
    for score, key in zip(scores, keys, strict=True):
        name = names[score.player].drawn
        missed = [str(score.forfeits)] if plan.system is System.LEAGUE else []
        figures = [say.number(score.points), str(score.played), *missed, say.number(score.opposition)]
        entries.append(
            Entry(
                say("{name} (withdrew)", name=name) if score.withdrawn else name,
                figures,
                (keys.index(key) + 1) * has_order,
            )
        )
    return entries


def _standings(plan: Plan, title: str, names: Mapping[int, Name], victory: Victory | None, say: Say) -> Pages:
    entries = _entries(plan, names, say)
    heads = [say("Points"), say("Played"), *([say("Missed")] if plan.system is System.LEAGUE else []), say("Tiebreak")]
    state = say("Round {round} of {rounds}", round=len(plan.rounds), rounds=plan.length)
    pages = [
        listing_picture(title, say("Final standings") if plan.is_over else state, heads, page)
        for page in in_rows(entries, MOST_BELOW_EACH_OTHER)
    ]
    if victory is None:
        return Pages(pages)
    draw = partial(draw_closing, victory.headline, victory.how, heads, entries[:IN_A_CLOSING], True)
    closing = Picture("tournament.png", draw, f"{victory.headline} {described(heads, entries[:IN_A_CLOSING])}")
    return Pages([closing, *pages] if len(entries) > IN_A_CLOSING else [closing])


def pages_of(plan: Plan, title: str, names: Mapping[int, Name], say: Say) -> Pages:
    victory = _victory(plan, title, names, say)
    if plan.system is System.KNOCKOUT:
        return _bracket(plan, names, victory, say)
    return _standings(plan, title, names, victory, say)
