"""Changes to a server's saved rules, each inside one transaction."""

from typing import Any

from sqlmodel import Session

from bot.house_rules.offers import reserved_names
from bot.house_rules.words import Unplayable
from bot.interactions.refusal import Refusal
from bot.screen import ControlId, Form, Typed
from bot.wording import N_, Say, plain
from engine.game import Options
from storage import rule_sets
from storage.models import RuleSet
from storage.unreadable import installed

LONGEST_NAME = 40
MOST_SETS = 15
"""For each game. With its presets, they fill a menu."""


def name_form(control: ControlId, say: Say, name: str = "") -> Form:
    field = Typed("name", say("Name"), name, say("Everyone here can pick these rules by it."), LONGEST_NAME)
    return Form(say("Name these house rules"), control, [field])


def stored(session: Session, guild_id: int, set_id: int) -> RuleSet:
    row = session.get(RuleSet, set_id)
    if row is None or row.guild_id != guild_id:
        raise Refusal("Those house rules have been deleted. `/houserules` lists the others.")
    installed(row.game)
    return row


def add(session: Session, guild_id: int, game: str, name: str, options: Options) -> RuleSet:
    row = RuleSet(guild_id=guild_id, game=game, name="", options=_playable(game, options))
    if len(rule_sets.of_game(session, guild_id, game)) >= MOST_SETS:
        raise Refusal(
            "This server has {most} sets of house rules for that game, which is the limit. "
            "Delete one with `/houserules`.",
            most=MOST_SETS,
        )
    row.name = _free_name(session, row, name)
    session.add(row)
    session.flush()
    return row


def _playable(game: str, options: Options) -> dict[str, Any]:
    """Anyone may open a table with saved rules at any moment, so they never clash, not even between two taps."""
    rules = installed(game).house_rules
    if conflicts := rules.conflicts(options):
        raise Unplayable(game, conflicts, N_("Such rules cannot be saved. Change one of the two first."))
    return rules.restore(options)


def rename(session: Session, guild_id: int, set_id: int, name: str) -> RuleSet:
    row = stored(session, guild_id, set_id)
    row.name = _free_name(session, row, name)
    return row


def _free_name(session: Session, row: RuleSet, typed: str) -> str:
    name = " ".join(typed.split())
    if not _as_read(name) or len(name) > LONGEST_NAME:
        raise Refusal("House rules need a name of 1 to {most} characters. Please try again.", most=LONGEST_NAME)
    others = rule_sets.of_game(session, row.guild_id, row.game)
    taken = {_as_read(other.name) for other in others if other is not row} | reserved_names(row.game)
    if _as_read(name) in taken:
        raise Refusal("This game has rules called **{name}** already. Pick another name.", name=plain(name))
    return name


def _as_read(name: str) -> str:
    return "".join(filter(str.isprintable, name)).strip().casefold()


def change(session: Session, guild_id: int, set_id: int, changes: Options) -> RuleSet:
    row = stored(session, guild_id, set_id)
    row.options = _playable(row.game, {**row.options, **changes})
    return row


def set_default(session: Session, guild_id: int, set_id: int, wanted: bool) -> RuleSet:
    row = stored(session, guild_id, set_id)
    for other in rule_sets.of_game(session, guild_id, row.game) if wanted else ():
        other.is_default = False
    row.is_default = wanted
    return row


def delete(session: Session, guild_id: int, set_id: int) -> str:
    """Gives the game's key."""
    session.delete(row := stored(session, guild_id, set_id))
    return row.game
