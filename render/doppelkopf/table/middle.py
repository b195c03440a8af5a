"""What lies between the players: a trick, their answers, or an Armut's cards."""

from render import deck
from render.canvas import Canvas
from render.doppelkopf.table import art, hand
from render.doppelkopf.table.parts import Answer, Answers, Offer, Played, Trick
from render.lettering import length, wrapped
from render.svg import Face
from render.theme import BODY, GOLD, INK, PAPER, RED, SMALL, WIDTH

NOTE_HEIGHT = 42
BUBBLE = 182, 84
OFFER_STEP = 100
OFFER_TOP = 232


def draw_middle(canvas: Canvas, middle: Trick | Answers | Offer) -> None:
    match middle:
        case Trick(cards):
            for played in cards:
                _card(canvas, played)
        case Answers(answers, is_numbered):
            for number, answer in enumerate(answers, 1):
                _answer(canvas, answer, str(number) if is_numbered else "")
        case Offer():
            _offer(canvas, middle)


def _card(canvas: Canvas, played: Played) -> None:
    left, top = art.SPACES[played.corner]
    if played.is_best:
        canvas.put(art.halo(art.CARD, art.CARD_HEIGHT), left - art.HALO, top - art.HALO)
    canvas.put(art.face(played.card, canvas.sign(played.card.face)), left, top)
    if played.note:
        fill, ink = (GOLD, INK) if played.is_best else (art.PALETTE.plate, PAPER)
        width = min(art.CARD, round(length(played.note, SMALL)) + 26)
        centre = left + art.CARD / 2, top + art.CARD_HEIGHT - NOTE_HEIGHT / 2
        canvas.centre(art.pill(width, NOTE_HEIGHT, fill, PAPER), *centre)
        canvas.text(centre, played.note, SMALL, ink, fill)


def _answer(canvas: Canvas, answer: Answer, number: str) -> None:
    left, top = art.SPACES[answer.corner]
    x = left + art.CARD / 2
    canvas.centre(art.hidden_hand(), x, top + 72)
    if number:
        canvas.centre(art.pill(52, 52, art.PALETTE.plate, PAPER), x, top + 76)
        canvas.text((x, top + 76), number, BODY, PAPER, art.PALETTE.plate, face=Face.DISPLAY)
    fill, ink = (RED, PAPER) if answer.stands_out else (PAPER, INK) if answer.words else (art.PALETTE.plate, PAPER)
    width, height = BUBBLE
    y = top + art.CARD_HEIGHT - height / 2 - 6
    canvas.centre(art.bubble(width, height, fill, True), x, y)
    lines = wrapped(answer.words, SMALL, width - 8, Face.BOLD) or ["• • •"]
    for row, words in enumerate(lines):
        size = SMALL if len(lines) > 1 else BODY
        canvas.text((x, y + 35 * (row - (len(lines) - 1) / 2)), words, size, ink, fill, width=width - 8)


def _offer(canvas: Canvas, offer: Offer) -> None:
    lefts = [(WIDTH - deck.SMALLEST) / 2 + OFFER_STEP * place for place in (-1, 0, 1)]
    canvas.text((WIDTH / 2, OFFER_TOP - 62), offer.title, BODY, PAPER, art.FELT, width=360)
    if offer.cards:
        hand.draw_row(canvas, offer.cards, lefts, OFFER_TOP)
        return
    for left in lefts:
        canvas.put(deck.back(art.PALETTE), left, OFFER_TOP)
