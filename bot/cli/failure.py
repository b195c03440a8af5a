"""How a command gives up."""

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
