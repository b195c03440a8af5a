"""What a player is looking at or choosing on the panel. None of it outlasts the position in which it was picked."""

from enum import StrEnum

from bot.games.doppelkopf.terms import DokoScene
from bot.screen import ControlId
from engine.doppelkopf.play.actions import EXCHANGED, MakeCall, Reserve
from engine.doppelkopf.play.cards import SOLOS, Cards, Reservation, without
from engine.doppelkopf.play.state import Phase
from engine.doppelkopf.play.view import View
from engine.doppelkopf.value import Call

PAGE = "~"
Places = frozenset[int]
"""In `on_offer`, since equal cards must be told apart."""


class Look(StrEnum):
    """What can take the place of the table in the picture."""

    LAST_TRICK = "trick"
    VALUE = "value"
    SHEET = "sheet"
    GRAPH = "graph"


def _position(view: View) -> str:
    """It changes when a seat's turn comes and when it has moved, and is never the same again."""
    deal = view.deal
    if deal.phase is Phase.SCORED:
        return str(view.table.shuffles)
    return f"{view.table.shuffles}.{deal.phase}.{len(view.hand)}.{view.seat in deal.awaited:d}.{_was_asked(view):d}"


def _was_asked(view: View) -> bool:
    return view.deal.armut is not None and view.seat in view.deal.armut.declined


def _pick(scene: DokoScene, choice: str) -> ControlId:
    return scene.pick(f"{_position(scene.view)}/{choice}")


def _choice(scene: DokoScene) -> str:
    position, _, choice = scene.draft.partition("/")
    return choice if position == _position(scene.view) else ""


def to_the_table(scene: DokoScene) -> ControlId:
    return scene.pick("")


def looks(view: View) -> list[Look]:
    """Those that have something to show."""
    last_trick = [Look.LAST_TRICK] if view.deal.tricks else []
    return [*last_trick, Look.VALUE, Look.SHEET, Look.GRAPH] if view.table.summaries else last_trick


def _look_code(view: View, look: Look) -> str:
    return f"{look}{len(view.deal.tricks)}" if look is Look.LAST_TRICK else look


def to_look(scene: DokoScene, look: Look) -> ControlId:
    return _pick(scene, _look_code(scene.view, look))


def look_of(scene: DokoScene) -> Look | None:
    choice, _, _ = _choice(scene).partition(PAGE)
    return next((look for look in looks(scene.view) if choice == _look_code(scene.view, look)), None)


def to_page(scene: DokoScene, page: int) -> ControlId:
    return _pick(scene, f"{Look.SHEET}{PAGE}{page}" if page else Look.SHEET)


def page_of(scene: DokoScene) -> int:
    """Of the sheet, counted from the newest."""
    _, _, page = _choice(scene).partition(PAGE)
    return int(page) if page.isdecimal() else 0


def to_solo(scene: DokoScene, solo: Reservation) -> ControlId:
    return _pick(scene, solo)


def solo_of(scene: DokoScene) -> Reservation | None:
    """The solo for which the hand is being tried out."""
    choice = _choice(scene)
    return next((solo for solo in SOLOS if choice == solo and Reserve(solo) in scene.view.legal), None)


def open_calls(view: View) -> list[Call]:
    if view.deal.phase is not Phase.PLAYING:
        return []
    return [action.level for action in view.legal if isinstance(action, MakeCall)]


def _call_code(view: View, level: Call) -> str:
    """The question outlasts the others' cards, but a call by either side changes what it was about."""
    return f"call{level.value}.{view.table.shuffles}.{len(view.hand)}.{len(view.deal.calls)}"


def to_call(scene: DokoScene, level: Call) -> ControlId:
    return scene.pick(_call_code(scene.view, level))


def call_of(scene: DokoScene) -> Call | None:
    """The call that the panel is asking about."""
    if not scene.draft:
        return None
    return next((level for level in open_calls(scene.view) if scene.draft == _call_code(scene.view, level)), None)


def is_handing_over(view: View) -> bool:
    return view.deal.phase in (Phase.OFFERING, Phase.RETURNING) and view.seat in view.deal.awaited


def received(view: View) -> Cards:
    """An Armut's cards, while their taker chooses what to give back."""
    return view.order.sort(view.offered) if is_handing_over(view) else ()


def on_offer(view: View) -> Cards:
    """The cards from which three are to be handed over: those received, and then the others."""
    return received(view) + view.order.sort(without(view.hand, received(view)))


def must_go(view: View) -> Places:
    """An Armut offers all its trumps."""
    is_offer = view.deal.phase is Phase.OFFERING
    return frozenset(place for place, card in enumerate(on_offer(view)) if is_offer and view.order.is_trump(card))


def to_places(scene: DokoScene, places: Places) -> ControlId:
    return _pick(scene, "-".join(["cards", *map(str, sorted(places))]))


def places_of(scene: DokoScene) -> Places:
    """Of the cards that have been picked to hand over."""
    view = scene.view
    if not is_handing_over(view):
        return frozenset()
    kind, *picked = _choice(scene).split("-")
    places = must_go(view) | {place for place in range(len(view.hand)) if kind == "cards" and str(place) in picked}
    return places if len(places) <= EXCHANGED else must_go(view)
