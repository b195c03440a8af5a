"""Der Musikclub's rules, option and refusals, in words."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.games.contract import Illustrated, Section, Switch
from bot.games.musikclub import captions
from bot.pictures import Picture
from bot.wording import N_, Say
from engine.game import Seat
from engine.musikclub.mix import Mix, Playing, faded
from engine.musikclub.records import BY_CODE, LAST_ROUND, PROGRESSIONS, TARGETS, Voice
from engine.musikclub.rules import Reason
from engine.musikclub.state import Club, Crowd
from render.musikclub import examples
from render.musikclub.examples import Step
from render.musikclub.words import Words
from render.seats import MARKS, Sitter

OPTIONS = {
    "music": Switch(
        N_("Music"), N_("one message above the board plays the latest full chord, and then the whole night")
    )
}

REASONS: dict[str, str] = {
    Reason.GAME_OVER: N_("The club has closed. Press Rematch for another night."),
    Reason.PICKED_ALREADY: N_("Your crate is packed, and that is final. The night begins when all are."),
    Reason.STILL_PICKING: N_("Not every crate is packed yet. The night begins when all are."),
    Reason.NOT_YOUR_TURN: N_("Another DJ is at the decks. Only they can play now."),
    Reason.NOT_HELD: N_("That record is not in your hand. Pick one that is."),
    Reason.NO_SUCH_DIE: N_("You have no such die left. Use one that you have."),
    Reason.TOO_DEAR: N_("That die is lower than the record needs. Pick another die or record."),
    Reason.OFF_KEY: N_("That bar does not list the record's note. Pick one that does."),
    Reason.TOO_QUIET: N_("The die in that slot is at least as high as yours. Only a higher die covers it."),
}

SITTERS = [Sitter("Mia", MARKS[0]), Sitter("Tom", MARKS[1])]
MIA, TOM = Seat(0), Seat(1)
CHORDS = PROGRESSIONS[0]


def _mix(*records: tuple[str, int, Seat, int]) -> Mix:
    return tuple(Playing(BY_CODE[code], bar, owner, die) for code, bar, owner, die in records)


def _pictured(title: str, text: str, draw: Callable[[], bytes], alt: str) -> Illustrated:
    return Illustrated(title, text, Picture("rules.png", draw, alt))


def sections(say: Say) -> list[Section | Illustrated]:
    words = captions.words(say, TARGETS[len(SITTERS)])
    return [*(page(say, words) for page in (_goal, _lines, _turn, _records, _full_chord, _sleeves)), _end(say)]


def _goal(say: Say, words: Words) -> Illustrated:
    text = say(
        "You are rival DJs, and **the biggest crowd wins**. You take turns to play records, each with a die on it, "
        "into one shared mix. There are three ways to win crowd:\n"
        "- **Hold a line:** 1 as your turn starts\n"
        "- **Fill a bar:** 1 at once\n"
        "- **Play a Drop record:** 1 at once\n"
        "The goal is 14 crowd (11 for three DJs, 9 for four)."
    )
    when = say("Round {round} (max. {last})", round=5, last=LAST_ROUND)
    draw = partial(examples.draw_crowds, words, SITTERS, when, (9, 6), TARGETS[len(SITTERS)])
    return _pictured(say("Goal"), text, draw, say("Mia has 9 crowd and Tom 6."))


def _lines(say: Say, words: Words) -> Illustrated:
    text = say(
        "The mix has four **lines** (rows) and four **bars** (columns).\n"
        "You **hold** a line if your dice in it add up to more than any other DJ's. In a tie nobody holds it.\n"
        "As your turn starts, each line that you hold wins you 1 crowd."
    )
    mix = _mix(("sC", 0, MIA, 5), ("sD", 1, TOM, 4), ("sE", 2, MIA, 2), ("aE", 0, TOM, 3), ("aA", 3, MIA, 3))
    steps = [
        Step(say("Mia's 5 + 2 beats Tom's 4"), mix, [Voice.SOPRANO]),
        Step(say("3 against 3 is a tie"), mix, [Voice.ALTO]),
    ]
    return _stepwise(say("Lines"), text, words, steps)


def _turn(say: Say, words: Words) -> Illustrated:
    text = say(
        "First, by itself:\n"
        "1. Each line that you hold wins you 1 crowd.\n"
        "2. Your dice in the mix **fade** by 1. At 0, the record is gone.\n"
        "3. You refill to five records and roll two dice.\n"
        "Then play one record with each die, in either order, or end your turn early."
    )
    mix = _mix(("bC", 0, MIA, 5), ("bG", 1, TOM, 3), ("bA", 2, MIA, 1))
    steps = [
        Step(say("Mia holds Bass: +1 crowd"), mix, [Voice.BASS]),
        Step(say("Then her dice fade by 1"), faded(mix, MIA), [Voice.BASS]),
    ]
    return _stepwise(say("A turn"), text, words, steps)


def _records(say: Say, words: Words) -> Illustrated:
    text = say(
        "A record goes in **its own line**, in a bar that lists **its note**. "
        "Your die must show at least the record's number, and stays on it.\n"
        "The slot must be free or hold a **lower die**, even your own. A covered record leaves the game."
    )
    record = BY_CODE["tE"]
    mix = _mix(("tC", 0, TOM, 2), ("tA", 3, TOM, 1))
    club = Club(CHORDS, MIA, MIA, (Crowd(), Crowd()), (), ((), ()), dice=(2, 5), mix=mix)
    draw = partial(examples.draw_choice, words, SITTERS, club, record, captions.prospects(club, record, say))
    alt = say("Tenor E fits bars 1 and 3. In bar 1 lies a 2, which a 5 can cover and a 2 cannot.")
    return _pictured(say("Records"), text, draw, alt)


def _full_chord(say: Say, words: Words) -> Illustrated:
    text = say(
        "Fill the last free slot of a bar for a **full chord**: 1 crowd at once, whoever owns the other three records. "
        "Covering a record does not count.\n"
        "**Listen** plays the mix. The higher a die, the louder its note."
    )
    mix = _mix(("sG", 1, TOM, 4), ("aB", 1, MIA, 2), ("bG", 1, TOM, 5), ("aA", 3, MIA, 3))
    return _stepwise(say("Full chord"), text, words, [Step(say("A Tenor in bar 2 wins 1 crowd"), mix, list(Voice))])


def _sleeves(say: Say, words: Words) -> Illustrated:
    text = say(
        "Your crate holds 16 plain records. Before the night you secretly add two **sleeves**, "
        "each with four special records: one for each line.\n"
        "A full chord counts before a sleeve's effect. A Loop can still be covered, or lowered by a Duck."
    )
    return _pictured(say("Sleeves"), text, partial(examples.draw_sleeves, words), captions.sleeves_in_words(words))


def _end(say: Say) -> Section:
    text = say(
        "The round in which someone reaches the goal is the **last**. It is played to its end, "
        "so everyone has had equally many turns. Then the biggest crowd wins, and equal crowds share the win.\n"
        "If nobody has reached the goal after round 9, the club closes and nobody wins: a **stalemate**.\n"
        "-# These are our own house rules, because the original rulebook is not available."
    )
    return Section(say("The end"), text)


def _stepwise(title: str, text: str, words: Words, steps: Sequence[Step]) -> Illustrated:
    draw = partial(examples.draw_steps, words, SITTERS, CHORDS, steps)
    return _pictured(title, text, draw, " ".join(f"{step.caption}." for step in steps))
