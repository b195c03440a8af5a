"""Ludo's rules, options and refusals, in words."""

from bot.games.contract import Section, Switch
from bot.wording import N_, Say
from engine.ludo.rules import Reason

OPTIONS = {
    "quick": Switch(N_("Quick game"), N_("two coins each, one already on its start")),
    "play_on": Switch(N_("Play on"), N_("after the winner, the others play for their places")),
}

REASONS: dict[str, str] = {
    Reason.GAME_OVER: N_("The game is over. Press Rematch for another."),
    Reason.NOT_YOUR_TURN: N_("It is not your turn. The die is yours when your yard lights up."),
    Reason.ROLL_FIRST: N_("That roll has been played. One roll moves one coin, so roll again first."),
    Reason.MOVE_FIRST: N_("You have rolled already. Pick a coin first."),
    Reason.CANNOT_MOVE: N_("That coin cannot move with this roll. Pick one of the marked coins."),
}


def sections(say: Say) -> list[Section]:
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
        Section(
            say("At the table"),
            say(
                "- **Roll** is on the board and on your panel. If only one move is possible, it plays itself.\n"
                "- On your panel, coins that can move glow, and a white coin shows where each would land.\n"
                "- With **Roll for me** you only make real choices. It is remembered for your next game.\n"
                "- **Quick game:** two coins each, one already on its start.\n"
                "- **Play on:** the others play for their places, instead of being ranked by how far they got."
            ),
        ),
    ]
