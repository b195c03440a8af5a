"""Refusing invitations, from one person or from all."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sqlmodel import Session

from bot.games.names import names_of
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.runtime.workers import Workers
from bot.screen import (
    MOST_CHOICES,
    Button,
    Choice,
    ControlId,
    MemberMenu,
    Menu,
    Row,
    Screen,
    Style,
    lines,
    switch_button,
)
from bot.tables.invitations import FROM_ONE_PERSON_AN_HOUR, GOT_AN_HOUR
from bot.wording import Say
from storage import persons
from storage.models import Person
from storage.persons import Member

MOST_REFUSED = MOST_CHOICES


def refusals_screen(session: Session, member: Member, table_id: int, say: Say) -> Screen:
    person = persons.as_they_are(session, member)
    names = names_of(session, person.refuses, say)
    listed = say.all_of([name.text for name in names.values()])
    text = lines(
        say("### Invitations"),
        say("Nobody can invite you.") if person.refuses_all else say("Others can invite you to their tables."),
        say("Their invitations and calls do not reach you: {names}.", names=listed) if names else None,
        say(
            "-# You get at most {most} an hour, and {few} from one person. Whom you refuse is only told that you are "
            "not taking any.",
            most=GOT_AN_HOUR,
            few=FROM_ONE_PERSON_AN_HOUR,
        ),
    )
    refused = [Choice(name.bare, str(person_id)) for person_id, name in names.items()]
    rows: list[Row] = [
        [MemberMenu(say("Refuse them from someone"), ControlId("refuse.pick", table_id), ())],
        ([Menu(say("Take them again from someone"), ControlId("refuse.lift", table_id), refused)] if refused else []),
        [
            switch_button(say("Refuse all"), person.refuses_all, ControlId("refuse.all", table_id)),
            Button(say("Back"), ControlId("hours", table_id), Style.MAIN),
        ],
    ]
    return Screen(text, rows)


def _refuse(person: Person, others: Sequence[Person | None]) -> None:
    known = [other.id for other in others if other and other.user_id and other.guild_id == person.guild_id]
    person.refuses = list(dict.fromkeys([*person.refuses, *(each for each in known if each != person.id)]))
    if len(person.refuses) > MOST_REFUSED:
        raise Refusal("You can refuse {most} people by name. Beyond that, refuse all invitations.", most=MOST_REFUSED)


@dataclass(frozen=True)
class RefusalClicks:
    workers: Workers

    @click("refuse")
    async def show(self, request: Request, control: ControlId) -> None:
        await request.update(await self.workers.read(refusals_screen, request.member, control.owner, request.say))

    @click("refuse.all")
    async def refuse_all(self, request: Request, control: ControlId) -> None:
        def work(_session: Session, person: Person) -> None:
            person.refuses_all = control.action == "on"

        await self._change(request, control, work)

    @click("refuse.one")
    async def refuse_the_host(self, request: Request, control: ControlId) -> None:
        def work(session: Session, person: Person) -> None:
            _refuse(person, [session.get(Person, int(control.action))])

        await self._change(request, control, work)

    @click("refuse.pick")
    async def refuse_someone(self, request: Request, control: ControlId) -> None:
        def work(session: Session, person: Person) -> None:
            _refuse(person, [persons.meet(session, other) for other in request.picked_members() if not other.is_bot])

        await self._change(request, control, work)

    @click("refuse.lift")
    async def lift(self, request: Request, control: ControlId) -> None:
        def work(_session: Session, person: Person) -> None:
            person.refuses = [each for each in person.refuses if str(each) not in request.values]

        await self._change(request, control, work)

    async def _change(self, request: Request, control: ControlId, work: Callable[[Session, Person], None]) -> None:
        await self.workers.write(lambda session: work(session, persons.meet(session, request.member)))
        await self.show(request, control)
