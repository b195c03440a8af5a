"""A guided first game: for two, with the short deck."""

from collections.abc import Iterator
from random import Random

from bot.games.contract import Scene
from bot.games.durak.draft import Draft, uses
from bot.games.durak.narration import shown
from bot.games.lesson import Lesson, Tip
from engine.chance import seed_from
from engine.durak import players
from engine.durak.actions import Action, Attack, Beat, Pass, Take
from engine.durak.view import View


def tips(scene: Scene[Action, View]) -> Iterator[Tip[Action]]:
    if Draft.of(scene).card:
        return  # the headline asks which attack it is to beat, and the card has no button now
    move = players.normal(scene.view, Random(0))
    match move:
        case Attack() if not scene.view.table.bout.pairs:
            yield from _on_leading(scene, move)
        case Attack() | Pass():
            yield from _on_throwing_in(scene, move)
        case Beat() | Take():
            yield from _on_defending(scene, move)


def _on_leading(scene: Scene[Action, View], move: Attack) -> Iterator[Tip[Action]]:
    say = scene.say
    view = scene.view
    card = shown(scene.say, move.card)
    goal = say(
        "Get rid of your cards: whoever is left with any is the fool. "
        "You attack, and low cards go first. Press {card}.",
        card=card,
    )
    yield Tip("goal", goal, move)
    if not view.stock:
        empty = say(
            "The stock is empty, so nobody draws any more. Now the first out of cards wins. Attack with {card}.",
            card=card,
        )
        yield Tip("endgame", empty, move)
    elif view.table.last_bout:
        refill = say(
            "After each round everyone draws back up to six cards, while the stock lasts. Attack again: press {card}.",
            card=card,
        )
        yield Tip("refill", refill, move)


def _on_throwing_in(scene: Scene[Action, View], move: Attack | Pass) -> Iterator[Tip[Action]]:
    say = scene.say
    if isinstance(move, Attack):
        more = say(
            "You may throw in any card whose rank is on the table already. "
            "That is one card fewer for you: press {card}.",
            card=shown(say, move.card),
        )
        yield Tip("throw_in", more, move)
    elif len(scene.view.legal) > 1:
        yield Tip(
            "pass", say("You could throw in a trump, but you will need it to defend. Keep it: press **Pass**."), move
        )


def _on_defending(scene: Scene[Action, View], move: Beat | Take) -> Iterator[Tip[Action]]:
    say = scene.say
    if isinstance(move, Take):
        take = say(
            "You cannot beat everything. That is normal, and you can still win. "
            "Press **Take**: you pick up the cards on the table, and miss one attack."
        )
        yield Tip("take", take, move)
        return
    cards = {"card": shown(say, move.card), "attack": shown(say, move.attack)}
    asks_which = len(uses(scene.view, move.card)) > 1
    press = scene.pick(Draft(Draft.of(scene).page, move.card).code(scene.view)) if asks_which else None
    if move.card.suit is move.attack.suit:
        beat = say(
            "You defend. A higher card of the same suit beats {attack}. "
            "Beat every attack, and you attack next. Press {card}.",
            **cards,
        )
        yield Tip("beat", beat, move, press)
    else:
        trump = say(
            "The suit under “Trump” beats every other suit, even with its lowest card. Press {card} to beat {attack}.",
            **cards,
        )
        yield Tip("trump", trump, move, press)


LESSON = Lesson(
    seed=seed_from(21293),
    ideas=("goal", "throw_in", "beat", "trump", "take", "refill", "pass", "endgame"),
    tips=tips,
    options={"deck": 24},
)
