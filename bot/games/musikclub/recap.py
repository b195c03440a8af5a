"""The computer's turn in a lesson, in one line."""

from bot.games.musikclub.forecast import ClubScene
from bot.games.musikclub.narration import VOICES
from engine.musikclub.events import Applause, Played, Rolled
from engine.musikclub.mix import holders
from engine.musikclub.records import Sleeve, Voice


def wordings(scene: ClubScene) -> list[str]:
    """The fullest first, and none if the learner has moved since."""
    say = scene.say
    club = scene.view.club
    turn = [
        event for _, event in scene.news() if isinstance(event, Applause | Played | Rolled) and event.seat != scene.seat
    ]
    if not turn:
        return []
    plays = [event for event in turn if isinstance(event, Played)]
    lines = sum(len(event.lines) for event in turn if isinstance(event, Applause))
    chords = sum(play.full_chord for play in plays)
    drops = sum(play.record.sleeve is Sleeve.DROP for play in plays)
    sources = [
        (lines, say.plural("+{count} crowd for a line", "+{count} crowd for lines", lines)),
        (chords, say.plural("+{count} for a full bar", "+{count} for full bars", chords)),
        (drops, say.plural("+{count} for a Drop", "+{count} for Drops", drops)),
    ]
    won = [words for count, words in sources if count]
    holding = holders(club.mix, club.seats)
    held = [say(VOICES[voice]) for voice in Voice if voice in holding and holding[voice][0] != scene.seat]
    standing = say("now holds {lines}", lines=say.all_of(held)) if held else say("holds no line")
    if not won:
        return [say("The computer {standing}.", standing=standing)]
    total = say("+{count} crowd", count=lines + chords + drops)
    by_length = [*won, standing], [total, standing], won, [total]
    return [say("Computer: {news}", news=", ".join(parts)) for parts in by_length]
