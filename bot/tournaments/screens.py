"""What a tournament shows: its sign-up, and then its standings."""

from collections.abc import Mapping
from functools import partial

from sqlmodel import Session

from bot.games import SCREENS, title_of
from bot.games.contract import Name, Switch
from bot.games.names import names_of
from bot.house_rules import words
from bot.pictures import Picture, illustrated
from bot.screen import Button, Choice, ControlId, Menu, Row, Screen, Style, lines
from bot.tables.screens import terms
from bot.tournaments.rounds import carried, results_of
from bot.wording import N_, Say, plain, say_in
from engine import pairings
from engine.pairings import Plan, System
from render.seats import MARKS, Sitter
from render.tournament import Stage, Victory, draw_bracket, draw_standings
from storage import tables, tournaments
from storage.models import Status, TableRow, TournamentRow

MOST_TIE_BREAKS = 4
SYSTEMS = {
    System.KNOCKOUT: Switch(N_("Knockout"), N_("whoever wins their table goes on")),
    System.SWISS: Switch(N_("Swiss"), N_("everyone plays every round, against others with a like score")),
}


def _house_rules(row: TournamentRow, size: int, say: Say) -> list[str]:
    rules = SCREENS[row.game].game.house_rules
    text = words.described(row.game, row.options, say)
    if conflicts := rules.conflicts(row.options, size):
        return [*text, *(f"⚠️ {cause}" for cause in words.objections(row.game, conflicts, say))]
    if SCREENS[row.game].game.teams(size, rules.in_force(row.options)):
        text.append(say("-# Teams are made anew at each table, so a partner may be the next opponent."))
    if not set(range(2, size)) <= set(rules.seats_for(row.options)):
        text.append(say("-# Computers fill up any table that has too few players."))
    return text


def _sizes(row: TournamentRow, size: int, say: Say) -> Row:
    """Where a change of rules may call for another size, or may have made a smaller one possible."""
    fitting = SCREENS[row.game].game.house_rules.seats_for(row.options)
    choices = [Choice(say("Tables of {size}", size=count), str(count), chosen=count == size) for count in fitting]
    return [Menu(say("Pick a size that fits"), ControlId("tournament", row.id, action="size"), choices)] * (
        size != fitting[0]
    )


def stages_of(plan: Plan, names: Mapping[int, Name], say: Say) -> list[Stage]:
    """A knockout's rounds so far, and those that follow if every table has one winner."""
    expected = plan
    while not expected.is_over:
        if expected.round_is_over:
            expected = pairings.next_round(expected)
        for heat in expected.rounds[-1]:
            if heat.places is None:
                places = range(1, len(heat.players) + 1)
                staying = sorted(heat.players, key=lambda player: player in plan.withdrawn)
                expected = pairings.decided(expected, heat, [places[staying.index(player)] for player in heat.players])
    stages = []
    for number, heats in enumerate((*plan.rounds, *expected.rounds[len(plan.rounds) :]), 1):
        is_final = number == len(expected.rounds) and len(heats) == 1
        out = ", ".join(
            names[player].drawn for heat in heats for player in heat.players if player not in heat.advancing
        )
        losers = say("Out in round {number}: {names}", number=number, names=out) if out else ""
        title = say("Final") if is_final else say("Round {number}", number=number)
        stages.append(Stage(title, heats, losers, is_to_come=number > len(plan.rounds)))
    return stages


def picture_of(plan: Plan, game: str, names: Mapping[int, Name], say: Say) -> Picture:
    drawn, victory = {player: name.drawn for player, name in names.items()}, None
    if (champion := plan.champion) is not None:
        how = say.plural(
            "{game} tournament · {players} players · {count} round",
            "{game} tournament · {players} players · {count} rounds",
            len(plan.rounds),
            game=game,
            players=len(plan.entrants),
        )
        sitter = Sitter(drawn[champion], MARKS[0])
        victory = Victory(champion, sitter, say.plural("{names} wins!", "{names} win!", 1, names=sitter.name), how)
    if plan.system is System.SWISS:
        titles = say("Player"), say("Points"), say("Tiebreak")
        draw = partial(draw_standings, plan.standings(), titles, drawn, say.number, victory)
        alt = ", ".join(f"{names[score.player].bare} {say.number(score.points)}" for score in plan.standings())
    else:
        draw = partial(draw_bracket, stages_of(plan, names, say), drawn, victory)
        alt = say("Still in: {names}", names=", ".join(names[player].bare for player in plan.field))
        alt = alt if victory is None else f"{victory.headline} {victory.how}"
    return Picture("tournament.png", draw, alt)


