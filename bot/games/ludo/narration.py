"""Ludo's turns, moves, events and result, in words."""

from collections.abc import Sequence

from bot.games.contract import Scene
from bot.games.dice import TUMBLING
from bot.games.ludo.signs import BADGES, rolled
from bot.wording import N_, Say
from engine.game import Seat, clockwise
from engine.ludo import events
from engine.ludo.actions import Action
from engine.ludo.german.track import GOAL, TRIES
from engine.ludo.state import Board, Hop, View
from engine.ludo.track import HOME, LAST_ON_RING, YARD, Colour, exposed

STEPS = {"roll": N_("{names} to roll"), "move": N_("{names} to move")}
COLOURS = {Colour.RED: N_("Red"), Colour.GREEN: N_("Green"), Colour.YELLOW: N_("Yellow"), Colour.BLUE: N_("Blue")}
PICKS = {"red": N_("🔴 Red"), "green": N_("🟩 Green"), "yellow": N_("🟡 Yellow"), "blue": N_("🔷 Blue")}


def plays(name: str, colour: Colour, say: Say) -> str:
    return say("{name} plays {colour}", name=name, colour=say(COLOURS[colour]))


def rolls_again(board: Board) -> bool:
    return board.last_roll is not None and board.last_roll[0] == board.turn


def rolls_by_itself(scene: Scene[Action, View], seat: Seat) -> bool:
    return seat in scene.taking_shortcut or seat in scene.computers


def advice(scene: Scene[Action, View]) -> str:
    say = scene.say
    board = scene.view.board
    colour = board.colours[scene.seat or 0]
    if scene.seat in board.finished:
        now = say("All your coins are home.")
    elif scene.seat != board.turn:
        return say(STEPS["move" if board.to_move else "roll"], names=scene.names[board.turn].text)
    elif board.to_move and board.last_roll:
        now = say("You rolled {die}: pick a coin.", die=rolled(board.last_roll[1]))
    elif rolls_by_itself(scene, board.turn):
        now = f"{say('Rolling for you')} {TUMBLING}"
    elif board.tries:
        now = say("Roll for a 6: try {number} of {most}.", number=board.tries + 1, most=TRIES)
    elif rolls_again(board):
        now = say("Roll again.")
    else:
        now = say("Your turn to roll, {colour}.", colour=say(COLOURS[colour]))
    return f"{BADGES[colour]} {now}"


def purpose(board: Board, hop: Hop, say: Say) -> str:
    """Short enough for two buttons abreast."""
    if hop.victim:
        return say("capture")
    if hop.origin == YARD:
        return say("come out")
    if hop.origin < board.home <= hop.target:
        return say("to the goal") if board.german else say("home")
    if hop.origin <= LAST_ON_RING < hop.target:
        return say("to the lane")
    if not board.german and hop.target <= LAST_ON_RING and not exposed(hop.target):
        return say("to a star")
    return say("move {count}", count=hop.target - hop.origin)


def tell(event: events.Event, say: Say, names: Sequence[str]) -> str | None:
    name = names[event.seat]
    match event:
        case events.Coloured(colour=Colour.RED):
            return say("{name} begins", name=name)
        case events.Coloured() | events.TurnBegan():
            return None  # every name bears its colour, and every turn opens with a roll
        case events.Rolled(wasted="third_six"):
            return say("{name} rolls a third 6: turn lost", name=name)
        case events.Rolled(die=die, wasted=None):
            return say("{name} rolls {die}", name=name, die=rolled(die))
        case events.Rolled(die=die):
            return say("{name} rolls {die} and cannot move", name=name, die=rolled(die))
        case events.Moved(origin=origin, target=target):
            if origin == YARD:
                return say("{name} brings a coin out", name=name)
            if target == HOME:
                return say("{name} brings a coin home 🏠", name=name)
            return say.plural("{name} moves {count} cell", "{name} moves {count} cells", target - origin, name=name)
        case events.ReachedGoal():
            return say("{name} reaches the goal 🏠", name=name)
        case events.Captured(victim=victim):
            return say("**{name} captures {victim}** 💥", name=name, victim=names[victim])
        case events.Finished(place=place):
            return (
                say("**{name} wins!** 🏆", name=name)
                if place == 1
                else say("**{name} finishes in place {place}**", name=name, place=place)
            )


def record(board: Board, seat: Seat, say: Say) -> str:
    steps = board.steps[seat]
    furthest = sum(GOAL[-len(steps) :]) if board.german else HOME * len(steps)
    left = 0 if seat in board.finished else furthest - sum(steps)
    progress = say.plural("{count} step short", "{count} steps short", left) if left else say("all home")
    return f"{progress} · {say.plural('{count} capture', '{count} captures', board.captures[seat])}"


def result(scene: Scene[Action, View]) -> tuple[str, list[str]]:
    say = scene.say
    board = scene.view.board
    details = [record(board, seat, say) for seat in clockwise(len(board.steps))]
    return say("{name} wins!", name=scene.names[board.finished[0]].text), details
