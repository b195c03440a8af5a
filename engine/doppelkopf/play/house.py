"""The rules in force at a table."""

from dataclasses import dataclass
from enum import StrEnum

from engine.doppelkopf.play.cards import Cards, deck_of
from engine.game import Options


class SecondDulle(StrEnum):
    """R2: when the second ♥10 in a trick beats the first."""

    NEVER = "never"
    ALWAYS = "always"
    NOT_LAST = "not_last"


@dataclass(frozen=True, slots=True)
class Rules:
    deals: int
    pflichtsolo: bool = False
    no_nines: bool = False
    second_dulle: SecondDulle = SecondDulle.NEVER
    armut: bool = False
    schweinchen: bool = False
    karlchen_caught: bool = False
    doubling: bool = False
    bock: bool = False
    redeal: bool = False
    soloist_leads: bool = False

    @classmethod
    def of(cls, seats: int, options: Options) -> "Rules":
        toggles = {name: options[name] for name in TOGGLES}
        deals = 1 if options["one_deal"] else seats * options["turns"]
        return cls(deals, second_dulle=SecondDulle(options["second_dulle"]), **toggles)

    @property
    def deck(self) -> Cards:
        return deck_of(self.no_nines)

    @property
    def hand_size(self) -> int:
        """And so the number of tricks."""
        return len(self.deck) // 4

    def second_dulle_wins(self, tricks_played: int) -> bool:
        if self.second_dulle is SecondDulle.NOT_LAST:
            return tricks_played < self.hand_size - 1
        return self.second_dulle is SecondDulle.ALWAYS


TOGGLES = (
    "pflichtsolo",
    "no_nines",
    "armut",
    "schweinchen",
    "karlchen_caught",
    "doubling",
    "bock",
    "redeal",
    "soloist_leads",
)
