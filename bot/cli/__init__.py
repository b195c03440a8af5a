"""The `stammtisch` command. Each subcommand imports what it needs when it runs, so `--help` is quick."""

import sys
from io import TextIOWrapper

import typer

from bot.cli import arena, backup, copy_db, doctor, doko, hosting, report, setup, texts, verify

app = typer.Typer(
    help="A Discord bot for table games.", no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
)


@app.callback()
def _print_any_name() -> None:
    if isinstance(sys.stdout, TextIOWrapper):  # a terminal may lack a letter of someone's name
        sys.stdout.reconfigure(errors="replace")


app.command()(hosting.run)
app.command()(setup.setup)
app.command()(hosting.demo)
app.command()(doctor.doctor)
app.command()(report.report)
app.command()(backup.backup)
app.command()(copy_db.copy_db)
app.command()(verify.verify)
app.command()(arena.arena)
app.command()(texts.texts)
app.add_typer(doko.app, name="doko")
