"""Ludo's rules, a page at a time."""

from dataclasses import replace
from functools import partial

from bot.games.contract import Illustrated, Section
from bot.pictures import Picture
from bot.screen import lines
from bot.wording import Say
from engine.game import Options, Seat
from engine.ludo.german.track import GOAL, GermanRules
from engine.ludo.state import Board, Coin, Hop
from engine.ludo.track import HOME, YARD, Colour
from render.ludo.diagrams import CAPTIONS, Label, draw_diagram

RED = Seat(0)
CAPTION = CAPTIONS[Colour.RED]


def _position(options: Options, red: tuple[int, ...], green: tuple[int, ...] = (), die: int = 0) -> Board:
    """Red has rolled `die`. Coins that are not named wait in their yard."""
    steps = tuple((*own, *[YARD] * 4)[: 2 if options["quick"] else 4] for own in (red, green))
    rules = GermanRules(options["three_tries"], options["must_capture"], options["no_jumping"])
    board = Board(
        (Colour.RED, Colour.GREEN), steps, False, RED, (), (), german=rules if options["board"] == "german" else None
    )
    return replace(board, last_roll=(RED, die), to_move=True) if die else board


def _picture(alt: str, board: Board, *labels: Label, tour: int = 0) -> Picture:
    way = Hop(Coin(RED, 0), 0, tour) if tour else None
    return Picture("rules.png", partial(draw_diagram, board, labels, way), alt)


def _begin(options: Options, say: Say) -> str:
    if options["quick"] or (options["board"] == "german" and not options["all_in_yard"]):
        return say("- One coin begins on your start, and any others wait in your yard.")
    return say("- All coins begin in your yard.")


def _play_on(options: Options, say: Say) -> str:
    return say("- After the winner, the others play on for their places.") if options["play_on"] else ""


def _tour(options: Options, say: Say) -> Picture:
    alt = say("Red's way leads from its yard onto its start, clockwise round the board, and up its own colour.")
    labels = [Label(say("Yard"), CAPTION), Label(say("Start"), (194, 322), (128, 394))]
    if options["board"] == "german":
        labels = [labels[0], Label(say("Start"), (194, 322), (96, 390)), Label(say("Goal"), (194, 690), (283, 526))]
        return _picture(alt, _position(options, (0,)), *labels, tour=GOAL[-1])
    labels += [Label(say("Lane"), (194, 690), (230, 526)), Label(say("Home"), (780, 690), (518, 514))]
    return _picture(alt, _position(options, (0,)), *labels, tour=HOME)


def classic(options: Options, say: Say) -> list[Section | Illustrated]:
    race = lines(
        say("Bring all your coins once round the board, up your lane and home. The first to do so wins."),
        _begin(options, say),
        _play_on(options, say),
    )
    moving = say(
        "- Roll, and move one coin the whole number. You must move if you can. Nothing blocks the way.\n"
        "- A **6** can bring a coin out onto your start.\n"
        "- Home needs the exact number."
    )
    capturing = say(
        "- Land on an opponent to **capture** that coin and send it back to its yard.\n"
        "- Cells with a **star** are safe, and any coins may share them. "
        "Elsewhere on the ring you cannot land on your own."
    )
    again = say(
        "- A 6, a capture and a coin reaching home each earn another roll, and they add up.\n"
        "- A third 6 in a row is not played and ends your turn.\n"
        "- If no coin can move, your turn ends at once, even on a 6, and rolls that you had earned are lost."
    )
    six = _picture(
        say("With a 6, Red can move one coin six cells or bring another out."),
        _position(options, (3, YARD), (4,), 6),
        Label(say("Move or come out"), CAPTION),
    )
    capture = _picture(
        say("With a 3, one red coin can capture a green one. Another can join a green coin on a star."),
        _position(options, (0, 18), (42, 8), 3),
        Label(say("Capture"), CAPTION),
        Label(say("Stars are safe"), CAPTIONS[Colour.GREEN]),
    )
    return [
        Illustrated(say("The race"), race, _tour(options, say)),
        Illustrated(say("Moving"), moving, six),
        Illustrated(say("Capturing"), capturing, capture),
        Section(say("Rolling again"), again),
        _at_the_table(say),
        _german_in_brief(options, say),
    ]


def german(options: Options, say: Say) -> list[Section | Illustrated]:
    race = lines(
        say("Bring all your coins once round the board and into your goal. The first to do so wins."),
        _begin(options, say),
        _play_on(options, say),
    )
    moving = lines(
        say(
            "- Roll, and move one coin the whole number. You must move if you can.\n"
            "- Land on an opponent to **capture** that coin and send it back to its yard. No cell is safe, "
            "and you cannot land on your own."
        ),
        say("- If you can capture, you must, unless a coin has to come out or leave the start.")
        if options["must_capture"]
        else say("- You need not capture."),
    )
    sixes = say(
        "- A **6** must bring a waiting coin onto your start. If your own stands there, that one moves the 6.\n"
        "- While coins wait, a coin on your start must move on first. If your own coin blocks it, move any other."
    )
    again = lines(
        say("- Only a 6 earns another roll: as often as it comes, and also if no coin could move."),
        say("- While no other number would move any of your coins, you get three tries for a 6.")
        * options["three_tries"],
    )
    goal = lines(
        say("- Each goal cell holds one coin, and needs the exact number."),
        say("- Coins in the goal cannot be jumped.")
        if options["no_jumping"]
        else say("- Coins in the goal may be jumped."),
    )
    capture = _picture(
        say("With a 3, a red coin can land on a green one and capture it."),
        _position(options, (1,), (34,), 3),
        Label(say("Capture"), CAPTION),
    )
    six = _picture(
        say("With a 6, Red must bring a coin out of its yard onto its start."),
        _position(options, (6,), (3,), 6),
        Label(say("A 6 must come out"), CAPTION),
    )
    arrival = _picture(
        say("With a 3, a red coin can reach the last free cell of its goal."),
        _position(options, (39, 43), (3,), 3),
        Label(say("The exact number"), CAPTION),
    )
    return [
        Illustrated(say("The race"), race, _tour(options, say)),
        Illustrated(say("Moving"), moving, capture),
        Illustrated(say("Sixes"), sixes, six),
        Section(say("Rolling again"), again),
        Illustrated(say("The goal"), goal, arrival),
        _at_the_table(say),
    ]


def _german_in_brief(options: Options, say: Say) -> Illustrated:
    text = say(
        "**House rules** offer this board instead. No cell is safe. A 6 must bring a coin out, "
        "and only a 6 earns another roll. Each goal cell holds one coin."
    )
    return Illustrated(say("German rules"), text, _tour({**options, "board": "german"}, say))


def _at_the_table(say: Say) -> Section:
    text = say(
        "- You can pick your colour in the lobby. Red begins, then green, yellow and blue.\n"
        "- Press **Roll**. If only one move is possible, it plays itself.\n"
        "- If you have a choice, each coin that can move shows the letter of its button, "
        "and an arrow to where it would land.\n"
        "- Dotted trails show the latest moves.\n"
        "- With **Roll for me** you only make real choices. It is remembered for your next game."
    )
    return Section(say("At the table"), text)
