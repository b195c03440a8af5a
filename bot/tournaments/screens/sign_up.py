"""Before the start: what will be played, when, and by whom. And why it was called off."""

from zoneinfo import ZoneInfo

from babel.dates import format_date

from bot import phone
from bot.games import SCREENS, title_of
from bot.games.contract import Switch
from bot.house_rules import words
from bot.screen import Button, Choice, ControlId, Menu, Row, Screen, Style, lines
from bot.tables.screens import terms
from bot.tournaments import nights, rounds, series, times
from bot.tournaments.change import Off, begins_at, check_in_from, is_near, least_of, span_of
from bot.tournaments.screens.view import MOST_NAMED, View
from bot.wording import N_, stamp
from engine.pairings import System
from storage.models import Repeat

SYSTEMS = {
    System.KNOCKOUT: Switch(N_("Knockout"), N_("whoever wins their table goes on")),
    System.SWISS: Switch(N_("Swiss"), N_("everyone plays every round, against others with a like score")),
    System.LEAGUE: Switch(N_("League"), N_("everyone meets everyone, in slow games over weeks")),
}
REPEATS = {
    Repeat.WEEKLY: N_("Every week"),
    Repeat.MONTHLY: N_("Every month, on the same weekday"),
    Repeat.MONTHLY_BY_DATE: N_("Every month, on the same date"),
}
NTH_WEEKDAYS = {
    1: N_("On the first {weekday} of each month"),
    2: N_("On the second {weekday} of each month"),
    3: N_("On the third {weekday} of each month"),
    4: N_("On the fourth {weekday} of each month"),
    -1: N_("On the last {weekday} of each month"),
}
REASONS: dict[str | None, str] = {
    Off.ENDED: N_("It was called off, and does not come again."),
    Off.SKIPPED: N_("This date was called off."),
    Off.TOO_FEW: N_("It was called off: it needs {least} people, and fewer were there."),
    Off.RULES: N_("It was called off, because its house rules do not fit its tables."),
    Off.DOWN: N_("Sorry: I was not running at its start, so it was called off."),
    Off.BROKEN: N_("Sorry: it ran into an error that I cannot get past, so it was called off."),
    Off.IDLE: N_("The sign-up closed, because nobody started it within a week."),
}


def rhythm(view: View) -> str | None:
    row = view.row
    say = view.say
    if not (row.repeat and row.first_at and row.zone):
        return None
    if row.repeat is not Repeat.MONTHLY:
        return say(REPEATS[row.repeat])
    first = row.first_at.astimezone(ZoneInfo(row.zone))
    return say(NTH_WEEKDAYS[times.weekday_in_month(first)], weekday=format_date(first, "EEEE", say.language))


def when(view: View) -> list[str]:
    if (start := begins_at(view.row)) is None:
        return []
    told = view.say("🕗 **{when}**, {relative}", when=stamp(start, "F"), relative=stamp(start, "R"))
    late = [view.say("-# That is later than planned, because I was not running.")] if view.row.delayed_until else []
    return [told, *late, *(f"-# {each}" for each in filter(None, [rhythm(view)]))]


def _contest(view: View) -> list[str]:
    row = view.row
    plan = view.plan
    say = view.say
    system = say("{system}, at tables of {size}", system=terms.explained(SYSTEMS[plan.system], say), size=plan.size)
    text = [
        f"{title_of(row.game, say)} · {system}" if row.name else system,
        terms.explained(terms.PACES[row.pace], say),
    ]
    if plan.system is System.LEAGUE:
        text.append(
            say(
                "A round has {days} days. Whoever has not begun their game by then forfeits it.",
                days=span_of(row, plan),
            )
        )
    text += words.described(row.game, row.options, say)
    rules = SCREENS[row.game].game.house_rules
    if conflicts := rules.conflicts(row.options, plan.size):
        return [*text, *(f"⚠️ {cause}" for cause in words.objections(row.game, conflicts, say))]
    if rounds.has_teams(row, plan):
        text.append(say("-# Teams are made anew at each table, so a partner may be the next opponent."))
    if not set(range(2, plan.size)) <= set(rules.seats_for(row.options)):
        text.append(say("-# Computers fill up any table that has too few players."))
    return text


def _night(view: View) -> list[str]:
    row = view.row
    say = view.say
    wishes = [key for person in view.plan.entrants for key in nights.wishes(row, view.roll.guests[person])]
    games = ", ".join(f"{title_of(key, say)} ({wishes.count(key)})" for key in nights.on_offer(row))
    return [
        say.plural(
            "For {count} hour, I seat you at the games that you pick, and again as tables end.",
            "For {count} hours, I seat you at the games that you pick, and again as tables end.",
            span_of(row, view.plan),
        ),
        say("-# Games, with how many would play them: {games}", games=games),
    ]


