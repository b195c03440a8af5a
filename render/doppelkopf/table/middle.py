"""What lies between the players: a trick, their answers, or an Armut's cards."""

from collections.abc import Sequence

from render import deck
from render.canvas import Canvas, Point
from render.doppelkopf.table import art, hand
from render.doppelkopf.table.parts import Answer, Answers, Offer, Place, Played, Trick
from render.lettering import length, wrapped
from render.svg import Face
from render.theme import BODY, GOLD, INK, PAPER, RED, SMALL, WIDTH

NOTE_HEIGHT = 42
BUBBLE_WIDTH, BUBBLE_LINE = 176, 35
OFFER_TOP = 240


def draw_middle(canvas: Canvas, middle: Trick | Answers | Offer, places: Sequence[Place]) -> None:
    match middle:
        case Trick(cards, _, is_taken):
            for space, place in zip(art.SPACES, places, strict=True):
                if place.is_awaited and not is_taken:
                    canvas.put(art.beckoning(), *space)
            for played in cards:
                _card(canvas, played, is_taken)
        case Answers(answers, is_numbered):
            for left, top in art.SPACES:
                canvas.centre(art.hidden_hand(), *_fan_at(left, top))
            for number, answer in enumerate(answers, 1):
                _answer(canvas, answer, str(number) if is_numbered else "")
        case Offer():
            _offer(canvas, middle)


def _card(canvas: Canvas, played: Played, is_taken: bool) -> None:
    left, top = art.SPACES[played.corner]
    if played.is_best:
        canvas.put(art.halo(art.CARD, art.CARD_HEIGHT), left - art.HALO, top - art.HALO)
    canvas.put(art.face(played.card, canvas.sign(played.card.face)), left, top)
    if played.note:
        fill, ink = (GOLD, INK) if played.is_best and is_taken else (art.PALETTE.plate, PAPER)
        width = min(art.CARD, round(length(played.note, SMALL)) + 26)
        centre = left + art.CARD / 2, top + art.CARD_HEIGHT - NOTE_HEIGHT / 2
        canvas.centre(art.pill(width, NOTE_HEIGHT, fill, PAPER), *centre)
        canvas.text(centre, played.note, SMALL, ink, fill)


def _is_far(top: float) -> bool:
    return top < art.SPACES[0][1]


def _fan_at(left: float, top: float) -> Point:
    """Level with its player's plate."""
    return left + art.CARD / 2, top + (62 if _is_far(top) else art.CARD_HEIGHT - 58)


def _answer(canvas: Canvas, answer: Answer, number: str) -> None:
    left, top = art.SPACES[answer.corner]
    x, fan = _fan_at(left, top)
    if number:
        canvas.centre(art.pill(52, 52, art.PALETTE.plate, PAPER), x, fan + 4)
        canvas.text((x, fan + 4), number, BODY, PAPER, art.PALETTE.plate, face=Face.DISPLAY)
    fill, ink = (RED, PAPER) if answer.stands_out else (PAPER, INK) if answer.words else (art.PALETTE.plate, PAPER)
    lines = wrapped(answer.words, SMALL, BUBBLE_WIDTH - 16, Face.BOLD) or ["• • •"]
    width = min(BUBBLE_WIDTH + 6, round(max(length(words, SMALL + 2) for words in lines)) + 36)
    height = BUBBLE_LINE * len(lines) + 22
    y = fan + (62 + art.TAIL + height / 2) * (1 if _is_far(top) else -1)
    canvas.centre(art.bubble(width, height, fill, _is_far(top)), x, y)
    for row, words in enumerate(lines):
        level = y + BUBBLE_LINE * (row - (len(lines) - 1) / 2)
        canvas.text((x, level), words, SMALL + 2, ink, fill, width=width - 6)


def _offer(canvas: Canvas, offer: Offer) -> None:
    lefts = [(WIDTH - deck.SMALLEST) / 2 + hand.LOOSEST * place for place in (-1, 0, 1)]
    canvas.text((WIDTH / 2, OFFER_TOP - 56), offer.title, BODY, PAPER, art.FELT, width=360)
    if offer.cards:
        hand.draw_row(canvas, offer.cards, lefts, OFFER_TOP)
        return
    for left in lefts:
        canvas.put(deck.back(art.PALETTE), left, OFFER_TOP)
