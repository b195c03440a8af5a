"""All that is stored about a person, and removing a person or a whole server."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, delete, select, update

from storage import clubs, kitty, mentions, pads, persons, results, tournaments
from storage.models import (
    BoardRow,
    Booking,
    ClubRow,
    Deadline,
    EveningRow,
    Honour,
    KittyEntry,
    LogEntry,
    Mention,
    PadChange,
    PadRow,
    Person,
    Post,
    Ranking,
    Result,
    RuleSet,
    SeatRow,
    Server,
    Subscription,
    TableRow,
    Title,
    TournamentRow,
    Upload,
)
from storage.owners import OwnerRows

OF_A_TABLE = {"id", "game", "name", "status", "learnt"}


def everywhere(session: Session, user_id: int) -> list[Person]:
    return list(session.exec(select(Person).filter_by(user_id=user_id)))


def _concerning(person: Person) -> ColumnElement[bool]:
    return (col(Mention.person_id) == person.id) | (col(Mention.sender_id) == person.id)


def export(session: Session, person: Person) -> dict[str, Any]:
    """Of a table only the person's own part: its seed and state would show other people's cards."""

    def rows(model: Any, **without: bool) -> list[Any]:
        found = session.exec(select(model).filter_by(person_id=person.id)).unique()
        return [row.model_dump(mode="json", exclude=set(without)) for row in found]

    seated = select(TableRow).where(col(TableRow.id).in_(select(SeatRow.table_id).filter_by(person_id=person.id)))
    events = tournaments.on_server(session, person.guild_id, only_open=False)
    entries = {row.id: entry for row in events if (entry := _entry(row, person.id))}
    club = clubs.get(session, person.guild_id)
    opened = select(EveningRow).filter_by(creator_id=person.id)
    return {
        "person": person.model_dump(mode="json"),
        "tables": [row.model_dump(mode="json", include=OF_A_TABLE) for row in session.exec(seated).unique()],
        "seats": rows(SeatRow),
        "log": rows(LogEntry, events=True),
        "results": rows(Result),
        "rankings": rows(Ranking),
        "subscriptions": rows(Subscription),
        "mentions": [row.model_dump(mode="json") for row in session.exec(select(Mention).where(_concerning(person)))],
        "pads": [
            {"id": row.id, "sheet": pads.PAD.dump_python(pads.load(session, row), mode="json")}
            for row in pads.with_person(session, person.id, ever=True)
        ],
        "pad_changes": rows(PadChange, undo=True, redo=True),
        "evenings_opened": [row.model_dump(mode="json") for row in session.exec(opened)],
        "club": {"is_regular": person.id in club.regulars, "is_treasurer": person.id in club.treasurers},
        "kitty": [entry.model_dump(mode="json") for entry in kitty.concerning(session, person.id)],
        "files_waiting": rows(Upload, data=True),
        "tournaments": list(entries),
        "tournament_entries": list(entries.values()),
        "titles": rows(Title),
    }


def _entry(row: TournamentRow, person_id: int) -> dict[str, Any] | None:
    plan = tournaments.plan_of(row)
    roll = tournaments.roll_of(row)
    if person_id not in {row.host_id, *plan.entrants, *roll.people}:
        return None
    lists = {"entered": plan.entrants, "withdrawn": plan.withdrawn, "waiting": roll.waiting}
    lists |= {"checked_in": roll.checked_in, "reminded_every_time": roll.followers}
    return {
        **row.model_dump(mode="json", include={"id", "name", "game", "starts_at"}),
        "zone": row.zone if row.host_id == person_id else None,
        "is_host": row.host_id == person_id,
        **{key: person_id in people for key, people in lists.items()},
        "told": [notice.news for notice in roll.notices if person_id in notice.people],
        "game_night": tournaments.ROLL.dump_python(roll, mode="json")["guests"].get(str(person_id)),
    }


def _names_of(person: Person) -> re.Pattern[str]:
    """People are also written about by their first name alone."""
    first = [word for word in person.name.split()[:1] if len(word) > 2]
    names = filter(None, (person.name, *first, person.username, str(person.user_id or "")))
    return re.compile("|".join(rf"(?<!\w){re.escape(name)}s?(?!\w)" for name in names), re.IGNORECASE)


def forget_guest(session: Session, guest: Person) -> None:
    """Their name goes from all that has been written about them."""
    names = _names_of(guest)
    _forget_in_the_club(session, guest, lambda text: names.sub("…", text))


def forget(session: Session, person: Person) -> None:
    """The row stays as a nameless stand-in, so that other people's games keep their opponent."""
    names = _names_of(person)
    seated = (
        select(LogEntry.table_id)
        .filter_by(person_id=person.id)
        .union(select(SeatRow.table_id).filter_by(person_id=person.id))
    )
    for table in session.exec(
        select(TableRow).where(col(TableRow.id).in_(seated) | (col(TableRow.host_id) == person.id))
    ).unique():
        table.learnt = []
        if names.search(table.name):
            table.name = f"{names.sub('…', table.name)[:50]} {table.id}"
    for rules in session.exec(select(RuleSet).filter_by(guild_id=person.guild_id)):
        if names.search(rules.name):
            rules.name = f"{names.sub('…', rules.name)[:30]} {rules.id}"
    _forget_in_the_club(session, person, lambda text: names.sub("…", text))
    _forget_in_tournaments(session, person, lambda text: names.sub("…", text))
    for guest in persons.guests(session, person.guild_id):
        if names.fullmatch(guest.name) and not pads.with_person(session, guest.id):  # from before they were linked
            forget_guest(session, guest)
            guest.name = ""
    session.exec(delete(Upload).filter_by(person_id=person.id))
    results.remove_ratings(session, person.id)
    person.user_id = None
    person.name = ""
    person.username = ""
    person.shortcuts = []
    person.last_rules = {}
    _forget_calls_and_hours(session, person)


