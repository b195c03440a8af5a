"""The trumps of a normal game, in order."""

from functools import cache

from render import deck
from render.canvas import Canvas, ground, sprite
from render.deck.pen import line
from render.palette import ArtPalette
from render.svg import Face
from render.theme import BODY, FELT, LARGE, PAPER, WIDTH

ROWS = (("10♥", "Q♣", "Q♠", "Q♥", "Q♦"), ("J♣", "J♠", "J♥", "J♦"), ("A♦", "10♦", "K♦", "9♦"))
NICKNAMES = {"10♥": "Dulle", "Q♣": "Alte", "J♣": "Karlchen", "A♦": "Fuchs"}
PALETTE = ArtPalette(FELT, deck.INKS, deck.EDGES)
CARD = 162
STEP_X, STEP_Y, TOP = 198, 296, 100


@cache
def draw_trumps(title: str, jack: str, queen: str) -> bytes:
    canvas = Canvas(PALETTE, ground(PALETTE, WIDTH, TOP + len(ROWS) * STEP_Y), {"J": jack, "Q": queen})
    canvas.text((WIDTH / 2, 52), title, LARGE, PAPER, FELT, face=Face.DISPLAY)
    beats = sprite(PALETTE, 22, 40, line("M5 5L17 20 5 35", PALETTE.faint, 6))
    order = [card for cards in ROWS for card in cards]
    for row, cards in enumerate(ROWS):
        for column, card in enumerate(cards):
            x, top = WIDTH / 2 + (column - (len(cards) - 1) / 2) * STEP_X, TOP + STEP_Y * row
            face = deck.face(PALETTE, card[:-1], deck.Suit(card[-1]), canvas.sign(card[:-1]), CARD)
            canvas.put(face, x - CARD / 2, top)
            label = f"{order.index(card) + 1}. {NICKNAMES.get(card, '')}".strip()
            canvas.text((x, top + face.height + 34), label, BODY, PAPER if card in NICKNAMES else PALETTE.faint, FELT)
            if card != cards[-1]:
                canvas.centre(beats, x + STEP_X / 2, top + face.height / 2)
    return canvas.png()
