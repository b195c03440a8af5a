"""From an interaction to its handler, and the one place where errors end up."""

import asyncio
import inspect
import logging
import secrets
import time
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar

import discord
from sqlalchemy.exc import OperationalError

from bot.delivery.failures import INVALID_FORM, REQUEST_FAILED, describe
from bot.delivery.private import PrivateMessages
from bot.delivery.publisher import Publisher
from bot.delivery.reach import Reach
from bot.interactions.admission import Admission
from bot.interactions.names import Names
from bot.interactions.refusal import Refusal, suspension
from bot.interactions.request import Request
from bot.interactions.servers import Servers
from bot.runtime.health import Metrics
from bot.screen import ControlId, Screen
from storage.unreadable import Unreadable

log = logging.getLogger(__name__)

Handler = Callable[[Request, ControlId], Awaitable[None]]
Method = TypeVar("Method", bound=Callable[[Any, Request, ControlId], Awaitable[None]])

LAST_MOMENT_TO_ACKNOWLEDGE = 1.2


def click(kind: str, acknowledge: bool = True) -> Callable[[Method], Method]:
    """Marks the method that handles the controls of that kind. A kind that was ever posted must stay.

    A handler that may open a form, or must act before it first waits, does its own acknowledging.
    """

    def mark(method: Method) -> Method:
        vars(method)["click"] = kind, acknowledge
        return method

    return mark


class _Route(NamedTuple):
    handle: Handler
    acknowledge: bool
    subject: str


class Router:
    def __init__(
        self,
        admission: Admission,
        servers: Servers,
        names: Names,
        metrics: Metrics,
        private: PrivateMessages,
        reach: Reach,
        publisher: Publisher,
    ) -> None:
        self._admission = admission
        self._servers = servers
        self._metrics = metrics
        self._private = private
        self._reach = reach
        self._publisher = publisher
        self._names = names
        self._routes: dict[str, _Route] = {}
        self._acknowledging: set[asyncio.Task[None]] = set()

    def add(self, handlers: object, subject: str) -> None:
        """All methods that are marked with `click`. `subject` is what the number in their controls' ids stands for."""
        for _, method in inspect.getmembers(
            handlers, lambda member: inspect.ismethod(member) and hasattr(member, "click")
        ):
            kind, acknowledge = method.click
            if kind in self._routes:
                raise ValueError(f"Controls of the kind {kind!r} have two handlers.")
            self._routes[kind] = _Route(method, acknowledge, subject)

    def request_for(self, interaction: discord.Interaction) -> Request:
        return Request(interaction, self._private, self._reach)

    async def answer_click(self, interaction: discord.Interaction) -> None:
        control = ControlId.parse(str(dict(interaction.data or {}).get("custom_id")))
        if control is None or (route := self._routes.get(control.kind)) is None:
            await self.answer(interaction, "an unknown click", _refuse_unknown)
            return

        async def handle(request: Request) -> None:
            self._publisher.clicked(route.subject, control.owner)
            if route.acknowledge:
                await request.acknowledge()
            await route.handle(request, control)

        # The id's action stays out of the log, since it may name a card in someone's hand.
        await self.answer(
            interaction, f"a click on {control.kind} of {route.subject} {control.owner}", handle, route.subject
        )

    async def answer(
        self,
        interaction: discord.Interaction,
        about: str,
        handle: Callable[[Request], Awaitable[None]],
        subject: str = "",
    ) -> None:
        """Whatever happens in `handle`, the user gets an answer in time."""
        request = self.request_for(interaction)
        began = time.perf_counter()
        outcome = "done"
        watchdog = asyncio.get_running_loop().call_later(LAST_MOMENT_TO_ACKNOWLEDGE, self._acknowledge, request)
        try:
            with self._admission.admit(request.member.user_id):
                request.server = await self._servers.get(request.member.guild_id)
                await self._names.note(request.member)
                await handle(request)
                await request.acknowledge()
        except Exception as error:
            outcome = "refused" if isinstance(error, Refusal | Unreadable) else "failed"
            try:
                await request.tell(_explained(error, request, about, subject))
            except REQUEST_FAILED as failure:
                log.warning("An answer did not reach Discord: %s", describe(failure))
        finally:
            watchdog.cancel()
            self._metrics.answers.labels(outcome).observe(time.perf_counter() - began)

    def _acknowledge(self, request: Request) -> None:
        self._acknowledging.add(task := asyncio.create_task(request.acknowledge()))
        task.add_done_callback(self._acknowledging.discard)


def _explained(error: Exception, request: Request, about: str, subject: str) -> Screen:
    """To the user, and as far as it is the host's business in the log."""
    say = request.say
    if isinstance(error, Refusal):
        return error.screen(say)
    if isinstance(error, Unreadable):
        return suspension(error, say, is_table=subject == "table")
    if isinstance(error, OperationalError):
        log.error("The database refused %s: %s", about, error.orig)
        text = say(
            "I cannot save anything right now, because my database is locked, full or away. That changed nothing. "
            "Try again in a moment, and tell whoever hosts me if it lasts."
        )
        return Screen(text)
    if isinstance(error, REQUEST_FAILED):
        if isinstance(error, discord.HTTPException) and error.code == INVALID_FORM:
            log.error("Discord refused the answer to %s", about, exc_info=error)
        else:
            log.warning("The answer to %s did not get through: %s", about, describe(error))
        return Screen(say("Discord did not take my answer. Look whether your click counted, and try again if not."))
    reference = secrets.token_hex(4)
    log.error("Error %s while answering %s", reference, about, exc_info=error, extra={"reference": reference})
    apology = say(
        "Sorry, something went wrong on my side. Please try again. "
        "If it keeps happening, give whoever hosts me this reference: `{reference}`",
        reference=reference,
    )
    return Screen(apology)


async def _refuse_unknown(_request: Request) -> None:
    raise Refusal("I don't know this button. `/help` shows what I can do.")
