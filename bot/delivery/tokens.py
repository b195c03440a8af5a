"""An interaction's token, and the requests that are made with it.

discord.py's own methods need the whole interaction, which is a quarter of an idle table's memory, and build a `Message`
from each answer, which nothing here reads.
"""

from contextlib import suppress
from typing import Any, NamedTuple

import discord
from discord.http import MultipartParameters, Route, handle_message_parameters
from discord.webhook.async_ import async_context, interaction_message_response_params

CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"
MESSAGES = "/webhooks/{webhook_id}/{webhook_token}/messages"
NO_BODY = MultipartParameters(None, None, None)


class Token(NamedTuple):
    """For one message."""

    webhook: discord.Webhook
    interaction_id: int
    channel_id: int
    arrived: float
    """On the monotonic clock, since the host's wall clock may be wrong."""
    is_original: bool
    """Whether the message is the interaction's "original" one, and not a follow-up."""

    @classmethod
    def of(cls, interaction: discord.Interaction, arrived: float, is_original: bool) -> "Token":
        return cls(interaction.followup, interaction.id, interaction.channel_id or 0, arrived, is_original)

    async def edit(self, message_id: int | None, changes: dict[str, Any]) -> int:
        """Gives the message's id, which for the original need not be known."""
        return int((await self._request("PATCH", message_id, handle_message_parameters(**changes)))["id"])

    async def delete(self, message_id: int | None) -> None:
        with suppress(discord.NotFound):
            await self._request("DELETE", message_id)

    async def probe(self) -> None:
        """Harmless, and fails for as long as an outage lasts."""
        with suppress(discord.NotFound):
            await self._replace(is_original=True)._request("GET", None)

    async def _request(self, method: str, message_id: int | None, body: MultipartParameters = NO_BODY) -> Any:
        path = MESSAGES + ("/@original" if self.is_original else "/{message_id}")
        webhook = self.webhook
        route = Route(method, path, webhook_id=webhook.id, webhook_token=webhook.token, message_id=message_id)
        return await _request(webhook, route, body)


async def answer_with_edit(click: discord.Interaction, changes: dict[str, Any]) -> None:
    """As the first answer, change the clicked message."""
    route = Route("POST", CALLBACK, webhook_id=click.id, webhook_token=click.token)
    kind = discord.InteractionResponseType.message_update.value
    await _request(click.followup, route, interaction_message_response_params(type=kind, **changes))


async def _request(webhook: discord.Webhook, route: Route, body: MultipartParameters) -> Any:
    with body:
        return await async_context.get().request(
            route, webhook.session, payload=body.payload, multipart=body.multipart, files=body.files
        )
