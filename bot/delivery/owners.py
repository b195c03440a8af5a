"""What has public messages: a table, a pad, a tournament. An owner says what should be there, and never sends it."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar, NamedTuple

from bot.screen import Screen
from storage.models import Person
from storage.owners import OwnerRows


class Upkeep(Enum):
    ONCE = auto()
    """Sent once for each edition, and then left alone."""
    AMENDED = auto()
    """Edited if it is there, and never sent."""
    TOLD = auto()
    """Sent once for each edition, and edited while it is there. If it is deleted, it mentions nobody a second time."""
    KEPT = auto()
    """Edited, and sent again if it is gone."""
    FOLLOWING = auto()
    """Like `KEPT`, but a change moves it to the foot of the chat if it is buried or old."""


@dataclass(frozen=True, slots=True)
class Wanted:
    role: str
    """Tells it from the owner's other messages."""
    channel_id: int
    screen: Screen | Callable[[], Awaitable[Screen]]
    """Or what draws it, which is called only when its turn has come."""
    upkeep: Upkeep = Upkeep.KEPT
    edition: str = ""
    """A message of another edition is replaced instead of edited."""
    can_wait: bool = False
    """When requests are scarce, its edits give way to others."""
    rest: float = 0
    """Seconds in which it gets no edit, from the last of a message that `can_wait`. The owner's others go on."""


class NewThread(NamedTuple):
    role: str
    """Of the message on which it is to hang."""
    name: str


@dataclass(frozen=True, slots=True)
class Showing:
    """All that an owner should have on Discord now. Its other messages are deleted, except those that are `spared`."""

    guild_id: int
    revision: int
    is_open: bool
    place_id: int | None
    messages: Sequence[Wanted]
    """From top to bottom."""
    spared: Collection[str] = ()
    thread: NewThread | None = None


class Standing(NamedTuple):
    """A message that an owner has on Discord."""

    channel_id: int
    message_id: int
    height: float
    """On a phone, as it was sent. It is 0 for one from before the last start."""


class Owner(ABC):
    """One for each kind. The methods that do nothing are for those whom they concern."""

    kind: ClassVar[str]
    """Under it, posts and deadlines are stored."""
    rows: ClassVar[OwnerRows]
    controls: ClassVar[Collection[str]] = ()
    """Kinds of control by which its messages can be recognised if their records are lost."""
    rest: float = 0
    """Seconds between two rounds of edits."""

    @abstractmethod
    async def showing(self, owner_id: int, posted: Mapping[str, str]) -> Showing:
        """From the latest committed state. `posted` has the edition of each role that has a message."""

    @abstractmethod
    async def lose_place(self, owner_id: int) -> None:
        """Its channel, thread or server is gone."""

    async def settle_in(self, owner_id: int, thread_id: int | None) -> None:  # noqa: B027
        """The thread that it asked for exists or, with None, never will."""

    async def do_without_thread(self, owner_id: int) -> None:  # noqa: B027
        """Its thread will take minutes. It may settle for the channel, or go on asking."""

    def has_standing(self, owner_id: int, messages: Sequence[Standing]) -> None:  # noqa: B027
        """Called whenever its messages have been sent and deleted as it wished."""

    def after_delivery(self, owner_id: int) -> None:  # noqa: B027
        """Called after each try, however much has arrived."""

    def changed(self, owner_id: int) -> None:  # noqa: B027
        """Its row has been changed by something else. Its public messages are seen to."""

    async def release(self, person: Person) -> None:  # noqa: B027
        """They are about to be forgotten, so nothing may wait for them any longer."""

    def drop_cache(self) -> None:  # noqa: B027
        """Any of its rows may have been changed by something else."""


class Owners:
    """The one list of them."""

    def __init__(self) -> None:
        self._by_kind: dict[str, Owner] = {}

    def add(self, owner: Owner) -> None:
        if self._by_kind.setdefault(owner.kind, owner) is not owner:
            raise ValueError(f"There are two owners of the kind {owner.kind!r}.")

    def __getitem__(self, kind: str) -> Owner:
        return self._by_kind[kind]

    def __contains__(self, kind: str) -> bool:
        return kind in self._by_kind

    def __iter__(self) -> Iterator[Owner]:
        """The last added come first: a tournament must hear of a change before its tables end and wake it."""
        return reversed(self._by_kind.values())
