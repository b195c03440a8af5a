"""Where everything lies on Durak's table."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import ceil

from engine.durak.actions import cards_of
from engine.durak.cards import Card, Suit, by_worth
from engine.durak.state import Bout
from engine.durak.view import View
from engine.game import Seat, clockwise
from render.canvas import Canvas
from render.durak import art
from render.playing_cards import card_height
from render.theme import BODY, FELT, GOLD, INK, LARGE, MIST, NIGHT, PAPER, SHADE, SMALL, WIDTH

BOARD_HEIGHT = 730
PANEL_HEIGHT = 1000
MARGIN = 26
PLATE_HEIGHT = 100
CAPTION_Y = 162
MIDDLE_Y = 394
PILE_WIDTH = 124
HAND_WIDTH = 136


class Role(StrEnum):
    LEAD = "lead"
    ATTACKER = "attacker"
    PASSED = "passed"
    DEFENDER = "defender"
    TAKING = "taking"
    WATCHING = "watching"
    OUT = "out"
    DONE = "done"  # out, while a partner plays on
    FOOL = "fool"
    DRAWN = "drawn"


EMBLEMS: Mapping[Role, str] = {
    Role.LEAD: "sword",
    Role.ATTACKER: "✚",
    Role.PASSED: "✔",
    Role.DEFENDER: "shield",
    Role.TAKING: "⚑",
    Role.WATCHING: "…",
    Role.OUT: "★",
    Role.DONE: "✔",
    Role.FOOL: "☹",
    Role.DRAWN: "=",
}


@dataclass(frozen=True, slots=True)
class Labels:
    names: Sequence[str]
    roles: Sequence[str]
    caption: str
    stock: str
    discard: str
    signs: Mapping[str, str]


def role_of(view: View, seat: Seat) -> Role:
    table, bout = view.table, view.table.bout
    if seat in table.fools:
        return Role.FOOL
    if seat in table.drawing:
        return Role.DRAWN
    if seat not in table.still_in():
        return Role.DONE if table.rules.teams and not table.over else Role.OUT
    if seat == bout.defender:
        return Role.TAKING if bout.taking else Role.DEFENDER
    if seat in bout.passed:
        return Role.PASSED
    if seat == bout.lead:
        return Role.LEAD
    return Role.ATTACKER if seat in table.attackers else Role.WATCHING


def draw(view: View, labels: Labels, to_act: Collection[Seat], chosen: Collection[Card] = ()) -> bytes:
    """The board, or for a seat the board with its hand below. `chosen` are cards picked but not yet played."""
    table = view.table
    with_hand = view.seat is not None and not table.over and view.seat in table.still_in()
    background = art.background(PANEL_HEIGHT, BOARD_HEIGHT - 6) if with_hand else art.background(BOARD_HEIGHT, None)
    canvas = Canvas(art.PALETTE, background, labels.signs)
    _players(canvas, view, labels, to_act)
    _piles(canvas, view, labels)
    canvas.text((WIDTH / 2, CAPTION_Y), labels.caption, BODY, PAPER, FELT)
    if table.fools:
        left = [card for seat in table.fools for card in view.hands[seat] or ()]
        canvas.centre(art.fools_cap(), WIDTH / 2, 272)
        _fan(canvas, by_worth(left, table.trump), table.trump, 580, 356, 236)
    elif table.bout.pairs:
        _pairs(canvas, table.bout, table.trump, past=False)
    elif table.last_bout:
        # A bout is cleared in the same instant as its last card falls, so it stays on show until the next lead.
        _pairs(canvas, table.last_bout, table.trump, past=not table.over)
    else:
        canvas.centre(art.card_space(176), WIDTH / 2, MIDDLE_Y)
    if with_hand:
        playable = {card for action in view.legal for card in cards_of(action)}
        lit = chosen or playable
        _fan(canvas, by_worth(view.hand, table.trump), table.trump, WIDTH - 2 * MARGIN, BOARD_HEIGHT + 10, 246, lit)
    return canvas.png()


def _players(canvas: Canvas, view: View, labels: Labels, to_act: Collection[Seat]) -> None:
    """Clockwise round the table, with the viewer at the near side."""
    count = len(view.counts)
    near = count // 2
    seats = clockwise(count, (view.seat or 0) - near // 2)
    for row, top in ((seats[:near][::-1], BOARD_HEIGHT - MARGIN - PLATE_HEIGHT), (seats[near:], MARGIN)):
        width = min(440, (WIDTH - 2 * MARGIN + 12) // len(row) - 12)
        left = (WIDTH - (width + 12) * len(row) + 12) / 2
        for index, seat in enumerate(row):
            x, lit = left + index * (width + 12), seat in to_act
            ground, strong, faint = (GOLD, INK, INK) if lit else (NIGHT, PAPER, MIST)
            canvas.put(art.plate(width, PLATE_HEIGHT, ground), x, top)
            room = width - (90 if view.counts[seat] else 28)
            indent = 12 if view.table.rules.teams else 0
            if view.table.rules.teams:
                canvas.centre(art.team_sign(seat % 2, ground), x + 6, top + 6)
            canvas.text(
                (x + 14 + indent, top + 29), labels.names[seat], BODY, strong, ground, align=0, width=room - indent
            )
            canvas.centre(art.emblem(EMBLEMS[role_of(view, seat)], faint, ground), x + 33, top + 73)
            canvas.text(
                (x + 54, top + 73), labels.roles[seat], SMALL, faint, ground, align=0, width=room - 36, bold=False
            )
            if view.counts[seat]:
                centre = (x + width - 42, top + PLATE_HEIGHT / 2)
                canvas.centre(art.card_back(60, ground), *centre)
                canvas.text(
                    centre, str(view.counts[seat]), SMALL if view.counts[seat] > 9 else BODY + 6, PAPER, art.BACK
                )


def _piles(canvas: Canvas, view: View, labels: Labels) -> None:
    table, left, right = view.table, 104, WIDTH - 104
    if view.stock:
        canvas.centre(
            art.card_face(table.trump_card, canvas.sign(table.trump_card.face), PILE_WIDTH, trump=True),
            left,
            MIDDLE_Y - 88,
        )
        if view.stock > 1:
            _pile(canvas, left, view.stock)
        else:
            canvas.text((left, MIDDLE_Y + 60), "1", LARGE, PAPER, FELT)
    else:
        canvas.centre(art.trump_token(table.trump), left, MIDDLE_Y - 130)
        _pile(canvas, left, 0)
    _pile(canvas, right, len(table.discard))
    for x, label in ((left, labels.stock), (right, labels.discard)):
        canvas.text((x, MIDDLE_Y + 156), label, SMALL, MIST, FELT, width=170, bold=False)


def _pile(canvas: Canvas, x: int, count: int) -> None:
    y = MIDDLE_Y + 34
    for layer in reversed(range(min(3, ceil(count / 6)))):
        canvas.centre(art.card_back(PILE_WIDTH), x + 4 * layer, y + 4 * layer)
    if count:
        canvas.text((x, y), str(count), LARGE, PAPER, art.BACK)
    else:
        canvas.centre(art.card_space(PILE_WIDTH), x, y)
        canvas.text((x, y), "0", LARGE, MIST, SHADE)


def _pairs(canvas: Canvas, bout: Bout, trump: Suit, past: bool) -> None:
    count = len(bout.pairs)
    width = 176 if count <= 2 else 128
    shift_x, shift_y = width * 0.44, width * 0.14
    step_x, step_y = width + shift_x + 20, card_height(width) + shift_y + 8
    rows = [bout.pairs] if count <= 3 else [bout.pairs[:3], bout.pairs[3:]]
    for row, pairs in enumerate(rows):
        for column, pair in enumerate(pairs):
            x = WIDTH / 2 + (column - (len(rows[0]) - 1) / 2) * step_x
            y = MIDDLE_Y + (row - (len(rows) - 1) / 2) * step_y
            for card, side in ((pair.attack, -0.5), (pair.defence, 0.5)):
                if card:
                    face = art.card_face(
                        card, canvas.sign(card.face), width, card.suit is trump, card == bout.newest and not past, past
                    )
                    canvas.centre(face, x + side * shift_x, y + side * shift_y)


def _fan(
    canvas: Canvas, cards: Sequence[Card], trump: Suit, width: int, top: int, height: int, lit: Collection[Card] = ()
) -> None:
    """Cards in one row or two, overlapping as much as they must. Those in `lit` stand out from the rest."""
    one_row = (len(cards) - 1) * HAND_WIDTH * 0.4 + HAND_WIDTH <= width
    size = HAND_WIDTH if one_row else 98
    half = ceil(len(cards) / 2)
    rows = [cards] if one_row else [cards[:half], cards[half:]]
    step = min(size + 18, (width - size) / max(1, len(rows[0]) - 1))
    left = (WIDTH - size - step * (len(rows[0]) - 1)) / 2 - art.HALO
    for row, fanned in enumerate(rows):
        y = top + 22 if one_row else top + row * (height - card_height(size) - 8)
        for index, card in enumerate(fanned):
            marked = card in lit
            face = art.card_face(
                card, canvas.sign(card.face), size, card.suit is trump, marked, dull=bool(lit) and not marked
            )
            x = left + index * step
            canvas.put(face, x, y - (20 if one_row else 6) * marked)
            if marked and one_row:
                shown = size if index == len(fanned) - 1 else min(size, step)
                canvas.centre(art.pointer(), x + art.HALO + shown / 2, y + card_height(size) + 10)
