"""The one place that turns a screen into a Discord message and knows Discord's limits."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import blake2b
from io import BytesIO
from typing import Any, NamedTuple

import discord

from bot.screen import (
    MOST_CHOICES,
    MOST_ROWS,
    MOST_TEXT,
    ROW_WIDTH,
    Button,
    ChannelMenu,
    Choice,
    Form,
    Link,
    Menu,
    Picked,
    Screen,
    Typed,
)

MOST_LABEL = 80
MOST_FORM_LABEL = 45
MOST_ID = 100
MOST_CHOICE_TEXT = 100
MOST_ALT = 1024
MOST_FILE_BYTES = 10 * 1024 * 1024
PLACES = [discord.ChannelType[kind] for kind in ("text", "news", "forum", "voice", "stage_voice")]


class DoesNotFit(Exception):
    """A screen that Discord would refuse. Screens page what is long; nothing is cut here."""


def check(screen: Screen) -> None:
    sizes = [("text", len(screen.text), MOST_TEXT), ("rows", sum(map(bool, screen.rows)), MOST_ROWS)]
    if file := screen.attachment:
        sizes += [("alt text", len(file.alt), MOST_ALT), ("file", len(file.data), MOST_FILE_BYTES)]
    ids = []
    for row in screen.rows:
        sizes.append(("row", sum(ROW_WIDTH if isinstance(control, Menu) else 1 for control in row), ROW_WIDTH))
        for control in row:
            if not isinstance(control, Link):
                ids.append(str(control.id))
            if isinstance(control, Menu):
                texts = [text or "" for choice in control.choices for text in (choice.label, choice.value, choice.note)]
                sizes.append(("menu", len(control.choices), MOST_CHOICES))
                sizes.append(("menu text", max(map(len, [control.prompt, *texts])), MOST_CHOICE_TEXT))
            else:
                sizes.append(("label", len(control.label), MOST_LABEL))
    sizes += [("id", len(control_id), MOST_ID) for control_id in ids]
    sizes.append(("repeated ids", len(ids) - len(set(ids)), 0))
    _require(sizes)


def _require(sizes: list[tuple[str, int, int]]) -> None:
    for what, size, most in sizes:
        if size > most:
            raise DoesNotFit(f"{what}: {size}, where Discord allows {most}")


class Digest(NamedTuple):
    """Enough of a screen to tell whether a message already shows it."""

    words: bytes
    attachment: bytes


def digest(screen: Screen) -> Digest:
    file = screen.attachment
    return Digest(
        blake2b(repr(replace(screen, attachment=None)).encode(), digest_size=12).digest(),
        blake2b(file.data + file.alt.encode(), digest_size=12).digest() if file else b"",
    )


def to_send(screen: Screen) -> dict[str, Any]:
    return {**_without_files(screen), "files": _files(screen)}


def to_edit(screen: Screen, shown: Digest | None = None) -> dict[str, Any]:
    """A picture that the message already has is not uploaded again."""
    if shown and shown.attachment == digest(screen).attachment:
        return _without_files(screen)
    return {**_without_files(screen), "attachments": _files(screen)}


def _without_files(screen: Screen) -> dict[str, Any]:
    check(screen)
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(filter(None, screen.rows)):
        for control in row:
            view.add_item(_item(control, number))
    # A stopped view is not kept by discord.py. Clicks are routed by their ids alone.
    view.stop()
    # Edits forget the client's default, so the allowed mentions go with every request.
    users = [discord.Object(user_id) for user_id in screen.mentions]
    mentions = discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users)
    return {"content": screen.text, "view": view, "allowed_mentions": mentions}


def _item(control: Button | Link | Menu, row: int) -> discord.ui.Item[discord.ui.View]:
    match control:
        case Link(label, url):
            return discord.ui.Button(label=label, url=url, row=row)
        case Button(label, control_id, style, enabled):
            return discord.ui.Button(
                label=label, custom_id=str(control_id), style=discord.ButtonStyle[style], disabled=not enabled, row=row
            )
        case ChannelMenu(prompt, control_id, choices, least, most):
            return discord.ui.ChannelSelect(
                placeholder=prompt,
                custom_id=str(control_id),
                channel_types=PLACES,
                default_values=[discord.Object(choice.value) for choice in choices],
                min_values=least,
                max_values=most,
                row=row,
            )
        case Menu(prompt, control_id, choices, least, most):
            return discord.ui.Select(
                placeholder=prompt,
                custom_id=str(control_id),
                options=_options(choices),
                min_values=least,
                max_values=most,
                row=row,
            )


def relabelled(message: discord.Message, custom_id: str, label: str) -> discord.ui.View:
    """The message's controls, with another label on one button."""
    view = discord.ui.View.from_message(message, timeout=None)
    for item in view.children:
        if isinstance(item, discord.ui.Button) and item.custom_id == custom_id:
            item.label = label
    view.stop()
    return view


def _options(choices: Sequence[Choice]) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(label=choice.label, value=choice.value, description=choice.note, default=choice.chosen)
        for choice in choices
    ]


def to_modal(form: Form) -> discord.ui.Modal:
    _require(
        [
            ("form title", len(form.title), MOST_FORM_LABEL),
            ("fields", len(form.fields), MOST_ROWS),
            ("id", len(str(form.id)), MOST_ID),
        ]
    )
    modal = discord.ui.Modal(title=form.title, custom_id=str(form.id))
    for field in form.fields:
        _require(
            [("field label", len(field.label), MOST_FORM_LABEL), ("hint", len(field.hint or ""), MOST_CHOICE_TEXT)]
        )
        item: discord.ui.Item[discord.ui.Modal]
        if isinstance(field, Typed):
            style = discord.TextStyle.paragraph if field.several_lines else discord.TextStyle.short
            item = discord.ui.TextInput(
                custom_id=field.key, default=field.value or None, style=style, max_length=field.longest, required=False
            )
        elif isinstance(field, Picked):
            item = discord.ui.Select(
                custom_id=field.key,
                options=_options(field.choices),
                min_values=field.least,
                max_values=field.most,
                required=field.least > 0,
            )
        else:
            chosen = [discord.Object(user_id) for user_id in field.chosen]
            item = discord.ui.UserSelect(
                custom_id=field.key, min_values=0, max_values=field.most, required=False, default_values=chosen
            )
        modal.add_item(discord.ui.Label(text=field.label, description=field.hint, component=item))
    modal.stop()
    return modal


def _files(screen: Screen) -> list[discord.File]:
    file = screen.attachment
    return [discord.File(BytesIO(file.data), file.name, description=file.alt or None)] if file else []
