"""Durak's picture: its labels, and the same position as alt text."""

from functools import partial

from bot.games.contract import Scene
from bot.games.durak.draft import Draft
from bot.games.durak.narration import spelt
from bot.pictures import Picture
from bot.screen import shortened
from bot.wording import COURT_CARDS, N_
from engine.durak.actions import Action
from engine.durak.cards import by_worth
from engine.durak.view import View
from engine.game import clockwise
from render.durak.art import TEAM_MARKS
from render.durak.players import Role, role_of
from render.durak.table import Labels, draw
from render.seats import Sitter

LONGEST_NAME = 16
"""In a drawn sentence, which must not lose its end."""
ROLES = {
    Role.LEAD: N_("attacks"),
    Role.ATTACKER: N_("throws in"),
    Role.PASSED: N_("passed"),
    Role.DEFENDER: N_("defends"),
    Role.TAKING: N_("takes"),
    Role.WATCHING: N_("waits"),
    Role.OUT: N_("place {place}"),
    Role.DONE: N_("is out"),
}


def sitters(scene: Scene[Action, View]) -> list[Sitter]:
    """Partners share their team's mark."""
    return scene.sitters(TEAM_MARKS * 3) if scene.view.table.rules.teams else scene.sitters()


def picture(scene: Scene[Action, View]) -> Picture:
    say = scene.say
    view = scene.view
    table = scene.view.table
    roles = [say(ROLES[role_of(view, seat)], place=table.place(seat)) for seat in clockwise(len(view.counts))]
    trumps = sum(card.suit is table.trump for card in view.hand)
    labels = Labels(
        roles=roles,
        banner=_banner(scene),
        trump=say("Trump"),
        stock=say("Stock"),
        discards=say("Discards"),
        attacks=(say("Attacks"), say("{count} of {limit}", count=len(table.bout.pairs), limit=table.bout.limit)),
        trumps_held=say.plural("{count} trump", "{count} trumps", trumps),
        signs=say.signs(COURT_CARDS),
    )
    drawing = partial(draw, view, sitters(scene), labels, scene.waiting, Draft.of(scene).cards(view))
    return Picture("durak.png", drawing, _alt(scene, roles))


def _banner(scene: Scene[Action, View]) -> str:
    say = scene.say
    last = scene.view.table.last_bout
    if last is None:
        return say("{name} opens", name=scene.names[scene.view.table.bout.lead].drawn)
    name = shortened(scene.names[last.defender].drawn, LONGEST_NAME)
    return (
        say("Last round: {name} picked up", name=name) if last.taking else say("Last round: {name} defended", name=name)
    )


def _alt(scene: Scene[Action, View], roles: list[str]) -> str:
    say = scene.say
    view = scene.view
    table = scene.view.table
    pairs = [
        say("{attack} beaten by {defence}", attack=spelt(pair.attack, say), defence=spelt(pair.defence, say))
        if pair.defence
        else say("{attack} unbeaten", attack=spelt(pair.attack, say))
        for pair in table.bout.pairs
    ]
    parts = [
        say(
            "Trump card {card}. Stock {stock}, discard {discard}.",
            card=spelt(table.trump_card, say),
            stock=view.stock,
            discard=len(table.discard),
        ),
        say("On the table: {pairs}.", pairs=", ".join(pairs)) if pairs else say("The table is empty."),
        *(
            say.plural(
                "{name}: {role}, {count} card.", "{name}: {role}, {count} cards.", count, name=name.bare, role=role
            )
            for name, role, count in zip(scene.names, roles, view.counts, strict=True)
        ),
    ]
    if table.teams:
        parts.append(say("Every second player is a partner."))
    if view.hand:
        parts.append(
            say("Your hand: {cards}.", cards=" ".join(spelt(card, say) for card in by_worth(view.hand, table.trump)))
        )
    return " ".join(parts)
