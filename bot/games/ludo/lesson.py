"""A first game of Ludo: a quick one on the classic board, against one computer."""

from collections.abc import Iterator

from bot.games.contract import Scene
from bot.games.lesson import Lesson, Tip
from bot.games.ludo import narration
from engine.chance import seed_from
from engine.ludo.actions import Action, Move, Roll
from engine.ludo.state import View
from engine.ludo.track import HOME, LAST_ON_RING, SAFE, YARD

ROLLS_BY_HAND = 10
"""After so many, the learner knows the die well enough to hear of the shortcut."""


def _before_a_roll(scene: Scene[Action, View]) -> Iterator[Tip[Action]]:
    say, board = scene.say, scene.view.board
    text = say(
        "Bring both your coins once round the board and home to the middle, before the computer. Press **Roll**."
    )
    yield Tip("goal", text, Roll())
    if narration.rolls_again(board):
        text = say("A 6, a capture and a coin reaching home each earn another roll. Press **Roll** again.")
        yield Tip("again", text, Roll())
    if board.last_hop:
        text = say("Dots show the latest moves. When only one move is possible, it plays itself. Press **Roll**.")
        yield Tip("trail", text, Roll())
    if any(LAST_ON_RING < step < HOME for step in board.steps[board.turn]):
        text = say("Nobody can capture a coin in your lane. To get home it needs the exact number. Press **Roll**.")
        yield Tip("exact", text, Roll())
    if sum(board.faces[board.turn]) >= ROLLS_BY_HAND and not narration.rolls_by_itself(scene):
        text = say(
            "With **Roll for me** the die rolls by itself, and you only pick coins. Or press **Roll** as before."
        )
        yield Tip("shortcut", text, Roll())


def _before_a_choice(scene: Scene[Action, View]) -> Iterator[Tip[Action]]:
    say, hops = scene.say, scene.view.board.distinct_hops()
    for hop in hops:
        if hop.victim:
            text = say(
                "Coin {number} can land on the computer's coin. That sends it back to its yard! Press **{label}**.",
                number=hop.coin.number + 1,
                label=say("capture"),
            )
            yield Tip("capture", text, Move(hop.coin.number))
    for hop in hops:
        if hop.origin == YARD:
            text = say(
                "Only a 6 brings a coin out of your yard. Two coins on the way give you a choice. Press **{label}**.",
                label=say("come out"),
            )
            yield Tip("six", text, Move(hop.coin.number))
    yield Tip(
        "pick",
        say("Each arrow shows where a coin would land. Pick a coin: press the button with its number."),
    )
    for hop in hops:
        if hop.origin != YARD and hop.target in SAFE:
            text = say(
                "On a star a coin is safe: nobody can capture it there. Press **{label}**.", label=say("to a star")
            )
            yield Tip("star", text, Move(hop.coin.number))


def tips(scene: Scene[Action, View]) -> Iterator[Tip[Action]]:
    return _before_a_choice(scene) if scene.view.board.to_move else _before_a_roll(scene)


LESSON = Lesson(
    seed=seed_from(6292),
    ideas=("goal", "trail", "six", "again", "pick", "star", "shortcut", "capture", "exact"),
    tips=tips,
    options={"quick": True},
)
