"""How a command gives up."""

from math import ceil
from typing import TYPE_CHECKING, NoReturn

import typer

if TYPE_CHECKING:
    from bot.settings import Settings


def fail(sentence: str) -> NoReturn:
    typer.echo(sentence, err=True)
    raise typer.Exit(1)


def settings_or_fail() -> "Settings":
    from bot.settings import BadSetting, load_settings

    try:
        return load_settings()
    except BadSetting as error:
        fail(str(error))


def passing_trouble(error: BaseException) -> str:
    """For a request to Discord that may well work the next time."""
    if wait := getattr(error, "retry_after", None):
        return f"Discord limits this bot's requests for now, so try again in {ceil(wait / 60) + 1} minutes."
    if status := getattr(error, "status", None):
        return f"Discord is having trouble (status {status}), so try again in a few minutes."
    return f"Discord could not be reached ({type(error).__name__}), so check the connection and try again."
