"""The one place that turns a screen into a Discord message and knows Discord's limits."""

import re
from dataclasses import replace
from datetime import timedelta
from hashlib import blake2b, sha256
from io import BytesIO
from typing import Any

import discord

from bot.delivery import components
from bot.delivery.components import MOST_LABEL
from bot.screen import (
    MOST_CHOICE_TEXT,
    MOST_CHOICES,
    MOST_ROWS,
    MOST_TEXT,
    ROW_WIDTH,
    Attachment,
    Button,
    Form,
    Link,
    Menu,
    Screen,
    shortened,
)
from bot.signs import Uploaded, spelt_out

MOST_ID = 100
MOST_ALT = 1024
MOST_EMBED_TEXT = 4096
MOST_FILE_BYTES = 10 * 1024 * 1024


class DoesNotFit(Exception):
    """A screen beyond Discord's limits."""


def check(screen: Screen) -> None:
    """Whether it fits as it is, as every screen should. One whose words are too long is sent all the same."""
    sizes = [("text", len(spelt_out(screen.text)), MOST_TEXT)]
    if file := screen.attachment:
        sizes.append(("alt text", len(file.alt), MOST_ALT))
    for control in (control for row in screen.rows for control in row):
        if isinstance(control, Menu):
            texts = [text or "" for choice in control.choices for text in (choice.label, choice.note)]
            sizes.append(("menu text", max(map(len, [control.prompt, *texts])), MOST_CHOICE_TEXT))
        else:
            sizes.append(("label", len(control.label), MOST_LABEL))
    _require([*sizes, *_structure(screen)])


def _structure(screen: Screen) -> list[tuple[str, int, int]]:
    """The sizes that no name or note can change, each with its limit."""
    sizes = [("rows", sum(map(bool, screen.rows)), MOST_ROWS)]
    sizes += [("file", len(file.data), MOST_FILE_BYTES) for file in _attached(screen)]
    ids = []
    for row in screen.rows:
        sizes.append(("row", sum(ROW_WIDTH if isinstance(control, Menu) else 1 for control in row), ROW_WIDTH))
        for control in row:
            if not isinstance(control, Link):
                ids.append(str(control.id))
            if isinstance(control, Menu):
                sizes.append(("menu", len(control.choices), MOST_CHOICES))
                sizes += [("menu value", len(choice.value), MOST_CHOICE_TEXT) for choice in control.choices]
    sizes += [("id", len(control_id), MOST_ID) for control_id in ids]
    return [*sizes, ("repeated ids", len(ids) - len(set(ids)), 0)]


def _require(sizes: list[tuple[str, int, int]]) -> None:
    for what, size, most in sizes:
        if size > most:
            raise DoesNotFit(f"{what}: {size}, where Discord allows {most}")


def digest(screen: Screen) -> str:
    """Enough of a screen to tell whether a message already shows it, and whether it shows its file."""
    rows = [[_written(control) for control in row] for row in screen.rows]
    return f"{blake2b(repr((screen.text, rows)).encode(), digest_size=12).hexdigest()} {_file_digest(screen)}"


def _written(control: Button | Link | Menu) -> str:
    """Every move has dozens of buttons, and their own `repr` is slow."""
    if isinstance(control, Button):
        return f"{control.id} {control.style} {control.enabled} {control.sign} {control.label!r}"
    return repr(control)


def _file_digest(screen: Screen) -> str:
    summed = sha256(_pages(screen.text)[2].encode())
    for file in _attached(screen):
        summed.update(file.digest)
        summed.update(file.alt.encode())
    return summed.hexdigest()[:24]


def _attached(screen: Screen) -> list[Attachment]:
    return [screen.attachment, *screen.further] if screen.attachment else []


def on_discords_clock(screen: Screen, skew: timedelta) -> Screen:
    """Readers' apps count down by their own clocks, so a time must not carry the host's error."""
    if not skew:
        return screen
    text = re.sub(r"(?<=<t:)[0-9]+", lambda stamp: str(int(stamp[0]) + round(skew.total_seconds())), screen.text)
    return replace(screen, text=text)


def to_send(screen: Screen, emojis: Uploaded | None = None) -> dict[str, Any]:
    return {**_without_files(screen, emojis or {}), "files": _files(screen)}


def to_edit(screen: Screen, shown: str | None = None, emojis: Uploaded | None = None) -> dict[str, Any]:
    """A picture that the message already has, by the digest of what it has `shown`, is not uploaded again."""
    if screen.mentions or screen.roles:  # whom it names have heard of it, or are not to
        screen = replace(screen, mentions=(), roles=())
    if shown and shown.partition(" ")[2] == _file_digest(screen):
        return _without_files(screen, emojis or {})
    return {**_without_files(screen, emojis or {}), "attachments": _files(screen)}


def _split(text: str, most: int) -> tuple[str, str]:
    """As much as fits, and the rest. It breaks between lines or words, so that no mention or link is torn."""
    if len(text) <= most:
        return text, ""
    end = next((end for gap in "\n " if (end := text.rfind(gap, 1, most + 1)) > 0), most)
    return text[:end], text[end:].lstrip("\n ")


def _pages(text: str) -> tuple[str, str, str]:
    """Text that a message cannot hold goes on in an embed below it, and what even that cannot hold in a file."""
    content, rest = _split(spelt_out(text), MOST_TEXT)
    return content, *_split(rest, MOST_EMBED_TEXT)


def _without_files(screen: Screen, emojis: Uploaded) -> dict[str, Any]:
    _require(_structure(screen))
    content, continued, _ = _pages(screen.text)
    if len(with_emojis := spelt_out(screen.text, emojis)) <= MOST_TEXT and not continued:
        content = with_emojis
    view = components.view(screen.rows, emojis)
    # Edits forget the client's default, so the allowed mentions go with every request.
    users = [discord.Object(user_id) for user_id in screen.mentions]
    roles = [discord.Object(role_id) for role_id in screen.roles]
    mentions = discord.AllowedMentions(everyone=False, roles=roles or False, replied_user=False, users=users)
    embeds = [discord.Embed(description=continued)] if continued else []
    return {"content": content, "embeds": embeds, "view": view, "allowed_mentions": mentions}


def to_modal(form: Form) -> discord.ui.Modal:
    _require(
        [
            ("fields", len(form.fields), MOST_ROWS),
            ("id", len(str(form.id)), MOST_ID),
        ]
    )
    return components.modal(form)


class _File(discord.File):
    def close(self) -> None:
        """discord.py leaves the stream with a reference to itself, which would keep every picture for a while."""
        super().close()
        vars(self.fp).pop("close", None)


def _files(screen: Screen) -> list[discord.File]:
    files: list[discord.File] = [
        _File(BytesIO(file.data), file.name, description=shortened(file.alt, MOST_ALT) or None)
        for file in _attached(screen)
    ]
    if rest := _pages(screen.text)[2]:
        files.append(_File(BytesIO(rest.encode()), "continued.txt"))
    return files
