"""What a player can do, the codes under which it is posted and stored, and why it may be refused."""

from dataclasses import dataclass
from enum import StrEnum

from engine.doppelkopf.play.cards import Card, Cards, Reservation
from engine.doppelkopf.value import Call

EXCHANGED = 3


@dataclass(frozen=True, slots=True)
class Reserve:
    reservation: Reservation

    @property
    def code(self) -> str:
        return f"r.{self.reservation}"


@dataclass(frozen=True, slots=True)
class HandOver:
    """R3: offer three cards, or give three back. They are in the order of `sorted`."""

    cards: Cards

    @property
    def code(self) -> str:
        return ".".join(["h", *self.cards])


@dataclass(frozen=True, slots=True)
class TakeArmut:
    code = "take"


@dataclass(frozen=True, slots=True)
class DeclineArmut:
    code = "decline"


@dataclass(frozen=True, slots=True)
class Play:
    card: Card

    @property
    def code(self) -> str:
        return f"p.{self.card}"


@dataclass(frozen=True, slots=True)
class MakeCall:
    level: Call

    @property
    def code(self) -> str:
        return f"c.{self.level.value}"


@dataclass(frozen=True, slots=True)
class Ready:
    """For the next deal."""

    code = "ready"


Action = Reserve | HandOver | TakeArmut | DeclineArmut | Play | MakeCall | Ready
WORDS: dict[str, Action] = {action.code: action for action in (TakeArmut(), DeclineArmut(), Ready())}


def parse(code: str) -> Action:
    match code.split("."):
        case ["r", reservation]:
            return Reserve(Reservation(reservation))
        case ["h", *cards] if len(cards) == EXCHANGED:
            return HandOver(tuple(sorted(map(Card, cards))))
        case ["p", card]:
            return Play(Card(card))
        case ["c", level] if Call(int(level)):
            return MakeCall(Call(int(level)))
        case [word] if word in WORDS:
            return WORDS[word]
    raise ValueError(f"{code!r} is no move in Doppelkopf")


class Reason(StrEnum):
    NOT_NOW = "not_now"
    SITS_OUT = "sits_out"
    NOT_YOUR_TURN = "not_your_turn"
    ANSWERED = "answered"
    NOT_IN_HAND = "not_in_hand"
    MUST_FOLLOW = "must_follow"
    MUST_PLAY_SOLO = "must_play_solo"
    NO_SUCH_RESERVATION = "no_such_reservation"
    KEEPS_A_TRUMP = "keeps_a_trump"
    CALLS_NOT_OPEN = "calls_not_open"
    CALLED_ALREADY = "called_already"
    TOO_LATE = "too_late"
