"""Whom a lobby mentions, and how often. Those at a running game are called by `calls`."""

from itertools import islice

from bot.tables import clock
from bot.tables.rest import Rest
from bot.tables.table import Edit, Table, host_of, most_seats
from storage import mentions, servers
from storage.models import Mention, Occasion, Person

CALLS_AN_HOUR = 4
"""For each person who has asked to be called."""
CALLING_TABLES_AN_HOUR = 3
"""For each host."""
ROLE_CALLS_AN_HOUR = 2
REMATCHES_AN_HOUR = 12
MOST_CALLED = 50
FOR_THE_SEATED = (Occasion.DECLINED, Occasion.READY, Occasion.CLOSING, Occasion.REMOVED)


def owe(edit: Edit, occasion: Occasion, person: Person, sender: Person | None = None) -> None:
    sender_id = sender.id if sender else None
    edit.session.add(
        Mention(table_id=edit.row.id, occasion=occasion, person_id=person.id, sender_id=sender_id, at=edit.now)
    )


def rest_for(table: Table, mention: Mention) -> Rest:
    person = table.named.get(mention.person_id or 0)
    return clock.rest_of(table, person) if person is None or mention.occasion in FOR_THE_SEATED else Rest.of(person)


def release(edit: Edit) -> None:
    """What is owed to people who are up goes out with this change, and the rest when they are."""
    table = edit.table
    for mention in (each for each in table.mentions if not each.batch):
        # That someone was removed is posted at once, since the lobby may be gone by the morning.
        if mention.occasion is Occasion.REMOVED or not rest_for(table, mention).holds(edit.now):
            mention.batch = edit.row.revision
            mention.at = edit.now


def tell_the_host(edit: Edit, occasion: Occasion, about: Person | None = None) -> None:
    """That the table can start is news only once."""
    host = host_of(edit.row)
    told = {(each.occasion, each.person_id) for each in mentions.of_table(edit.session, edit.row.id)}
    if host and not (occasion is Occasion.READY and (occasion, host.id) in told):
        owe(edit, occasion, host, about)


def warn_the_host(edit: Edit) -> None:
    edit.row.warned = True
    tell_the_host(edit, Occasion.CLOSING)


def call_to_a_rematch(edit: Edit, person: Person) -> None:
    host = edit.session.get_one(Person, edit.row.host_id)
    so_far = mentions.in_the_last_hour(edit.session, edit.now, Occasion.REMATCH, person_id=person.id)
    if so_far < REMATCHES_AN_HOUR and not (person.refuses_all or host.id in person.refuses):
        owe(edit, Occasion.REMATCH, person, host)


def call_those_who_asked(edit: Edit) -> None:
    """Once for each table, when it is first open to all. Whoever rests is not called later: the seats will be gone."""
    session = edit.session
    now = edit.now
    row = edit.row
    host = host_of(edit.row)
    mentions.drop_old(session, now, row.guild_id)
    has_called = any(each.occasion is Occasion.CALL for each in mentions.of_table(session, row.id))
    if host is None or row.by_invitation or has_called or len(row.seats) >= most_seats(row):
        return
    if mentions.tables_in_the_last_hour(session, now, Occasion.CALL, host.id) >= CALLING_TABLES_AN_HOUR:
        return
    seated = {seat.person_id for seat in row.seats}
    willing = (
        person
        for person in mentions.subscribers(session, now, row.guild_id, row.game)
        if person.id not in seated and host.id not in person.refuses and not Rest.of(person).holds(now)
        if mentions.in_the_last_hour(session, now, Occasion.CALL, person_id=person.id) < CALLS_AN_HOUR
    )
    for person in list(islice(willing, MOST_CALLED)):
        owe(edit, Occasion.CALL, person, host)
    role_id = servers.get(session, row.guild_id).roles.get(row.game)
    if role_id and mentions.in_the_last_hour(session, now, Occasion.CALL, role_id=role_id) < ROLE_CALLS_AN_HOUR:
        session.add(Mention(table_id=row.id, occasion=Occasion.CALL, role_id=role_id, sender_id=host.id, at=now))
