"""The two requests with an interaction's token that every move makes.

discord.py's own methods build a whole `Message` from each answer, which nothing here reads.
"""

from typing import Any

import discord
from discord.http import MultipartParameters, Route, handle_message_parameters
from discord.webhook.async_ import async_context, interaction_message_response_params

CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"
ORIGINAL = "/webhooks/{webhook_id}/{webhook_token}/messages/@original"


async def answer_with_edit(click: discord.Interaction, changes: dict[str, Any]) -> None:
    """As the first answer, change the clicked message."""
    route = Route("POST", CALLBACK, webhook_id=click.id, webhook_token=click.token)
    kind = discord.InteractionResponseType.message_update.value
    await _request(click, route, interaction_message_response_params(type=kind, **changes))


async def edit_original(interaction: discord.Interaction, changes: dict[str, Any]) -> int:
    """Gives the message's id."""
    route = Route("PATCH", ORIGINAL, webhook_id=interaction.application_id, webhook_token=interaction.token)
    return int((await _request(interaction, route, handle_message_parameters(**changes)))["id"])


async def _request(interaction: discord.Interaction, route: Route, body: MultipartParameters) -> Any:
    with body:
        return await async_context.get().request(
            route, interaction._session, payload=body.payload, multipart=body.multipart, files=body.files
        )
