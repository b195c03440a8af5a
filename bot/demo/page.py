"""SimCord's preview page, turned from a developer's workbench into a place to play."""

import asyncio
import mimetypes
import re
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

from simcord import Preview
from simcord.preview import _action_plans, _component_projection

ADDITIONS = {"/preview.css": "page.css", "/app.js": "page.js"}


@contextmanager
def controls_known_by_id() -> Iterator[None]:
    """As in Discord. The page knows them by place, so a tap during a redraw would press whatever had moved there."""
    shown, looked_for = _component_projection._control_key, _action_plans._component_key

    def numbered(control: Mapping[str, Any]) -> dict[str, Any]:
        return {**control, "id": zlib.crc32(str(control.get("custom_id", "")).encode())}

    def key_shown(scope: str, control: Mapping[str, Any], path: str) -> str | None:
        return shown(scope, numbered(control) if scope.startswith("message:") else control, path)

    with (
        patch.object(_component_projection, "_control_key", key_shown),
        patch.object(_action_plans, "_component_key", lambda control, *where: looked_for(numbered(control), *where)),
    ):
        yield


def _with_mentions(options: Mapping[str, Any], user_ids: Mapping[str, int]) -> dict[str, Any]:
    """Discord turns a member who is picked after an @ into a mention. The page has no such list."""

    def mention(typed: re.Match[str]) -> str:
        return f"<@{user_ids[name]}>" if (name := typed[1].casefold()) in user_ids else typed[0]

    return {
        key: re.sub(r"@(\w+)", mention, value) if isinstance(value, str) else value for key, value in options.items()
    }


def adapt(preview: Preview, turn: asyncio.Lock, user_ids: Mapping[str, int]) -> None:
    """Call this before entering the preview. The browser's actions then wait for the lock `turn`.

    `user_ids` goes by the members' names in lower case.
    """
    act, serve, prepare = preview._action, preview._server._static, preview._prepare_asset

    async def act_in_turn(page_id: Any, body: Any) -> Any:
        async with turn:
            if isinstance(body, dict) and "published_revision" in body:
                # Discord delivers a click on a page that has just been redrawn, and leaves it to the bot to judge.
                body["published_revision"] = preview._get_page(page_id).revision
            if isinstance(body, dict) and body.get("kind") == "run_command":
                body["options"] = _with_mentions(body.get("options") or {}, user_ids)
            return await act(page_id, body)

    async def serve_with_additions(request: Any) -> Any:
        response = await serve(request)
        if addition := ADDITIONS.get(request.path):
            response.text += Path(__file__).with_name(addition).read_text(encoding="utf-8")
        elif request.path == "/session.js":
            response.text = response.text.replace("interval = 500", "interval = 200")
        return response

    async def prepare_quickly(page_id: Any, asset_id: str, **how: Any) -> Any:
        # Checking and re-encoding a picture in another process takes half a second, at every move.
        as_sent = await prepare(page_id, asset_id, download=True)
        return as_sent if as_sent[0] == "image/png" else await prepare(page_id, asset_id, **how)

    # The page would try to play a MIDI file, and fail. Of an unknown type, it offers it for download.
    mimetypes.add_type("application/octet-stream", ".mid")
    vars(preview).update(_action=act_in_turn, _prepare_asset=prepare_quickly)
    vars(preview._server).update(_static=serve_with_additions)
