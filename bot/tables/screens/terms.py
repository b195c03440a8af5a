"""The words for a table's settings."""

from bot.games import SCREENS, title_of
from bot.games.contract import Switch
from bot.tables.table import Closing
from bot.wording import N_, Say, plain
from engine.chance import fingerprint
from storage.models import Control, Pace, Status, TableRow

PACES = {
    Pace.LIVE: Switch(N_("Live"), N_("90 seconds for each decision")),
    Pace.RELAXED: Switch(N_("Relaxed"), N_("24 hours for each decision")),
}

PRACTICE = Switch(N_("Practice"), N_("unrated, and everyone has Hint"))

AWAY = {Control.AUTOPILOT: N_("autopilot"), Control.STAND_IN: N_("stand-in"), Control.LEFT: N_("left")}

CLOSINGS: dict[str | None, str] = {
    Closing.EMPTY: N_("The table closed because everyone left."),
    Closing.IDLE: N_("The table closed because nothing happened for a long time."),
    Closing.AGREED: N_("The players agreed to end the game early."),
    Closing.MANAGER: N_("A server manager ended the table."),
    Closing.BROKEN: N_("Sorry: this game ran into an error that I cannot get past, so the table closed."),
    Closing.NO_PLACE: N_("The table closed because it has no thread or channel to be played in."),
}


def title(row: TableRow, say: Say) -> str:
    """The table's name, and the game's where that does not give it away."""
    game = title_of(row.game, say) if row.game in SCREENS else plain(row.game)
    return plain(row.name) if game.casefold() in row.name.casefold() else f"{plain(row.name)} · {game}"


def explained(switch: Switch, say: Say) -> str:
    return f"**{say(switch.label)}**: {say(switch.meaning)}"


def proof(row: TableRow, say: Say) -> list[str]:
    """The seed's hash binds the table to its deal. The seed shows every card, so it waits for the end."""
    if row.seed is None or row.is_lesson:
        return []
    seed = [say("-# Seed {seed}", seed=row.seed)] * (row.status is Status.FINISHED)
    return [say("-# Seed hash {hash}", hash=fingerprint(row.seed)), *seed]


def closing(row: TableRow, say: Say) -> str:
    if row.is_lesson:
        return say("This lesson has ended. `/learn` begins it again.")
    if row.tournament_id:
        return say("{reason} The tournament's standings show who goes on.", reason=say(CLOSINGS[row.closed_because]))
    return say("{reason} `/play` opens a new one.", reason=say(CLOSINGS[row.closed_because]))
