"""An evening's live standing, its closing picture, and what lies behind its More."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from bot.doko_club import people
from bot.doko_club.evenings import Evening
from bot.games.contract import Name
from bot.listings import described, listing_picture, places_of
from bot.pads import charges
from bot.pads.screens.names import evening_title, names_on, table_of
from bot.pads.screens.players import Kept, day_field, name_field
from bot.pads.screens.result import kitty_lines, payment_lines, winners_heading
from bot.pads.screens.settings import money_line
from bot.pads.screens.sheet import way_to_sheet
from bot.pads.stored import StoredPad
from bot.phone import packed
from bot.pictures import Picture, illustrated, with_further
from bot.scoresheet.pictures import headline
from bot.scoresheet.rows import counted
from bot.screen import Button, ControlId, Form, Screen, Style, in_rows, lines
from bot.wording import Say, plain
from engine.doppelkopf.money import winnings
from render.lettering import legible
from render.listing import MOST_IN_A_CLOSING, MOST_LISTED, Entry, draw_closing
from render.paper import signed
from storage.models import Person


@dataclass
class Standing:
    """By person. A player without a name has a number below zero."""

    names: dict[int, Name] = field(default_factory=dict)
    points: Counter[int] = field(default_factory=Counter)
    games: Counter[int] = field(default_factory=Counter)
    tables: dict[int, int] = field(default_factory=dict)
    winnings: defaultdict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    """By currency."""

    @classmethod
    def of(cls, evening: Evening, say: Say) -> "Standing":
        standing = cls()
        for stored in evening.pads:
            standing._add(stored, stored.row.sitting == evening.row.sittings and not evening.row.finished_at, say)
        return standing

    def _add(self, stored: StoredPad, is_at_table: bool, say: Say) -> None:
        scored = stored.pad.scored
        won = winnings(stored.ledger)
        games = Counter(player for row in stored.pad.rounds if not row.void for player in row.players)
        for player, name in names_on(stored, say).items():
            who = stored.pad.persons[player] or -(100 * stored.id + player)
            is_seated = is_at_table and player in stored.pad.seating
            if player in scored or is_seated:
                self.names[who] = name._replace(text=plain(name.bare))
                self.points[who] += stored.ledger.totals[player]
                self.games[who] += games[player]
                self.winnings[stored.pad.settings.currency][who] += won.get(player, 0)
            if is_seated:
                self.tables[who] = stored.row.table_number

    @property
    def ranked(self) -> list[int]:
        return sorted(self.names, key=lambda who: (-self.points[who], self.tables.get(who, 0)))

    def entries(self) -> list[Entry]:
        ranked = self.ranked
        has_begun = any(self.points.values())
        return [
            Entry(
                self.names[who].drawn,
                [signed(self.points[who]), str(self.games[who]), str(self.tables.get(who, ""))],
                place * has_begun,
            )
            for who, place in zip(ranked, places_of([self.points[who] for who in ranked]), strict=True)
        ]


def title(evening: Evening, say: Say) -> str:
    return evening_title(evening.row.name, evening.row.day, say)


def _to(evening: Evening, kind: str, moment: str = "") -> ControlId:
    return ControlId(f"evening.{kind}", evening.row.id, moment)


def _progress(evening: Evening, say: Say) -> str:
    games = sum(len(stored.pad.rounds) for stored in evening.pads)
    parts = [
        say.plural("{count} table", "{count} tables", len(evening.sitting)),
        say.plural("{count} game", "{count} games", games),
    ]
    return " · ".join(
        ([say("Sitting {number}", number=evening.row.sittings)] if evening.row.sittings > 1 else []) + parts
    )


def standing_screen(evening: Evening, say: Say) -> Screen:
    heads = [say("Points"), say("Games"), say("Table")]
    entries = Standing.of(evening, say).entries()
    if not any(stored.pad.rows for stored in evening.pads):  # a long list has room for one figure
        heads = heads[2:]
        entries = [entry._replace(figures=entry.figures[2:]) for entry in entries]
    name = legible(evening.row.name, evening_title("", evening.row.day, say))
    picture = listing_picture(name, _progress(evening, say), heads, entries[:MOST_LISTED])
    text = lines(
        f"### {plain(title(evening, say))}",
        plain(evening.row.note),
        say("-# The standing of all tables, after every round."),
    )
    buttons = [
        Button(say("My table"), _to(evening, "mine"), Style.GOOD),
        Button(say("Draw again"), _to(evening, "draw")),
        Button(say("More"), _to(evening, "more")),
    ]
    screen = illustrated(text, [buttons], picture, say, f"evening {evening.row.id}")
    return _continued(screen, name, heads, entries[MOST_LISTED:], say)


def _continued(screen: Screen, name: str, heads: Sequence[str], rest: Sequence[Entry], say: Say) -> Screen:
    pictures = [listing_picture(name, say("continued"), heads, part) for part in in_rows(rest, MOST_LISTED)]
    return with_further(screen, pictures)


def _money(evening: Evening, standing: Standing, say: Say) -> list[str]:
    names = {who: name.text for who, name in standing.names.items()}
    found = [line for currency, won in standing.winnings.items() for line in payment_lines(won, names, currency, say)]
    booked = [stored for stored in evening.pads if stored.pad.settings.charges_the_kitty and stored.row.finished_at]
    owed = Counter(charges.stakes([stored.pad for stored in booked]))
    for stored in booked:
        owed.update(charges.for_points(stored))
    by_rank = {who: owed[who] for who in standing.ranked}
    reopened = [table_of(stored.row, say) for stored in evening.pads if not stored.row.finished_at]
    return [
        *([say("⚠️ Open again, so this is not final: {tables}", tables=", ".join(reopened))] if reopened else []),
        *(kitty_lines(by_rank, names, booked[0].pad.settings.currency, say) if booked else []),
        *found,
    ]


def closing_screen(evening: Evening, say: Say) -> Screen:
    standing = Standing.of(evening, say)
    row = evening.row
    if not (entries := standing.entries()):
        return Screen(say("**{evening}** has ended with no round played.", evening=plain(title(evening, say))))
    leaders = [who for who in standing.ranked if standing.points[who] == max(standing.points.values())]
    winners = [standing.names[who] for who in leaders if len(leaders) < len(standing.names)]
    heads = [say("Points"), say("Games")]
    how = " · ".join(filter(None, (legible(row.name, ""), say.date(row.day))))
    first, rest = entries[:MOST_IN_A_CLOSING], entries[MOST_IN_A_CLOSING:]
    draw = partial(draw_closing, headline([name.drawn for name in winners], say), how, heads, first, bool(winners))
    text = lines(
        winners_heading([name.text for name in winners], say), plain(row.note), *_money(evening, standing, say)
    )
    buttons = [
        Button(say("Standings"), ControlId("doko.table", action=f"on.{row.day}")),
        Button(say("More"), _to(evening, "more")),
    ]
    picture = Picture("evening.png", draw, described(heads if len(first) < 17 else heads[:1], first))
    return _continued(illustrated(text, [buttons], picture, say, f"evening {row.id}"), how, heads, rest, say)


def _table_line(stored: StoredPad, say: Say) -> str:
    row = stored.row
    place = f"<#{row.place_id}>" if row.place_id not in (None, row.channel_id) else f"**{table_of(row, say)}**"
    return " · ".join([place, counted(stored.ledger.count, say), *([say("finished")] if row.finished_at else [])])


def more_screen(evening: Evening, say: Say) -> Screen:
    text = lines(
        f"### {plain(title(evening, say))}",
        *(_table_line(stored, say) for stored in evening.sitting),
        money_line(evening.sitting[0].pad.settings, say),
    )
    buttons = [
        Button(say("Name and date"), _to(evening, "label")),
        Button(say("Money"), _to(evening, "money")),
        Button(say("Export"), _to(evening, "export")),
    ]
    if not evening.row.finished_at:
        buttons += [
            Button(say("Draw again"), _to(evening, "draw")),
            Button(say("Finish the evening"), _to(evening, "finish"), Style.MAIN),
        ]
    return Screen(text, packed(buttons))


def finishing_screen(evening: Evening, say: Say) -> Screen:
    still_open = [stored for stored in evening.pads if not stored.row.finished_at]
    text = lines(
        say(
            "Finish **{evening}**? I post its result, and no more tables can be drawn.",
            evening=plain(title(evening, say)),
        ),
        say("These pads are finished with it, and go on the leaderboard:") if still_open else None,
        *(f"- {_table_line(stored, say)}" for stored in still_open),
        say("What they owe goes into the kitty.")
        if any(each.pad.settings.charges_the_kitty for each in still_open)
        else None,
    )
    sure = Button(say("Finish the evening"), _to(evening, "finish", str(evening.row.sittings)), Style.GRAVE)
    return Screen(text, packed([sure, Button(say("Cancel"), _to(evening, "more"))]))


def my_table_screen(evening: Evening, user_id: int, channel_id: int, say: Say) -> Screen:
    for stored in evening.sitting:
        if any((person := stored.person(player)) and person.user_id == user_id for player in stored.pad.seating):
            row = stored.row
            names = names_on(stored, say)
            seated = ", ".join(names[player].text for player in stored.pad.seating)
            text = say("You sit at **table {number}**, in this order: {names}", number=row.table_number, names=seated)
            return Screen(text, [[way_to_sheet(stored, channel_id, say)]])
    return Screen(
        lines(
            say("You have no seat in this sitting. The tables:"), *(_table_line(each, say) for each in evening.sitting)
        )
    )


def opening_form(regulars: Sequence[Person], kept: Kept, say: Say) -> Form:
    fields = [*people.fields(regulars, kept, say), name_field("", kept, say), day_field(None, kept, say)]
    return Form(say("Who plays tonight?"), ControlId("evening.open.save"), fields)


def drawing_form(evening: Evening, kept: Kept, say: Say) -> Form:
    first, *others = people.fields(evening.present, kept, say)
    hint = say("The open pads are finished, and new tables are drawn from these people.")
    answered = _to(evening, "draw.save", str(evening.row.sittings))
    return Form(say("Who plays on?"), answered, [replace(first, hint=hint), *others])
