"""Showing everyone what someone is looking at in private."""

from collections.abc import Awaitable, Callable

from cachetools import TTLCache

from bot.interactions.access import require_permissions
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.screen import ControlId, Screen

SECONDS_BETWEEN_POSTS = 60


class Posting:
    def __init__(self) -> None:
        self._posted: TTLCache[tuple[int, ControlId], bool] = TTLCache(1_000, SECONDS_BETWEEN_POSTS)

    async def post(self, request: Request, control: ControlId, draw: Callable[[], Awaitable[Screen]]) -> None:
        """A second tap posts nothing."""
        require_permissions(request, anywhere=True)
        if not request.may_post:
            raise Refusal("You may not write in this channel, so I do not post here for you.")
        if (key := (request.channel_id, control)) in self._posted:
            return
        self._posted[key] = True
        try:
            await request.post(await draw())
        except Exception:
            self._posted.pop(key, None)
            raise
