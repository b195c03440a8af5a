"""From an interaction to its handler, and the one place where errors end up."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Generic, NamedTuple, Protocol, TypeVar, cast

import discord
from sqlalchemy.exc import OperationalError

from bot.door import Door
from bot.health import Metrics
from bot.publishing import REQUEST_FAILED, describe, may_pass
from bot.refusal import Refusal
from bot.request import Request
from bot.screen import ControlId, Screen
from bot.servers import Servers

log = logging.getLogger(__name__)

Service = TypeVar("Service")
Handler = Callable[[Service, Request, ControlId], Awaitable[None]]

INVALID_FORM = 50035
LAST_MOMENT_TO_ACKNOWLEDGE = 1.2


class _Bot(Protocol):
    door: Door
    servers: Servers
    metrics: Metrics


class Route(NamedTuple):
    handle: Callable[[Request, ControlId], Awaitable[None]]
    subject: str
    """What the number in the control's id stands for, as the log calls it."""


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

    def bound_to(self, service: Service, subject: str) -> dict[str, Route]:
        async def handle(request: Request, control: ControlId) -> None:
            handler, acknowledge = self._handlers[control.kind]
            if acknowledge:
                await request.acknowledge()
            await handler(service, request, control)

        return dict.fromkeys(self._handlers, Route(handle, subject))


async def answer(interaction: discord.Interaction, about: object, handle: Callable[[Request], Awaitable[None]]) -> None:
    """Whatever happens in `handle`, the user gets an answer in time."""
    request, bot, began, outcome = Request(interaction), cast(_Bot, interaction.client), time.perf_counter(), "failed"
    watchdog = asyncio.create_task(_acknowledge_if_slow(request))
    try:
        with bot.door.admit(request.member.user_id):
            request.server = await bot.servers.get(request.member.guild_id)
            await handle(request)
            await request.acknowledge()
        outcome = "done"
    except Refusal as refusal:
        outcome = "refused"
        await _last_word(request, refusal.screen(request.say))
    except OperationalError as error:
        log.error("The database refused %s: %s", about, error.orig)
        say = request.say
        text = say(
            "I cannot save anything right now, because my database is locked, full or away. That changed nothing. "
            "Try again in a moment, and tell whoever hosts me if it lasts."
        )
        await _last_word(request, Screen(text))
    except REQUEST_FAILED as error:
        if isinstance(error, discord.HTTPException) and error.code == INVALID_FORM:
            log.exception("Discord refused the answer to %s", about)
        else:
            log.warning("The answer to %s did not get through: %s", about, describe(error))
        await _last_word(
            request,
            Screen(
                request.say("Discord did not take my answer. Look whether your click counted, and try again if not.")
            ),
        )
    except Exception:
        reference = secrets.token_hex(4)
        log.exception("Error %s while answering %s", reference, about)
        say = request.say
        apology = say(
            "Sorry, something went wrong on my side. Please try again. "
            "If it keeps happening, give whoever hosts me this reference: `{reference}`",
            reference=reference,
        )
        await _last_word(request, Screen(apology))
    finally:
        watchdog.cancel()
        bot.metrics.answers.labels(outcome).observe(time.perf_counter() - began)


async def _acknowledge_if_slow(request: Request) -> None:
    await asyncio.sleep(LAST_MOMENT_TO_ACKNOWLEDGE)
    with suppress(*REQUEST_FAILED):
        await asyncio.shield(request.acknowledge())


async def _last_word(request: Request, screen: Screen) -> None:
    for _ in range(2):  # or one failed request would leave the bot "thinking" for good
        try:
            await request.tell(screen)
        except REQUEST_FAILED as error:
            log.warning("An answer did not reach Discord: %s", describe(error))
            if may_pass(error):
                continue
        return
