"""From an interaction to its handler, and the one place where errors end up."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Generic, TypeVar

import discord

from bot.publishing import REQUEST_FAILED, describe
from bot.refusal import Refusal
from bot.request import Request
from bot.screen import ControlId, Screen

log = logging.getLogger(__name__)

Service = TypeVar("Service")
Handler = Callable[[Service, Request, ControlId], Awaitable[None]]

LAST_MOMENT_TO_ACKNOWLEDGE = 1.2


class Routes(Generic[Service]):
    """Handlers by the `kind` in a control's id. A kind that was ever posted must stay."""

    def __init__(self) -> None:
        self._handlers: dict[str, tuple[Handler[Service], bool]] = {}

    def on(self, kind: str, acknowledge: bool = True) -> Callable[[Handler[Service]], Handler[Service]]:
        """A handler that may open a form, or must act before it first waits, does its own acknowledging."""

        def register(handler: Handler[Service]) -> Handler[Service]:
            self._handlers[kind] = handler, acknowledge
            return handler

        return register

    def bound_to(self, service: Service) -> dict[str, Callable[[Request, ControlId], Awaitable[None]]]:
        async def handle(request: Request, control: ControlId) -> None:
            handler, acknowledge = self._handlers[control.kind]
            if acknowledge:
                await request.acknowledge()
            await handler(service, request, control)

        return dict.fromkeys(self._handlers, handle)


@asynccontextmanager
async def answering(interaction: discord.Interaction, about: object = None) -> AsyncIterator[Request]:
    """Whatever happens inside, the user gets an answer in time."""
    request = Request(interaction)
    watchdog = asyncio.create_task(_acknowledge_if_slow(request))
    try:
        yield request
        await request.acknowledge()
    except Refusal as refusal:
        await _last_word(request, refusal.screen(request.say))
    except Exception:
        reference = secrets.token_hex(4)
        log.exception("Error %s while answering %s", reference, about or "a command")
        say = request.say
        apology = say(
            "Sorry, something went wrong on my side. Please try again. "
            "If it keeps happening, give whoever hosts me this reference: `{reference}`",
            reference=reference,
        )
        await _last_word(request, Screen(apology))
    finally:
        watchdog.cancel()


async def _acknowledge_if_slow(request: Request) -> None:
    await asyncio.sleep(LAST_MOMENT_TO_ACKNOWLEDGE)
    with suppress(*REQUEST_FAILED):
        await asyncio.shield(request.acknowledge())


async def _last_word(request: Request, screen: Screen) -> None:
    try:
        await request.tell(screen)
    except REQUEST_FAILED as error:
        log.warning("An answer did not reach Discord: %s", describe(error))
