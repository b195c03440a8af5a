"""Der Musikclub's rules, option and refusals, in words."""

from bot.games.contract import Section, Switch
from bot.wording import N_, Say
from engine.musikclub.rules import Reason

OPTIONS = {"music": Switch(N_("Music"), N_("full chords and the night's set are posted as audio"))}

REASONS: dict[str, str] = {
    Reason.GAME_OVER: N_("The club has closed. Press Rematch for another night."),
    Reason.PICKED_ALREADY: N_("Your crate is packed, and that is final. The night begins when all are."),
    Reason.STILL_PICKING: N_("Not every crate is packed yet. The night begins when all are."),
    Reason.NOT_YOUR_TURN: N_("Another DJ is at the decks. Wait for your dice."),
    Reason.NOT_HELD: N_("That record is not in your hand. Pick one that is."),
    Reason.NO_SUCH_DIE: N_("You have no such die left. Use the one that you have."),
    Reason.TOO_DEAR: N_("That die is lower than the record needs. Use a higher one, or another record."),
    Reason.OFF_KEY: N_("That note is not in the bar's chord. Pick a bar that has it."),
    Reason.TOO_QUIET: N_("The die in that slot is at least as high as yours. Pick another bar."),
}


def sections(say: Say) -> list[Section]:
    return [
        Section(
            say("The night"),
            say(
                "You are DJs who share one mix of four lines (soprano, alto, tenor, bass) and four bars, "
                "each with a chord. "
                "You **hold** a line if your dice in it add up to more than anyone else's, "
                "and that wins you the crowd.\n"
                "The night ends with the round in which someone reaches **14** crowd (11 for three DJs, 9 for four). "
                "The most crowd wins, and equals share. If nobody gets there in nine rounds, it is a stalemate.\n"
                "-# These are our own house rules, because the original rulebook is not available."
            ),
        ),
        Section(
            say("A turn"),
            say(
                "First, by itself:\n"
                "1. **Applause:** 1 crowd for each line that you hold.\n"
                "2. **Fade:** your dice in the mix go down by 1. A record whose die runs out is gone.\n"
                "3. You fill up to five records and roll two dice.\n\n"
                "Then **spin** a record with each die, or stop early. "
                "The die must show at least what the record needs. "
                "The record goes in its own line, in a bar whose chord has its note, "
                "on a free slot or over a lower die.\n"
                "Filling a bar's last free slot is a **full chord**: 1 crowd."
            ),
        ),
        Section(
            say("Sleeves"),
            say(
                "Your crate holds 16 plain records and two sleeves of your choice, each with four records.\n"
                "- **Swell** (1+): your other dice in its line go up by 2, to at most 6.\n"
                "- **Duck** (2+): other DJs' dice in its bar go down by 2.\n"
                "- **Loop** (4+): its die never fades.\n"
                "- **Drop** (6): you gain 1 crowd.\n"
                "**Listen** plays the mix as it stands. The higher a die, the louder its note."
            ),
        ),
    ]
