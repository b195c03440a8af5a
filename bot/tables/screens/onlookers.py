"""An onlooker's request for a computer's seat, and its answer."""

from bot import phone
from bot.screen import Button, ControlId, Screen, Style, lines, mentioning
from bot.tables import onlookers, timers
from bot.tables.screens import terms
from bot.tables.screens.scene import names_at, panel_button
from bot.tables.table import Table, is_solo
from bot.wording import Say, plain, stamp
from storage.models import Person

MOST_OFFERED = 6


def seats_on_offer(table: Table, say: Say, user_id: int) -> Screen:
    names = names_at(table, say)
    buttons = [
        Button(names[seat.number].bare, ControlId("takeover", table.id, action=str(seat.number)), Style.GOOD)
        for seat in onlookers.open_seats(table, user_id)[:MOST_OFFERED]
    ]
    if not buttons:
        return Screen(say("That seat is not to be had. `/tables` shows where you can join."))
    text = lines(
        say("Whose seat would you like? The people at the table must agree, and the game is not rated for you."),
        f"-# {terms.explained(terms.PACES[table.row.pace], say)}",
    )
    return Screen(text, phone.packed(buttons))


def request_screen(table: Table, asker: Person, say: Say) -> Screen:
    row = table.row
    names = names_at(table, say)
    lapse = timers.request_lapses_at(table)
    waiting = say.all_of([names[seat.number].text for seat in onlookers.undecided(table)])
    text = lines(
        say(
            "**{name}** would like to take over the seat of {computer}.",
            name=plain(asker.name),
            computer=names[row.asked_seat or 0].text,
        ),
        say("-# Still to agree: {names}. It lapses {when}.", names=waiting or "–", when=lapse and stamp(lapse, "R")),
        say("-# From then on the pace holds. {pace}", pace=terms.explained(terms.PACES[row.pace], say)) * is_solo(row),
    )
    control = ControlId("welcome", row.id, str(asker.id))
    buttons = [
        Button(say("Welcome"), control._replace(action="yes"), Style.GOOD),
        Button(say("No, thanks"), control._replace(action="no")),
    ]
    return Screen(text, [buttons])


def answer_screen(table: Table, user_id: int, say: Say) -> Screen:
    player = mentioning([user_id])
    if table.seat_of(user_id):
        text = say("{player}, the seat is yours.", player=player)
        return Screen(text, [[panel_button(table, say)]], mentions=[user_id])
    return Screen(say("{player}, the table plays on as it is.", player=player), mentions=[user_id])
