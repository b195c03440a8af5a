"""Who and what gets in: a limit on clicks, and nothing new once the bot is stopping."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager

from cachetools import LRUCache

from bot.interactions.refusal import Refusal

CLICKS_A_MINUTE = 600


class Admission:
    def __init__(self) -> None:
        self.closing = False
        self.inside: set[asyncio.Future[None]] = set()
        """One for each request that is being answered."""
        self._allowance: LRUCache[int, tuple[float, float]] = LRUCache(10_000)

    @contextmanager
    def admit(self, user_id: int) -> Iterator[None]:
        if self.closing:
            raise Refusal("I am restarting, so that click did nothing. Nothing is lost: try again in a moment.")
        now = time.perf_counter()
        left, then = self._allowance.get(user_id, (CLICKS_A_MINUTE, now))
        left = min(CLICKS_A_MINUTE, left + (now - then) * CLICKS_A_MINUTE / 60)
        if left < 1:
            raise Refusal(
                "That is more than {most} clicks a minute, so this one did nothing. Wait a moment.",
                most=CLICKS_A_MINUTE,
            )
        self._allowance[user_id] = left - 1, now
        self.inside.add(visit := asyncio.get_running_loop().create_future())
        try:
            yield
        finally:
            self.inside.discard(visit)
            visit.set_result(None)
