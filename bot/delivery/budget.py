"""Keeping channel requests under Discord's limit for the whole bot, with boards last in line."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Hashable

A_SECOND = 35
"""Discord allows 50. Requests that leave in different seconds can arrive in one, and should still be under 40."""
FOR_WHAT_CAN_WAIT = 0.93
AT_ONCE = 0.5
"""Beyond this share, turns are spaced evenly. Two bursts a second apart could arrive within one."""


class Budget:
    def __init__(self, share: float = 1.0) -> None:
        """`share` is this process's part of the bot."""
        self._most = max(1, int(A_SECOND * share))
        self._sent: deque[float] = deque()
        self._line = asyncio.Lock()
        self._waiting = 0
        self._next_turn = 0.0
        self._turns: set[Hashable] = set()
        self._queue: dict[Hashable, Callable[[], None]] = {}
        self._timer: asyncio.Handle | None = None

    async def spend(self) -> None:
        """For one request, which may go as soon as this returns."""
        self._waiting += 1
        try:
            async with self._line:
                while self._spent() >= self._most:  # noqa: ASYNC110  (it sleeps exactly until there is room)
                    await asyncio.sleep(self._until_room())
                self._sent.append(time.monotonic())
        finally:
            self._waiting -= 1

    def has_turn(self, key: Hashable, call_back: Callable[[], None]) -> bool:
        """Ask before making something that can wait. If not now, `call_back` says when to ask again.

        Nothing is queued but the key, so all that changes in the meantime becomes one request.
        """
        if key not in self._turns:
            if self._queue or not self._has_room():
                self._queue.setdefault(key, call_back)
                self._call_soon()
                return False
            self._give_turn(key)
        return True

    def end_turn(self, key: Hashable) -> None:
        """Once it has been made, or is not needed after all."""
        if key in self._turns:
            self._turns.discard(key)
            self._call_soon()

    def _spent(self) -> int:
        while self._sent and self._sent[0] <= time.monotonic() - 1:
            self._sent.popleft()
        return len(self._sent)

    def _until_room(self) -> float:
        return max(0.001, self._sent[0] + 1 - time.monotonic())

    def _has_room(self) -> bool:
        used = self._spent() + self._waiting
        if used + len(self._turns) < self._most * AT_ONCE:
            return True
        is_crowded = used >= self._most * FOR_WHAT_CAN_WAIT or len(self._turns) >= self._most * AT_ONCE
        return not is_crowded and time.monotonic() >= self._next_turn

    def _give_turn(self, key: Hashable) -> None:
        self._turns.add(key)
        gap = 1 / (self._most * FOR_WHAT_CAN_WAIT)
        self._next_turn = min(max(self._next_turn, time.monotonic() - gap), time.monotonic()) + gap

    def _call_soon(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_soon(self._call_next) if self._queue else None

    def _call_next(self) -> None:
        while self._queue and self._has_room():
            self._give_turn(key := next(iter(self._queue)))
            self._queue.pop(key)()
        until_next_turn = self._next_turn - time.monotonic()
        # With nothing sent, it is turns that fill the room, and the end of one calls again.
        if self._queue and (until_next_turn > 0 or self._spent()):
            wait = max(0.001, until_next_turn) if until_next_turn > 0 else self._until_room()
            self._timer = asyncio.get_running_loop().call_later(wait, self._call_next)
