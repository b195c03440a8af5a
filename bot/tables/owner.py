"""A table's public messages: the lobby and its thread, the call to the table, the board, the pings."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial

import discord

from bot.delivery.owners import NewThread, Owner, Showing, Standing, Upkeep, Wanted
from bot.delivery.publisher import Publisher
from bot.games import SCREENS
from bot.runtime.workers import Workers
from bot.screen import Screen, mentioning
from bot.tables import absence, clock, ending, notices, onlookers, record, voting
from bot.tables.calls import Calls, ping_edition, ping_role, whom_to_call
from bot.tables.panels import Panels
from bot.tables.screens.board import board_screen
from bot.tables.screens.calls import ping_screen, question_screen, start_screen
from bot.tables.screens.lobby import lobby_screen
from bot.tables.screens.onlookers import answer_screen, request_screen
from bot.tables.screens.votes import ending_screen, offer_screen, vote_screen
from bot.tables.service import TableService
from bot.tables.sounds import Sounds, silent_screen
from bot.tables.table import KIND, Closing, Edit, Entry, Table, is_solo, people
from bot.wording import say_in
from storage import tables, tournaments
from storage.models import Person, SeatRow, Status, TableRow
from storage.unreadable import Unreadable

BOARD_REST = 1.0
UNWATCHED = 9
"""How many times as long the board rests while only onlookers need it."""
NEWS = timedelta(minutes=1)
PESTERING = timedelta(hours=1)


class TableOwner(Owner):
    kind = KIND
    rows = tables.ROWS
    controls = ("join", "hand", "more", "vote", "end", "accept", "start.now", "start.filled", "win", "welcome")

    def __init__(
        self,
        tables: TableService,
        calls: Calls,
        panels: Panels,
        sounds: Sounds,
        workers: Workers,
        publisher: Publisher,
        computer_pause: float,
    ) -> None:
        self._tables = tables
        self._calls = calls
        self._workers = workers
        self._publisher = publisher
        self._panels = panels
        self._sounds = sounds
        # Resting longer than the computer pauses would merge its moves away.
        self.rest = min(BOARD_REST, computer_pause)

    async def showing(self, table_id: int, posted: Mapping[str, str]) -> Showing:
        table = await self._tables.get(table_id)
        row = table.row
        is_open = table.row.status in tables.OPEN
        if row.is_lesson:
            return Showing(row.guild_id, row.revision, is_open, None, [])
        rest = UNWATCHED * self.rest if row.status is Status.PLAYING and self._is_unwatched(table) else 0
        messages = [self._lobby(table, rest)]
        if row.status is Status.LOBBY:
            has_no_thread = self._publisher.waits_for_thread(KIND, row.id)
            place_id = row.place_id or (row.channel_id if has_no_thread else None)
            messages += notices.of_a_lobby(table, place_id, posted, discord.utils.utcnow())
        if row.place_id and row.started_at:
            messages += self._game(table, row.place_id, posted, rest)
            messages += self._sound(table, row.place_id, posted)
        thread = NewThread("lobby", row.name) if is_open and row.place_id is None else None
        spared = ["start", "sound", *(role for role in posted if role.startswith(notices.REMOVAL))]
        return Showing(row.guild_id, row.revision, is_open, row.place_id, messages, spared, thread)

    def _lobby(self, table: Table, rest: float) -> Wanted:
        row = table.row

        async def screen() -> Screen:
            return lobby_screen(table, say_in(row.locale), self._publisher.waits_for_thread(KIND, row.id))

        if row.status is Status.LOBBY or (row.status is Status.PLAYING and row.place_id is None):
            # A lobby with a thread on it has to stay where it is.
            upkeep = Upkeep.FOLLOWING if row.place_id == row.channel_id else Upkeep.KEPT
            return Wanted("lobby", row.channel_id, screen, upkeep)
        return Wanted("lobby", row.channel_id, screen, Upkeep.AMENDED, rest=rest)

    def _game(self, table: Table, place_id: int, posted: Mapping[str, str], rest: float) -> Iterator[Wanted]:
        row = table.row
        say = say_in(table.row.locale)
        playing_together = row.status is Status.PLAYING and not is_solo(row)
        is_beginning = row.status is Status.PLAYING and "board" not in posted
        if "start" not in posted and (playing_together or is_beginning):
            yield Wanted("start", place_id, _sparing_the_resting(table, start_screen(table, say)), Upkeep.ONCE)
        elif row.ended_at:
            yield Wanted("start", place_id, start_screen(table, say), Upkeep.AMENDED)
        if is_beginning and SCREENS[row.game].makes_sound:
            yield Wanted("sound", place_id, silent_screen(say), Upkeep.ONCE)
        if row.status is not Status.CLOSED or table.results or "board" in posted:
            # A result moves to the foot of the chat when it is news, and never again.
            draw = partial(self._workers.on_drawing_thread, board_screen, table, say)
            upkeep = Upkeep.FOLLOWING if _is_news(row) else Upkeep.KEPT
            yield Wanted("board", place_id, draw, upkeep, can_wait=row.status is Status.PLAYING, rest=rest)
        if row.status is not Status.PLAYING:
            return
        if ending.is_proposed(table):
            yield Wanted("ending", place_id, ending_screen(table, say))
        yield from _offer(table, place_id, posted)
        yield from _seat_request(table, place_id, posted)
        yield from _questions(table, place_id, posted)
        yield from self._pings(table, place_id, posted)
        yield from (_vote(table, place_id, seat) for seat in voting.voted_on(table) if voting.may_vote(table, seat))

    def _is_unwatched(self, table: Table) -> bool:
        """By its players, who all have their panels before their eyes."""
        users = [seat.person.user_id or 0 for seat in people(table.row) if seat.person]
        return all(self._panels.in_sight(table.id, user_id) for user_id in users)

    def _sound(self, table: Table, place_id: int, posted: Mapping[str, str]) -> Iterator[Wanted]:
        """Where its place above the board is missing, it waits for the end, when there is no hand to push away."""
        row = table.row
        has_place = "sound" in posted
        is_wanted = has_place or (row.status is Status.FINISHED and _is_news(row))
        may_sound = SCREENS[row.game].makes_sound and row.status is not Status.CLOSED
        if may_sound and is_wanted and (screen := self._sounds.latest(table)):
            yield Wanted("sound", place_id, screen, Upkeep.AMENDED if has_place else Upkeep.ONCE)

    def _pings(self, table: Table, place_id: int, posted: Mapping[str, str]) -> Iterator[Wanted]:
        say = say_in(table.row.locale)
        standing = []
        new = []
        for seat in table.row.seats:
            if (user_id := whom_to_call(table, seat)) and posted.get(ping_role(seat)) == ping_edition(seat):
                standing.append((seat, user_id))
            elif user_id and self._calls.needs_ping(table, seat, user_id):
                new.append((seat, user_id))
        for number, (seat, user_id) in enumerate(called := [*standing, *new], 1):
            screen = ping_screen(table, seat, user_id, say, has_buttons=number == len(called))
            if "start" not in posted:  # which mentions them in the same moment
                screen = replace(screen, mentions=())
            upkeep = Upkeep.AMENDED if number <= len(standing) else Upkeep.ONCE
            yield Wanted(ping_role(seat), place_id, screen, upkeep, ping_edition(seat))

    def has_standing(self, table_id: int, messages: Sequence[Standing]) -> None:
        self._panels.make_way_for(table_id, messages)

    def after_delivery(self, table_id: int) -> None:
        self._calls.something_arrived(table_id)

    async def settle_in(self, table_id: int, thread_id: int | None) -> None:
        await self._place(table_id, thread_id, may_wait=False)

    async def do_without_thread(self, table_id: int) -> None:
        row = (await self._tables.get(table_id)).row
        if not await self._workers.read(tables.open_at, row.channel_id):
            await self._place(table_id, None, may_wait=True)

    async def _place(self, table_id: int, thread_id: int | None, may_wait: bool) -> None:
        await self._tables.change(table_id, _settle_in, thread_id, may_wait)

    async def lose_place(self, table_id: int) -> None:
        if (await self._tables.get(table_id)).row.status in tables.OPEN:
            await self._tables.close(Closing.NO_PLACE, table_id)

    async def release(self, person: Person) -> None:
        for row in await self._workers.read(tables.open_with, person.guild_id, person.id):
            with suppress(Unreadable):  # when it goes on, the seat's time runs out like any other's
                await self._tables.change(row.id, absence.unseat, person.id)

    def drop_cache(self) -> None:
        self._tables.drop_cache()

    def changed(self, table_id: int) -> None:
        self._tables.publish(table_id)


def _is_resting(table: Table, person: Person | None) -> bool:
    return clock.rest_of(table, person).holds(discord.utils.utcnow())


def _sparing_the_resting(table: Table, screen: Screen) -> Screen:
    resting = [seat.person.user_id for seat in table.row.seats if seat.person and _is_resting(table, seat.person)]
    return replace(screen, mentions=[user_id for user_id in screen.mentions if user_id not in resting])


def _addressed(table: Table, screen: Screen, seats: Sequence[SeatRow]) -> Screen:
    users = [seat.person.user_id for seat in seats if seat.person and seat.person.user_id]
    text = f"{mentioning(users)}: {screen.text}" if users else screen.text
    return _sparing_the_resting(table, replace(screen, text=text, mentions=users))


def _vote(table: Table, place_id: int, late: SeatRow) -> Wanted:
    """It is sent anew for those who have woken since."""
    told = [table.row.seats[number] for batch in late.told[-1:] for number in batch]
    screen = _addressed(table, vote_screen(table, late, say_in(table.row.locale)), told)
    edition = f"{late.turn}, {len(late.told)}" if late.told else str(late.turn)
    return Wanted(f"vote {late.number}", place_id, screen, edition=edition)


def _offer(table: Table, place_id: int, posted: Mapping[str, str]) -> Iterator[Wanted]:
    """It waits until they are up. Their panels have it at once."""
    heirs = record.heirs(table.row) if ending.is_win_on_offer(table) else []
    if heirs and ("offer" in posted or not any(_is_resting(table, seat.person) for seat in heirs)):
        screen = _addressed(table, offer_screen(table, say_in(table.row.locale)), heirs)
        yield Wanted("offer", place_id, screen, Upkeep.TOLD)


def _seat_request(table: Table, place_id: int, posted: Mapping[str, str]) -> Iterator[Wanted]:
    asker = table.asker
    say = say_in(table.row.locale)
    if asker and onlookers.is_asked(table):
        yield Wanted("request", place_id, request_screen(table, asker, say), edition=str(asker.id))
    elif asker and asker.user_id and ("answer" in posted or not _is_resting(table, asker)):
        yield Wanted("answer", place_id, answer_screen(table, asker.user_id, say), Upkeep.TOLD, str(asker.id))


def _questions(table: Table, place_id: int, posted: Mapping[str, str]) -> Iterator[Wanted]:
    """In a slow game nobody is watching, so each is mentioned once they are up. Not for what is asked over and over."""
    if not table.row.pace.is_slow:
        return
    lately = [entry.kind for entry in table.recent if table.recent[0].at - entry.at < PESTERING]
    asked: dict[int, SeatRow] = {}
    if onlookers.is_asked(table) and lately.count(Entry.ASKED) < 2:
        asked |= {seat.number: seat for seat in onlookers.undecided(table)}
    if ending.is_proposed(table) and Entry.AGAINST_ENDING not in lately:
        asked |= {seat.number: seat for seat in ending.undecided(table)}
    for number, seat in asked.items():
        role = f"question {number}"
        if seat.person and seat.person.user_id and (role in posted or not _is_resting(table, seat.person)):
            yield Wanted(
                role, place_id, question_screen(table, seat.person.user_id, say_in(table.row.locale)), Upkeep.ONCE
            )


def _is_news(row: TableRow) -> bool:
    return row.ended_at is None or discord.utils.utcnow() - row.ended_at < NEWS


def _settle_in(edit: Edit, thread_id: int | None, may_wait: bool) -> None:
    """Without a thread the table is played where it was opened, if that place is free."""
    row = edit.row
    if thread_id or not tables.open_at(edit.session, row.channel_id):
        row.place_id = thread_id or row.channel_id
        row.touched_at = edit.now
        for seat in row.seats:
            seat.since = seat.since and edit.now
        if row.tournament_id:  # which links to it, and may open its next table now
            tournaments.ROWS.mark_changed(edit.session, row.tournament_id)
            edit.wakes_its_tournament = True
    elif not may_wait:
        edit.close(Closing.NO_PLACE)
