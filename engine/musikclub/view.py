"""What one DJ may know of a night, and the way back to a state that fits it."""

from dataclasses import dataclass
from random import Random

from engine.chance import Chance
from engine.game import Seat
from engine.musikclub.actions import PICKS
from engine.musikclub.records import Records, Sleeve, crate_of
from engine.musikclub.state import Club, State


@dataclass(frozen=True, slots=True)
class View:
    seat: Seat | None
    club: Club
    hand_sizes: tuple[int, ...]
    hands: tuple[Records | None, ...]
    sleeves: tuple[frozenset[Sleeve] | None, ...]
    """Both are None where they are hidden."""

    @property
    def hand(self) -> Records:
        return () if self.seat is None else self.hands[self.seat] or ()


def view(state: State, seat: Seat | None) -> View:
    open_ = [owner == seat or state.club.over for owner in range(state.club.seats)]
    return View(
        seat=seat,
        club=state.club,
        hand_sizes=tuple(map(len, state.hands)),
        hands=tuple(hand if shown else None for hand, shown in zip(state.hands, open_, strict=True)),
        sleeves=tuple(sleeves if shown else None for sleeves, shown in zip(state.sleeves, open_, strict=True)),
    )


def sample(view: View, rng: Random) -> State:
    club, sleeves, hands, crates = view.club, [], [], []
    for seat, (known, hand, played) in enumerate(zip(view.sleeves, view.hands, club.played, strict=True)):
        shown = {record.sleeve for record in played if record.sleeve}
        guess = rng.choice([pick.sleeves for pick in PICKS[1:] if shown <= pick.sleeves])
        sleeves.append(known if known is not None else frozenset() if seat in club.picking else guess)
        unseen = (
            []
            if club.picking
            else [record for record in crate_of(sorted(sleeves[-1])) if record not in played + (hand or ())]
        )
        rng.shuffle(unseen)
        hands.append(tuple(unseen.pop() for _ in range(view.hand_sizes[seat])) if hand is None else hand)
        crates.append(tuple(unseen))
    return State(club, tuple(sleeves), tuple(hands), tuple(crates), Chance(rng.randbytes(32).hex()))
