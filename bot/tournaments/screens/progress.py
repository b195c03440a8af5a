"""From the start on: who plays where, and how it has ended."""

from collections.abc import Sequence

from bot import phone
from bot.games import SCREENS, title_of
from bot.house_rules import words
from bot.pictures import illustrated
from bot.screen import Button, Row, Screen, Style, lines
from bot.tables.screens.terms import event_title
from bot.tournaments import entries
from bot.tournaments.screens.pictures import Pages, pages_of, stages_of
from bot.tournaments.screens.sign_up import what_follows
from bot.tournaments.screens.view import View, level_with_the_winner
from bot.tournaments.seating import MOST_WITHOUT_A_THREAD
from bot.wording import plain, stamp
from engine.pairings import Heat, System
from storage.models import Status

MOST_TIE_BREAKS = 4
MOST_WINNERS = 6
MOST_LISTED = 16
"""Of people, with their tables. Beyond that, each finds their own with a button."""


def pages(view: View) -> Pages:
    title = event_title(view.row, view.say)
    return pages_of(view.plan, title if len(title) < 25 else title_of(view.row.game, view.say), view.names, view.say)


def has_no_place_yet(view: View, table_id: int | None) -> bool:
    return table_id is None or (table_id in view.places and view.places[table_id] is None)


def why_they_wait(view: View) -> str:
    if view.blocked_by:
        return view.say(
            "Its tables are played here, and wait until **{table}** has ended.", table=plain(view.blocked_by)
        )
    if not view.row.in_threads:
        return view.say("Its tables are played here, one after another.")
    return view.say("Discord gives me only a few new threads at a time. No clock runs until I call you to yours.")


def _tables(view: View, seated: Sequence[tuple[Sequence[int], int | None]]) -> list[str]:
    """Of each that has not ended, its players and its id."""
    say = view.say
    text = list[str]()
    waiting = sum(has_no_place_yet(view, table_id) for _, table_id in seated)
    if sum(len(players) for players, _ in seated) <= MOST_LISTED:
        for players, table_id in seated:
            place = view.places.get(table_id or 0)
            text.append(f"- {view.listed(players)} · {f'<#{place}>' if place else say('waiting')}")
    elif playing := len(seated) - waiting:
        text.append(say.plural("{count} table is playing.", "{count} tables are playing.", playing))
    # A thread usually takes a moment. If not, that table's own message says why.
    if waiting >= (MOST_WITHOUT_A_THREAD if view.row.in_threads else 1):
        count = say.plural("{count} table waits.", "{count} tables wait.", waiting)
        text.append(f"-# {count} {why_they_wait(view)}")
    return text


def running(view: View) -> list[Heat]:
    """With those that are still to be opened."""
    undecided = (heat for heat in view.plan.heats if heat.places is None)
    return [heat for heat in undecided if heat.table_id is None or heat.table_id in view.places]


def _round(view: View) -> list[str]:
    row = view.row
    plan = view.plan
    say = view.say
    if plan.system is System.KNOCKOUT:
        text = [f"**{stages_of(plan, say)[len(plan.rounds) - 1].title}**"]
    else:
        text = [f"**{say('Round {round} of {rounds}', round=len(plan.rounds), rounds=plan.length)}**"]
    if row.due_at:
        text[0] += " · " + say("begin your game by {when}", when=stamp(row.due_at, "f"))
    text += _tables(view, [(heat.players, heat.table_id) for heat in running(view)])
    seated = {player for heat in plan.rounds[-1] if len(heat.players) > 1 for player in heat.players}
    if plan.system is not System.KNOCKOUT and (free := [each for each in plan.field if each not in seated]):
        text.append(say("-# Without a table this round: {names}", names=view.listed(free)))
    if SCREENS[row.game].game.house_rules.changed(row.options):
        text.append(f"-# {words.summary(row.game, row.options, say)}")
    return text


