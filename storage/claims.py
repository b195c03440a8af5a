"""One process at a time for each shard of a PostgreSQL database.

The lock belongs to the one connection that writes. So a process that has lost the lock cannot write, and
every new connection has to win it again first.
"""

import secrets
from contextlib import suppress
from typing import Any

import psycopg

from storage.schema import MIGRATION_LOCK
from storage.shards import Shards

WAIT_SECONDS = 2
# If this machine vanishes, the server must notice soon, or its successor would be locked out for hours.
KEEPALIVES = {"idle": 20, "interval": 5, "count": 4}


class ShardClaim:
    def __init__(self, shards: Shards) -> None:
        self.taken: int | None = None
        """The shard that another process held at the last try."""
        self._shards = shards
        self._name = f"stammtisch {secrets.token_hex(6)}"

    def make(self, connection: psycopg.Connection[Any], _record: object) -> None:
        """For each new connection, before it is used."""
        self.taken = None
        connection.autocommit = True
        for setting, value in KEEPALIVES.items():
            connection.execute(f"SET tcp_keepalives_{setting} = {value}")
        with suppress(psycopg.errors.UndefinedObject):  # before PostgreSQL 14
            connection.execute("SET idle_session_timeout = 0")
        # After a break in the network, the server may still count our last connection as alive.
        connection.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = %s", [self._name]
        )
        connection.execute("SELECT set_config('application_name', %s, false)", [self._name])
        connection.execute(f"SET lock_timeout = '{WAIT_SECONDS}s'")
        for shard in self._shards.ids:
            try:
                connection.execute(f"SELECT pg_advisory_lock({MIGRATION_LOCK}, {shard})")
            except psycopg.errors.LockNotAvailable:
                self.taken = shard
                connection.close()
                raise
        connection.execute("RESET lock_timeout")
        connection.autocommit = False
