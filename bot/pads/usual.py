"""What a new pad starts from: the club's rules and regulars, or else the scorer's last pad."""

from dataclasses import dataclass
from enum import StrEnum

from sqlmodel import Session

from bot.pads import lifecycle
from engine.doppelkopf.pad import AT_TABLE, Settings
from storage import clubs, persons
from storage.models import Person
from storage.persons import Member


class Source(StrEnum):
    CLUB = "club"
    LAST = "last"
    STANDARD = "standard"


@dataclass(frozen=True, slots=True)
class Usual:
    regulars: list[Person]
    last_seated: list[Person | None]
    settings: dict[Source, Settings]
    """The first is taken unless another is picked. Only the club's charge the kitty."""

    @classmethod
    def of(cls, session: Session, member: Member) -> "Usual":
        club = clubs.get(session, member.guild_id)
        last = lifecycle.last_of(session, member)
        seated = [last.persons[player] for player in last.seating] if last else []
        people = {id: each for id, each in persons.by_id(session, [*club.regulars, *seated]).items() if each.name}
        offered = {
            Source.CLUB: clubs.settings_of(club),
            Source.LAST: last and last.settings.without_kitty(),
            Source.STANDARD: Settings(),
        }
        return cls(
            [people[person_id] for person_id in club.regulars if person_id in people],
            [people.get(person_id or 0) for person_id in seated],
            {source: settings for source, settings in offered.items() if settings},
        )

    @property
    def table(self) -> list[Person | None]:
        """The regulars if one table seats them, in the order in which they sat last."""
        if len(self.regulars) not in AT_TABLE:
            return self.last_seated or list(self.regulars[: AT_TABLE.start])
        order = [person.id for person in self.last_seated if person]
        seated = sorted(self.regulars, key=lambda person: [*order, person.id].index(person.id))
        return [*seated]

    @property
    def people(self) -> list[Person]:
        return [*self.regulars, *filter(None, self.last_seated)]

    def settings_from(self, source: str = "") -> Settings:
        offered = list(self.settings.values())
        return next((settings for each, settings in self.settings.items() if each == source), offered[0])
