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
        self.handlers: dict[str, Handler[Service]] = {}

    def on(self, kind: str) -> Callable[[Handler[Service]], Handler[Service]]:
        def register(handler: Handler[Service]) -> Handler[Service]:
            self.handlers[kind] = handler
            return handler

        return register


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
