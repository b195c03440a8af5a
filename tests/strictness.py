"""What Discord does and SimCord does not. It imports nothing of the product."""

import re
from datetime import timedelta

from simcord.backend.errors import BackendError
from simcord.http import router

REAL_DISPATCH = router.dispatch
NONCE_KEPT = timedelta(minutes=2)  # Discord says "a few minutes"


def _emojis_on(body):
    controls = [
        control for row in body.get("data", body).get("components") or () for control in row.get("components", ())
    ]
    faces = [face for control in controls for face in (control, *control.get("options", ()))]
    return [int(face["emoji"]["id"]) for face in faces if (face.get("emoji") or {}).get("id")]


def strict_dispatch(backend, method, path, **request):
    body = request["json"] if isinstance(request.get("json"), dict) else {}
    if path.endswith("/threads") and len(body.get("name", "")) > 100:
        raise BackendError(400, 50035, "Invalid Form Body")
    if (hung_on := re.fullmatch(r"/channels/\d+/messages/(\d+)/threads", path)) and int(hung_on[1]) in backend.channels:
        raise BackendError(400, 160004, "A thread has already been created for this message")
    if any(emoji not in backend.application_emojis for emoji in _emojis_on(body)):
        raise BackendError(400, 50035, "Invalid Form Body\nIn components.0.components.0.emoji.id: Invalid emoji")
    match = re.match(r"/channels/(\d+)/messages", path)
    channel = match and backend.channels.get(int(match[1]))
    if channel and method != "GET":
        thread = channel.thread_metadata
        if thread and thread.locked:
            raise BackendError(403, 160005, "Thread is locked")
        if thread and thread.archived and method != "POST":
            raise BackendError(400, 50083, "Thread is archived")
        if request.get("files"):
            backend.require_permissions(channel.guild_id, backend.bot_user.id, channel.id, "attach_files")
        if thread:
            thread.archived = False
    if not body.get("enforce_nonce"):
        return REAL_DISPATCH(backend, method, path, **request)
    sent, now = vars(backend).setdefault("nonces", {}), backend.clock.now()
    if body["nonce"] not in sent or now - sent[body["nonce"]][0] > NONCE_KEPT:
        sent[body["nonce"]] = now, REAL_DISPATCH(backend, method, path, **request)
    return sent[body["nonce"]][1]
