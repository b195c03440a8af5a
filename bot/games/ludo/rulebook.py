"""Ludo's rules, options and refusals, in words."""

from bot.games.contract import OneOf, Section, Switch
from bot.screen import lines
from bot.wording import N_, Say
from engine.game import Options
from engine.ludo.rules import Reason

OPTIONS: dict[str, Switch | OneOf] = {
    "board": OneOf(
        N_("Board"),
        {
            "classic": Switch(N_("Classic board"), N_("52 cells, safe stars, and more rolls for captures")),
            "german": Switch(N_("German rules"), N_("40 cells, none of them safe, and a 6 must bring a coin out")),
        },
    ),
    "quick": Switch(N_("Quick game"), N_("two coins each, one already on its start")),
    "play_on": Switch(N_("Play on"), N_("after the winner, the others play for their places")),
    "three_tries": Switch(N_("Three tries"), N_("three rolls for a 6 while no other number would move a coin")),
    "all_in_yard": Switch(N_("All in the yard"), N_("no coin begins on the start")),
    "must_capture": Switch(N_("Must capture"), N_("whoever can capture must")),
    "no_jumping": Switch(N_("No jumping"), N_("coins in the goal cannot be jumped")),
}

PRESETS = {
    "quick": Switch(N_("Quick game"), N_("Two coins each, on the classic board")),
    "german": Switch(N_("German rules"), N_("The board of 40 cells, as German families play it")),
    "strict": Switch(
        N_("Strict German rules"), N_("All begin in the yard, captures are a must, and the goal allows no jumping")
    ),
}

REASONS: dict[str, str] = {
    Reason.GAME_OVER: N_("The game is over. Press Rematch for another."),
    Reason.NOT_YOUR_TURN: N_("It is not your turn. The die is yours when your yard lights up."),
    Reason.ROLL_FIRST: N_("That roll has been played. One roll moves one coin, so roll again first."),
    Reason.MOVE_FIRST: N_("You have rolled already. Pick a coin first."),
    Reason.CANNOT_MOVE: N_("That coin cannot move with this roll. Pick one of the marked coins."),
}


def classic(say: Say) -> list[Section]:
    return [
        Section(
            say("The race"),
            say(
                "Bring all your coins from your yard once round the board, up your lane and home. "
                "The first to do so wins.\n"
                "- Roll, and move one coin the whole number. You must move if you can.\n"
                "- A **6** can bring a coin out onto your start.\n"
                "- Land on an opponent to **capture** that coin and send it back to its yard.\n"
                "- Cells with a **star** are safe, and any coins may share them. "
                "Elsewhere on the ring you cannot land on your own.\n"
                "- Nothing blocks the way. Home needs the exact number."
            ),
        ),
        Section(
            say("Rolling again"),
            say(
                "- A 6, a capture and a coin reaching home each earn another roll, and they add up.\n"
                "- A third 6 in a row is not played and ends your turn.\n"
                "- If no coin can move, your turn ends at once, even on a 6, and rolls that you had earned are lost."
            ),
        ),
    ]


def german(options: Options, say: Say) -> list[Section]:
    begins_outside = options["quick"] or not options["all_in_yard"]
    race = lines(
        say("Bring all your coins once round the board and into your goal. The first to do so wins."),
        say("- One coin begins on your start, and any others wait in your yard.")
        if begins_outside
        else say("- All coins begin in your yard."),
        say(
            "- Roll, and move one coin the whole number. You must move if you can.\n"
            "- Land on an opponent to **capture** that coin and send it back to its yard. No cell is safe, "
            "and you cannot land on your own."
        ),
        say("- If you can capture, you must, unless a coin has to come out or leave the start.")
        if options["must_capture"]
        else say("- You need not capture."),
        say("- Each goal cell holds one coin, and needs the exact number."),
        say("- Coins in the goal cannot be jumped.")
        if options["no_jumping"]
        else say("- Coins in the goal may be jumped."),
        say("- After the winner, the others play on for their places.") * options["play_on"],
    )
    sixes = lines(
        say(
            "- A **6** must bring a waiting coin onto your start. If your own stands there, that one moves the 6.\n"
            "- While coins wait, a coin on your start must move on first. If your own coin blocks it, move any other.\n"
            "- Only a 6 earns another roll: as often as it comes, and also if no coin could move."
        ),
        say("- While no other number would move any of your coins, you get three tries for a 6.")
        * options["three_tries"],
    )
    return [Section(say("The race"), race), Section(say("Sixes"), sixes)]


def german_in_brief(say: Say) -> Section:
    text = say(
        "Under **House rules**, a table can take the German board instead.\n"
        "- It has 40 cells. None is safe, and none holds two coins. One coin begins on your start.\n"
        "- A 6 must bring a waiting coin out, and while coins wait, the start must be cleared first.\n"
        "- Only a 6 earns another roll, with no limit.\n"
        "- Each of your four goal cells holds one coin, and needs the exact number."
    )
    return Section(say("German rules"), text)


def at_the_table(say: Say) -> Section:
    text = say(
        "- You can pick your colour in the lobby. Red begins, then green, yellow and blue.\n"
        "- **Roll** is on the board and on your panel. If only one move is possible, it plays itself.\n"
        "- On your panel, coins that can move glow, and a white coin shows where each would land.\n"
        "- With **Roll for me** you only make real choices. It is remembered for your next game."
    )
    return Section(say("At the table"), text)
