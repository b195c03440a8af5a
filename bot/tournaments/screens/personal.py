"""What one person is shown: where they stand, and the pages that the public message has no room for."""

from bot import phone
from bot.games import title_of
from bot.pictures import illustrated
from bot.screen import MOST_CHOICES, Button, Choice, Link, Menu, Row, Screen, Style, channel_url, in_rows, lines
from bot.tournaments import nights
from bot.tournaments.change import begins_at, check_in_from, is_near
from bot.tournaments.entries import Place, place_of
from bot.tournaments.screens import progress
from bot.tournaments.screens.sign_up import join_button
from bot.tournaments.screens.view import View
from bot.wording import stamp
from engine.pairings import System
from storage import tables
from storage.models import Status

NAMES_ON_A_PAGE = 24
FIXTURES_AHEAD = 5


def _must_check_in(view: View, person: int) -> bool:
    return is_near(view.row, view.now) and not view.is_night and person not in view.roll.checked_in


def _before_the_start(view: View, person: int) -> list[str]:
    row = view.row
    roll = view.roll
    say = view.say
    if person in roll.waiting:
        number = roll.waiting.index(person) + 1
        text = [say("You are number {number} on the waiting list. I tell you if a place comes free.", number=number)]
    else:
        text = [
            say("You are checked in.") if person in roll.checked_in and not view.is_night else say("You are signed up.")
        ]
    if person in roll.waiting and person in roll.checked_in and not view.is_night:
        text.insert(0, say("You are checked in."))
    start = begins_at(row)
    opening = check_in_from(row)
    if _must_check_in(view, person):
        text.append(say("⚠️ Check in now, or you are left out."))
    elif opening and view.now < opening and not view.is_night:
        text.append(
            say("Check-in opens {when}. I remind you, and without it you are left out.", when=stamp(opening, "f"))
        )
    elif person not in roll.waiting:
        call = say("Start: {when}. I call you to your first table.", when=stamp(start, "f")) if start else None
        text.append(call or say("I call you to your first table when the host starts it."))
    return text


def _own_tables(view: View, person: int) -> list[int | None]:
    if view.is_night:
        return [table_id for table_id in [view.roll.guests[person].table_id] if table_id in view.places]
    return [heat.table_id for heat in progress.running(view) if person in heat.players]


def _between_games(view: View, person: int) -> str:
    plan = view.plan
    say = view.say
    if view.is_night:
        soon = say("I call you when others are free for one of your games.")
        return soon if view.row.due_at else say("The last games are running. No new tables open.")
    if person not in plan.field:
        return say("You are out. Thank you for playing!")
    is_last = len(plan.rounds) == plan.length
    return (
        say("You have played all your rounds.")
        if is_last
        else say("You have no table now. I call you to your next one.")
    )


def _fixtures(view: View, person: int) -> list[str]:
    say = view.say
    text = []
    for number, fixtures in list(enumerate(view.plan.fixtures, 1))[len(view.plan.rounds) :][:FIXTURES_AHEAD]:
        others = [other for table in fixtures if person in table for other in table if other != person]
        text.append(f"- {say('Round {number}', number=number)}: {view.listed(others) or say('no game')}")
    return text


def _under_way(view: View, person: int) -> tuple[list[str], list[Link]]:
    say = view.say
    text = []
    links = list[Link]()
    for table_id in _own_tables(view, person):
        if place := view.places.get(table_id or 0):
            text.append(say("You play in {place}.", place=f"<#{place}>"))
            links = [Link(say("To the table"), channel_url(view.row.guild_id, place))]
        else:
            text.append(f"{say('Your table is not open yet.')} {progress.why_they_wait(view)}")
    return [*(text or [_between_games(view, person)]), *_fixtures(view, person)], links


def _games_menu(view: View, person: int) -> Row:
    offered = nights.on_offer(view.row)[:MOST_CHOICES]
    wished = nights.wishes(view.row, view.roll.guests[person])
    choices = [Choice(title_of(key, view.say), key, chosen=key in wished) for key in offered]
    return [Menu(view.say("The games that you would play"), view.control("games"), choices, 1, len(choices))]


def own_screen(view: View, user_id: int) -> Screen:
    say = view.say
    person = view.person_of(user_id)
    row = view.row
    if row.status not in tables.OPEN:
        return Screen(say("That is over. `/tables` shows what is coming up."))
    if person is None or place_of(view.plan, view.roll, person) is Place.OUT:
        ways_in = [join_button(view)] if row.status is Status.LOBBY else progress.late_button(view)
        return Screen(lines(view.heading, say("You are not taking part.")), [ways_in])
    buttons: list[Button | Link] = []
    if row.status is Status.LOBBY:
        text = _before_the_start(view, person)
        buttons += [join_button(view)] if _must_check_in(view, person) else []
    else:
        text, links = _under_way(view, person)
        buttons += links
    if not view.is_night:
        return Screen(lines(view.heading, *text), [buttons])
    text.append(say("-# Untick the games that you would rather not play."))
    return Screen(lines(view.heading, *text), [_games_menu(view, person), buttons])


def leaving_screen(view: View) -> Screen:
    say = view.say
    label = view.say("Withdraw")
    if view.row.status is Status.LOBBY:
        question = say("Withdraw from **{title}**? You give up your place.", title=view.title)
    elif view.is_night:
        question = say("Go home? A game that you are in goes on, and then I seat you no more.")
        label = say("Go home")
    elif view.plan.system is System.LEAGUE:
        question = say("Withdraw from the league? You forfeit the games that you are in, and all that are to come.")
    else:
        question = say("Withdraw from the tournament? The computer plays out a game that you are in.")
    sure = Button(label, view.control("withdraw")._replace(moment="sure"), Style.GRAVE)
    return Screen(question, [[sure, view.button(say("Cancel"), "keep")]])


def following_screen(view: View, user_id: int) -> Screen:
    say = view.say
    if view.person_of(user_id) in view.roll.followers:
        text = say("🔔 I mention you before each date of **{title}**, except in your quiet hours.", title=view.title)
        return Screen(text, [[view.button(say("Stop that"), "follow.off")]])
    text = say("I remind you of **{title}** only for dates that you sign up for.", title=view.title)
    return Screen(text, [[view.button(say("Remind me every time"), "follow.on", Style.GOOD)]])


def _turning(view: View, kind: str, page: int, count: int) -> list[Button]:
    def to(label: str, moment: str, target: int) -> Button:
        return Button(label, view.control(str(target), kind)._replace(moment=moment), enabled=0 <= target < count)

    return [to(view.say("‹ Back"), "back", page - 1), to(view.say("Next ›"), "next", page + 1)] if count > 1 else []


def names_screen(view: View, page: int) -> Screen:
    say = view.say
    roll = view.roll
    named = [
        view.names[each].text + (" ✅" if each in roll.checked_in and not view.is_night else "")
        for each in view.plan.entrants
    ]
    named += [say("{name} (waiting)", name=view.names[each].text) for each in roll.waiting]
    parts = in_rows(named, NAMES_ON_A_PAGE) or [[say("Nobody has signed up yet.")]]
    page = min(page, len(parts) - 1)
    return Screen(lines(view.heading, ", ".join(parts[page])), [_turning(view, "tournament.names", page, len(parts))])


def page_screen(view: View, page: int) -> Screen:
    pictures = progress.pages(view).pictures
    page = min(page, len(pictures) - 1)
    text = lines(view.heading, view.say("-# Page {number} of {count}", number=page + 1, count=len(pictures)))
    return illustrated(
        text, phone.packed(_turning(view, "tournament.page", page, len(pictures))), pictures[page], view.say
    )
