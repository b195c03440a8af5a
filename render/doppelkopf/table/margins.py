"""What is written round the middle: the session on the rail, the game to the left, and the last trick to the right."""

from collections.abc import Sequence

from engine.doppelkopf.play.cards import Reservation
from render.canvas import Canvas
from render.doppelkopf.table import art
from render.doppelkopf.table.parts import Answers, Caption, Place, Tableau, Trick
from render.svg import Face
from render.theme import PAPER, RED, SMALL, WIDTH

LEFT, RIGHT, LEVEL = 160, 840, 320
ROOM = 300
TITLE, LINE = 44, 36
BOCK_WIDTH = 156
RULING_RANKS = {Reservation.QUEENS: "Q", Reservation.JACKS: "J", Reservation.ACES: "A"}


def draw_rail(canvas: Canvas, tableau: Tableau) -> None:
    y = art.RAIL / 2 - 1
    canvas.put(art.rail(art.RAIL, art.RAIL - 4), 0, 0)
    taken = 16 + canvas.text((16, y), tableau.progress, SMALL + 2, PAPER, art.OAK, align=0, width=420)
    if tableau.bock:
        centre = taken + 16 + BOCK_WIDTH / 2, y
        canvas.centre(art.pill(BOCK_WIDTH, 46, RED, art.OAK), *centre)
        canvas.text(centre, tableau.bock, SMALL, PAPER, RED)
        taken += 16 + BOCK_WIDTH
    canvas.text((WIDTH - 16, y), tableau.dealer, SMALL, PAPER, art.OAK, align=1, width=WIDTH - 32 - taken, bold=False)


def draw_caption(canvas: Canvas, caption: Caption, x: float = LEFT) -> None:
    y = LEVEL - LINE * len(caption.lines) / 2
    if game := caption.emblem:
        y += art.EMBLEM / 2
        letter = canvas.sign(RULING_RANKS[game]) if game in RULING_RANKS else ""
        canvas.centre(art.emblem(game, letter), x, y - TITLE / 2 - art.EMBLEM / 2 - 4)
    canvas.text((x, y), caption.title, TITLE, PAPER, art.FELT, width=ROOM, face=Face.DISPLAY)
    for row, words in enumerate(caption.lines, 1):
        canvas.text((x, y + 6 + LINE * row), words, SMALL + 2, PAPER, art.FELT, width=ROOM, bold=False)


def draw_aside(canvas: Canvas, aside: Trick | Answers | Caption, places: Sequence[Place]) -> None:
    match aside:
        case Trick():
            _trick(canvas, aside, places)
        case Answers():
            _answers(canvas, aside, places)
        case Caption():
            draw_caption(canvas, aside, RIGHT)


def _trick(canvas: Canvas, trick: Trick, places: Sequence[Place]) -> None:
    """In the order of play, with each player's mark."""
    canvas.text((RIGHT, LEVEL - 76), trick.title, SMALL, art.PALETTE.faint, art.FELT, width=ROOM, bold=False)
    for index, played in enumerate(trick.cards):
        x = RIGHT + (index - (len(trick.cards) - 1) / 2) * (art.MINIATURE[0] + 7)
        if played.is_best:
            canvas.centre(art.halo(*art.MINIATURE, 5), x, LEVEL)
        canvas.centre(art.miniature(played.card, canvas.sign(played.card.face)), x, LEVEL)
        canvas.centre(art.mark(places[played.corner].sitter.mark), x, LEVEL + 76)


def _answers(canvas: Canvas, answers: Answers, places: Sequence[Place]) -> None:
    for row, answer in enumerate(answers.answers):
        y = LEVEL + 44 * (row - (len(answers.answers) - 1) / 2)
        canvas.centre(art.mark(places[answer.corner].sitter.mark), RIGHT - 100, y)
        ink = PAPER if answer.stands_out else art.PALETTE.faint
        canvas.text((RIGHT - 70, y), answer.words, SMALL, ink, art.FELT, align=0, width=222, bold=answer.stands_out)
