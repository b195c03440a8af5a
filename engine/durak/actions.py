"""What a player can do, and the codes under which it is posted and stored."""

from dataclasses import dataclass

from engine.durak.cards import BY_CODE, Card


@dataclass(frozen=True, slots=True)
class Attack:
    """Open a bout, or throw in."""

    card: Card

    @property
    def code(self) -> str:
        return f"a.{self.card.code}"


@dataclass(frozen=True, slots=True)
class Beat:
    card: Card
    attack: Card

    @property
    def code(self) -> str:
        return f"b.{self.card.code}.{self.attack.code}"


@dataclass(frozen=True, slots=True)
class Transfer:
    card: Card

    @property
    def code(self) -> str:
        return f"t.{self.card.code}"


@dataclass(frozen=True, slots=True)
class Take:
    code = "take"


@dataclass(frozen=True, slots=True)
class Pass:
    code = "pass"


Action = Attack | Beat | Transfer | Take | Pass


def parse(code: str) -> Action:
    verb, *names = code.split(".")
    match verb, [BY_CODE.get(name) for name in names]:
        case "a", [Card() as card]:
            return Attack(card)
        case "b", [Card() as card, Card() as attack]:
            return Beat(card, attack)
        case "t", [Card() as card]:
            return Transfer(card)
        case "take", []:
            return Take()
        case "pass", []:
            return Pass()
    raise ValueError(f"{code!r} is no Durak action")
