"""Durak's picture: its labels, and the same position as alt text."""

from functools import partial

from bot.games.contract import Scene
from bot.games.durak.draft import Draft
from bot.games.durak.narration import spelt
from bot.pictures import Picture
from bot.wording import COURT_CARDS, N_
from engine.durak.actions import Action
from engine.durak.cards import by_worth
from engine.durak.view import View
from engine.game import Seat, clockwise
from render.durak import Labels, Role, draw, role_of

ROLES = {
    Role.LEAD: N_("attacks"),
    Role.ATTACKER: N_("throws in"),
    Role.PASSED: N_("passed"),
    Role.DEFENDER: N_("defends"),
    Role.TAKING: N_("takes"),
    Role.WATCHING: N_("waits"),
    Role.OUT: N_("place {place}"),
    Role.DONE: N_("is out"),
    Role.FOOL: N_("the fool"),
    Role.DRAWN: N_("draw"),
}


def picture(scene: Scene[Action, View]) -> Picture:
    say, view = scene.say, scene.view
    roles = [_role(scene, seat) for seat in clockwise(len(view.counts))]
    labels = Labels(
        [name.drawn for name in scene.names],
        roles,
        _caption(scene),
        say("Stock"),
        say("Discards"),
        say.signs(COURT_CARDS),
    )
    return Picture(
        "durak.png", partial(draw, view, labels, scene.waiting, Draft.of(scene).cards(view)), _alt(scene, roles)
    )


def _role(scene: Scene[Action, View], seat: Seat) -> str:
    return scene.say(ROLES[role_of(scene.view, seat)], place=scene.view.table.place(seat))


def _caption(scene: Scene[Action, View]) -> str:
    say, table = scene.say, scene.view.table
    bout, last = table.bout, table.last_bout
    if table.fool is not None:
        return say("{name} is the fool!", name=scene.names[table.fool].drawn)
    if table.fools:
        return say("{names} are the fools!", names=say.all_of([scene.names[seat].drawn for seat in table.fools]))
    if table.over:
        return say("A draw")
    if bout.pairs:
        return say("Attacks: {count} of {limit}", count=len(bout.pairs), limit=bout.limit)
    if last is None:
        return say("{name} opens", name=scene.names[bout.lead].drawn)
    name = scene.names[last.defender].drawn
    return (
        say("Last bout: {name} picked up", name=name)
        if last.taking
        else say("Last bout: {name} beat it off", name=name)
    )


def _alt(scene: Scene[Action, View], roles: list[str]) -> str:
    say, view, table = scene.say, scene.view, scene.view.table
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
