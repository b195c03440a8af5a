"""A night at the club. The numbers are those of docs/musikclub.md."""

from dataclasses import replace
from enum import StrEnum

from engine.chance import Chance
from engine.game import IllegalAction, Kind, Options, Outcome, Prompt, Seat, Standing, Verdict, clockwise, with_item
from engine.musikclub.actions import PICKS, Action, Pick, Spin, Stop
from engine.musikclub.events import Applause, Closed, Event, Opened, Picked, Played, Rolled, Stopped
from engine.musikclub.mix import faded, holders, in_slot, spun
from engine.musikclub.music import score
from engine.musikclub.records import (
    BARS,
    CHORDS,
    DICE,
    HAND_SIZE,
    HIGHEST_DIE,
    LAST_ROUND,
    PROGRESSIONS,
    Records,
    Sleeve,
    crate_of,
)
from engine.musikclub.state import Club, Crowd, State


class Reason(StrEnum):
    GAME_OVER = "game_over"
    PICKED_ALREADY = "picked_already"
    STILL_PICKING = "still_picking"
    NOT_YOUR_TURN = "not_your_turn"
    NOT_HELD = "not_held"
    NO_SUCH_DIE = "no_such_die"
    TOO_DEAR = "too_dear"
    OFF_KEY = "off_key"
    TOO_QUIET = "too_quiet"


def start(seats: int, options: Options, seed: str, previous: Outcome | None) -> tuple[State, list[Event]]:
    """M1."""
    first, chance = Chance(seed).pick(clockwise(seats))
    chords, chance = chance.pick(PROGRESSIONS)
    club = Club(chords, first, first, (Crowd(),) * seats, tuple(clockwise(seats, first)), ((),) * seats)
    return State(club, (frozenset(),) * seats, ((),) * seats, ((),) * seats, chance), [Opened(first, chords)]


def objection(club: Club, spin: Spin) -> Reason | None:
    """M7."""
    if spin.die not in club.dice:
        return Reason.NO_SUCH_DIE
    if spin.record.note not in CHORDS[club.chords[spin.bar]]:
        return Reason.OFF_KEY
    if spin.die < spin.record.cost:
        return Reason.TOO_DEAR
    there = in_slot(club.mix, spin.record.voice, spin.bar)
    return Reason.TOO_QUIET if there and there.die >= spin.die else None


def spins(club: Club, hand: Records) -> list[Spin]:
    every = (Spin(record, bar, die) for record in hand for bar in BARS for die in sorted(set(club.dice)))
    return [spin for spin in every if objection(club, spin) is None]


def legal(state: State, seat: Seat) -> list[Action]:
    club = state.club
    if club.picking:
        return [*PICKS] if seat in club.picking else []
    return [] if club.over or seat != club.turn else [*spins(club, state.hands[seat]), Stop()]


def apply(state: State, seat: Seat, action: Action) -> tuple[State, list[Event]]:
    club = state.club
    if club.over:
        raise IllegalAction(Reason.GAME_OVER)
    if isinstance(action, Pick):
        return _pick(state, seat, action)
    if club.picking or seat != club.turn:
        raise IllegalAction(Reason.STILL_PICKING if club.picking else Reason.NOT_YOUR_TURN)
    if isinstance(action, Stop):
        return _end_turn(state, [Stopped(seat)])
    if reason := Reason.NOT_HELD if action.record not in state.hands[seat] else objection(club, action):
        raise IllegalAction(reason)
    club, events = after_spin(club, action)
    hand = tuple(record for record in state.hands[seat] if record != action.record)
    state = replace(state, club=club, hands=with_item(state.hands, seat, hand))
    return (state, events) if club.dice and hand else _end_turn(state, events)