def _tie_breaks(session: Session, row: TournamentRow, plan: Plan, names: Mapping[int, Name], say: Say) -> list[str]:
    """Of the last two rounds: why someone has gone on from a table at which they were level."""
    told = []
    for heat in (heat for heats in plan.rounds[-2:] for heat in heats if heat.places and heat.advancing):
        places = dict(zip(heat.players, heat.places or (), strict=True))
        level = [player for player in heat.players if places[player] == places[heat.advancing[0]]]
        if plan.system is System.KNOCKOUT and len(level) > len(heat.advancing):
            parts = {
                "names": say.all_of([names[player].text for player in level]),
                "winners": say.all_of([names[player].text for player in heat.advancing]),
            }
            if set(level) - set(carried(results_of(session, row, heat))) == set(heat.advancing):
                told.append(say("-# {names} were level. Ahead for playing their own moves: {winners}.", **parts))
            else:
                told.append(say("-# {names} were level. Ahead by the opening draw: {winners}.", **parts))
    return told[-MOST_TIE_BREAKS:]


def tournament_screen(session: Session, row: TournamentRow) -> partial[Screen]:
    """The screen, still to be drawn."""
    plan, say = tournaments.plan_of(row), say_in(row.locale)
    names = names_of(session, plan.entrants, say)
    heading = say("### {game} tournament", game=title_of(row.game, say))

    def button(label: str, action: str, style: Style = Style.PLAIN) -> Button:
        return Button(label, ControlId("tournament", row.id, action=action), style)

    if row.status is Status.CLOSED:
        return partial(Screen, lines(heading, say("It was called off. `/tournament` opens another.")))
    leaving = [button(say("Withdraw"), "withdraw"), button(say("Call off"), "cancel")]
    if row.status is Status.LOBBY:
        listed = ", ".join(names[player].text for player in plan.entrants)
        text = lines(
            heading,
            say("{system}, at tables of {size}", system=terms.explained(SYSTEMS[plan.system], say), size=plan.size),
            terms.explained(terms.PACES[row.pace], say),
            *_house_rules(row, plan.size, say),
            say(
                "Signed up ({count}): {names}",
                count=len(plan.entrants),
                names=listed,
            ),
        )
        first = [button(say("Sign up"), "join", Style.GOOD), button(say("Start"), "start", Style.MAIN)]
        first += [Button(say("House rules"), ControlId("house.tournament", row.id))] * bool(SCREENS[row.game].options)
        return partial(Screen, text, [first, _sizes(row, plan.size, say), leaving])
    if (champion := plan.champion) is not None:
        state = [say("🏆 **{name}** is the champion!", name=names[champion].text)]
        state += [say("-# Nobody was left, so the title goes to the best score.")] * (not plan.field)
    else:
        of = say("**Round {round} of {rounds}**", round=len(plan.rounds), rounds=plan.swiss_rounds)
        state = [of if plan.system is System.SWISS else say("**Round {round}**", round=len(plan.rounds))]
        for heat in plan.rounds[-1]:
            if heat.places and len(heat.players) > 1:  # the picture shows how it ended
                continue
            table = session.get(TableRow, heat.table_id) if heat.table_id else None
            where = (
                say("a bye")
                if len(heat.players) == 1
                else f"<#{table.place_id}>"
                if table and table.place_id
                else say("waits for its thread")
                if table and table.status is Status.PLAYING
                else say("next")
            )
            state.append(f"- {', '.join(names[player].text for player in heat.players)} · {where}")
        occupant = None if row.in_threads else tables.open_at(session, row.channel_id)
        if occupant and occupant.tournament_id != row.id:
            state.append(
                say("-# Its tables are played here, and wait until **{table}** has ended.", table=plain(occupant.name))
            )
        if SCREENS[row.game].game.house_rules.changed(row.options):
            state.append(f"-# {words.summary(row.game, row.options, say)}")
    state += _tie_breaks(session, row, plan, names, say)
    picture = picture_of(plan, title_of(row.game, say), names, say)
    return partial(illustrated, lines(heading, *state), [leaving] * (champion is None), picture, say)