def _forget_in_the_club(session: Session, person: Person, unnamed: Callable[[str], str]) -> None:
    """Their scores and the kitty's amounts stay, or other people's would not add up."""

    def reworded(detail: pads.Detail) -> pads.Detail:
        was, now = (line and replace(line, note=unnamed(line.note)) for line in (detail.was, detail.now))
        return replace(detail, was=was, now=now)

    evenings = list[EveningRow]()
    theirs = pads.touched_by(session, person.id)
    for row, pad in pads.readable(session, theirs):
        lines = tuple(replace(line, note=unnamed(line.note)) for line in pad.rows)
        pads.rewrite(session, row, pad, replace(pad, name=unnamed(pad.name), note=unnamed(pad.note), rows=lines))
        pads.amend_details(session, row.id, reworded)
        evenings += [session.get_one(EveningRow, row.evening_id)] if row.evening_id else []
    for evening in evenings:
        evening.name, evening.note = unnamed(evening.name), unnamed(evening.note)
    for entry in session.exec(select(KittyEntry).filter_by(guild_id=person.guild_id).where(KittyEntry.note != "")):
        was_them = entry.booking is Booking.MERGER and entry.person_id == person.id
        entry.note = "" if was_them else unnamed(entry.note)
    clubs.replace_person(session, person, None)
    person.is_not = []


def _forget_in_tournaments(session: Session, person: Person, unnamed: Callable[[str], str]) -> None:
    """A tournament may be called after anyone, and so are then its tables and its title."""
    session.exec(delete(Title).filter_by(person_id=person.id))
    for title in session.exec(select(Title).filter_by(guild_id=person.guild_id).where(Title.honour != Honour.SEASON)):
        title.name = unnamed(title.name)
    for row in tournaments.on_server(session, person.guild_id, only_open=False):
        tournaments.forget(row, person.id)
        if unnamed(row.name) != row.name:
            row.name = unnamed(row.name)
            for table in tournaments.tables_of(session, row.id, only_open=False):
                table.name = unnamed(table.name)


def _forget_calls_and_hours(session: Session, person: Person) -> None:
    mentions.unsubscribe(session, person.id)
    session.exec(delete(Mention).filter_by(person_id=person.id))
    session.exec(update(Mention).filter_by(sender_id=person.id).values(sender_id=None))
    session.exec(update(TableRow).filter_by(asker_id=person.id).values(asker_id=None, asked_seat=None, asked_at=None))
    for other in persons.on_server(session, person.guild_id):
        if person.id in other.refuses:
            other.refuses = [each for each in other.refuses if each != person.id]
    person.time_zone = person.quiet_from = person.quiet_until = None
    person.hours_changed = []
    person.away = []
    person.refuses_all = False
    person.refuses = []


def servers(session: Session) -> set[int]:
    columns = (Person.guild_id, Server.guild_id, RuleSet.guild_id, ClubRow.guild_id, BoardRow.guild_id)
    return {guild_id for column in columns for guild_id in session.exec(select(column).distinct())}


def erase_server(session: Session, guild_id: int, owners: Mapping[str, OwnerRows]) -> None:
    """`owners` has, for each kind of post, the rows that own it."""
    for kind, owner in owners.items():
        ids = select(owner.model.id).filter_by(guild_id=guild_id)
        session.exec(delete(Post).where(col(Post.kind) == kind, col(Post.owner_id).in_(ids)))
    for own in (Upload, Subscription):
        session.exec(delete(own).where(col(own.person_id).in_(select(Person.id).filter_by(guild_id=guild_id))))
    for rows in (Deadline, Result, Ranking, Title, BoardRow, KittyEntry, TableRow, TournamentRow, PadRow, EveningRow):
        session.exec(delete(rows).filter_by(guild_id=guild_id))
    for settings in (Person, RuleSet, ClubRow, Server):
        session.exec(delete(settings).filter_by(guild_id=guild_id))