def terms_of(view: View) -> list[str]:
    return _night(view) if view.is_night else _contest(view)


def _is_checking_in(view: View) -> bool:
    return is_near(view.row, view.now) and not view.is_night


def _groups(view: View) -> list[tuple[str, list[int]]]:
    """Those that are not empty."""
    entrants = list(view.plan.entrants)
    groups = [(N_("Signed up ({count}): {names}"), entrants)]
    if _is_checking_in(view):
        groups = [
            (N_("✅ Checked in ({count}): {names}"), [each for each in entrants if each in view.roll.checked_in]),
            (
                N_("Not yet checked in ({count}): {names}"),
                [each for each in entrants if each not in view.roll.checked_in],
            ),
        ]
    groups.append((N_("Waiting list ({count}): {names}"), view.roll.waiting))
    return [(line, people) for line, people in groups if people]


def _most_named(view: View) -> int:
    return MOST_NAMED // max(1, len(_groups(view)))


def _who(view: View) -> list[str]:
    row = view.row
    entrants = view.plan.entrants
    say = view.say
    is_checking_in = _is_checking_in(view)
    text = [
        say(line, count=len(people), names=view.listed(people, _most_named(view))) for line, people in _groups(view)
    ]
    notes = [say("Host: {name}", name=view.names[row.host_id].text)] if entrants or row.starts_at else []
    if 0 < len(entrants) < least_of(view.plan):
        notes.append(say("it needs {least} people", least=least_of(view.plan)))
    if row.places:
        notes.append(say("{count} places", count=row.places))
    if (opening := check_in_from(row)) and not view.is_night:
        missing = say("whoever does not check in is left out")
        notes.append(
            missing
            if is_checking_in
            else say("check-in from {when}", when=stamp(opening, "f" if row.pace.is_slow else "t"))
        )
    return [*(text or [say("Nobody has signed up yet.")]), *([f"-# {' · '.join(notes)}"] if notes else [])]


def size_menu(view: View, control: ControlId) -> Menu:
    fitting = SCREENS[view.row.game].game.house_rules.seats_for(view.row.options)
    choices = [
        Choice(view.say("Tables of {size}", size=count), str(count), chosen=count == view.plan.size)
        for count in fitting
    ]
    return Menu(view.say("Pick a size that fits"), control, choices)


def join_button(view: View) -> Button:
    say = view.say
    label = say("Count me in") if view.is_night else say("Check in") if is_near(view.row, view.now) else say("Sign up")
    return view.button(label, "join", Style.GOOD)


def rules_button(view: View) -> list[Button]:
    has_rules = not view.is_night and bool(SCREENS[view.row.game].options)
    return [Button(view.say("House rules"), ControlId("house.tournament", view.row.id))] if has_rules else []


def sign_up_screen(view: View) -> Screen:
    row = view.row
    say = view.say
    buttons = [join_button(view)]
    buttons += [view.button(say("Start"), "start", Style.MAIN)] if row.starts_at is None else []
    buttons += [view.button(say("Reminders"), "follow")] if row.repeat is not None else []
    buttons += [*rules_button(view), view.button(say("Withdraw"), "withdraw")]
    is_crowded = any(len(people) > _most_named(view) for _, people in _groups(view))
    buttons += [Button(say("All names"), view.control("0", "tournament.names"))] if is_crowded else []
    rows: list[Row] = [*phone.packed([*buttons, view.manage])]
    # A change of rules may call for another size, or may have made a smaller one possible.
    if (
        row.game
        and not row.starts_at
        and view.plan.size != SCREENS[row.game].game.house_rules.seats_for(row.options)[0]
    ):
        rows.append([size_menu(view, view.control("size"))])
    return Screen(lines(view.heading, *when(view), *terms_of(view), *_who(view)), rows)


def why_off(view: View) -> str:
    return view.say(REASONS.get(view.row.closed_because, N_("It was called off.")), least=least_of(view.plan))


def what_follows(view: View) -> str | None:
    row = view.row
    say = view.say
    if date := view.roll.followed_at or series.next_date(row, view.now):
        return say("-# The next date was set for {when}.", when=stamp(date, "F"))
    if series.is_given_up(row, view.roll):
        return say("-# That was so {count} times in a row, so it does not come again.", count=series.MOST_DATES_MISSED)
    return None


def called_off_screen(view: View) -> Screen:
    row = view.row
    say = view.say
    date = f"~~{stamp(row.starts_at, 'F')}~~" if row.starts_at else None
    another = say("-# `/night` plans another.") if view.is_night else say("-# `/tournament` opens another.")
    return Screen(lines(view.heading, date, why_off(view), what_follows(view) or another))
