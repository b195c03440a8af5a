"""/history: a person's games, one game in detail, and several added up."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import accumulate, cycle
from zoneinfo import ZoneInfo

from sqlmodel import Session

from bot import phone
from bot.club.naming import title_of
from bot.games import SCREENS
from bot.games.contract import Name
from bot.games.names import names_of
from bot.games.seats import SEAT_SIGNS
from bot.interactions.refusal import Refusal
from bot.pads.screens import names as pad_names
from bot.pads.stored import StoredPad
from bot.pictures import Picture, illustrated
from bot.screen import Button, Choice, ControlId, Link, Menu, Screen, Style, channel_url, lines, shortened
from bot.tables.screens import standings, terms
from bot.tables.screens.result import headline
from bot.tables.table import Table
from bot.wording import Say, plain, stamp
from engine.game import Verdict
from render.graph import Series, draw_graph, round_numbers
from render.paper import signed
from storage import persons, results
from storage.models import Result, TableRow
from storage.persons import Member
from storage.results import Key, by_points, is_pad
from storage.unreadable import Unreadable

A_PAGE = 10
MOST_COMBINED = 200
LONGEST_OCCASION = 50
NEWER = "+"


def code(result: Result) -> str:
    return f"{result.game}.{result.owner_id}"


def key_of(text: str) -> Key:
    game, owner_id = text.split(".")
    return game, int(owner_id)


def _who(result: Result, names: Mapping[int, Name], say: Say) -> Name:
    nameless = say("Player {number}", number=result.seat + 1) if is_pad(result.game) else say("Computer")
    return names.get(result.person_id or 0, Name(nameless, nameless, nameless))


def _verdict(result: Result, say: Say) -> str:
    verdict = say(standings.VERDICTS[result.verdict])
    if by_points(result.game):
        verdict = say("{points}, place {place}", points=signed(result.score), place=result.place)
    elif result.game in SCREENS and SCREENS[result.game].shows_score and result.as_played:
        points = say.plural(
            "{points} point", "{points} points", abs(result.score), points=signed(result.score, plus=False)
        )
        verdict = f"{verdict}, {points}"
    if result.remark:
        verdict = f"{verdict}, {say(terms.REMARKS[result.remark])}"
    if result.took_over:
        return f"{verdict} ({say('not rated')})"
    if result.practice:
        return f"{verdict} ({say('practice')})"
    return f"{verdict} ({say('assisted')})" if result.assisted and result.person_id else verdict


def _label(result: Result, say: Say) -> str:
    return f"{title_of(result.game, say)}, {say.date(result.at)}"


def _load(session: Session, keys: Sequence[Key], say: Say) -> tuple[list[list[Result]], dict[int, Name]]:
    games = list(results.of_games(session, keys).values())
    if keys and not games:
        raise Refusal("That game is no longer on record. `/history` shows those that are.")
    return games, names_of(session, (result.person_id for game in games for result in game), say)


def _occasion(session: Session, result: Result, say: Say) -> str:
    """The name of its table or pad, with the game's where that does not give it away. It is users' text."""
    game = title_of(result.game, say)
    name = ""
    if is_pad(result.game):
        with suppress(Unreadable, Refusal):
            return pad_names.title(StoredPad.load(session, result.owner_id), say)
    elif table := session.get(TableRow, result.owner_id):
        name = table.name
    return name if game.casefold() in name.casefold() else " · ".join(filter(None, (name, game)))


def _company(result: Result, game: Sequence[Result], names: Mapping[int, Name], say: Say) -> list[Name]:
    others = [other for other in game if other.seat != result.seat]
    computers = [other for other in others if other.person_id is None and not is_pad(other.game)]
    counted = say.plural("the computer", "{count} computers", len(computers))
    return [
        *(_who(other, names, say) for other in others if other not in computers),
        *([Name(*[counted] * 3)] if computers else []),
    ]


def _page(session: Session, person_id: int, game: str, cursor: str, say: Say) -> tuple[list[Result], bool, bool]:
    """With whether there are older and newer ones."""
    games = partial(results.of_person, session, person_id, game, with_practice=True)
    edge = _load(session, [key_of(cursor.removeprefix(NEWER))], say)[0][0][0] if cursor else None
    if cursor.startswith(NEWER) and len(newer := games(A_PAGE + 1, after=edge)) > A_PAGE:
        return newer[1:], True, True
    before = None if cursor.startswith(NEWER) else edge
    own = games(A_PAGE + 1, before=before)
    return own[:A_PAGE], len(own) > A_PAGE, before is not None


def history_screen(session: Session, person_id: int, game: str, cursor: str, reader: Member, say: Say) -> Screen:
    """`cursor` is the code of the last game on the page before or, after `NEWER`, of the first on the page after."""
    page, has_older, has_newer = _page(session, person_id, game, cursor, say)
    games, names = _load(session, [(result.game, result.owner_id) for result in page], say)
    if (person := names_of(session, [person_id], say).get(person_id)) is None:
        raise Refusal("That game is no longer on record. `/history` shows those that are.")
    if not page:
        return Screen(say("**{name}** has finished no such game here yet.", name=person.text))
    zone = persons.as_they_are(session, reader).time_zone  # a menu cannot show Discord's own times
    text = say("### Games of {name}", name=person.text)
    choices = list[Choice]()
    for number, (result, seats) in enumerate(zip(page, games, strict=True), 1):
        company = _company(result, seats, names, say)
        occasion = _occasion(session, result, say)
        verdict = _verdict(result, say)
        about = [stamp(result.at, "f"), say("with {names}", names=", ".join(other.text for other in company))]
        about += [f"<#{result.place_id}>"] if result.place_id else []
        entry = lines(f"`{number}` **{plain(occasion)}** · {verdict}", f"-# {' · '.join(about)}")
        if choices and len(text) + len(entry) > 1800:
            has_older = True
            break
        text = lines(text, entry)
        local = result.at.astimezone(ZoneInfo(zone or "UTC"))
        when = f"{say.date(local)}, {local:%H:%M}{'' if zone else ' UTC'}"
        label = f"{number} · {shortened(occasion, LONGEST_OCCASION)} · {verdict}"
        others = say("with {names}", names=", ".join(other.bare for other in company))
        choices.append(Choice(label, code(result), f"{when} · {others}"))
    to = ControlId("history", person_id, game)
    turning = [
        Button(say("‹ Older"), to._replace(action=choices[-1].value), enabled=has_older),
        Button(say("Newer ›"), to._replace(action=NEWER + choices[0].value), enabled=has_newer),
        Button(say("Newest"), to, enabled=has_newer),
    ]
    menu = Menu(say("Pick one game, or several to add up"), to._replace(kind="history.pick"), choices, 1, len(choices))
    return Screen(text, [[menu], turning])


def _headline(session: Session, result: Result, say: Say) -> str | None:
    """As its result said it."""
    if is_pad(result.game):
        return None
    with suppress(Unreadable, Refusal):
        table = Table.load(session, result.owner_id)
        table.load_records(session)
        return f"**{headline(table, say)}**"
    return None


def game_screen(session: Session, person_id: int, key: Key, only: str, say: Say) -> Screen:
    """`only` is the game to which the list was limited."""
    ([first, *rest],), names = _load(session, [key], say)
    places = [
        f"`{result.place}.` **{_who(result, names, say).text}** · {_verdict(result, say)}" for result in (first, *rest)
    ]
    by_seat = {result.seat: _who(result, names, say) for result in (first, *rest)}
    places += [f"-# {reason}" for reason in standings.reasons([first, *rest], by_seat, say)]
    origin = ".".join(filter(None, (str(person_id), only)))
    if is_pad(first.game):
        own = [Button(say("The pad"), ControlId("pad.more", first.owner_id))]
    else:
        own = [
            Button(say("Replay"), ControlId("replay", first.owner_id, f"open.{origin}", "0"), Style.MAIN),
            Button(say("Download"), ControlId("record", first.owner_id, f".{origin}")),
        ]
    links = [Link(say("Go to the thread"), channel_url(first.guild_id, first.place_id))] if first.place_id else []
    group = Button(say("All with this group"), ControlId("history.group", person_id, only, code(first)))
    buttons: list[Button | Link] = [*own, *links, group, Button(say("Back"), ControlId("history", person_id, only))]
    heading = lines(f"### {plain(_occasion(session, first, say))}", f"-# {stamp(first.at, 'f')}")
    return Screen(lines(heading, _headline(session, first, say), *places), phone.packed(buttons))


def with_the_same_group(session: Session, person_id: int, key: Key, only: str, say: Say) -> list[Key]:
    """Points and wins do not add up, so a game of points goes with its own kind, and the others with each other."""
    company = _load(session, [key], say)[0][0][0].company
    found = results.of_person(session, person_id, key[0] if by_points(key[0]) else only, MOST_COMBINED, company=company)
    return [(result.game, result.owner_id) for result in found if by_points(result.game) == by_points(key[0])]


def combined(session: Session, keys: Sequence[Key], say: Say) -> partial[Screen]:
    """The screen, still to be drawn."""
    games, names = _load(session, keys, say)
    games.sort(key=lambda game: (game[0].at, game[0].owner_id))
    usual = Counter(game[0].company for game in games).most_common(1)[0][0]
    if odd := next((game for game in games if game[0].company != usual), None):
        raise Refusal(
            "**{game}** had other players than the rest: {names}. Pick games of one group.",
            game=_label(odd[0], say),
            names=say.all_of([_who(result, names, say).text for result in odd]),
        )
    game, *other_games = {each[0].game for each in games}
    in_points = by_points(game) and not other_games
    has_points = in_points or (game in SCREENS and SCREENS[game].shows_score and not other_games)

    def course(person_id: int, of_points: bool) -> list[int]:
        own = ([result for result in each if result.person_id == person_id] for each in games)
        gains = (sum(seat.score if of_points else seat.verdict is Verdict.WON for seat in seats) for seats in own)
        return list(accumulate(gains, initial=0))

    def total(person_id: int) -> str:
        points = course(person_id, of_points=True)[-1]
        parts = [say.plural("{count} win", "{count} wins", course(person_id, of_points=False)[-1])]
        parts += (
            [say.plural("{points} point", "{points} points", abs(points), points=signed(points, in_points))]
            if has_points
            else []
        )
        return " · ".join(reversed(parts) if in_points else parts)

    courses = {person_id: course(person_id, in_points) for person_id in map(int, usual.split())}
    ranked = sorted(courses, key=lambda person_id: -courses[person_id][-1])
    totals = {person_id: total(person_id) for person_id in ranked}
    text = lines(
        say.plural("### {count} game together", "### {count} games together", len(games)),
        *(f"{sign} **{names[key].text}** {told}" for sign, (key, told) in zip(cycle(SEAT_SIGNS), totals.items())),
    )
    series = [Series(names[key].drawn, list(enumerate(courses[key]))) for key in ranked]
    ticks: dict[float, str] = {number: str(number) for number in round_numbers(len(games)) if 0 < number <= len(games)}
    title = say("Points, game by game") if in_points else say("Wins, game by game")
    alt = ", ".join(f"{names[key].bare} {told}" for key, told in totals.items())
    return partial(
        illustrated, text, [], Picture("together.png", partial(draw_graph, series, ticks, title=title), alt), say
    )
