"""The one place that turns a screen into a Discord message and knows Discord's limits."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from hashlib import blake2b, sha256
from io import BytesIO
from typing import Any

import discord

from bot.screen import (
    MOST_CHOICE_TEXT,
    MOST_CHOICES,
    MOST_ROWS,
    MOST_TEXT,
    ROW_WIDTH,
    Attachment,
    Button,
    ChannelMenu,
    Choice,
    Form,
    Link,
    MemberMenu,
    Menu,
    Picked,
    RoleMenu,
    Screen,
    Typed,
    shortened,
)
from bot.signs import Uploaded, names_in, spelt_out, without_signs

MOST_LABEL = 80
MOST_FORM_LABEL = 45
MOST_ID = 100
MOST_ALT = 1024
MOST_EMBED_TEXT = 4096
MOST_FILE_BYTES = 10 * 1024 * 1024
PLACES = [discord.ChannelType[kind] for kind in ("text", "news", "forum", "voice", "stage_voice")]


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
    words = blake2b(
        repr(replace(screen, attachment=None, further=(), mentions=(), roles=())).encode(), digest_size=12
    ).hexdigest()
    return f"{words} {_file_digest(screen)}"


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
    screen = replace(screen, mentions=(), roles=())  # whom it names have heard of it, or are not to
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
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(filter(None, screen.rows)):
        for control in row:
            view.add_item(_item(control, number, emojis))
    # A stopped view is not kept by discord.py. Clicks are routed by their ids alone.
    view.stop()
    # Edits forget the client's default, so the allowed mentions go with every request.
    users = [discord.Object(user_id) for user_id in screen.mentions]
    roles = [discord.Object(role_id) for role_id in screen.roles]
    mentions = discord.AllowedMentions(everyone=False, roles=roles or False, replied_user=False, users=users)
    embeds = [discord.Embed(description=continued)] if continued else []
    return {"content": content, "embeds": embeds, "view": view, "allowed_mentions": mentions}


def _item(control: Button | Link | Menu, row: int, emojis: Uploaded) -> discord.ui.Item[discord.ui.View]:
    match control:
        case Link(label, url):
            return discord.ui.Button(label=shortened(label, MOST_LABEL), url=url, row=row)
        case Button(_, control_id, style, enabled):
            label, emoji = _face(control, emojis)
            return discord.ui.Button(
                label=shortened(label, MOST_LABEL) or None,
                emoji=emoji,
                custom_id=str(control_id),
                style=discord.ButtonStyle[style],
                disabled=not enabled,
                row=row,
            )
        case ChannelMenu():
            return discord.ui.ChannelSelect(channel_types=PLACES, **_picking_from_the_server(control, row))
        case MemberMenu():
            return discord.ui.UserSelect(**_picking_from_the_server(control, row))
        case RoleMenu():
            return discord.ui.RoleSelect(**_picking_from_the_server(control, row))
        case Menu(prompt, control_id, choices, least, most):
            return discord.ui.Select(
                placeholder=shortened(prompt, MOST_CHOICE_TEXT),
                custom_id=str(control_id),
                options=_options(choices, emojis),
                min_values=least,
                max_values=most,
                row=row,
            )


def _picking_from_the_server(menu: Menu, row: int) -> dict[str, Any]:
    return {
        "placeholder": shortened(menu.prompt, MOST_CHOICE_TEXT),
        "custom_id": str(menu.id),
        "default_values": [discord.Object(choice.value) for choice in menu.choices],
        "min_values": menu.least,
        "max_values": menu.most,
        "row": row,
    }


def _face(control: Button | Choice, emojis: Uploaded) -> tuple[str, str | None]:
    """Its label and its emoji."""
    emoji = emojis.get(control.sign.name) if control.sign else None
    return control.beside_emoji if emoji else control.label, emoji


def relabelled(message: discord.Message, custom_id: str, label: str, emojis: Uploaded) -> discord.ui.View:
    """The message's controls, with another label on one button. A sign in the label becomes its emoji."""
    emoji = next((emojis[name] for name in names_in(label) if name in emojis), None)
    view = discord.ui.View.from_message(message, timeout=None)
    for item in view.children:
        if isinstance(item, discord.ui.Button) and item.custom_id == custom_id:
            item.label = without_signs(label) if emoji else spelt_out(label)
            item.emoji = emoji
    view.stop()
    return view


def _options(choices: Sequence[Choice], emojis: Uploaded) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(
            label=shortened(label, MOST_CHOICE_TEXT),
            emoji=emoji,
            value=choice.value,
            description=choice.note and shortened(choice.note, MOST_CHOICE_TEXT),
            default=choice.chosen,
        )
        for choice in choices
        for label, emoji in [_face(choice, emojis)]
    ]


def to_modal(form: Form) -> discord.ui.Modal:
    _require(
        [
            ("fields", len(form.fields), MOST_ROWS),
            ("id", len(str(form.id)), MOST_ID),
        ]
    )
    modal = discord.ui.Modal(title=shortened(form.title, MOST_FORM_LABEL), custom_id=str(form.id))
    for field in form.fields:
        item: discord.ui.Item[discord.ui.Modal]
        if isinstance(field, Typed):
            style = discord.TextStyle.paragraph if field.several_lines else discord.TextStyle.short
            item = discord.ui.TextInput(
                custom_id=field.key,
                default=field.value or None,
                style=style,
                max_length=max(field.longest, len(field.value)),
                required=False,
            )
        elif isinstance(field, Picked):
            item = discord.ui.Select(
                custom_id=field.key,
                options=_options(field.choices, {}),
                min_values=field.least,
                max_values=field.most,
                required=field.least > 0,
            )
        else:
            chosen = [discord.Object(user_id) for user_id in field.chosen]
            item = discord.ui.UserSelect(
                custom_id=field.key, min_values=0, max_values=field.most, required=False, default_values=chosen
            )
        hint = field.hint and shortened(field.hint, MOST_CHOICE_TEXT)
        modal.add_item(discord.ui.Label(text=shortened(field.label, MOST_FORM_LABEL), description=hint, component=item))
    modal.stop()
    return modal


def _files(screen: Screen) -> list[discord.File]:
    files = [
        discord.File(BytesIO(file.data), file.name, description=shortened(file.alt, MOST_ALT) or None)
        for file in _attached(screen)
    ]
    if rest := _pages(screen.text)[2]:
        files.append(discord.File(BytesIO(rest.encode()), "continued.txt"))
    return files
