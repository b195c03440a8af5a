"""What a scorer is told once a row is written."""

from bot.interactions.request import Request
from bot.pads.screens.entry import undo_and_edit
from bot.pads.screens.more import back_button
from bot.pads.screens.names import Names, names_on
from bot.pads.screens.sheet import state_of_play, way_to_sheet, which_pad
from bot.pads.stored import StoredPad
from bot.phone import packed
from bot.scoresheet.rows import describe
from bot.screen import Button, ControlId, Link, Screen, Style, lines
from bot.wording import Say


def saved(stored: StoredPad, names: Names, say: Say) -> str:
    line = stored.ledger.line(stored.recent[0].row_id or 0)
    return say("✅ Saved: {round}", round=describe(line, names, say) if line else "")


def confirmation(stored: StoredPad, request: Request, text: str = "", from_more: bool = False) -> Screen:
    """Without `text` it tells what was saved."""
    say = request.say
    here = request.channel_id
    last = back_button(stored.id, say) if from_more else way_to_sheet(stored, here, say)
    buttons: list[Button | Link] = [*undo_and_edit(stored, say), last]
    if request.from_private and not from_more:  # it may have been the panel
        buttons.append(Button(say("Enter round"), ControlId("pad.enter", stored.id), Style.GOOD))
    text = lines(text or saved(stored, names_on(stored, say), say), state_of_play(stored, say))
    return Screen(lines(text, which_pad(stored, here, say)), packed(buttons))
