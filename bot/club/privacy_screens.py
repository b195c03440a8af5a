"""/privacy: what it says, and the export."""

import gzip
import json
from datetime import timedelta

from sqlmodel import Session

from bot.delivery.messages import MOST_FILE_BYTES
from bot.screen import Attachment, Button, ControlId, Screen, Style
from bot.wording import Say
from storage import privacy

KEPT_AFTER_REMOVAL = timedelta(days=30)


def privacy_screen(say: Say) -> Screen:
    text = say(
        "### Your data\n"
        "On each server where you have played or been invited, I keep your Discord id, your names, your moves, your "
        "results and titles, what you have signed up for, and when and by whom you want to be mentioned. "
        "I cannot read the chat. A server's data is deleted {days} days after I am removed from it.",
        days=KEPT_AFTER_REMOVAL.days,
    )
    return Screen(
        text,
        [
            [
                Button(say("Export my data"), ControlId("privacy.export")),
                Button(say("Forget me"), ControlId("privacy.forget"), Style.GRAVE),
            ]
        ],
    )


def confirmation_screen(say: Say) -> Screen:
    text = say(
        "Forget you on **every server**? The computer takes over your seats, you leave your tournaments, "
        "and your id, names, "
        "ratings and titles are removed. In other people's games you become a former player. "
        "What is on Discord already stays there: old messages, and the names of threads. "
        "This cannot be undone."
    )
    return Screen(
        text,
        [
            [
                Button(say("Forget me for good"), ControlId("privacy.forget", action="sure"), Style.GRAVE),
                Button(say("Cancel"), ControlId("pad.dismiss")),
            ]
        ],
    )


def export_screen(session: Session, user_id: int, say: Say) -> Screen:
    data = json.dumps(
        [privacy.export(session, person) for person in privacy.everywhere(session, user_id)], ensure_ascii=False
    ).encode()
    file = (
        Attachment("my-data.json", data)
        if len(data) <= MOST_FILE_BYTES
        else Attachment("my-data.json.gz", gzip.compress(data))
    )
    return Screen(say("This is all that I have stored about you, server by server."), attachment=file)
