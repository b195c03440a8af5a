"""Who sits where in the picture, and what their plates say."""

from bot.games.doppelkopf.terms import ABSAGEN, SIDES, DokoScene
from bot.wording import N_
from engine.doppelkopf.ledger import ledger_of
from engine.doppelkopf.play.state import Phase
from engine.game import Seat, clockwise
from render.doppelkopf.table.parts import Place


def corners(scene: DokoScene) -> dict[Seat, int]:
    """For the four who play, clockwise from the viewer."""
    table = scene.view.table
    playing = [seat for seat in clockwise(table.seats, scene.seat or 0) if seat in table.deal.players]
    return {seat: corner for corner, seat in enumerate(playing)}


def places(scene: DokoScene) -> list[Place]:
    say = scene.say
    view = scene.view
    deal = scene.view.deal
    sitters = scene.sitters()
    sides = view.sides
    statuses = _statuses(scene)
    calls = {call.seat: call for call in deal.calls}
    owing = view.table.owing if deal.phase is Phase.RESERVING else ()
    found = []
    for seat in corners(scene):
        side, call = sides.get(seat), calls.get(seat)
        found.append(
            Place(
                sitters[seat],
                statuses[seat],
                is_awaited=seat in deal.awaited and deal.phase is not Phase.SCORED,
                side=side,
                tag=say(SIDES[side]) if side else say("owes a solo") * (seat in owing),
                call=say(ABSAGEN.get(call.level, N_("called"))) if call else "",
                has_schweinchen=seat == deal.schweinchen,
            )
        )
    return found


def _statuses(scene: DokoScene) -> dict[Seat, str]:
    """The points so far until the cards are played, and then the tricks."""
    say = scene.say
    deal = scene.view.deal
    if deal.phase in (Phase.PLAYING, Phase.SCORED):
        takers = [trick.taker for trick in deal.tricks]
        return {seat: say.plural("{count} trick", "{count} tricks", takers.count(seat)) for seat in deal.players}
    totals = ledger_of(scene.view.table.pad).totals
    declined = deal.armut.declined if deal.armut else ()
    return {seat: say("declines") if seat in declined else _points(scene, totals[seat]) for seat in deal.players}


def _points(scene: DokoScene, total: int) -> str:
    points = scene.say.number(total, "+0;-0" if total else "0")
    return scene.say.plural("{points} point", "{points} points", abs(total), points=points)
