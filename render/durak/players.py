"""The players' plates, round the table."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from functools import cache

from engine.durak.view import View
from engine.game import Seat, clockwise
from render import seats
from render.canvas import Canvas, Sprite, sprite
from render.deck.inks import WINE
from render.durak import art
from render.seats import Sitter
from render.svg import paint
from render.theme import BODY, GOLD, PAPER, SMALL, WIDTH

PLATE_HEIGHT = 88
WIDTHS = {1: 440, 2: 350, 3: 318}
"""By the number of plates in the row."""
MARGIN, GAP = 12, 10


class Role(StrEnum):
    LEAD = "lead"
    ATTACKER = "attacker"
    PASSED = "passed"
    DEFENDER = "defender"
    TAKING = "taking"
    WATCHING = "watching"
    OUT = "out"
    DONE = "done"  # out, while a partner plays on


EMBLEMS = {Role.LEAD: art.sword, Role.DEFENDER: art.shield, Role.TAKING: art.shield}


def role_of(view: View, seat: Seat) -> Role:
    table = view.table
    bout = view.table.bout
    if seat not in table.still_in():
        return Role.DONE if table.rules.teams else Role.OUT
    if seat == bout.defender:
        return Role.TAKING if bout.taking else Role.DEFENDER
    if seat in bout.passed:
        return Role.PASSED
    if seat == bout.lead:
        return Role.LEAD
    return Role.ATTACKER if bout.pairs and seat in table.attackers else Role.WATCHING


def draw_plates(
    canvas: Canvas, view: View, sitters: Sequence[Sitter], roles: Sequence[str], to_act: Collection[Seat], foot: float
) -> None:
    """Clockwise, with the viewer in the near row, which ends at `foot`."""
    near = len(sitters) // 2
    order = clockwise(len(sitters), (view.seat or 0) - near // 2)
    for row, top in ((order[:near][::-1], foot - PLATE_HEIGHT), (order[near:], MARGIN)):
        width = WIDTHS[len(row)]
        for index, seat in enumerate(row):
            left = (WIDTH - (width + GAP) * len(row) + GAP) // 2 + index * (width + GAP)
            _plate(canvas, view, seat, sitters[seat], roles[seat], seat in to_act, (left, top, width))


def _plate(
    canvas: Canvas, view: View, seat: Seat, sitter: Sitter, role: str, lit: bool, place: tuple[int, float, int]
) -> None:
    left, top, width = place
    fill, strong, faint = seats.inks(art.PALETTE, lit)
    behind_token = fill
    if view.table.rules.teams:
        canvas.put(_team_slab(seat % 2, width, lit), left, top)
        behind_token = art.TEAM_PLATES[seat % 2]
        if not lit:
            fill = art.TEAM_PLATES[seat % 2]
            faint = PAPER
    else:
        canvas.put(seats.slab(art.PALETTE, width, PLATE_HEIGHT, lit), left, top)
    middle = top + PLATE_HEIGHT / 2
    count = view.counts[seat]
    canvas.centre(seats.token(art.PALETTE, sitter, 70, behind_token), left + 39, middle)
    if emblem := EMBLEMS.get(role_of(view, seat)):
        canvas.centre(emblem(), left + 12, middle + 28)
    room = width - 78 - (64 if count else 16)
    canvas.text((left + 78, middle - 18), sitter.name, BODY, strong, fill, align=0, width=room)
    canvas.text((left + 78, middle + 19), role, SMALL, faint, fill, align=0, width=room, bold=False)
    if count:
        canvas.centre(art.held(fill), left + width - 38, middle)
        canvas.text((left + width - 34, middle), str(count), SMALL if count > 9 else BODY + 6, PAPER, WINE)


@cache
def _team_slab(team: int, width: int, lit: bool) -> Sprite:
    """In the team's colour, which stays as a rim and behind the token while the plate is gold."""
    slab = f'<rect width="{width}" height="{PLATE_HEIGHT}" rx="30" fill="{paint(art.TEAM_PLATES[team])}"/>'
    gold = f'<rect x="74" y="4" width="{width - 78}" height="{PLATE_HEIGHT - 8}" rx="26" fill="{paint(GOLD)}"/>'
    square = f'<rect x="74" y="4" width="40" height="{PLATE_HEIGHT - 8}" fill="{paint(GOLD)}"/>'
    return sprite(art.PALETTE, width, PLATE_HEIGHT, slab + (gold + square) * lit, shadow=True)
