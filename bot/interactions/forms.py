"""Forms that were refused, kept so that nobody has to fill one in twice."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from cachetools import LRUCache

from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.screen import ControlId
from bot.wording import N_


class RefusedForms:
    def __init__(self) -> None:
        self._answers: LRUCache[tuple[int, str, int], dict[str, list[str]]] = LRUCache(1_000)

    @asynccontextmanager
    async def keeping_answers(self, request: Request, opens: ControlId) -> AsyncIterator[None]:
        """If the form is refused, offer to open it again as it was filled in. `opens` is the id that opens it."""
        try:
            yield
        except Refusal as refusal:
            self._answers[request.member.user_id, opens.kind, opens.owner] = request.answers
            refusal.offers = [*refusal.offers, (N_("Back to the form"), opens._replace(action="again"))]
            raise

    def kept_answers(self, request: Request, control: ControlId) -> dict[str, list[str]]:
        kept = self._answers.get((request.member.user_id, control.kind, control.owner), {})
        return kept if control.action == "again" else {}
