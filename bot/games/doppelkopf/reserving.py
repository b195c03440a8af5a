"""The buttons for choosing a reservation. A solo is tried on the hand before it is declared."""

from bot import phone
from bot.games.doppelkopf import draft
from bot.games.doppelkopf.terms import ANSWERS, GAMES, DokoScene
from bot.games.suits import SUIT_SIGNS
from bot.screen import Button, Row, Style, in_rows
from bot.wording import N_
from engine.doppelkopf.play.actions import Reserve
from engine.doppelkopf.play.cards import SOLOS, SYMBOLS, TRUMP_SUITS, Reservation

ABREAST = 3
SHORT = {Reservation.QUEENS: N_("Queens"), Reservation.JACKS: N_("Jacks"), Reservation.ACES: GAMES[Reservation.ACES]}


def rows(scene: DokoScene, further: list[Button]) -> list[Row]:
    """Only the top row commits, well away from where Ready has just been."""
    tried = draft.solo_of(scene)
    answers = _answers(scene)
    if phone.fits([*answers, *further]):
        solos = [_solo_button(scene, solo, tried, GAMES[solo]) for solo in SOLOS]
        top = _declaring(scene, tried) if tried else [*answers, *further]
        return [top, *in_rows(solos[: len(TRUMP_SUITS)], 2), solos[len(TRUMP_SUITS) :]]
    top, *overflow = phone.packed(answers)
    *above, last = in_rows([_solo_button(scene, solo, tried, N_("Solo")) for solo in SOLOS], ABREAST)
    if tried:
        return [_declaring(scene, tried), *above, last]
    return [top, *above, [*last, *(button for row in overflow for button in row), *further]]


def _answers(scene: DokoScene) -> list[Button]:
    return [
        Button(
            scene.say(ANSWERS[action.reservation]),
            scene.move(action),
            Style.GOOD if action.reservation is Reservation.GESUND else Style.MAIN,
        )
        for action in scene.view.legal
        if isinstance(action, Reserve) and not action.reservation.is_solo
    ]


def _declaring(scene: DokoScene, solo: Reservation) -> list[Button]:
    """Cancel does not lie where Gesund does, so that a double tap answers nothing."""
    say = scene.say
    declare = Button(say("Declare {solo}", solo=say(GAMES[solo])), scene.move(Reserve(solo)), Style.GRAVE)
    return [declare, Button(say("Cancel"), draft.to_the_table(scene))]


def _solo_button(scene: DokoScene, solo: Reservation, tried: Reservation | None, beside_a_suit: str) -> Button:
    say = scene.say
    control = draft.to_solo(scene, solo)
    style = Style.MAIN if solo is tried else Style.PLAIN
    if solo in SHORT:
        return Button(say(SHORT[solo]), control, style)
    sign = SUIT_SIGNS[SYMBOLS[TRUMP_SUITS[solo]]]
    return Button(f"{sign.plain} {say(beside_a_suit)}", control, style, sign=sign)
