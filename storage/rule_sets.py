"""The house rules that a server has saved."""

from sqlmodel import Session, select

from storage.models import RuleSet


def of_game(session: Session, guild_id: int, game: str) -> list[RuleSet]:
    """The default first, and then by name."""
    saved = session.exec(select(RuleSet).filter_by(guild_id=guild_id, game=game))
    return sorted(saved, key=lambda rules: (not rules.is_default, rules.name.casefold()))


def default(session: Session, guild_id: int, game: str) -> RuleSet | None:
    return session.exec(select(RuleSet).filter_by(guild_id=guild_id, game=game, is_default=True)).first()
