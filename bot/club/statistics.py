"""/stats: how a person has done, as one picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate

from sqlmodel import Session

from bot.club import tallies
from bot.club.leaderboard import course_series
from bot.club.naming import title_of, titles
from bot.club.tallies import Tally
from bot.games.contract import Name
from bot.games.names import names_of
from bot.interactions.refusal import Refusal
from bot.listings import places_of
from bot.pictures import Picture, illustrated
from bot.screen import MOST_CHOICES, Button, Choice, ControlId, Menu, Row, Screen, lines
from bot.wording import Say, plain
from render.lettering import legible
from render.paper import signed
from render.statistics import MOST_COURSES, MOST_LINES, Card, Courses, Figure, Laurel, Rival, draw_statistics
from storage import boards, results
from storage.models import Honour, Result, Title
from storage.results import by_points
from storage.seasons import Period
from storage.standings import LONGEST_COURSE, Rank

ALL_GAMES = "*"


def _course(own: Sequence[Result], game: str) -> Rank | None:
    """`own` is newest first."""
    counted = [result for result in reversed(own) if result.game == game and not result.alone]
    if by_points(game):
        sums = accumulate(float(result.score) for result in counted)
        course = [(result.at, total) for result, total in zip(counted, sums, strict=True)]
    else:
        course = [(result.at, result.rating) for result in counted if result.rating is not None]
    return Rank(0, course[-1][1], len(course), course[-LONGEST_COURSE:]) if course else None


def _place(session: Session, guild_id: int, person_id: int, game: str, say: Say) -> str:
    ranked = results.ranked(session, guild_id, game)
    places = dict(
        zip((each.person_id for each in ranked), places_of([round(each.score) for each in ranked]), strict=True)
    )
    return say("place {place} of {count}", place=places[person_id], count=len(places)) if person_id in places else ""


def _courses(session: Session, person_id: int, own: Sequence[Result], games: Sequence[str], say: Say) -> Courses | None:
    """Points and ratings do not share an axis, so points are drawn only where there is nothing else."""
    found = {game: course for game in games if (course := _course(own, game))}
    drawn = [game for game in found if not by_points(game)] or list(found)
    drawn = sorted(drawn, key=lambda game: -found[game].games)[:MOST_COURSES]
    if not drawn:
        return None
    in_points = by_points(drawn[0])
    series, ticks = course_series({title_of(game, say): found[game] for game in drawn}, say)
    key = [
        Figure(_place(session, own[0].guild_id, person_id, game, say), signed(round(found[game].score), in_points))
        for game in drawn
    ]
    return Courses(say("Points") if in_points else say("Rating"), series, ticks, key)


def _laurel(title: Title, say: Say) -> Laurel:
    game = title_of(title.game, say)
    if title.honour is Honour.SEASON:
        return Laurel(title.place, game, say("Season {season}", season=say.period(Period.parse(title.name))))
    unnamed = say("{game} league", game=game) if title.honour is Honour.LEAGUE else say("{game} tournament", game=game)
    return Laurel(title.place, legible(title.name, unnamed) if title.name else unnamed, say.date(title.at))


@dataclass(frozen=True)
class Statistics:
    person_id: int
    name: Name
    game: str
    """Empty for all."""
    games: Sequence[str]
    """Those that they have played."""
    card: Card
    details: Sequence[str]
    in_words: Sequence[str]
    say: Say

    @classmethod
    def of(cls, session: Session, person_id: int, game: str, say: Say) -> "Statistics":
        known = titles(say)
        every = results.of_person(session, person_id, "")
        games = [key for key in known if any(result.game == key for result in every)]
        shown = [key for key in games if game in ("", key)]
        if (name := names_of(session, [person_id], say).get(person_id)) is None:
            raise Refusal("That game is no longer on record. `/history` shows those that are.")
        if not shown:
            raise Refusal("**{name}** has finished no such game here yet.", name=name.text)
        game = shown[0] if len(shown) == 1 else ""
        own = [result for result in every if result.game in shown]
        together = [result for result in own if not result.alone]
        labels = [say("Played"), say("Won"), say("Lost"), say("Drawn"), say("Streak"), say("Best streak")]
        met = sorted(results.head_to_head(session, person_id, game).items(), key=lambda rival: -rival[1].total())
        rivals = names_of(session, dict(met[:MOST_LINES]), say)
        won = [_laurel(title, say) for title in boards.titles_of(session, person_id, game) if title.game in known]
        company = say("games with people") if together else say("games against the computer")
        card = Card(
            name.drawn,
            f"{known[game] if game else say('All games')} · {company}",
            [Figure(label, str(count)) for label, count in zip(labels, Tally.of(together or own), strict=True)],
            _courses(session, person_id, own, shown, say),
            say("Titles ({count})", count=len(won)) if won else say("No titles yet"),
            sorted(won, key=lambda laurel: laurel.place),
            [say("Rivals"), say("ahead"), say("level"), say("behind")],
            [Rival(rivals[rival].drawn, count[1], count[0], count[-1]) for rival, count in met[:MOST_LINES]],
        )
        details = tallies.details(session, game, own, say) if game else []
        return cls(person_id, name, game, games, card, details, _in_words(card, own, shown, say), say)

    @property
    def picture(self) -> Picture:
        return Picture("statistics.png", partial(draw_statistics, self.card), "\n".join(self.in_words))

    @property
    def heading(self) -> str:
        return self.say("### Statistics of {name}", name=self.name.text)


def _in_words(card: Card, own: Sequence[Result], games: Sequence[str], say: Say) -> list[str]:
    text = []
    for game in games:
        for is_alone in (False, True):
            if played := [result for result in own if (result.game, result.alone) == (game, is_alone)]:
                tally = tallies.in_words(played, say)
                text.append(
                    f"{title_of(game, say)}: {say('Against the computer: {tally}', tally=tally) if is_alone else tally}"
                )
    if courses := card.courses:
        figures = (
            f"{line.label} {key.value}, {key.label}" for line, key in zip(courses.lines, courses.key, strict=True)
        )
        text.append(f"{courses.title}: {'; '.join(figures)}")
    won = [f"{each.place}. {each.name}, {each.when}" for each in card.titles[:MOST_LINES]]
    text.append(f"{card.titles_head} {'; '.join(won)}")
    for rival in card.rivals:
        text.append(say("{name}: {ahead} ahead, {behind} behind, {level} level", **rival._asdict()))
    return text


def statistics_screen(found: Statistics, news: str | None = None) -> Screen:
    say = found.say
    control = ControlId("stats", found.person_id, found.game)
    labels = {ALL_GAMES: say("All games"), **{key: title_of(key, say) for key in found.games[: MOST_CHOICES - 1]}}
    choices = [Choice(label, key, chosen=key == (found.game or ALL_GAMES)) for key, label in labels.items()]
    rows: list[Row] = [
        ([Menu(say("Pick a game"), control, choices)] if len(found.games) > 1 else []),
        ([Button(say("Post"), control._replace(kind="stats.post"))] if news is None else []),
    ]
    return illustrated(lines(found.heading, *found.details, news), rows, found.picture, say)


def posted_screen(found: Statistics, poster: str) -> Screen:
    text = lines(found.heading, found.say("-# Posted by {name}. `/stats` has it up to date.", name=plain(poster)))
    return illustrated(text, [], found.picture, found.say)
