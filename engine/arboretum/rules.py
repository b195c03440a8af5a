"""R1 to R6: the deal and a turn. The numbers are those of docs/arboretum.md."""

from dataclasses import replace
from enum import StrEnum
from itertools import permutations

from engine.arboretum.actions import Action, Draw, Plant
from engine.arboretum.cards import Species, Tree, deck_of, free_cells
from engine.arboretum.events import Began, Drew, Event, Planted, Took
from engine.arboretum.scoring import scores
from engine.arboretum.state import DRAWS, HAND_SIZE, State, Table
from engine.chance import Chance
from engine.game import IllegalAction, Kind, Options, Outcome, Prompt, Seat, Standing, Verdict, clockwise, with_item


class Reason(StrEnum):
    GAME_OVER = "game_over"
    NOT_YOUR_TURN = "not_your_turn"
    DRAW_FIRST = "draw_first"
    DRAWN_ALREADY = "drawn_already"
    EMPTY = "empty"
    NOT_HELD = "not_held"
    NOT_FREE = "not_free"


def start(seats: int, options: Options, seed: str, previous: Outcome | None) -> tuple[State, list[Event]]:
    shuffled, chance = Chance(seed).shuffle(Species)
    species = tuple(sorted(shuffled[: 2 + 2 * seats]))
    deck, chance = chance.shuffle(deck_of(species))
    first, _ = chance.pick(clockwise(seats))
    hands = tuple(deck[seat * HAND_SIZE : (seat + 1) * HAND_SIZE] for seat in range(seats))
    table = Table(species, ((),) * seats, ((),) * seats, ((),) * seats, first)
    return State(table, hands, deck[seats * HAND_SIZE :]), [Began(first)]


def sources(table: Table, deck: int) -> list[Draw]:
    return [Draw()] * bool(deck) + [Draw(Seat(seat)) for seat, pile in enumerate(table.piles) if pile]


def legal(state: State, seat: Seat) -> list[Action]:
    table = state.table
    if table.over or seat != table.turn:
        return []
    if table.draws < DRAWS:
        return [*sources(table, len(state.deck))]
    cells = free_cells(table.gardens[seat])
    return [Plant(card, cell, discard) for card, discard in permutations(state.hands[seat], 2) for cell in cells]


def apply(state: State, seat: Seat, action: Action) -> tuple[State, list[Event]]:
    table = state.table
    if table.over or seat != table.turn:
        raise IllegalAction(Reason.GAME_OVER if table.over else Reason.NOT_YOUR_TURN)
    if isinstance(action, Draw) != (table.draws < DRAWS):
        raise IllegalAction(Reason.DRAWN_ALREADY if isinstance(action, Draw) else Reason.DRAW_FIRST)
    return _draw(state, seat, action) if isinstance(action, Draw) else _plant(state, seat, action)


def _draw(state: State, seat: Seat, draw: Draw) -> tuple[State, list[Event]]:
    """R3."""
    if draw not in sources(state.table, len(state.deck)):
        raise IllegalAction(Reason.EMPTY)
    table, deck = replace(state.table, draws=state.table.draws + 1), state.deck
    event: Event
    if draw.pile is None:
        card, deck = deck[0], deck[1:]
        event = Drew(seat, last_card=not deck)
    else:
        pile = table.piles[draw.pile]
        card, event = pile[-1], Took(seat, draw.pile, pile[-1])
        shown = with_item(table.shown, seat, (*table.shown[seat], card))
        table = replace(table, piles=with_item(table.piles, draw.pile, pile[:-1]), shown=shown)
    return State(table, with_item(state.hands, seat, (*state.hands[seat], card)), deck), [event]


def _plant(state: State, seat: Seat, plant: Plant) -> tuple[State, list[Event]]:
    """R4 to R6."""
    table, gone = state.table, (plant.card, plant.discard)
    hand = tuple(card for card in state.hands[seat] if card not in gone)
    if len(hand) != len(state.hands[seat]) - 2:
        raise IllegalAction(Reason.NOT_HELD)
    if plant.cell not in free_cells(table.gardens[seat]):
        raise IllegalAction(Reason.NOT_FREE)
    table = Table(
        species=table.species,
        gardens=with_item(table.gardens, seat, (*table.gardens[seat], Tree(plant.cell, plant.card))),
        piles=with_item(table.piles, seat, (*table.piles[seat], plant.discard)),
        shown=with_item(table.shown, seat, tuple(card for card in table.shown[seat] if card not in gone)),
        turn=Seat((seat + 1) % len(state.hands)),
        turns=table.turns + 1,
        over=not state.deck,
    )
    return State(table, with_item(state.hands, seat, hand), state.deck), [
        Planted(seat, plant.card, plant.cell, plant.discard)
    ]


def waiting(state: State) -> dict[Seat, Prompt[Action]]:
    table = state.table
    if table.over:
        return {}
    if table.draws == DRAWS:
        return {table.turn: Prompt("plant", Kind.CHOICE)}
    step, draws = ("first_draw", "second_draw")[table.draws], sources(table, len(state.deck))
    return {table.turn: Prompt(step, Kind.FORCED, draws[0]) if len(draws) == 1 else Prompt(step, Kind.CHOICE)}


def moment(state: State, action: Action) -> str:
    return f"{state.table.turns}.{state.table.draws}"


def outcome(state: State) -> Outcome | None:
    table = state.table
    if not table.over:
        return None
    scored, standings = scores(table.species, table.gardens, state.hands), []
    for score in scored:
        place = 1 + sum(other.rank > score.rank for other in scored)
        statistics = {"paths": len(score.paths), "best_path": max((path.points for path in score.paths), default=0)}
        standings.append(Standing(place, Verdict.WON if place == 1 else Verdict.LOST, score.total, statistics))
    return Outcome(tuple(standings))
