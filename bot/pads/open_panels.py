"""The panels on which rounds are being entered.

Quick taps outrun the redraw, and would each start from the same old draft in a button's id. So the newest is kept here.
"""

import asyncio
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cachetools import LRUCache

from bot.delivery.private import PrivateMessage
from bot.pads.draft import Draft
from bot.wording import Say


class Shown(NamedTuple):
    pad_id: int
    changes: int
    say: Say
    user_id: int


@dataclass
class OpenPanel:
    draft: Draft
    message: PrivateMessage | None = None
    shown: Shown | None = None
    """The pad that it is entering a new round on. None while it shows anything else, or is being saved."""
    is_restored: bool = False
    """From a button's id, so what it has saved before is not known."""
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held while the draft is saved, so that no tap draws it half way. Never while Discord is asked."""


class OpenPanels:
    def __init__(self) -> None:
        self._by_message: LRUCache[int | None, OpenPanel] = LRUCache(1_000)

    def of(self, message_id: int | None, posted: Draft) -> OpenPanel:
        return self._by_message.setdefault(message_id, OpenPanel(posted, is_restored=True))

    def opened(self, message: PrivateMessage, draft: Draft, shown: Shown | None = None) -> None:
        """A tap may have arrived before the message's id did."""
        if message.id and (panel := self.of(message.id, draft)).message is None:
            panel.message = message
            panel.shown = shown
            panel.is_restored = False

    def begin_anew(self, message_id: int | None, draft: Draft) -> Draft:
        panel = self.of(message_id, draft)
        panel.draft = replace(draft, serial=panel.draft.serial)
        panel.shown = None
        return panel.draft

    def set_aside(self, message_id: int | None) -> None:
        """That message is about to show something else, if it is a panel."""
        if panel := self._by_message.get(message_id):
            panel.shown = None

    def behind(self, pad_id: int, changes: int) -> list[OpenPanel]:
        """Those that show an earlier state of this pad."""
        return [
            panel
            for panel in self._by_message.values()
            if panel.shown and panel.shown.pad_id == pad_id and panel.shown.changes < changes
        ]
