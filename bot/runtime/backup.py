"""The daily backup."""

import asyncio
import logging
import sqlite3
from datetime import datetime, timedelta

import discord
from sqlalchemy.exc import OperationalError

from bot.runtime.workers import Workers
from storage import backups, facts

log = logging.getLogger(__name__)

EVERY = timedelta(days=1)


class DailyBackup:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._timer: asyncio.TimerHandle | None = None

    async def run(self) -> None:
        """Make one if it is due, and come back when the next is. PostgreSQL has tools of its own."""
        file = self._workers.database.file
        now = discord.utils.utcnow()
        if file is None:
            return
        last = now
        try:
            noted = await self._workers.read(facts.get, "backed_up")
            if noted and now - datetime.fromisoformat(noted) < EVERY:
                last = datetime.fromisoformat(noted)
            else:
                if noted:  # a new database has nothing to lose yet
                    log.info(
                        "Made the backup %s.", await self._workers.on_slow_thread(backups.keep_one, file, "daily", now)
                    )
                await self._workers.write(facts.put, "backed_up", now.isoformat())
        except (OSError, sqlite3.Error, OperationalError) as error:
            log.error("The daily backup failed: %s", error)
        wait = (last + EVERY - now).total_seconds()
        self._timer = asyncio.get_running_loop().call_later(wait, lambda: self._workers.spawn(self.run()))

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
