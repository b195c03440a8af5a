"""What a player can do, and the codes under which it is posted and stored."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations, groupby

from engine.durak.cards import BY_CODE, Card


@dataclass(frozen=True, slots=True)
class Attack:
    """Open a bout, or throw in."""

    card: Card

    @property
    def code(self) -> str:
        return f"a.{self.card.code}"


@dataclass(frozen=True, slots=True)
class Several:
    """H4: open a bout, or throw in, with two to four cards of one rank, in their natural order."""

    cards: tuple[Card, ...]

    @property
    def code(self) -> str:
        return ".".join(["s", *(card.code for card in self.cards)])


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


Action = Attack | Several | Beat | Transfer | Take | Pass


def cards_of(action: Action) -> tuple[Card, ...]:
    """Those that it takes from the hand."""
    if isinstance(action, Take | Pass):
        return ()
    return action.cards if isinstance(action, Several) else (action.card,)


def attack_with(cards: Sequence[Card]) -> Attack | Several:
    return Attack(cards[0]) if len(cards) == 1 else Several(tuple(sorted(cards)))


def groups_in(hand: Iterable[Card]) -> list[Several]:
    same_rank = [tuple(cards) for _, cards in groupby(sorted(hand), key=lambda card: card.rank)]
    return [Several(group) for cards in same_rank for size in (4, 3, 2) for group in combinations(cards, size)]


def parse(code: str) -> Action:
    verb, *names = code.split(".")
    match verb, [BY_CODE.get(name) for name in names]:
        case "a", [Card() as card]:
            return Attack(card)
        case "s", cards:
            for several in groups_in(set(filter(None, cards))):
                if several.code == code:
                    return several
        case "b", [Card() as card, Card() as attack]:
            return Beat(card, attack)
        case "t", [Card() as card]:
            return Transfer(card)
        case "take", []:
            return Take()
        case "pass", []:
            return Pass()
    raise ValueError(f"{code!r} is no Durak action")
