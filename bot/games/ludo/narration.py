"""Ludo's position, moves, events and result, in words."""

from collections.abc import Sequence

from bot.games.contract import Scene
from bot.wording import N_, Say
from engine.game import Seat, clockwise
from engine.ludo import events
from engine.ludo.actions import Action
from engine.ludo.german.track import GOAL, TRIES
from engine.ludo.state import Board, Hop, View
from engine.ludo.track import HOME, LAST_ON_RING, YARD, Colour, exposed

STEPS = {"roll": N_("{names} to roll"), "move": N_("{names} to move")}
COLOURS = {Colour.RED: N_("Red"), Colour.GREEN: N_("Green"), Colour.YELLOW: N_("Yellow"), Colour.BLUE: N_("Blue")}
BADGES = {Colour.RED: "🔴", Colour.GREEN: "🟢", Colour.YELLOW: "🟡", Colour.BLUE: "🔵"}
PICKS = {"red": N_("🔴 Red"), "green": N_("🟢 Green"), "yellow": N_("🟡 Yellow"), "blue": N_("🔵 Blue")}


def plays(name: str, colour: Colour, say: Say) -> str:
    return say("{name} plays {colour}", name=name, colour=say(COLOURS[colour]))


def advice(scene: Scene[Action, View]) -> str:
    say, board = scene.say, scene.view.board
    colour = board.colours[scene.seat or 0]
    if scene.seat in board.finished:
        now = say("All your coins are home.")
    elif scene.seat != board.turn:
        now = say(STEPS["move" if board.to_move else "roll"], names=scene.names[board.turn].text)
    elif board.to_move and board.last_roll:
        now = say("You rolled {die}: pick a coin.", die=board.last_roll[1])
    elif board.tries:
        now = say("Roll for a 6: try {number} of {most}.", number=board.tries + 1, most=TRIES)
    else:
        now = say("Roll again.") if board.last_roll and board.last_roll[0] == board.turn else say("Your turn to roll.")
    return say("{badge} You are {colour} · {now}", badge=BADGES[colour], colour=say(COLOURS[colour]), now=now)


def purpose(board: Board, hop: Hop, say: Say) -> str:
    if hop.victim:
        what = say("capture {colour}", colour=say(COLOURS[board.colours[hop.victim.seat]]))
    elif board.german:
        what = _german_purpose(hop, say)
    elif hop.target == HOME:
        what = say("home")
    elif hop.origin == YARD:
        what = say("come out")
    elif hop.origin <= LAST_ON_RING < hop.target:
        what = say("into the lane")
    elif hop.target <= LAST_ON_RING and not exposed(hop.target):
        what = say("to a star")
    else:
        what = say("move {count}", count=hop.target - hop.origin)
    return say("Coin {number}: {what}", number=hop.coin.number + 1, what=what)


def _german_purpose(hop: Hop, say: Say) -> str:
    if hop.origin == YARD:
        return say("come out")
    if hop.target in GOAL:
        return say("on in the goal") if hop.origin in GOAL else say("into the goal")
    return say("move {count}", count=hop.target - hop.origin)


def tell(event: events.Event, say: Say, names: Sequence[str]) -> str:
    name = names[event.seat]
    match event:
        case events.Coloured(colour=colour):
            return plays(name, colour, say)
        case events.TurnBegan():
            return say("{name} is to play", name=name)
        case events.Rolled(wasted="third_six"):
            return say("{name} rolls a third 6 and loses the turn", name=name)
        case events.Rolled(die=die, wasted=wasted):
            return (
                say("{name} rolls {die} and cannot move", name=name, die=die)
                if wasted
                else say("{name} rolls {die}", name=name, die=die)
            )
        case events.Moved(_, coin, origin, target):
            if origin == YARD:
                return say("{name} brings coin {coin} out with a 6", name=name, coin=coin + 1)
            if target == HOME:
                return say(
                    "{name} brings coin {coin} home with a {die} 🏠", name=name, coin=coin + 1, die=target - origin
                )
            return say("{name} moves coin {coin} by {die}", name=name, coin=coin + 1, die=target - origin)
        case events.ReachedGoal(_, coin, die):
            return say("{name} brings coin {coin} into the goal with a {die} 🏠", name=name, coin=coin + 1, die=die)
        case events.Captured(_, coin, victim, victims_coin):
            return say(
                "**{name}'s coin {coin} captures {victim}'s coin {other}** 💥",
                name=name,
                coin=coin + 1,
                victim=names[victim],
                other=victims_coin + 1,
            )
        case events.Finished(place=place):
            return (
                say("**{name} wins!** 🏆", name=name)
                if place == 1
                else say("**{name} finishes in place {place}**", name=name, place=place)
            )


def _whereabouts(board: Board, seat: Seat, step: int, say: Say) -> str:
    if board.german and step in GOAL:
        return say("goal cell {number}", number=step - GOAL.start + 1)
    if step in (YARD, HOME):
        return say("yard") if step == YARD else say("at home")
    if step > LAST_ON_RING:
        return say("lane, {count} to go", count=HOME - step)
    where = say("cell {cell}, {count} to go", cell=board.cell(seat, step), count=board.home - step)
    return where if board.german or exposed(step) else f"★ {where}"


def alt_text(scene: Scene[Action, View]) -> str:
    say, board, parts = scene.say, scene.view.board, []
    for seat in board.order:
        colour = board.colours[seat]
        coins = "; ".join(
            f"{number}: {_whereabouts(board, seat, step, say)}" for number, step in enumerate(board.steps[seat], 1)
        )
        parts.append(f"{plays(scene.names[seat].bare, colour, say)}. {coins}.")
    if board.last_roll:
        parts.append(
            say("Last roll: {die} by {name}.", die=board.last_roll[1], name=scene.names[board.last_roll[0]].bare)
        )
    return " ".join(parts)


def result(scene: Scene[Action, View]) -> tuple[str, list[str]]:
    say, board, details = scene.say, scene.view.board, []
    for seat in clockwise(len(board.steps)):
        steps = board.steps[seat]
        furthest = sum(GOAL[-len(steps) :]) if board.german else HOME * len(steps)
        left = 0 if seat in board.finished else furthest - sum(steps)
        progress = say.plural("{count} step short", "{count} steps short", left) if left else say("all home")
        captures = say.plural("{count} capture", "{count} captures", board.captures[seat])
        faces = "  ".join(f"`{face}` ×{count}" for face, count in enumerate(board.faces[seat], 1))
        details.append(f"{progress} · {captures}\n-# 🎲 {faces}")
    return say("{name} wins!", name=scene.names[board.finished[0]].text), details
