"""How a game of Durak ended, in words and as the last picture."""

from functools import partial

from bot.games.contract import Scene
from bot.games.durak.narration import spelt
from bot.games.durak.picture import LONGEST_NAME, sitters
from bot.pictures import Picture
from bot.screen import shortened
from bot.wording import COURT_CARDS, Say
from engine.durak.actions import Action
from engine.durak.cards import by_worth
from engine.durak.view import View
from engine.game import Seat, clockwise
from render.durak.finale import Fools, draw_finale
from render.ending import Place


def result(scene: Scene[Action, View]) -> tuple[str, list[str]]:
    return _headline(scene, [name.text for name in scene.names]), _details(scene)


def _details(scene: Scene[Action, View]) -> list[str]:
    return [
        f"{_left(count, scene.say)}; {_record(scene, seat)}" if count else _record(scene, seat)
        for seat, count in zip(clockwise(len(scene.names)), scene.view.counts, strict=True)
    ]


def _winners(view: View) -> list[Seat]:
    table = view.table
    not_winning = {*table.drawing, *table.fools}
    return [seat for seat in clockwise(len(view.counts)) if seat not in not_winning and table.place(seat) == 1]


def _headline(scene: Scene[Action, View], names: list[str]) -> str:
    if not (winners := _winners(scene.view)):
        return _last_place(scene, names)
    last = _last_place(scene, names) if scene.view.table.fools else scene.say("A draw for last place, so no fool.")
    return f"{_head(scene, [names[seat] for seat in winners])[0]} {last}"


def _last_place(scene: Scene[Action, View], names: list[str]) -> str:
    say = scene.say
    table = scene.view.table
    if table.fool is not None:
        return say("{name} is the fool!", name=names[table.fool])
    if table.fools:
        return say("{names} are the fools!", names=say.all_of([names[seat] for seat in table.fools]))
    if table.still_in():
        return say("A draw: the same position came up three times.")
    return say("A draw: the last cards fell together.")


def _left(count: int, say: Say) -> str:
    return say.plural("left with {count} card", "left with {count} cards", count)


def _record(scene: Scene[Action, View], seat: Seat) -> str:
    table = scene.view.table
    return scene.say("defended {defences}×, picked up {takes}×", defences=table.defences[seat], takes=table.takes[seat])


def picture(scene: Scene[Action, View]) -> Picture:
    say = scene.say
    view = scene.view
    table = scene.view.table
    place_of = {seat: table.place(seat) for seat in clockwise(len(scene.names))}
    seated = sitters(scene)
    ranked = sorted(place_of, key=place_of.__getitem__)
    names = [shortened(name.drawn, LONGEST_NAME) for name in scene.names]
    winners = _winners(view)
    places = [
        Place(place_of[seat], seated[seat], _record(scene, seat), won=seat in winners)
        for seat in ranked
        if seat not in table.fools
    ]
    left = by_worth((card for seat in table.fools for card in view.hands[seat] or ()), table.trump)
    fools = None
    if table.fools:
        wearers = [seated[seat] for seat in table.fools]
        both = say.all_of([sitter.name for sitter in wearers])
        title, how = (say("The fools"), both) if table.teams else (_last_place(scene, names), _left(len(left), say))
        fools = Fools(wearers, title, how, left, table.trump)
    headline, how = _head(scene, [names[seat] for seat in winners])
    details = _details(scene)
    alt = [
        _headline(scene, [name.bare for name in scene.names]),
        *(f"{place_of[seat]}. {scene.names[seat].bare}: {details[seat]}." for seat in ranked),
        *([say("Cards left: {cards}.", cards=" ".join(spelt(card, say) for card in left))] if left else []),
    ]
    return Picture(
        "durak.png", partial(draw_finale, headline, how, places, fools, say.signs(COURT_CARDS)), " ".join(alt)
    )


def _head(scene: Scene[Action, View], winners: list[str]) -> tuple[str, str]:
    """Who won, and how."""
    say = scene.say
    table = scene.view.table
    if not winners:
        why = say("the same position came up three times") if table.still_in() else say("the last cards fell together")
        return say("A draw"), why
    how = say("first out of cards") if table.fools else say("first out of cards; a draw for last place, so no fool")
    if table.teams:
        return (say("Team Blue wins!") if table.place(Seat(0)) == 1 else say("Team Orange wins!")), how
    if len(winners) == 1:
        return say("{name} wins!", name=winners[0]), how
    return say("{names} win!", names=say.all_of(winners)), how
