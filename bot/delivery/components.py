"""A screen's controls and a form's fields, as Discord takes them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import discord

from bot.screen import (
    MOST_CHOICE_TEXT,
    Button,
    ChannelMenu,
    Choice,
    Form,
    Link,
    MemberMenu,
    Menu,
    Picked,
    RoleMenu,
    Row,
    Typed,
    shortened,
)
from bot.signs import Uploaded, names_in, spelt_out, without_signs

MOST_LABEL = 80
MOST_FORM_LABEL = 45
PLACES = [discord.ChannelType[kind] for kind in ("text", "news", "forum", "voice", "stage_voice")]
ROW = discord.ComponentType.action_row.value
BUTTON = discord.ComponentType.button.value
STYLES = {style.name: style.value for style in discord.ButtonStyle}


class _Rows(discord.ui.View):
    """A view that is only sent, since clicks are routed by their ids alone.

    discord.py's own buttons take several times as long to make, and are left for the cycle collector.
    """

    def __init__(self, rows: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()  # or discord.py would keep it

    def to_components(self) -> list[dict[str, Any]]:
        return self._rows


def view(rows: Sequence[Row], emojis: Uploaded) -> discord.ui.View:
    return _Rows([{"type": ROW, "components": [_component(each, emojis) for each in row]} for row in rows if row])


def _component(control: Button | Link | Menu, emojis: Uploaded) -> Mapping[str, Any]:
    if isinstance(control, Menu):
        return _menu(control, emojis).to_component_dict()
    if isinstance(control, Link):
        label = shortened(control.label, MOST_LABEL)
        return {"type": BUTTON, "style": STYLES["link"], "disabled": False, "label": label, "url": control.url}
    label, emoji = _face(control, emojis)
    button = {
        "type": BUTTON,
        "style": STYLES[control.style],
        "disabled": not control.enabled,
        "custom_id": str(control.id),
    }
    if label:
        button["label"] = shortened(label, MOST_LABEL)
    if emoji:
        button["emoji"] = _emoji(emoji)
    return button


@lru_cache(maxsize=256)
def _emoji(written: str) -> Mapping[str, Any]:
    return discord.PartialEmoji.from_str(written).to_dict()


def _menu(menu: Menu, emojis: Uploaded) -> discord.ui.Item[discord.ui.View]:
    common: dict[str, Any] = {
        "placeholder": shortened(menu.prompt, MOST_CHOICE_TEXT),
        "custom_id": str(menu.id),
        "min_values": menu.least,
        "max_values": menu.most,
    }
    if not isinstance(menu, ChannelMenu | MemberMenu | RoleMenu):
        return discord.ui.Select(options=_options(menu.choices, emojis), **common)
    common["default_values"] = [discord.Object(choice.value) for choice in menu.choices]
    if isinstance(menu, ChannelMenu):
        return discord.ui.ChannelSelect(channel_types=PLACES, **common)
    return discord.ui.UserSelect(**common) if isinstance(menu, MemberMenu) else discord.ui.RoleSelect(**common)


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


def modal(form: Form) -> discord.ui.Modal:
    dialog = discord.ui.Modal(title=shortened(form.title, MOST_FORM_LABEL), custom_id=str(form.id))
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
        dialog.add_item(
            discord.ui.Label(text=shortened(field.label, MOST_FORM_LABEL), description=hint, component=item)
        )
    dialog.stop()
    return dialog
