"""What a message shows, as plain data. `bot.delivery.messages` turns it into a Discord message."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple, TypeVar

from bot.signs import Sign

T = TypeVar("T")

MOST_TEXT = 2000
MOST_ROWS = 5
ROW_WIDTH = 5
MOST_CHOICES = 25
MOST_CHOICE_TEXT = 100


class ControlId(NamedTuple):
    """All that a click carries. It holds no state and no seat, so it works after a restart and for anyone."""

    kind: str
    owner: int = 0
    moment: str = ""
    action: str = ""

    def __str__(self) -> str:
        return f"1:{self.kind}:{self.owner}:{self.moment}:{self.action}"

    @classmethod
    def parse(cls, text: str) -> "ControlId | None":
        match = re.fullmatch(r"1:([a-z_.]+):([0-9]{1,9}):([^:]*):(.*)", text)
        return cls(match[1], int(match[2]), match[3], match[4]) if match else None


class Style(StrEnum):
    PLAIN = "secondary"
    MAIN = "primary"
    GOOD = "success"
    GRAVE = "danger"


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    id: ControlId
    style: Style = Style.PLAIN
    enabled: bool = True
    sign: Sign | None = None
    """Its picture leads the label. The label must do without it, and so may hold the plain sign, which then goes."""

    @property
    def beside_emoji(self) -> str:
        return _without(self.sign, self.label)


def _without(sign: Sign | None, label: str) -> str:
    return " ".join(label.replace(sign.plain, "", 1).split()) if sign else label


@dataclass(frozen=True, slots=True)
class Link:
    label: str
    url: str


@dataclass(frozen=True, slots=True)
class Choice:
    label: str
    value: str
    note: str | None = None
    chosen: bool = False
    sign: Sign | None = None

    @property
    def beside_emoji(self) -> str:
        return _without(self.sign, self.label) or self.label


@dataclass(frozen=True, slots=True)
class Menu:
    """Takes a whole row."""

    prompt: str
    id: ControlId
    choices: Sequence[Choice]
    least: int = 1
    most: int = 1


@dataclass(frozen=True, slots=True)
class ChannelMenu(Menu):
    """Discord offers the server's channels. The `choices` are those picked already, by id."""


@dataclass(frozen=True, slots=True)
class MemberMenu(Menu):
    """Discord offers the server's members. The `choices` are those picked already, by id."""


@dataclass(frozen=True, slots=True)
class RoleMenu(Menu):
    """Discord offers the server's roles. The `choices` are those picked already, by id."""


@dataclass(frozen=True)
class Attachment:
    name: str
    data: bytes
    alt: str = ""

    @cached_property
    def digest(self) -> bytes:
        return sha256(self.data).digest()  # which processors do themselves, unlike BLAKE2


Row = Sequence[Button | Link | Menu]


@dataclass(frozen=True, slots=True)
class Screen:
    text: str
    rows: Sequence[Row] = ()
    attachment: Attachment | None = None
    mentions: Sequence[int] = ()
    """The users whom this message may notify."""
    further: Sequence[Attachment] = ()
    """Files after the `attachment`."""
    roles: Sequence[int] = ()
    """The roles that this message may notify."""


@dataclass(frozen=True, slots=True)
class Typed:
    key: str
    label: str
    value: str = ""
    hint: str | None = None
    longest: int = 100
    several_lines: bool = False


@dataclass(frozen=True, slots=True)
class Picked:
    key: str
    label: str
    choices: Sequence[Choice]
    hint: str | None = None
    least: int = 1
    most: int = 1


@dataclass(frozen=True, slots=True)
class PickedMembers:
    key: str
    label: str
    hint: str | None = None
    most: int = 1
    chosen: Sequence[int] = ()


@dataclass(frozen=True, slots=True)
class Form:
    """A dialog. Its answers arrive like a click on `id`."""

    title: str
    id: ControlId
    fields: Sequence[Typed | Picked | PickedMembers]


def in_rows(controls: Sequence[T], width: int = ROW_WIDTH) -> list[list[T]]:
    return [list(controls[start : start + width]) for start in range(0, len(controls), width)]


def lines(*parts: str | None) -> str:
    """The parts that are not empty, one to a line. An empty line ends a list, or what follows would hang on it."""
    return re.sub(r"(?m)^(- .*\n)(?=(?!- |-# )\S)", r"\1\n", "\n".join(part for part in parts if part))


def shortened(text: str, most: int = MOST_CHOICE_TEXT) -> str:
    """For a label or a description, which has nowhere to go on."""
    return text if len(text) <= most else text[: most - 1] + "…"


def mentioning(user_ids: Sequence[int], role_ids: Sequence[int] = ()) -> str:
    return " ".join([*(f"<@&{role_id}>" for role_id in role_ids), *(f"<@{user_id}>" for user_id in user_ids)])


def channel_url(guild_id: int, channel_id: int) -> str:
    return f"https://discord.com/channels/{guild_id}/{channel_id}"


def switch_button(label: str, on: bool, control: ControlId) -> Button:
    """The id names the value to set, so a double click does not switch it back."""
    return Button(
        f"{'☑' if on else '☐'} {label}",
        control._replace(action="off" if on else "on"),
        Style.GOOD if on else Style.PLAIN,
    )
