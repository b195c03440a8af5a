"""The standings that are on record, and why they are not what the cards gave."""

from collections.abc import Mapping, Sequence
from functools import partial

from bot.games import SCREENS
from bot.games.contract import Name
from bot.games.levels import level_words
from bot.pictures import Picture
from bot.tables.computers import level_of
from bot.tables.screens import terms
from bot.tables.screens.scene import names_at, scene_of
from bot.tables.table import Table
from bot.wording import N_, Say
from engine.game import Verdict
from render.ending import Place, draw_on_felt
from storage.models import Remark, Result, Status

REASONS = {
    Remark.LEFT: N_("{name} left, which is a loss."),
    Remark.RESIGNED: N_("{name} resigned, which is a loss."),
    Remark.DROPPED: N_("{name} was dropped, which is a loss."),
    Remark.TIMED_OUT: N_("{name} ran out of time, which is a loss."),
    Remark.CARRIED: N_("The computer made most of the moves for {name}, so that seat cannot win."),
}
VERDICTS = {Verdict.WON: N_("won"), Verdict.DRAWN: N_("drawn"), Verdict.LOST: N_("lost")}


def differ(table: Table) -> bool:
    """Whether the game's own words and picture would tell another result than the record."""
    if not table.results:
        return False
    played = table.game.outcome(table.state) if table.row.status is Status.FINISHED else table.so_far
    return played is None or any(
        (result.place, result.verdict) != (played.standings[result.seat].place, played.standings[result.seat].verdict)
        for result in table.results
    )


def reasons(results: Sequence[Result], names: Mapping[int, Name] | Sequence[Name], say: Say) -> list[str]:
    """`names` goes by seat."""
    told = [say(REASONS[result.remark], name=names[result.seat].text) for result in results if result.remark]
    unrated = [names[result.seat].text for result in results if result.took_over]
    return told + [say("{name} took over from the computer, and is not rated.", name=name) for name in unrated]


def headline(results: Sequence[Result], names: Sequence[str], say: Say) -> str:
    first = [result for result in results if result.place == 1]
    listed = say.all_of([names[result.seat] for result in first])
    if first[0].verdict is not Verdict.WON:
        return say("A draw")
    if len(first) > 1 and all(result.person_id is None for result in first):
        return say("The computers win")
    return say.plural("{names} wins!", "{names} win!", len(first), names=listed)


def _how(result: Result, say: Say) -> str:
    return say(terms.REMARKS[result.remark]) if result.remark else ""


def places(table: Table, say: Say) -> list[str]:
    """For where there is no picture."""
    return [f"`{each.place}.` {named(table, each.seat, say)} · {say(VERDICTS[each.verdict])}" for each in table.results]


def named(table: Table, number: int, say: Say) -> str:
    """With the computer's level, or with why it played a person's seat."""
    seat = table.row.seats[number]
    name = names_at(table, say)[number].text
    note = terms.why_away(seat, say) if seat.person else level_words(table.row.game, level_of(table, seat), say).label
    return f"**{name}** ({note})" if note else f"**{name}**"


def picture(table: Table, say: Say) -> Picture:
    scene = scene_of(table, say)
    results = table.results
    sitters = SCREENS[table.row.game].sitters(scene)
    rows = [
        Place(
            each.place,
            sitters[each.seat]._replace(is_stood_in_for=False),
            " · ".join(filter(None, (say(VERDICTS[each.verdict]), _how(each, say)))),
            won=each.verdict is Verdict.WON,
        )
        for each in results
    ]
    top = headline(results, [name.drawn for name in scene.names], say)
    how = scene.say(SCREENS[table.row.game].title)
    if table.row.status is Status.CLOSED:
        how = say("{game}, not played out", game=how)
    alt = [f"{row.place}. {scene.names[each.seat].bare}: {row.how}." for row, each in zip(rows, results, strict=True)]
    return Picture("result.png", partial(draw_on_felt, top, how, rows), " ".join(alt))
