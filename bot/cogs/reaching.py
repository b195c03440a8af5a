"""How each person wants to be reached. It has no command: `/tables`, lobbies and invitations lead here."""

from bot.club.call_me import CallMeClicks
from bot.club.hours_clicks import HoursClicks
from bot.club.refusing import RefusalClicks
from bot.cogs.wiring import App
from bot.tables.service import TableService
from bot.tables.table import KIND


def install(app: App, tables: TableService) -> None:
    for clicks in (CallMeClicks(app.workers), HoursClicks(tables, app.workers), RefusalClicks(app.workers)):
        app.router.add(clicks, KIND)
