"""The club's table, its graph, and one player's statistics."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from bot.doko_club.standings import Standings
from bot.games.contract import Name
from bot.listings import listing_picture, places_of
from bot.pictures import Picture, illustrated, with_further
from bot.screen import Button, Choice, ControlId, Menu, Row, Screen, Style, lines, switch_button
from bot.wording import N_, Say, plain
from engine.doppelkopf.feats import Feats, Role, Tally
from render.graph import Series, draw_graph
from render.listing import MOST_BELOW_EACH_OTHER, Entry
from render.paper import signed
from storage.seasons import Period

A_PAGE = MOST_BELOW_EACH_OTHER
DRAWN = 8

ROLES = {
    Role.RE: N_("As Re"),
    Role.KONTRA: N_("As Kontra"),
    Role.UNKNOWN: N_("Side not noted"),
    Role.SOLO: N_("Solos"),
    Role.AGAINST_SOLO: N_("Against solos"),
}


def _a_game(average: float, say: Say) -> str:
    return say.number(round(average, 2), "+0.00;-0.00") if round(average, 2) else say.number(0, "0.00")


def _title(standings: Standings, say: Say) -> str:
    return f"Doppelkopf · {say.period(standings.period)}"


def table_picture(standings: Standings, page: int, say: Say) -> Picture:
    places = places_of([tally.points for tally in standings.ranked])
    entries = [
        Entry(
            standings.names[tally.person_id].drawn,
            [signed(tally.points), str(len(tally.evenings)), _a_game(tally.average, say)],
            place,
        )
        for tally, place in zip(standings.ranked, places, strict=True)
    ]
    subtitle = say.plural("{count} evening", "{count} evenings", standings.evenings)
    heads = [say("Points"), say("Evenings"), say("per round")]
    return listing_picture(_title(standings, say), subtitle, heads, entries[page * A_PAGE :][:A_PAGE])


def graph_picture(standings: Standings, say: Say) -> Picture:
    """The axis steps from one day of play to the next."""
    days = sorted({day for tally in standings.ranked for day in tally.course})
    drawn = standings.ranked[:DRAWN]
    series = []
    for tally in drawn:
        points = [(0, 0)]
        for step, day in enumerate(days, 1):
            points.append((step, tally.course.get(day, points[-1][1])))
        series.append(Series(standings.names[tally.person_id].drawn, points))
    word = say.day if days[0].year == days[-1].year else say.month
    ticks: dict[float, str] = {
        step: word(days[step - 1]) for step in {max(1, len(days) * part // 4) for part in (1, 2, 3, 4)}
    }
    title = _title(standings, say)
    if len(drawn) < len(standings.ranked):
        title = say("{title}, the first {count}", title=title, count=len(drawn))
    alt = say("The points of the leading players, from evening to evening.")
    return Picture("graph.png", partial(draw_graph, series, ticks, title=title), alt)


def period_menu(to: ControlId, periods: Sequence[Period], shown: Period, say: Say) -> Menu:
    return Menu(
        say("Year or season"), to, [Choice(say.period(each), each.code, chosen=each == shown) for each in periods]
    )


def table_screen(
    standings: Standings, periods: Sequence[Period], shown: str, say: Say, was_posted: bool = False
) -> Screen:
    """`shown` is a page, or `graph`."""
    code = standings.period.code
    back = Button(say("Back"), ControlId("doko.club"), Style.MAIN)
    rows: list[Row] = [[period_menu(ControlId("doko.table"), periods, standings.period, say)]]
    heading = f"### {_title(standings, say)}"
    if not standings.ranked:
        return Screen(lines(heading, say("No pad has been finished in that time.")), [*rows, [back]])
    to = ControlId("doko.table", 0, code)
    is_graph = shown == "graph"
    page = min(int(shown), (len(standings.ranked) - 1) // A_PAGE) if shown.isdigit() else 0
    players = [
        Choice(standings.names[each.person_id].bare, str(each.person_id))
        for each in standings.ranked[page * A_PAGE :][:A_PAGE]
    ]
    rows.append([Menu(say("A player's statistics"), ControlId("doko.feats", 0, code), players)])
    views = [replace(switch_button(say("Graph"), is_graph, to), id=to._replace(action="0" if is_graph else "graph"))]
    views += [Button("‹", to._replace(action=str(page - 1)))] if page > 0 else []
    views += (
        [Button(say("Next ›"), to._replace(action=str(page + 1)))]
        if not is_graph and len(standings.ranked) > (page + 1) * A_PAGE
        else []
    )
    post = [] if was_posted else [Button(say("Post"), to._replace(kind="doko.post"))]
    rows += [views, [*post, Button(say("Workbook"), to._replace(kind="doko.workbook")), back]]
    picture = graph_picture(standings, say) if is_graph else table_picture(standings, page, say)
    return illustrated(lines(heading, say("✅ Posted in this channel.") if was_posted else None), rows, picture, say)


def posted_screen(standings: Standings, poster: str, say: Say) -> Screen:
    """All its pages up to the third, and the graph."""
    text = lines(
        f"### {_title(standings, say)}", say("-# Posted by {name}. `/doko club` has it up to date.", name=plain(poster))
    )
    pages = range(min(3, (len(standings.ranked) - 1) // A_PAGE + 1))
    first, *further = [*(table_picture(standings, page, say) for page in pages), graph_picture(standings, say)]
    return with_further(illustrated(text, [], first, say), further)


def feats_screen(
    person_id: int, feats: Feats, names: Mapping[int, Name], period: Period, periods: Sequence[Period], say: Say
) -> Screen:
    def entry(label: str, tally: Tally) -> Entry:
        return Entry(label, [_a_game(tally.average, say), str(tally.rounds), str(tally.won)])

    menu = period_menu(ControlId("doko.feats", action=str(person_id)), periods, period, say)
    rows: list[Row] = [[menu], [Button(say("Back"), ControlId("doko.table", 0, period.code), Style.MAIN)]]
    name = names[person_id]
    when = say.period(period)
    heading = say("### Statistics of {name}", name=name.text)
    if not feats.roles:
        return Screen(lines(heading, say("No pad has been finished in that time.")), rows)
    entries = [entry(say(label), feats.roles[role]) for role, label in ROLES.items() if role in feats.roles]
    partners = [partner for partner in feats.partners_best_first() if partner in names]
    remarks = []
    ends = zip(
        (N_("Best partner: **{name}**"), N_("Worst partner: **{name}**")),
        dict.fromkeys(partners[:1] + partners[-1:]),
        strict=False,
    )
    for words, partner in ends:
        entries.append(entry(say("With {name}", name=names[partner].drawn), feats.partners[partner]))
        remarks.append(say(words, name=names[partner].text))
    if Role.UNKNOWN in feats.roles:
        remarks.append(
            say("-# Re and Kontra are known for rounds that were worked out, or with **Note Re and Kontra** on.")
        )
    picture = listing_picture(
        name.drawn, f"Doppelkopf · {when}", [say("per round"), say("Played"), say("Won")], entries
    )
    return illustrated(lines(heading, *remarks), rows, picture, say)
