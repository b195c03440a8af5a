"""How anything says no."""

from collections.abc import Sequence

from bot import phone
from bot.screen import Button, ControlId, Screen, lines
from bot.wording import Say, plain
from storage.unreadable import Cause, Unreadable


class Refusal(Exception):
    """Undoes the transaction that raised it and reaches the user privately, in their language.

    The message names the cause and says what to do next. `offers` are buttons that do it, as
    untranslated labels with their ids. Users' text among the `values` must already be `plain`.
    """

    def __init__(self, message: str, /, offers: Sequence[tuple[str, ControlId]] = (), **values: object) -> None:
        super().__init__(message)
        self.message = message
        self.offers = offers
        self.values = values

    def screen(self, say: Say) -> Screen:
        buttons = [Button(say(label), control) for label, control in self.offers]
        return Screen(say(self.message, **self.values), phone.packed(buttons))


def suspension(error: Unreadable, say: Say, is_table: bool) -> Screen:
    causes = {
        Cause.UNKNOWN_GAME: say("its game, {game}, is not installed here", game=plain(error.game)),
        Cause.BROKEN_GAME: say("its game, {game}, did not load when I started", game=plain(error.game)),
        Cause.LATER_RELEASE: say("a newer version of me has stored it"),
        Cause.DAMAGED: say("I cannot read what is stored of it"),
    }
    text = say(
        "That is suspended, because {cause}. I leave it as it is, and no clock runs. Please tell whoever hosts me.",
        cause=causes[error.cause],
    )
    return Screen(lines(text, say("-# A server manager can end a suspended table from `/tables`.") * is_table))
