"""A first game of Ludo: a quick one on the classic board, against one computer."""

from collections.abc import Iterator

from bot.games.contract import Scene
from bot.games.lesson import Lesson, Tip
from bot.games.ludo import narration
from bot.wording import N_
from engine.chance import seed_from
from engine.ludo.actions import Action, Move, Roll
from engine.ludo.state import View
from engine.ludo.track import HOME, LAST_ON_RING, SAFE, YARD
from render.ludo.pieces import LETTERS

ROLLS_BY_HAND = 10
"""After so many, the learner knows the die well enough to hear of the shortcut."""


ABOUT_THE_RACE = {
    "goal": N_("Bring both your coins once round the board and home to the middle, before the computer."),
    "again": N_("A 6, a capture and a coin reaching home each earn another roll."),
    "trail": N_("Dotted trails show the latest moves. When only one move is possible, it plays itself."),
    "exact": N_("Nobody can capture a coin in your lane. To get home it needs the exact number."),
}


def _before_a_roll(scene: Scene[Action, View]) -> Iterator[Tip[Action]]:
    say = scene.say
    board = scene.view.board
    matters = {
        "goal": True,
        "again": narration.rolls_again(board),
        "trail": board.last_hop is not None,
        "exact": any(LAST_ON_RING < step < HOME for step in board.steps[board.turn]),
    }
    for idea, text in ABOUT_THE_RACE.items():
        if matters[idea]:
            yield Tip(idea, f"{say(text)} {say('Press **Roll**.')}", Roll())
    if sum(board.faces[board.turn]) >= ROLLS_BY_HAND:
        text = say(
            "With **Roll for me** the die rolls by itself, and you only pick coins. Or press **Roll** as before."
        )
        yield Tip("shortcut", text, Roll())


def _in_place_of_rolls(scene: Scene[Action, View]) -> Iterator[Tip[Action]]:
    """Once the die rolls by itself, a choice is the only moment at which a tip can be read."""
    say = scene.say
    for idea, text in ABOUT_THE_RACE.items():
        yield Tip(idea, f"{say(text)} {say('Now pick a coin.')}")
    yield Tip(
        "shortcut", f"{say('Press **Roll for me** again whenever you want to roll by hand.')} {say('Now pick a coin.')}"
    )


def _before_a_choice(scene: Scene[Action, View]) -> Iterator[Tip[Action]]:
    say = scene.say
    hops = scene.view.board.distinct_hops()
    for hop in hops:
        if hop.victim:
            text = say(
                "Coin {letter} can land on the computer's coin. That sends it back to its yard! Press **{label}**.",
                letter=LETTERS[hop.coin.number],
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
        say("Each arrow shows where a coin would land. Pick a coin: press the button with its letter."),
    )
    for hop in hops:
        if hop.origin != YARD and hop.target in SAFE:
            text = say(
                "On a star a coin is safe: nobody can capture it there. Press **{label}**.", label=say("to a star")
            )
            yield Tip("star", text, Move(hop.coin.number))


def tips(scene: Scene[Action, View]) -> Iterator[Tip[Action]]:
    board = scene.view.board
    yield from _before_a_choice(scene) if board.to_move else _before_a_roll(scene)
    if board.to_move and narration.rolls_by_itself(scene, board.turn):
        yield from _in_place_of_rolls(scene)


LESSON = Lesson(
    seed=seed_from(6292),
    ideas=("goal", "trail", "six", "again", "pick", "star", "shortcut", "capture", "exact"),
    tips=tips,
    options={"quick": True},
)
