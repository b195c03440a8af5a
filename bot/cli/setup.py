"""`stammtisch setup`."""

import base64
import re
from pathlib import Path

import typer

from bot.cli.failure import fail

STEPS = """\
Your bot needs an account of its own at Discord. This takes about two minutes.

  1. Open https://discord.com/developers/applications and log in as usual.
  2. Press "New Application", name it (Stammtisch, say) and press "Create".
  3. Choose "Bot" on the left. Leave the "Privileged Gateway Intents" off.
  4. Press "Reset Token", confirm, and press "Copy".

The token is the bot's password, so show it to nobody.
Paste it here and press Enter. You will not see it as you paste.
"""


def application_id(token: str) -> int | None:
    """A bot token has three parts, and the first is the application's id in base64."""
    if not re.fullmatch(r"[\w-]+\.[\w-]+\.[\w-]+", token, re.ASCII):
        return None
    try:
        return int(base64.urlsafe_b64decode(token.partition(".")[0] + "=="))
    except ValueError:
        return None


def setup() -> None:
    """Create the bot's Discord account step by step, and save its token in .env."""
    from bot.interactions.access import invite_link
    from bot.settings import ENV_FILE, BadSetting, read_env_text, tidy_token

    try:
        others = re.sub(r"(?im)^[ \t]*(export +)?DISCORD_TOKEN[ \t]*=.*\n", "", read_env_text(ENV_FILE))
    except BadSetting as error:
        fail(str(error))
    typer.echo(STEPS)
    while True:
        try:
            token = tidy_token(typer.prompt("Token", hide_input=True))
        except ValueError:
            token = ""
        if application := application_id(token):
            break
        typer.echo('That is not a bot token. It is on the "Bot" page, is about 70 characters long and has two dots.')
    try:
        _write_privately(ENV_FILE, f"DISCORD_TOKEN={token}\n{others}")
    except OSError as error:
        fail(f"{ENV_FILE.absolute()} cannot be written ({error.strerror}).")
    typer.echo(
        f"\nSaved in {ENV_FILE.absolute()}. Two steps are left:\n\n"
        f"  5. Open this link and pick your server:\n     {invite_link(application)}\n"
        "  6. Start the bot with `make run` or `stammtisch run`, and type /play in your server."
    )


def _write_privately(file: Path, text: str) -> None:
    """Readable by its owner only, and never half written."""
    draft = file.with_name(f"{file.name}.new")
    draft.touch(0o600)
    draft.write_text(text, encoding="utf-8")
    draft.replace(file)
