"""What can be counted of "one phone screen": text, rows, the picture's shape, and the height of it all."""

import re
from collections.abc import Collection
from io import BytesIO

from PIL import Image

from bot import phone
from bot.delivery import messages
from bot.screen import Button, Choice, Menu, Screen
from bot.signs import names_in
from render.theme import WIDTH
from stammtisch.conformance.trial import require

MOST_PICTURE_BYTES = 130_000
HEX = re.compile("[0-9a-f]{16}")


def check_message(screen: Screen, what: str, signs: Collection[str]) -> None:
    """For any message, whatever its names. `signs` are the names of those that will be uploaded."""
    messages.check(screen)
    for row in filter(None, screen.rows):
        labels = [control.label for control in row if not isinstance(control, Menu)]
        require(phone.fits(row), f"On {what}, the row {labels} wraps on a phone.")
    controls = [control for row in screen.rows for control in row]
    faces: list[Button | Choice] = [control for control in controls if isinstance(control, Button)]
    faces += [choice for control in controls if isinstance(control, Menu) for choice in control.choices]
    used = {*names_in(screen.text), *(face.sign.name for face in faces if face.sign)}
    require(used <= set(signs), f"{used - set(signs)} stands on {what}, but not in the screens' `signs`.")
    for text in (*(face.label for face in faces), screen.attachment.alt if screen.attachment else ""):
        require(not names_in(text), f"On {what}, {text!r} has a sign where none can show.")
    if screen.attachment and screen.attachment.name.endswith(".png"):
        width, height = Image.open(BytesIO(screen.attachment.data)).size
        require(width == WIDTH >= height, f"On {what}, the picture must be {WIDTH} wide and no taller than square.")
        require(len(screen.attachment.data) <= MOST_PICTURE_BYTES, f"A picture may have {MOST_PICTURE_BYTES} bytes.")


def check_brevity(screen: Screen, what: str, most_lines: int) -> None:
    """For a board or a panel."""
    text = phone.as_read(screen.text)
    require(len(text) <= phone.MOST_TEXT, f"{what} has more than {phone.MOST_TEXT} characters: {text!r}")
    require(len(text.splitlines()) <= most_lines, f"{what} has more than a headline and two short lines: {text!r}")
    require(not HEX.search(text), f"{what} shows hex: {text!r}")


def check_height(screen: Screen, what: str) -> None:
    """With names of a usual length."""
    height = round(phone.height(screen))
    require(height <= phone.HEIGHT, f"{what} is {height} points high, and a phone has {phone.HEIGHT}: {screen.text!r}")
