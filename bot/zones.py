"""Time zones, as people pick and type them."""

from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel.dates import get_timezone_gmt, get_timezone_location

from bot.interactions.refusal import Refusal
from bot.screen import Choice, ControlId, Form, Menu, Typed
from bot.wording import Say, languages, plain

OTHER = "other"
COMMON_ZONES = (
    *("Europe/Berlin", "Europe/London", "Europe/Athens", "Europe/Istanbul", "Europe/Moscow"),
    *("America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles", "America/Sao_Paulo"),
    *("Africa/Lagos", "Africa/Johannesburg", "Asia/Dubai", "Asia/Kolkata", "Asia/Bangkok", "Asia/Singapore"),
    *("Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland"),
)


def _key(name: str) -> str:
    return " ".join(name.replace("_", " ").split()).casefold()


@cache
def _zones_by_name() -> dict[str, str]:
    """By their own names, and by their cities in every language. Offsets are left out: they miss the summer."""
    zones = sorted(zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    names = {_key(zone.rpartition("/")[2]): zone for zone in reversed(zones)}
    for language in languages():
        names = {_key(get_timezone_location(zone, language, return_city=True)): zone for zone in zones} | names
    return names | {_key(zone): zone for zone in (*zones, "UTC")}


def zone_called(typed: str) -> str:
    if zone := _zones_by_name().get(_key(typed)):
        return zone
    raise Refusal(
        "I know no time zone called **{zone}**. Type its main city, such as Vienna, or its name, such as Asia/Tokyo.",
        zone=plain(typed),
    )


def zone_label(zone: str, now: datetime, say: Say) -> str:
    city = zone if zone == "UTC" else get_timezone_location(zone, say.language, return_city=True)
    offset = get_timezone_gmt(now.astimezone(ZoneInfo(zone)), "iso8601").replace("-", "−").removesuffix(":00")
    return f"{city} (UTC{offset})"


def zone_menu(control: ControlId, own: str | None, now: datetime, say: Say) -> Menu:
    zones = dict.fromkeys([*filter(None, [own]), *COMMON_ZONES])
    choices = [Choice(zone_label(zone, now, say), zone, chosen=zone == own) for zone in zones]
    return Menu(say("Your time zone"), control, [*choices, Choice(say("Another…"), OTHER)])


def zone_form(control: ControlId, say: Say) -> Form:
    field = Typed("zone", say("Its main city, or its name"), hint=say("Such as Vienna, or Asia/Tokyo"), longest=40)
    return Form(say("Your time zone"), control._replace(moment="typed"), [field])
