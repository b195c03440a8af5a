"""The tips on which card to play."""

from collections.abc import Iterator

from bot.games.doppelkopf.lesson.position import Position
from bot.games.doppelkopf.terms import DokoScene, shown
from bot.games.lesson import Tip
from bot.games.suits import SUIT_SIGNS
from bot.screen import lines
from engine.doppelkopf.play.actions import Action, Play
from engine.doppelkopf.play.cards import ALTE, DULLE, FUCHS, SYMBOLS, TRUMP, Card

Tips = Iterator[Tip[Action]]
NEARLY_OVER = 3
"""In cards held. What a learner who strayed has not met by then is told without an example."""


def _with_card(scene: DokoScene, idea: str, text: str, card: Card) -> Tip[Action]:
    return Tip(idea, lines(text, scene.say("Press {card}.", card=shown(scene.say, card))), Play(card))


def with_any_card(scene: DokoScene, idea: str, text: str) -> Tip[Action]:
    """For an idea that is not about the choice of a card."""
    return _with_card(scene, idea, text, Position.of(scene.view).sound)


def opening(scene: DokoScene) -> Tips:
    text = scene.say(
        "Each plays a card, and the highest of the suit led takes the **trick**, unless someone trumps. "
        "**Eyes:** ace 11, ten 10, king 4, queen 3, jack 2."
    )
    yield with_any_card(scene, "eyes", text)


def in_a_solo(scene: DokoScene) -> Tips:
    """The learner's own: the computers have no reservation in the prepared deal."""
    text = scene.say(
        "In a **solo** you have no partner, and need 121 eyes by yourself. "
        "This lesson is about the normal game: `/learn` begins it anew once this deal is over."
    )
    yield Tip("solo", text)
    yield from opening(scene)
    yield from _on_following(scene, Position.of(scene.view))


def in_play(scene: DokoScene) -> Tips:
    """The others build on the first. After it, what comes up rarely goes before what can wait."""
    at = Position.of(scene.view)
    yield _on_trumps(scene, at)
    yield from _on_the_fuchs(scene, at)
    if len(scene.view.hand) <= NEARLY_OVER:
        yield from _still_to_say(scene)
    yield from _on_the_partner(scene, at)
    yield from _on_following(scene, at)
    yield from _on_leading(scene, at)


def _on_trumps(scene: DokoScene, at: Position) -> Tip[Action]:
    text = scene.say(
        "**Trumps** beat all other cards. From the top: {dulle}, the queens, the jacks, the diamonds. "
        "Of equal cards, the earlier wins.",
        dulle=shown(scene.say, DULLE),
    )
    return _with_card(scene, "trumps", text, at.sound)


def _on_the_fuchs(scene: DokoScene, at: Position) -> Tips:
    owner = next((seat for seat, card in scene.view.deal.laid if card is FUCHS and seat in at.opponents), None)
    sure = [card for card in at.winning if at.is_sure(card)]
    if owner is None or at.partner_is_ahead or not sure:
        return
    text = scene.say(
        "{fuchs} is called **Fuchs**. Catching one of the other side's is an extra point, "
        "and {name} is your opponent: take this trick!",
        fuchs=shown(scene.say, FUCHS),
        name=scene.names[owner].text,
    )
    yield _with_card(scene, "fuchs", text, sure[0])


def _on_the_partner(scene: DokoScene, at: Position) -> Tips:
    say = scene.say
    for partner in at.partners:
        name = scene.names[partner].text
        if (partner, ALTE) in scene.view.deal.played:
            text = say(
                "{name} has played the other {queen}, and so is your **partner**. Your tricks count together.",
                name=name,
                queen=shown(say, ALTE),
            )
            yield _with_card(scene, "partner", text, at.sound)
        if at.partner_is_sure and at.gift:
            text = say(
                "Your partner {name} is sure to take this trick, so **give it eyes**: you can add {eyes}.",
                name=name,
                eyes=at.gift.eyes,
            )
            yield _with_card(scene, "give", text, at.gift)


def _on_following(scene: DokoScene, at: Position) -> Tips:
    say = scene.say
    order = scene.view.order
    if at.best is None or (led := order.suit_of[scene.view.deal.laid[0].card]) == TRUMP:
        return
    suit = SUIT_SIGNS[SYMBOLS[led]]
    if order.suit_of[at.sound] == led:
        text = say(
            "{suit} was led, and you must **follow suit** if you can. "
            "Trumps are a suit of their own, so none of them counts as {suit}.",
            suit=suit,
        )
        yield _with_card(scene, "follow", text, at.sound)
    elif at.sound in at.winning and not order.is_trump(at.best.card):
        text = say(
            "You cannot follow {suit}, so you may play any card. **Trump it**: even a low trump beats {best}.",
            suit=suit,
            best=shown(say, at.best.card),
        )
        yield _with_card(scene, "trump_in", text, at.sound)


def _on_leading(scene: DokoScene, at: Position) -> Tips:
    has_taken = at.best is None and bool(scene.view.deal.tricks)
    if has_taken and scene.view.order.is_trump(at.sound):
        text = scene.say("You took the trick, so you **lead**. Lead a trump, and all who have one must play one.")
        yield _with_card(scene, "lead", text, at.sound)


def _still_to_say(scene: DokoScene) -> Tips:
    say = scene.say
    follow = say("You must **follow suit** if you can, and trumps are a suit of their own. Otherwise any card will do.")
    yield with_any_card(scene, "follow", follow)
    fuchs = say(
        "{fuchs} is called **Fuchs**. A side that catches one of the other side's in its trick gets an extra point.",
        fuchs=shown(say, FUCHS),
    )
    yield with_any_card(scene, "fuchs", fuchs)
