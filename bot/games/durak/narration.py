"""Durak's events and result, in words."""

from collections.abc import Sequence
from functools import cache

from bot.games.contract import Scene
from bot.games.suits import SUIT_SIGNS, card_in_text
from bot.signs import Sign
from bot.wording import N_, Say, visible_suits
from engine.durak import events
from engine.durak.actions import Action
from engine.durak.cards import Card
from engine.durak.view import View

STEPS = {
    "attack": N_("{names} to attack"),
    "defend": N_("{names} to defend"),
    "throw_in": N_("{names} to throw in or pass"),
}


@cache
def spelt(card: Card, say: Say) -> str:
    return say.letter(card.face) + card.suit.symbol


@cache
def label(say: Say, card: Card) -> str:
    return visible_suits(spelt(card, say))


@cache
def sign_of(card: Card) -> Sign:
    return SUIT_SIGNS[card.suit.symbol]


def shown(say: Say, *cards: Card) -> str:
    return " ".join(card_in_text(say.letter(card.face), card.suit.symbol) for card in cards)


def tell(event: events.Event, say: Say, names: Sequence[str]) -> str:
    match event:
        case events.Dealt(card, lead, defender, opening):
            if opening == "last_fool":
                return say(
                    "{card} sets trump. {name}, the last fool, defends", card=shown(say, card), name=names[defender]
                )
            return say("{card} sets trump. {name} opens", card=shown(say, card), name=names[lead])
        case events.Led(seat, card, defender):
            return say(
                "{name} attacks {defender} with {card}",
                name=names[seat],
                defender=names[defender],
                card=shown(say, card),
            )
        case events.ThrewIn(seat, card):
            return say("{name} throws in {card}", name=names[seat], card=shown(say, card))
        case events.LaidSeveral(seat, cards, defender, opens):
            if opens:
                return say(
                    "{name} attacks {defender} with {card}",
                    name=names[seat],
                    defender=names[defender],
                    card=shown(say, *cards),
                )
            return say("{name} throws in {card}", name=names[seat], card=shown(say, *cards))
        case events.Beaten(seat, card, attack):
            return say(
                "{name} beats {attack} with {card}", name=names[seat], attack=shown(say, attack), card=shown(say, card)
            )
        case events.Transferred(seat, card, defender):
            return say(
                "{name} transfers to {defender} with {card}",
                name=names[seat],
                defender=names[defender],
                card=shown(say, card),
            )
        case events.GaveUp(seat):
            return say("{name} takes", name=names[seat])
        case events.Passed(seat):
            return say("{name} passes", name=names[seat])
        case events.BoutEnded(defender, taken, count):
            if taken:
                return say.plural(
                    "**{name} picks up {count} card**", "**{name} picks up {count} cards**", count, name=names[defender]
                )
            return say("**{name} has defended**", name=names[defender])
        case events.Drew(seat, count, trump_card):
            if trump_card:
                return say(
                    "{name} draws {count}, the last being {card}",
                    name=names[seat],
                    count=count,
                    card=shown(say, trump_card),
                )
            return say.plural("{name} draws {count} card", "{name} draws {count} cards", count, name=names[seat])
        case events.WentOut(seat):
            return say("**{name} is out of cards**", name=names[seat])
        case events.TeamLost(fools):
            return say("**{names} are the fools**", names=say.all_of([names[seat] for seat in fools]))
        case events.Ended(fool, repetition):
            if fool is not None:
                return say("**{name} is the fool**", name=names[fool])
            return say("**The same position for the third time: a draw**") if repetition else say("**A draw**")


def line_up(scene: Scene[Action, View]) -> str:
    first, second = (scene.say.all_of([scene.names[seat].text for seat in team]) for team in scene.view.table.teams)
    return scene.say("{first} play against {second}.", first=first, second=second)