def _ending(view: View) -> list[str | None]:
    plan = view.plan
    say = view.say
    if (champion := plan.champion) is None:
        has_games = any(heat.was_played for heat in plan.heats)
        nobody = say("Whoever is left has played no game, so there is no champion.")
        return [nobody if has_games else say("No game was played, so there is no champion."), what_follows(view)]
    text = [say("🏆 **{name}** is the champion!", name=view.names[champion].text)]
    scores = {score.player: (score.points, score.opposition) for score in plan.standings()}
    level = [each for each in plan.field if each != champion and scores[each] == scores[champion]]
    if not plan.field:
        text.append(say("-# Nobody was left, so the title goes to the best score."))
    elif plan.system is not System.KNOCKOUT and level:
        text.append(say("-# Level with {names}, and ahead by the opening draw.", names=view.listed(level)))
    elif plan.system is System.KNOCKOUT and not any(heat.was_played for heat in plan.rounds[-1]):
        text.append(say("-# The last round was a walkover."))
    return [*text, what_follows(view)]


def _tie_breaks(view: View) -> list[str]:
    """Why someone has gone on from a table at which they were level."""
    say = view.say
    stages = stages_of(view.plan, say) if view.carried else []
    told = []
    for heat, carried in view.carried.items():
        level = level_with_the_winner(heat)
        parts = {
            "stage": next(stage.title for stage in stages if heat in stage.heats),
            "names": say.all_of([view.names[player].text for player in level]),
            "winners": say.all_of([view.names[player].text for player in heat.advancing]),
        }
        if set(level) - set(carried) == set(heat.advancing):
            told.append(say("-# {stage}: {names} were level. Ahead for playing their own moves: {winners}.", **parts))
        else:
            told.append(say("-# {stage}: {names} were level. Ahead by the opening draw: {winners}.", **parts))
    return told[-MOST_TIE_BREAKS:]


def late_button(view: View) -> list[Button]:
    label = view.say("Join in") if view.is_night else view.say("Enter late")
    return [view.button(label, "join")] if entries.takes_late_entries(view.row, view.plan) else []


def _controls(view: View, more: Sequence[Button] = ()) -> Sequence[Row]:
    say = view.say
    if view.row.status is not Status.PLAYING:
        return [more]
    leave = view.button(say("Go home") if view.is_night else say("Withdraw"), "withdraw")
    return phone.packed(
        [view.button(say("My table"), "own", Style.MAIN), *late_button(view), *more, leave, view.manage]
    )


def standings_screen(view: View) -> Screen:
    say = view.say
    (pictures, shown) = pages(view)
    state = _round(view) if view.row.status is Status.PLAYING else _ending(view)
    label = say("All rounds") if view.plan.system is System.KNOCKOUT else say("All places")
    more = [Button(label, view.control(str(shown), "tournament.page"))] if len(pictures) > 1 else []
    return illustrated(lines(view.heading, *state, *_tie_breaks(view)), _controls(view, more), pictures[shown], say)


def _winners(view: View) -> str | None:
    most = [(person, count) for person, count in view.wins.most_common() if person in view.names][:MOST_WINNERS]
    named = [view.names[person].text + (f" ({count}×)" if count > 1 else "") for person, count in most]
    return view.say("🏆 Most wins: {names}", names=", ".join(named)) if named else None


def night_screen(view: View) -> Screen:
    row = view.row
    say = view.say
    guests = view.roll.guests
    if row.status is Status.FINISHED:
        played = [f"{count} × {title_of(key, say)}" for key, count in view.games_played.most_common() if key in SCREENS]
        summary = say("Played: {games}", games=say.all_of(played)) if played else say("No game was played to its end.")
        return Screen(lines(view.heading, say("That was it. Good night!"), summary, _winners(view), what_follows(view)))
    seated = [([each for each in guests if guests[each].table_id == table_id], table_id) for table_id in view.places]
    free = [each for each in guests if guests[each].table_id not in view.places]
    text = lines(
        view.heading,
        say("I seat you anew as tables end, until {when}.", when=stamp(row.due_at, "t"))
        if row.due_at
        else say("The last games are running. No new tables open."),
        *_tables(view, [table for table in seated if table[0]]),
        say("Between games: {names}", names=view.listed(free)) if free and row.due_at else None,
    )
    return Screen(text, _controls(view))
