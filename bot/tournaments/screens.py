"""What a tournament shows: its sign-up, and then its standings."""

from functools import partial

from sqlmodel import Session

from bot.games import SCREENS, title_of
from bot.games.contract import Switch
from bot.games.names import names_of
from bot.house_rules import words
from bot.pictures import Picture, illustrated
from bot.screen import Button, Choice, ControlId, Menu, Row, Screen, Style, lines
from bot.tables.screens import terms
from bot.wording import N_, Say, plain, say_in
from engine.pairings import System
from render.tournament import draw_bracket, draw_standings
from storage import tables, tournaments
from storage.models import Status, TableRow, TournamentRow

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
            table = session.get(TableRow, heat.table_id) if heat.table_id else None
            where = (
                say("a bye")
                if len(heat.players) == 1
                else say("over")
                if heat.places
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
    drawn = {player: name.drawn for player, name in names.items()}
    if plan.system is System.SWISS:
        draw = partial(
            draw_standings, plan.standings(), (say("Player"), say("Points"), say("Opponents'")), drawn, say.number
        )
        alt = ", ".join(f"{names[score.player].bare} {say.number(score.points)}" for score in plan.standings())
    else:
        draw = partial(
            draw_bracket,
            plan.rounds,
            [say("Round {number}", number=number + 1) for number in range(len(plan.rounds))],
            drawn,
        )
        alt = say("Still in: {names}", names=", ".join(names[player].bare for player in plan.field))
    return partial(
        illustrated,
        lines(heading, *state),
        [leaving] * (champion is None),
        Picture("tournament.png", draw, alt),
        say,
    )
