"""SimCord's preview page, turned from a developer's workbench into a place to play."""

import asyncio
import json
import mimetypes
import re
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

from simcord import ChannelHandle, Preview
from simcord.preview import _action_plans, _component_projection

from bot.demo.toolbar import Toolbar

ADDITIONS = {"/preview.css": "page.css", "/app.js": "page.js"}
CHANGES = {
    "/session.js": {"interval = 500": "interval = 200"},
    "/composer.js": {"`Message ${channel.glyph}${channel.name}`": '"/"'},
    "/selects.js": {
        '"SimCord selection draft"': '""',
        '"SimCord selection draft actions"': '""',
        '"Apply"': '"OK"',
        " selected. Choose ${minimum}–${maximum} options.": " / ${maximum}",
    },
    # A redraw moves a menu off the screen for a moment, which would close it as it opens.
    "/select-drafts.js": {"rect.bottom <= 0 || rect.top >= viewportHeight": "false"},
    "/commands.js": {
        '"command-suggestion-ellipsis", "…"': '"command-suggestion-meta", value.description',
        "`+${optional} optional`": "`+${optional}`",
        ' ${displayed.length ? "more" : "options"}': " …",
    },
    "/messages.js": {
        "if (thread.archived)": "summary.dataset.place = thread.id; if (thread.archived)",
        ' · ${thread.message_count} ${thread.message_count === 1 ? "message" : "messages"}': " ›",
        "`${invoker} used `": "`${invoker}: `",
    },
    "/text.js": {
        "time.dateTime = date.toISOString();": "{ time.dateTime = date.toISOString(); time.dataset.style = style; }",
        '"command-mention", token.label || ""));': '"command-mention", token.label || ""));'
        ' if (token.kind === "channel") target.lastChild.dataset.place = token.id;',
    },
}
"""To SimCord's scripts, whose version is pinned."""
TOOLBAR = "/toolbar.json"


@contextmanager
def controls_known_by_id() -> Iterator[None]:
    """As in Discord. The page knows them by place, so a tap during a redraw would press whatever had moved there."""
    shown = _component_projection._control_key
    looked_for = _action_plans._component_key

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


def _go_to(preview: Preview, page: Any, place: ChannelHandle) -> None:
    """The preview is made for one channel, and each of its pages may now be in another."""
    page.channel_id = place.id
    vars(preview).update(channel=place)


def adapt(preview: Preview, turn: asyncio.Lock, toolbar: Toolbar) -> None:
    """Call this before entering the preview. The browser's actions then wait for the lock `turn`."""
    server = preview._server
    home = preview.channel
    act = preview._action
    serve = server._static
    prepare = preview._prepare_asset

    async def act_in_turn(page_id: Any, body: Any) -> Any:
        if not isinstance(body, dict):
            return await act(page_id, body)
        async with turn:
            page = preview._get_page(page_id)
            places = toolbar.places()
            place = {str(key): each for key, each in places.items()}.get(body.pop("place", None))
            _go_to(preview, page, place := place or places.get(page.channel_id, home))
            await toolbar.carry_out(str(body.pop("extra", "")), page.viewer, place)
            if "published_revision" in body:
                # Discord delivers a click on a page that has just been redrawn, and leaves it to the bot to judge.
                body["published_revision"] = page.revision
            if body.get("kind") == "run_command":
                body["options"] = _with_mentions(body.get("options") or {}, toolbar.user_ids)
            try:
                return await act(page_id, body)
            finally:
                vars(preview).update(channel=home)

    async def serve_with_additions(request: Any) -> Any:
        response = await serve(request)
        if request.path == TOOLBAR:
            response.text = json.dumps(toolbar.state())
        elif addition := ADDITIONS.get(request.path):
            response.text += Path(__file__).with_name(addition).read_text(encoding="utf-8")
        for old, new in CHANGES.get(request.path, {}).items():
            response.text = response.text.replace(old, new)
        return response

    async def prepare_quickly(page_id: Any, asset_id: str, **how: Any) -> Any:
        # Checking and re-encoding a picture in another process takes half a second, and a sound needs FFmpeg.
        as_sent = await prepare(page_id, asset_id, download=True)
        return as_sent if as_sent[0].startswith(("image/png", "audio/")) else await prepare(page_id, asset_id, **how)

    # The page would try to play a MIDI file, and fail. Of an unknown type, it offers it for download.
    mimetypes.add_type("application/octet-stream", ".mid")
    vars(preview).update(_action=act_in_turn, _prepare_asset=prepare_quickly)
    files = {**server._STATIC_FILES, TOOLBAR: "backend-diagnostics.json"}  # served like that one, and then replaced
    vars(server).update(_static=serve_with_additions, _STATIC_FILES=files)
