"""The words for a table's settings."""

from collections.abc import Iterable

from bot.games import SCREENS, title_of
from bot.games.contract import Switch
from bot.screen import Choice, ControlId, Menu
from bot.tables.table import Closing
from bot.wording import N_, Say, plain
from engine.chance import fingerprint
from engine.pairings import System
from storage import tournaments
from storage.models import Control, Pace, Remark, SeatRow, TableRow, TournamentRow

PACES = {
    Pace.FAST: Switch(N_("Fast"), N_("30 seconds for each decision")),
    Pace.LIVE: Switch(N_("Live"), N_("90 seconds for each decision")),
    Pace.CALM: Switch(N_("Calm"), N_("5 minutes for each decision")),
    Pace.SAME_DAY: Switch(N_("Same day"), N_("4 hours for each decision")),
    Pace.RELAXED: Switch(N_("Relaxed"), N_("24 hours for each decision")),
    Pace.LEISURELY: Switch(N_("Leisurely"), N_("3 days for each decision")),
    Pace.NO_CLOCK: Switch(N_("No clock"), N_("as long as anyone likes")),
}

PRACTICE = Switch(N_("Practice"), N_("unrated, and everyone has Hint"))

AWAY = {Control.AUTOPILOT: N_("autopilot"), Control.STAND_IN: N_("stand-in"), Control.LEFT: N_("left")}

REMARKS = {
    Remark.LEFT: N_("left"),
    Remark.RESIGNED: N_("resigned"),
    Remark.DROPPED: N_("dropped"),
    Remark.TIMED_OUT: N_("out of time"),
    Remark.CARRIED: N_("mostly the computer"),
}

CLOSINGS: dict[str | None, str] = {
    Closing.EMPTY: N_("The table closed because everyone left."),
    Closing.IDLE: N_("The table closed because nothing happened for a long time."),
    Closing.AGREED: N_("The players agreed to end the game early."),
    Closing.CONCEDED: N_("The game ended before it was played out."),
    Closing.MANAGER: N_("A server manager ended the table."),
    Closing.BROKEN: N_("Sorry: this game ran into an error that I cannot get past, so the table closed."),
    Closing.NO_PLACE: N_("The table closed because it has no thread or channel to be played in."),
}


def title(row: TableRow, say: Say) -> str:
    """The table's name, and the game's where that does not give it away."""
    game = title_of(row.game, say) if row.game in SCREENS else plain(row.game)
    return plain(row.name) if game.casefold() in row.name.casefold() else f"{plain(row.name)} · {game}"


def event_title(row: TournamentRow, say: Say) -> str:
    """Of a tournament, a league or a game night. It may be users' text."""
    if row.name or tournaments.is_night(row):
        return row.name or say("Game night")
    game = title_of(row.game, say) if row.game in SCREENS else row.game
    is_league = tournaments.plan_of(row).system is System.LEAGUE
    return say("{game} league", game=game) if is_league else say("{game} tournament", game=game)


def why_away(seat: SeatRow, say: Say) -> str | None:
    """Why the computer plays a person's seat."""
    why = REMARKS[seat.gave_up] if seat.gave_up else AWAY.get(seat.control)
    return why and say(why)


def explained(switch: Switch, say: Say) -> str:
    return f"**{say(switch.label)}**: {say(switch.meaning)}"


def pace_menu(control: ControlId, chosen: Pace, say: Say, offered: Iterable[Pace] = Pace) -> Menu:
    choices = [Choice(say(PACES[pace].label), pace, say(PACES[pace].meaning), pace is chosen) for pace in offered]
    return Menu(say("Pace"), control, choices)


def proof(row: TableRow, say: Say, with_seed: bool = False) -> list[str]:
    """The seed's hash binds the table to its deal. The seed shows every card, so it waits for the end."""
    if row.seed is None or row.is_lesson:
        return []
    seed = [say("-# Seed {seed}", seed=row.seed)] if with_seed else []
    return [say("-# Seed hash {hash}", hash=fingerprint(row.seed)), *seed]


def closing(row: TableRow, say: Say) -> str:
    if row.is_lesson:
        return say("This lesson has ended. `/learn` begins it again.")
    if row.tournament_id:
        return say(
            "{reason} What comes next is posted in {place}.",
            reason=say(CLOSINGS[row.closed_because]),
            place=f"<#{row.channel_id}>",
        )
    return say("{reason} `/play` opens a new one.", reason=say(CLOSINGS[row.closed_because]))
