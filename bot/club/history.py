"""/history: a person's games, one game in detail, and several added up."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import accumulate, cycle

from sqlmodel import Session

from bot import phone
from bot.club.naming import title_of
from bot.games import SCREENS
from bot.games.contract import Name
from bot.games.names import names_of
from bot.games.seats import SEAT_SIGNS
from bot.interactions.refusal import Refusal
from bot.pictures import Picture, illustrated
from bot.screen import Button, Choice, ControlId, Link, Menu, Screen, Style, channel_url, lines
from bot.tables.screens import standings, terms
from bot.wording import Say, stamp
from engine.game import Verdict
from render.graph import Series, draw_graph, round_numbers
from render.paper import signed
from storage import results
from storage.models import Result
from storage.results import Key, by_points, is_pad

A_PAGE = 10
MOST_COMBINED = 200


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
        points = say.plural("{points} point", "{points} points", int(abs(result.score)), points=signed(result.score))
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


def history_screen(session: Session, person_id: int, game: str, before: str, say: Say) -> Screen:
    """`before` is the code of the last game on the page before."""
    cursor = _load(session, [key_of(before)], say)[0][0][0] if before else None
    own = results.of_person(session, person_id, game, A_PAGE + 1, before=cursor, with_practice=True)
    page = own[:A_PAGE]
    games, names = _load(session, [(result.game, result.owner_id) for result in page], say)
    if (person := names_of(session, [person_id], say).get(person_id)) is None:
        raise Refusal("That game is no longer on record. `/history` shows those that are.")
    name = person.text
    if not page:
        return Screen(say("**{name}** has finished no such game here yet.", name=name))
    text, choices = say("### Games of {name}", name=name), list[Choice]()
    for result, others in zip(page, games, strict=True):
        company = [_who(other, names, say) for other in others if other.seat != result.seat]
        place = f" · <#{result.place_id}>" if result.place_id else ""
        entry = f"{stamp(result.at, 'd')} **{title_of(result.game, say)}** · {_verdict(result, say)}{place}"
        entry = lines(entry, say("-# with {names}", names=", ".join(other.text for other in company)))
        if choices and len(text) + len(entry) > 1800:
            break
        text = lines(text, entry)
        choices.append(
            Choice(
                f"{_label(result, say)} · {_verdict(result, say)}",
                code(result),
                ", ".join(other.bare for other in company),
            )
        )
    turning = [
        Button(
            say("‹ Older"), ControlId("history", person_id, game, choices[-1].value), enabled=len(own) > len(choices)
        ),
        Button(say("Newest"), ControlId("history", person_id, game), enabled=bool(before)),
    ]
    return Screen(
        text,
        [
            [
                Menu(
                    say("Pick one game, or several to add up"),
                    ControlId("history.pick", person_id),
                    choices,
                    1,
                    len(choices),
                )
            ],
            turning,
        ],
    )


def game_screen(session: Session, person_id: int, key: Key, say: Say) -> Screen:
    ([first, *rest],), names = _load(session, [key], say)
    places = [
        f"`{result.place}.` **{_who(result, names, say).text}** · {_verdict(result, say)}" for result in (first, *rest)
    ]
    by_seat = {result.seat: _who(result, names, say) for result in (first, *rest)}
    places += [f"-# {reason}" for reason in standings.reasons([first, *rest], by_seat, say)]
    if is_pad(first.game):
        own = [Button(say("The pad"), ControlId("pad.more", first.owner_id))]
    else:
        own = [
            Button(say("Replay"), ControlId("replay", first.owner_id, f"open.{person_id}", "0"), Style.MAIN),
            Button(say("Download"), ControlId("record", first.owner_id, f".{person_id}")),
        ]
    links = [Link(say("Go to the thread"), channel_url(first.guild_id, first.place_id))] if first.place_id else []
    group = Button(say("All with this group"), ControlId("history.group", person_id, first.game, code(first)))
    buttons: list[Button | Link] = [*own, *links, group]
    return Screen(lines(f"### {_label(first, say)}", *places), phone.packed(buttons))


def with_the_same_group(session: Session, person_id: int, key: Key, say: Say) -> list[Key]:
    """Points and wins do not add up, so a game of points goes with its own kind, and the others with each other."""
    company = _load(session, [key], say)[0][0][0].company
    found = results.of_person(session, person_id, key[0] if by_points(key[0]) else None, MOST_COMBINED, company=company)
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
    in_points = by_points(games[0][0].game) and len({game[0].game for game in games}) == 1
    courses = {
        person_id: list(
            accumulate(
                (
                    sum(
                        result.score if in_points else result.verdict is Verdict.WON
                        for result in game
                        if result.person_id == person_id
                    )
                    for game in games
                ),
                initial=0,
            )
        )
        for person_id in map(int, usual.split())
    }
    ranked = sorted(courses, key=lambda person_id: -courses[person_id][-1])
    totals = {
        key: signed(courses[key][-1]) if in_points else say.plural("{count} win", "{count} wins", courses[key][-1])
        for key in ranked
    }
    text = lines(
        say.plural("### {count} game together", "### {count} games together", len(games)),
        *(f"{sign} **{names[key].text}** {total}" for sign, (key, total) in zip(cycle(SEAT_SIGNS), totals.items())),
    )
    series = [Series(names[key].drawn, list(enumerate(courses[key]))) for key in ranked]
    ticks: dict[float, str] = {number: str(number) for number in round_numbers(len(games)) if 0 < number <= len(games)}
    title = say("Points, game by game") if in_points else say("Wins, game by game")
    alt = ", ".join(f"{names[key].bare} {total}" for key, total in totals.items())
    return partial(
        illustrated, text, [], Picture("together.png", partial(draw_graph, series, ticks, title=title), alt), say
    )
