"""The trumps of a normal game, in order."""

from functools import cache

from render.canvas import Canvas, Palette, Sketch
from render.playing_cards import card_height, draw_face
from render.theme import BODY, FELT, GOLD, INK, MIST, NIGHT, PAPER, RED, SMALL, WIDTH

ROWS = (("10♥", "Q♣", "Q♠", "Q♥", "Q♦"), ("J♣", "J♠", "J♥", "J♦"), ("A♦", "10♦", "K♦", "9♦"))
PALETTE = Palette({FELT: (PAPER, MIST, GOLD, NIGHT), PAPER: (INK, RED)}, steps=12)
CARD = 150
STEP_X, STEP_Y, TOP = 192, 270, 90


@cache
def draw_trumps(title: str, jack: str, queen: str) -> bytes:
    sketch, rank = Sketch(WIDTH, TOP + 3 * STEP_Y + 10), 0
    sketch.text((WIDTH / 2, 48), title, BODY, PAPER)
    nicknames = {"10♥": "Dulle", "Q♣": "Alte", "J♣": "Karlchen", "A♦": "Fuchs"}
    for row, cards in enumerate(ROWS):
        for column, card in enumerate(cards):
            x, y, rank = (WIDTH - CARD - STEP_X * (len(cards) - 1)) / 2 + STEP_X * column, TOP + STEP_Y * row, rank + 1
            sketch.box((x, y, x + CARD, y + card_height(CARD)), 14, PAPER, NIGHT, 2)
            face, suit = card[:-1], card[-1]
            draw_face(
                sketch, (x, y), CARD, face, {"J": jack, "Q": queen}.get(face, face), suit, RED if suit in "♥♦" else INK
            )
            label = f"{rank} {nicknames.get(card, '')}".strip()
            sketch.text((x + CARD / 2, y + card_height(CARD) + 26), label, SMALL, GOLD if card in nicknames else MIST)
            if rank < 13:
                sketch.text((x + (CARD + STEP_X) / 2, y + 100), "›", BODY + 14, MIST)
    return Canvas(PALETTE, sketch.sprite(PALETTE, FELT)).png()
