"""All that a tournament's screens need, read at one moment."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from sqlmodel import Session

from bot.games.contract import Name
from bot.games.names import names_of
from bot.screen import Button, ControlId, Style
from bot.tables.screens.terms import event_title
from bot.tournaments import outcomes
from bot.tournaments.change import stored
from bot.wording import Say, plain, say_in
from engine.pairings import Heat, Plan, System
from storage import persons, tables, tournaments
from storage.models import Status, TournamentRow
from storage.tournaments import Roll

MOST_NAMED = 16


def level_with_the_winner(heat: Heat) -> list[int]:
    """Empty unless some of them have not gone on."""
    level = [
        player for player in heat.players if heat.advancing and heat.place(player) == heat.place(heat.advancing[0])
    ]
    return level if len(level) > len(heat.advancing) else []


@dataclass
class View:
    row: TournamentRow
    plan: Plan
    roll: Roll
    now: datetime
    say: Say
    names: Mapping[int, Name]
    user_ids: Mapping[int, int]
    """By person, and without those who have been forgotten."""
    places: Mapping[int, int | None]
    """By table, of those that have not ended."""
    blocked_by: str | None = None
    """The name of another table, where it has no threads."""
    carried: dict[Heat, list[int]] = field(default_factory=dict)
    """At the last two rounds' ties: for whom the computer has made most moves."""
    games_played: Counter[str] = field(default_factory=Counter)
    wins: Counter[int] = field(default_factory=Counter)
    """Both once a game night is over."""

    @classmethod
    def of(cls, session: Session, tournament_id: int, now: datetime, say: Say | None = None) -> "View":
        """Without `say` it is for everyone."""
        row = stored(session, tournament_id)
        plan = tournaments.plan_of(row)
        roll = tournaments.roll_of(row)
        say = say or say_in(row.locale)
        people = persons.by_id(session, {row.host_id, *plan.entrants, *roll.people})
        user_ids = {person.id: person.user_id for person in people.values() if person.user_id}
        view = cls(
            row, plan, roll, now, say, names_of(session, people, say), user_ids, tournaments.places(session, row.id)
        )
        occupant = None if row.in_threads else tables.open_at(session, row.channel_id)
        if occupant and occupant.tournament_id != row.id:
            view.blocked_by = occupant.name
        for heats in plan.rounds[-2:] if plan.system is System.KNOCKOUT else ():
            for heat in filter(level_with_the_winner, heats):
                view.carried[heat] = outcomes.carried(outcomes.results_of(session, row.game, heat))
        if view.is_night and row.status is Status.FINISHED:
            view.games_played = tournaments.games_played(session, row.id)
            view.wins = tournaments.wins(session, row.id)
        return view

    @property
    def is_night(self) -> bool:
        return self.plan.system is System.NIGHT

    @property
    def title(self) -> str:
        return plain(event_title(self.row, self.say))

    @property
    def heading(self) -> str:
        return f"### {self.title}"

    def person_of(self, user_id: int) -> int | None:
        return next((person for person, user in self.user_ids.items() if user == user_id), None)

    def listed(self, people: Sequence[int], most: int = MOST_NAMED) -> str:
        named = ", ".join(self.names[person].text for person in people[:most])
        return (
            named
            if len(people) <= most
            else self.say("{name} and {count} others", name=named, count=len(people) - most)
        )

    def control(self, action: str, kind: str = "tournament") -> ControlId:
        return ControlId(kind, self.row.id, action=action)

    def button(self, label: str, action: str, style: Style = Style.PLAIN) -> Button:
        return Button(label, self.control(action), style)

    @property
    def manage(self) -> Button:
        return Button(self.say("Manage"), self.control("", "tournament.host"))
