"""What a lobby tells particular people: an invitation, a call to those who have asked, and news for its host."""

from collections.abc import Sequence

from bot import phone
from bot.house_rules import words
from bot.screen import Button, ControlId, Screen, Style, lines, mentioning, shortened
from bot.tables import lobby, timers
from bot.tables.screens import terms
from bot.tables.table import Table, most_seats
from bot.wording import Say, plain, stamp
from storage.models import Mention, Occasion

LONGEST_NAME = 12


def users_of(table: Table, mentions: Sequence[Mention]) -> list[int]:
    return [user_id for each in mentions if each.person_id and (user_id := table.named[each.person_id].user_id)]


def _sender(table: Table, mention: Mention, say: Say) -> str:
    return plain(table.named[mention.sender_id].name) if mention.sender_id else say("Former player")


def _terms(table: Table, say: Say) -> str:
    row = table.row
    changed = [words.summary(row.game, row.options, say)] if table.game.house_rules.changed(row.options) else []
    return "-# " + " · ".join(
        [terms.explained(terms.PACES[row.pace], say), *([say("practice")] if row.practice else []), *changed]
    )


def invitation_screen(table: Table, unanswered: Sequence[Mention], say: Say) -> Screen:
    row = table.row
    users = users_of(table, unanswered)
    parts = {"players": mentioning(users), "name": _sender(table, unanswered[0], say), "table": terms.title(row, say)}
    if unanswered[0].occasion is Occasion.REMATCH:
        text = say("{players}: **{name}** would like to play again, at {table}.", **parts)
    else:
        text = say("{players}: **{name}** invites you to {table}.", **parts)
    buttons = [
        Button(say("Accept"), ControlId("accept", row.id), Style.GOOD),
        Button(say("Decline"), ControlId("decline", row.id)),
    ]
    return Screen(lines(text, _terms(table, say)), [buttons], mentions=users)


def call_screen(table: Table, called: Sequence[Mention], say: Say) -> Screen:
    row = table.row
    users = users_of(table, called)
    roles = [each.role_id for each in called if each.role_id]
    text = say(
        "{players}: **{name}** has opened {table}.",
        players=mentioning(users, roles),
        name=_sender(table, called[0], say),
        table=terms.title(row, say),
    )
    can_join = len(row.seats) < most_seats(row) and not row.by_invitation
    buttons = [Button(say("Join"), ControlId("join", row.id, "call"), Style.GOOD, can_join)]
    if users:
        buttons.append(Button(say("Stop calling me"), ControlId("call.stop", 0, row.game, "public")))
    return Screen(lines(text, _terms(table, say)), phone.packed(buttons), mentions=users, roles=roles)


def removal_screen(table: Table, mention: Mention, say: Say) -> Screen:
    users = users_of(table, [mention])
    text = say(
        "{player}, the host has taken you off {table}. `/tables` shows other tables.",
        player=mentioning(users),
        table=terms.title(table.row, say),
    )
    return Screen(text, mentions=users)


def hosts_screen(table: Table, mention: Mention, say: Say) -> Screen:
    """The news, and what the host can do now, whatever has happened since."""
    row = table.row
    users = users_of(table, [mention])
    title = terms.title(row, say)
    can_start = lobby.can_start(table)
    text = [f"{mentioning(users)}:"]
    if mention.occasion is Occasion.DECLINED:
        text.append(say("**{name}** has declined.", name=_sender(table, mention, say)))
    if row.warned:
        when = stamp(timers.closes_at(table), "R")
        text.append(say("{table} closes {when} unless something happens.", table=title, when=when))
    elif can_start:
        text.append(say("{table} can start.", table=title))
    else:
        text.append(say("{table} is waiting for players.", table=title))
    if can_start:
        buttons = [Button(say("Start now"), ControlId("start.now", row.id), Style.MAIN)]
    else:
        buttons = [Button(say("Start with computers"), ControlId("start.filled", row.id), Style.MAIN)]
    if row.warned:
        buttons.append(Button(say("Keep waiting"), ControlId("lobby.wait", row.id)))
    elif len(row.seats) < most_seats(row):
        buttons.append(Button(say("Invite"), ControlId("invite", row.id)))
    return Screen(" ".join(text), phone.packed(buttons), mentions=users)


def declined_screen(table: Table, host_id: int, host: str, say: Say) -> Screen:
    buttons = [
        Button(
            say("None from {name}", name=shortened(host, LONGEST_NAME)), ControlId("refuse.one", action=str(host_id))
        ),
        Button(say("None at all"), ControlId("refuse.all", action="on")),
    ]
    text = lines(
        say("You have declined {table}.", table=terms.title(table.row, say)),
        say("-# You can stop further invitations, from **{name}** or from everyone.", name=plain(host)),
    )
    return Screen(text, phone.packed(buttons))
