"""/leaderboard: ratings or points, for all time or by one period's games, as a list or a graph."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial

from sqlmodel import Session

from bot import phone
from bot.club.naming import title_of
from bot.games.contract import Name
from bot.games.names import names_of
from bot.interactions.refusal import Refusal
from bot.listings import listing_picture, places_of
from bot.pictures import Picture, illustrated, with_further
from bot.screen import Button, Choice, ControlId, Menu, Row, Screen, in_rows, lines, switch_button
from bot.wording import N_, Say, plain
from render.graph import Series, draw_graph
from render.listing import MOST_BELOW_EACH_OTHER, Entry
from render.paper import signed
from storage import boards, results, seasons, servers, standings
from storage.results import by_points, is_pad
from storage.seasons import EVER, Changes, Period
from storage.standings import COURSES, Rank

PERIODS = {"all": N_("all time"), "year": N_("this year"), "month": N_("this month"), "season": N_("this season")}
"""Those that move on with the calendar. Any other goes by its code."""
A_PAGE = MOST_BELOW_EACH_OTHER
GRAPH = "graph"
MOST_LEADERS = 4


def period_of(word: str, changes: Changes, today: date) -> Period | None:
    running = {
        "all": EVER,
        "year": Period.year(today.year),
        "month": Period.month(today),
        "season": seasons.season_at(changes, today),
    }
    return running[word] if word in running else Period.parse(word)


@dataclass(frozen=True)
class Leaderboard:
    game: str
    word: str
    period: Period
    ranks: Sequence[Rank]
    names: Mapping[int, Name]
    say: Say

    @classmethod
    def of(cls, session: Session, guild_id: int, game: str, word: str, today: date, say: Say) -> "Leaderboard":
        if (period := period_of(word, servers.get(session, guild_id).seasons, today)) is None:
            raise Refusal("This server has no seasons. A server manager can set them in `/settings`.")
        ranks = standings.ranks(session, guild_id, game, period)
        return cls(game, word, period, ranks, names_of(session, (rank.person_id for rank in ranks), say), say)

    @property
    def heading(self) -> str:
        return f"### {title_of(self.game, self.say)} · {self.say.period(self.period)}"

    @property
    def places(self) -> list[int]:
        return places_of([round(rank.score) for rank in self.ranks])

    @property
    def entries(self) -> list[Entry]:
        return [
            Entry(
                self.names[rank.person_id].drawn,
                [signed(round(rank.score), by_points(self.game)), str(rank.games)],
                place,
            )
            for rank, place in zip(self.ranks, self.places, strict=True)
        ]

    @property
    def heads(self) -> list[str]:
        say = self.say
        return [
            say("Points") if by_points(self.game) else say("Rating"),
            say("Evenings") if is_pad(self.game) else say("Games"),
        ]

    @property
    def pages(self) -> list[Picture]:
        title = title_of(self.game, self.say)
        subtitle = self.say.period(self.period)
        return [listing_picture(title, subtitle, self.heads, page) for page in in_rows(self.entries, A_PAGE)]

    @property
    def has_graph(self) -> bool:
        return any(rank.course for rank in self.ranks)

    @property
    def leaders(self) -> list[str]:
        return [
            self.names[rank.person_id].text for rank, place in zip(self.ranks, self.places, strict=True) if place == 1
        ]

    @property
    def lead(self) -> str | None:
        """In text, which can show a name in any script."""
        return f"🥇 {', '.join(self.leaders)}" if 0 < len(self.leaders) <= MOST_LEADERS else None

    @property
    def remark(self) -> str | None:
        say = self.say
        if not self.ranks:
            nothing = say("No game between people has been finished in that time.")
            return say("No pad has been finished in that time.") if is_pad(self.game) else nothing
        if by_points(self.game):
            return None
        if self.period == EVER:
            return say("-# Ratings begin at 0. They rise with wins, and as they become more certain.")
        return say("-# By the games of that time alone, so everyone began it at 0.")


def course_series(courses: Mapping[str, Rank], say: Say) -> tuple[list[Series], dict[float, str]]:
    """By label. Games cluster in evenings, so the axis steps from one to the next and leaves out the empty days."""
    moments = sorted({at for rank in courses.values() for at, _ in rank.course})
    position = {at: index for index, at in enumerate(moments, 1)}
    series = []
    for label, rank in courses.items():
        start = [(position[rank.course[0][0]] - 1, 0.0)] if rank.games <= len(rank.course) else []
        series.append(Series(label, [*start, *((position[at], score) for at, score in rank.course)]))
    word = say.day if (moments[-1] - moments[0]).days < 330 else say.month
    days = {word(moments[index]): index + 1 for index in (len(moments) * part // 8 for part in (6, 3, 0))}
    return series, {place: day for day, place in reversed(days.items())}


def _graph(board: Leaderboard) -> Picture:
    say = board.say
    courses = {board.names[rank.person_id].drawn: rank for rank in board.ranks[:COURSES] if rank.course}
    draw = partial(draw_graph, *course_series(courses, say), title=say("Ratings"))
    return Picture("ratings.png", draw, say("The ratings of the leading players over time."))


@dataclass(frozen=True)
class Options:
    """What the reader can do with it."""

    periods: Mapping[str, str]
    """Labels, by word or code."""
    is_live: bool | None
    """In this channel. None unless they may change that."""

    @classmethod
    def of(cls, session: Session, guild_id: int, board: Leaderboard, today: date, managed: int | None) -> "Options":
        """`managed` is the channel, if they are a manager."""
        say = board.say
        changes = servers.get(session, guild_id).seasons
        first = at.date() if (at := results.first_at(session, guild_id, board.game)) else today
        running = {word: period for word in PERIODS if (period := period_of(word, changes, today))}
        periods = {word: _capitalised(say(PERIODS[word])) for word in running}
        past = [
            each for each in seasons.periods_around(changes, today, first, board.period) if each not in running.values()
        ]
        periods |= {each.code: say.period(each) for each in past}
        live = boards.live(session, guild_id, channel_id=managed, game=board.game, period=board.word)
        return cls(periods, bool(live) if managed and board.word in PERIODS else None)


def _capitalised(label: str) -> str:
    return label[:1].upper() + label[1:]


def control_for(kind: str, game: str, word: str, action: str = "") -> ControlId:
    return ControlId(kind, 0, f"{game}.{word}", action)


def leaderboard_screen(board: Leaderboard, options: Options, shown: str, news: str | None = None) -> Screen:
    """`shown` is a page, or the graph."""
    say = board.say
    pages = board.pages
    to = partial(control_for, game=board.game, word=board.word)
    choices = [Choice(label, word, chosen=word == board.word) for word, label in options.periods.items()]
    menu = Menu(say("Which time"), to("leaderboard", action="period"), choices)
    is_graph = shown == GRAPH and board.has_graph
    page = min(int(shown), len(pages) - 1) if shown.isdigit() else 0
    buttons = [Button("‹", to("leaderboard", action=str(page - 1)))] if page > 0 else []
    buttons += (
        [Button(say("Next ›"), to("leaderboard", action=str(page + 1)))]
        if page + 1 < len(pages) and not is_graph
        else []
    )
    if board.has_graph:
        switch = switch_button(say("Graph"), is_graph, to("leaderboard"))
        buttons.append(replace(switch, id=to("leaderboard", action="0" if is_graph else GRAPH)))
    buttons += [Button(say("Post"), to("leaderboard.post"))] if pages and not news else []
    if options.is_live is not None:
        buttons.append(switch_button(say("Keep live here"), options.is_live, to("leaderboard.live")))
    text = lines(board.heading, board.lead, board.remark, news)
    rows: list[Row] = [[menu], *phone.packed(buttons)]
    return illustrated(text, rows, _graph(board) if is_graph else pages[page], say) if pages else Screen(text, rows)


def posted_screen(board: Leaderboard, poster: str) -> Screen:
    say = board.say
    first, *further = [*board.pages[:3], _graph(board)] if board.has_graph else board.pages[:3]
    text = lines(
        board.heading, board.lead, say("-# Posted by {name}. `/leaderboard` has it up to date.", name=plain(poster))
    )
    return with_further(illustrated(text, [], first, say), further)
