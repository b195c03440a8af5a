"""Why an entry is refused, in words."""

from collections.abc import Mapping

from bot.games.contract import Name
from bot.interactions.refusal import Refusal
from bot.wording import N_
from engine.doppelkopf.entries import BadEntry, Fault

FAULTS = {
    Fault.WINNERS: N_("A round needs two winners, or one or three in a solo."),
    Fault.SOLO_WITH_TWO: N_("A solo has one winner, or three if it was lost. For two winners, leave Solo off."),
    Fault.KIND: N_("A Hochzeit or an Armut is two against two, and a solo one against three. Check the kind of game."),
    Fault.SITS_OUT: N_(
        "**{name}** sits this round out. If that is wrong, press **Enter round** and correct it under **More**."
    ),
    Fault.NOT_FOUR: N_("Exactly four play a round. Pick them under **More**, **Dealer**."),
    Fault.NEGATIVE: N_("Points cannot be negative. Name the side that gains them as the winners."),
    Fault.ABSURD: N_(
        "That is more than {number} points, which no game gives. Enter them before Bock, and for a solo not tripled."
    ),
    Fault.RE_PLAYERS: N_("Re is two of the four who play, or one in a solo. Tap who was Re."),
    Fault.IMPOSSIBLE: N_(
        "The cards cannot give those special points: there are two Füchse and one Karlchen, each takes a trick, "
        "and a Doppelkopf takes 40 eyes."
    ),
    Fault.NO_BOCK: N_("This pad is set to No Bock. Change that under **More**, **Settings**, or leave Bock off."),
    Fault.TOO_MUCH_BOCK: N_("That would stack Bock beyond ×{number}, which is the limit. Leave Bock off."),
    Fault.UNEVEN: N_("{number} players cannot share that evenly. Give a multiple of {number}."),
    Fault.NOT_ZERO: N_(
        "Those points total {number}, and a row must total zero. What one player loses, the others gain."
    ),
    Fault.EMPTY: N_("That row has no points in it. Put a number after at least two names."),
    Fault.GONE: N_("That round has been deleted. The sheet's **Undo** brings it back."),
    Fault.FULL: N_("A pad holds {number} rows, and this one is full. Finish it and start another."),
    Fault.TABLE_SIZE: N_("That is {number} players, and a table seats 4 to 7."),
    Fault.TOO_MANY_COLUMNS: N_(
        "A pad holds {number} players, counting those who have left. Finish it and start another."
    ),
}


def refusal_of(bad: BadEntry, names: Mapping[int, Name]) -> Refusal:
    return Refusal(
        FAULTS[bad.fault],
        number=bad.number,
        name=names[bad.player].text if bad.player in names and bad.player is not None else "?",
    )
