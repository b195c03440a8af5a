"""The panel's buttons. The chat is anchored at its foot, so all that comes and goes is in the row above the cards."""

from dataclasses import replace
from math import ceil

from bot.games.doppelkopf import draft, holding, paper, reserving
from bot.games.doppelkopf.draft import Look
from bot.games.doppelkopf.terms import DokoScene, call_name, card_button
from bot.screen import Button, Row, Style, in_rows
from bot.wording import N_
from engine.doppelkopf.play.actions import EXCHANGED, DeclineArmut, HandOver, MakeCall, Play, Ready, TakeArmut
from engine.doppelkopf.play.state import Phase
from engine.doppelkopf.value import Call

ABREAST = 4
LOOKS = {
    Look.LAST_TRICK: N_("Last trick"),
    Look.VALUE: N_("Value"),
    Look.SHEET: N_("Sheet"),
    Look.GRAPH: N_("Graph"),
}
ON_PAPER = (Look.VALUE, Look.SHEET, Look.GRAPH)


def controls(scene: DokoScene) -> list[Row]:
    view = scene.view
    if view.deal.phase is Phase.SCORED:
        return _between_deals(scene)
    if draft.is_handing_over(view):
        return _exchange(scene)
    if view.deal.phase is Phase.RESERVING and view.legal and not draft.look_of(scene):
        return reserving.rows(scene, _ways_to_look(scene, Look.SHEET))
    return [_top_row(scene), *_cards(scene)]


def ready_button(scene: DokoScene) -> Button:
    return Button(scene.say("Ready"), scene.move(Ready()), Style.GOOD)


def _ways_to_look(scene: DokoScene, *looks: Look, shown: Look | None = None) -> list[Button]:
    return [_way_to(scene, look, look is shown) for look in looks if look in draft.looks(scene.view)]


def _way_to(scene: DokoScene, look: Look, is_shown: bool) -> Button:
    """There is no room for another button, so that of an open sheet turns its pages."""
    say = scene.say
    if is_shown and look is Look.SHEET and (pages := paper.sheet_pages(scene)) > 1:
        page = (draft.page_of(scene) + 1) % pages
        return Button(say("Older") if page else say("Newer"), draft.to_page(scene, page), Style.MAIN)
    return Button(say(LOOKS[look]), draft.to_look(scene, look), Style.MAIN if is_shown else Style.PLAIN)


def _between_deals(scene: DokoScene) -> list[Row]:
    shown = draft.look_of(scene) or Look.VALUE
    (tricks,) = _ways_to_look(scene, Look.LAST_TRICK, shown=shown)
    top = [replace(tricks, label=scene.say("Last tricks"))]
    if Ready() in scene.view.legal:
        top.append(ready_button(scene))
    return [top, _ways_to_look(scene, *ON_PAPER, shown=shown)]


def _top_row(scene: DokoScene) -> list[Button]:
    say = scene.say
    view = scene.view
    if look := draft.look_of(scene):
        back = Button(say("Back"), draft.to_the_table(scene), Style.GOOD)
        return [back, *_ways_to_look(scene, *ON_PAPER, shown=look)] if look in ON_PAPER else [back]
    if level := draft.call_of(scene):
        return _question(scene, level)
    if TakeArmut() in view.legal:
        take = Button(say("Take it"), scene.move(TakeArmut()), Style.GOOD)
        return [*_ways_to_look(scene, Look.SHEET), take, Button(say("Decline"), scene.move(DeclineArmut()))]
    calls = [Button(_named(scene, level), draft.to_call(scene, level), Style.MAIN) for level in draft.open_calls(view)]
    return [*calls[:1], *_ways_to_look(scene, Look.SHEET, Look.LAST_TRICK)]


def _named(scene: DokoScene, level: Call) -> str:
    assert scene.seat is not None
    return call_name(scene.say, scene.view.sides[scene.seat], level)


def _question(scene: DokoScene, level: Call) -> list[Button]:
    """Cancel lies where the call's button was, so that a double tap calls nothing."""
    say = scene.say
    levels = draft.open_calls(scene.view)
    row = [Button(say("Cancel"), draft.to_the_table(scene))]
    if level < levels[-1]:
        row.append(Button(say("Higher"), draft.to_call(scene, levels[levels.index(level) + 1])))
    elif level > levels[0]:
        row.append(Button(say("Lower"), draft.to_call(scene, levels[0])))
    return [*row, Button(f"{_named(scene, level)}!", scene.move(MakeCall(level)), Style.GRAVE)]


def _evenly(buttons: list[Button]) -> list[list[Button]]:
    return in_rows(buttons, ceil(len(buttons) / ceil(len(buttons) / ABREAST))) if buttons else []


def _cards(scene: DokoScene) -> list[list[Button]]:
    """Equal cards are one move, and so share a button."""
    view = scene.view
    buttons = []
    legal = view.legal
    for card in dict.fromkeys(holding.order(scene).sort(view.hand)):
        button = card_button(scene.say, card, scene.move(Play(card)))
        buttons.append(replace(button, style=Style.GOOD) if Play(card) in legal else replace(button, enabled=False))
    return _evenly(buttons)


def _exchange(scene: DokoScene) -> list[Row]:
    say = scene.say
    view = scene.view
    cards = draft.on_offer(view)
    picked = draft.places_of(scene)
    fixed = draft.must_go(view)
    is_complete = len(picked) == EXCHANGED
    buttons = [
        replace(
            card_button(say, card, draft.to_places(scene, picked ^ {place})),
            style=Style.MAIN if place in picked else Style.PLAIN,
            enabled=place not in fixed and (place in picked or not is_complete),
        )
        for place, card in enumerate(cards)
    ]
    action = HandOver(tuple(sorted(cards[place] for place in picked)))
    label = say("Offer") if view.deal.phase is Phase.OFFERING else say("Give")
    give = Button(label, scene.move(action), Style.GOOD, enabled=is_complete)
    apart = len(draft.received(view))
    return [[*buttons[:apart], give], *_evenly(buttons[apart:])]
