"""A person's time zone, quiet hours and days away."""

from datetime import datetime

from bot import phone
from bot.club import hours
from bot.screen import Button, Choice, ControlId, Form, Menu, Row, Screen, Style, Typed, lines
from bot.tables.rest import DAY, Rest
from bot.tables.screens.scene import way_back
from bot.wording import Say, stamp
from bot.zones import OTHER, zone_label, zone_menu
from storage.models import Person

NONE = "none"
COMMON_HOURS = ((21, 6), (22, 7), (23, 7), (22, 8), (0, 8), (1, 9), (2, 10))
COMMON_DAYS = (1, 2, 3, 5, 7, 10, 14, 21, 30)


def way_out(table_id: int) -> ControlId:
    """To the hand from which it was opened, or else home."""
    return way_back(table_id) if table_id else ControlId("tables")


def _span(begin: int, end: int, say: Say) -> str:
    return say("{begin}:00 to {end}:00", begin=begin, end=end)


def hours_screen(person: Person, now: datetime, table_id: int, say: Say) -> Screen:
    zone = person.time_zone
    quiet = Rest.of(person).quiet
    left = hours.away_left(person, now)
    back = Rest.of(person).without_nights.end_from(now)
    own = [(quiet.begin, quiet.end)] if quiet else []
    spans = [
        Choice(_span(*each, say), "{}-{}".format(*each), chosen=each in own)
        for each in dict.fromkeys([*own, *COMMON_HOURS])
    ]
    days = [
        Choice(say.plural("Away for {count} day", "Away for {count} days", count), str(count))
        for count in sorted({*COMMON_DAYS, left.days})
        if count and count * DAY <= left
    ]
    text = lines(
        say("### When not to disturb you"),
        say("At these times your clocks stand in slow games on this server, and I do not mention you."),
        say("**Time zone:** {zone}", zone=zone_label(zone, now, say) if zone else say("not set")),
        say("**Quiet hours:** {hours}", hours=_span(quiet.begin, quiet.end, say) if quiet else say("not set")),
        say("**Away** until {when}", when=stamp(back, "f")) if back > now else None,
        say(
            "-# Days away left: {left} of {most} in a year. A live game that you sit down to still calls you.",
            left=left.days,
            most=hours.AWAY_A_YEAR.days,
        ),
    )
    buttons = [
        *([Button(say("I am back"), ControlId("hours.away", table_id, "back"), Style.GOOD)] if back > now else []),
        Button(say("Invitations"), ControlId("refuse", table_id)),
        Button(say("Back"), way_out(table_id), Style.MAIN),
    ]
    spans += [Choice(say("Other hours…"), OTHER), *([Choice(say("No quiet hours"), NONE)] if quiet else [])]
    rows: list[Row] = [
        [zone_menu(ControlId("hours.zone", table_id), zone, now, say)],
        ([Menu(say("Quiet hours"), ControlId("hours.quiet", table_id), spans)] if zone else []),
        ([Menu(say("Go away, from now"), ControlId("hours.away", table_id), days)] if days and back <= now else []),
    ]
    return Screen(text, [*rows, *phone.packed(buttons)])


def quiet_form(table_id: int, say: Say) -> Form:
    hint = say("Such as 22-7. They can last {most} hours.", most=hours.MOST_QUIET_HOURS)
    field = Typed("hours", say("From when to when"), hint=hint, longest=24)
    return Form(say("Quiet hours"), ControlId("hours.quiet", table_id, "typed"), [field])
