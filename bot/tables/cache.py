"""The tables that are kept at hand, as last committed. One that is not costs several queries at each look."""

from collections.abc import MutableMapping

from bot.runtime.caches import while_in_use
from bot.tables.table import Table

MOST_LOOKED_AT = 128
MOST_IN_PLAY = 1_000
"""At a live pace, where the next move is seconds away."""


class TableCache:
    def __init__(self) -> None:
        self._looked_at: MutableMapping[int, Table] = while_in_use(MOST_LOOKED_AT)
        self._in_play: MutableMapping[int, Table] = while_in_use(MOST_IN_PLAY)

    def get(self, table_id: int) -> Table | None:
        try:
            return self._in_play[table_id]
        except KeyError:
            return self._looked_at.get(table_id)

    def put(self, table: Table) -> None:
        is_in_play = not table.row.pace.is_slow and table.row.ended_at is None
        kept, other = (self._in_play, self._looked_at) if is_in_play else (self._looked_at, self._in_play)
        kept[table.id] = table
        if table.id in other:
            del other[table.id]

    def drop(self, table_id: int) -> None:
        self._looked_at.pop(table_id, None)
        self._in_play.pop(table_id, None)

    def clear(self) -> None:
        self._looked_at.clear()
        self._in_play.clear()
