"""Copies of an SQLite database, safe to take while the bot is running."""

import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

KEPT = 5
"""Of each kind."""
HOME = "home"
"""The fact by which `storage.restoring` tells a copy from the original."""


def read_only(file: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro", uri=True))


def copy(database: Path, target: Path, is_backup: bool = True) -> None:
    """One consistent moment in one file. A copy that fails leaves nothing behind."""
    draft = target.with_name(f"{target.name}.partial")
    try:
        draft.touch(0o600)
        with read_only(database) as source, closing(sqlite3.connect(draft)) as destination:
            source.backup(destination)
            destination.execute("PRAGMA journal_mode = DELETE")
            if is_backup and destination.execute("SELECT 1 FROM sqlite_master WHERE name = 'facts'").fetchone():
                destination.execute("INSERT OR REPLACE INTO facts (key, value) VALUES (?, 'backup')", [HOME])
                destination.commit()
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def keep_one(database: Path, kind: str, now: datetime) -> Path:
    """Copy into `backups` beside the database, and drop the oldest of that kind."""
    folder = database.with_name("backups")
    prefix = f"{database.stem}-{kind}-"
    folder.mkdir(exist_ok=True)
    copy(database, target := folder / f"{prefix}{now:%Y%m%d-%H%M%S}.db")
    for old in sorted(file for file in folder.iterdir() if file.name.startswith(prefix) and file.suffix == ".db")[
        :-KEPT
    ]:
        old.unlink()
    return target
