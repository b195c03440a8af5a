"""How far chat has buried a message."""

from collections import deque
from collections.abc import Container

from cachetools import LRUCache

BURIED_UNDER = 8


class Chat:
    """The ids of the last few messages in each channel. No content is seen or kept."""

    def __init__(self) -> None:
        self._recent: LRUCache[int, deque[int]] = LRUCache(20_000)

    def note(self, channel_id: int, message_id: int) -> None:
        self._recent.setdefault(channel_id, deque(maxlen=BURIED_UNDER)).append(message_id)

    def since(self, channel_id: int, snowflake: int, apart_from: Container[int] = ()) -> int:
        return sum(
            message_id > snowflake and message_id not in apart_from for message_id in self._recent.get(channel_id, ())
        )
