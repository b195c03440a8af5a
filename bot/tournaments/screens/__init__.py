"""What a tournament, a league or a game night shows."""

from bot.screen import Screen
from bot.tournaments.screens import progress, sign_up
from bot.tournaments.screens.view import View
from storage.models import Status


def tournament_screen(view: View) -> Screen:
    """Its public message. Drawing it takes a while."""
    if view.row.status is Status.CLOSED:
        return sign_up.called_off_screen(view)
    if view.row.status is Status.LOBBY:
        return sign_up.sign_up_screen(view)
    return progress.night_screen(view) if view.is_night else progress.standings_screen(view)
