"""Ludo's options and refusals, in words."""

from bot.games.contract import OneOf, Switch
from bot.wording import N_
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
    Reason.CANNOT_MOVE: N_("That coin cannot move with this roll. Pick one of the lettered coins."),
}