def _pick(state: State, seat: Seat, pick: Pick) -> tuple[State, list[Event]]:
    """M2, M3."""
    if seat not in state.club.picking:
        raise IllegalAction(Reason.PICKED_ALREADY)
    club = replace(state.club, picking=tuple(other for other in state.club.picking if other != seat))
    state = replace(state, club=club, sleeves=with_item(state.sleeves, seat, pick.sleeves))
    if club.picking:
        return state, [Picked(seat)]
    # Chance is used only now, and by seat, so that nobody can steer it by picking sooner or later.
    chance, sleeves, crates = state.chance, [], []
    for chosen in state.sleeves:
        offered, chance = chance.pick(PICKS[1:])
        sleeves.append(chosen or offered.sleeves)
        crate, chance = chance.shuffle(crate_of(sorted(sleeves[-1])))
        crates.append(crate)
    hands, rest = tuple(crate[:HAND_SIZE] for crate in crates), tuple(crate[HAND_SIZE:] for crate in crates)
    return _begin_turn(State(club, tuple(sleeves), hands, rest, chance), [Picked(seat)])


def after_spin(club: Club, spin: Spin) -> tuple[Club, list[Event]]:
    seat, result, spent = club.turn, spun(club.mix, club.turn, spin), club.dice.index(spin.die)
    crowd, full_chord = club.crowds[seat], result.full_chord is not None
    crowd = Crowd(crowd.applause, crowd.chords + full_chord, crowd.drops + (spin.record.sleeve is Sleeve.DROP))
    club = replace(
        club,
        mix=result.mix,
        dice=club.dice[:spent] + club.dice[spent + 1 :],
        crowds=with_item(club.crowds, seat, crowd),
        played=with_item(club.played, seat, (*club.played[seat], spin.record)),
    )
    played = Played(seat, spin.record, spin.bar, spin.die, result.covered.owner if result.covered else None, full_chord)
    return club, [played, score("chord", [result.full_chord])] if result.full_chord else [played]


def _end_turn(state: State, events: list[Event]) -> tuple[State, list[Event]]:
    """M9, M10."""
    club = replace(state.club, turn=Seat((state.club.turn + 1) % state.club.seats), dice=())
    if club.turn == club.first:
        club = replace(club, takes=(*club.takes, club.mix))
        if club.leaders or club.round == LAST_ROUND:
            return replace(state, club=replace(club, over=True)), [
                *events,
                Closed(club.leaders),
                score("night", club.takes),
            ]
        club = replace(club, round=club.round + 1)
    return _begin_turn(replace(state, club=club), events)


def _begin_turn(state: State, events: list[Event]) -> tuple[State, list[Event]]:
    """M4 to M6."""
    club, seat, chance, dice = state.club, state.club.turn, state.chance, []
    held = tuple(voice for voice, (holder, _) in holders(club.mix, club.seats).items() if holder == seat)
    crowd = replace(club.crowds[seat], applause=club.crowds[seat].applause + len(held))
    for _ in range(DICE):
        face, chance = chance.below(HIGHEST_DIE)
        dice.append(face + 1)
    club = replace(club, crowds=with_item(club.crowds, seat, crowd), mix=faded(club.mix, seat), dice=tuple(dice))
    records = state.hands[seat] + state.crates[seat]
    hands, crates = (
        with_item(state.hands, seat, records[:HAND_SIZE]),
        with_item(state.crates, seat, records[HAND_SIZE:]),
    )
    applause = [Applause(seat, held)] if held else []
    return State(club, state.sleeves, hands, crates, chance), [*events, *applause, Rolled(seat, club.round, club.dice)]


def waiting(state: State) -> dict[Seat, Prompt[Action]]:
    club = state.club
    if club.picking:
        return {seat: Prompt("pick", Kind.CHOICE) for seat in club.picking}
    # A DJ who can spin nothing is asked all the same: skipping them would tell the others about their hand.
    return {} if club.over else {club.turn: Prompt("spin", Kind.CHOICE, Stop())}


def moment(state: State, action: Action) -> str:
    club = state.club
    return "0" if isinstance(action, Pick) else f"{club.round}.{club.turn}.{len(club.dice)}"


def outcome(state: State) -> Outcome | None:
    club = state.club
    if not club.over:
        return None
    return Outcome(
        tuple(
            Standing(
                place=1 + sum(other.total > crowd.total for other in club.crowds if club.leaders),
                verdict=Verdict.WON if seat in club.leaders else Verdict.LOST if club.leaders else Verdict.DRAWN,
                score=crowd.total,
                statistics={"full_chords": crowd.chords, "spins": len(club.played[seat])},
            )
            for seat, crowd in enumerate(club.crowds)
        )
    )
