"""Stepping through a finished game with all hands shown."""

from dataclasses import replace

from sqlmodel import Session

from bot import phone
from bot.club.bookmarks import Bookmarks
from bot.games import SCREENS
from bot.interactions.refusal import Refusal
from bot.pictures import illustrated
from bot.screen import MOST_CHOICES, Attachment, Button, Choice, ControlId, Menu, Row, Screen, Style, lines
from bot.tables.screens import standings, terms
from bot.tables.screens.result import headline
from bot.tables.screens.scene import names_at, scene_of, way_back
from bot.tables.table import Table
from bot.wording import Say
from engine.replay import replay
from storage.models import Status
from storage.records import Record, record_of

MOST_TOLD = 4


def load(session: Session, table_id: int, guild_id: int, say: Say) -> tuple[Table, Record]:
    table = Table.load(session, table_id)
    ended_early = table.row.status is Status.CLOSED
    if not (ended_early or table.row.status is Status.FINISHED) or table.row.guild_id != guild_id:
        raise Refusal("Only a finished game has a record, because it shows every hand. Ask again when it is over.")
    table.load_records(session)
    outcome = table.so_far if ended_early else table.game.outcome(table.state)
    if outcome is None and not table.results:
        raise Refusal("That game ended early, so it has no record to replay.")
    return table, record_of(session, table.row, [name.bare for name in names_at(table, say)], outcome)


def way_out(table: Table, user_id: int, origin: str) -> ControlId:
    """`origin` is the id of the person whose history it was opened from, with that list's game, or else empty."""
    if origin:
        person_id, _, only = origin.partition(".")
        return ControlId("history.game", int(person_id), only, f"{table.row.game}.{table.id}")
    return way_back(table.id, is_seated=table.seat_of(user_id) is not None)


def download_screen(table: Table, record: Record, say: Say, back: ControlId) -> Screen:
    file = Attachment(f"{record.game}-{table.id}.json", record.model_dump_json(indent=1).encode())
    return Screen(
        say("The game's record. `stammtisch verify` replays and checks it."), [[Button(say("Back"), back)]], file
    )


def _on_record(table: Table, say: Say) -> list[str]:
    """The picture shows how the cards fell."""
    if not standings.differ(table):
        return []
    why = standings.reasons(table.results, names_at(table, say), say)
    return [say("**On record:** {result}", result=headline(table, say)), *(f"-# {reason}" for reason in why)]


def replay_screen(table: Table, record: Record, step: int, say: Say, user_id: int, origin: str) -> Screen:
    game = table.game
    screens = SCREENS[record.game]
    last = len(record.moves)
    if record.rules_version != game.rules_version:
        raise Refusal(
            "That game was played under older rules, so I cannot replay it. Its record can still be downloaded."
        )
    made = [(move.seat, move.action) for move in record.moves[:step]]
    *_, (state, events) = replay(
        game, len(record.players), record.options, record.seed, made, record.previous, record.picks
    )
    then = replace(table, state=state, recent=[])
    scene = replace(scene_of(then, say), waiting=game.waiting(state), stood_in_for=())
    hands = [
        (name, screens.hand(scene_of(then, say, seat))) for seat, name in zip(table.row.seats, scene.names, strict=True)
    ]
    told = [f"> {line}" for event in events if (line := screens.tell(event, scene.say, scene.names))]
    marks = Bookmarks.of(record, scene.say)
    text = lines(
        say("### {table}, move {step} of {last}", table=terms.title(table.row, say), step=step, last=last),
        marks.name_at(step),
        *(f"**{name.text}**: {hand}" for name, hand in hands if hand),
        *told[:MOST_TOLD],
        *(_on_record(table, say) if step == last else ()),
    )

    def to(label: str, key: str, target: int, style: Style = Style.PLAIN) -> Button:
        target = max(0, min(last, target))
        return Button(label, ControlId("replay", table.id, f"{key}.{origin}", str(target)), style, target != step)

    if screens.stage_label:
        stage = scene.say(screens.stage_label)
        jumps = [to(f"« {stage}", "less", marks.before(step)), to(f"{stage} »", "more", marks.after(step) or last)]
    else:
        jumps = [to("−10", "less", step - 10), to("+10", "more", step + 10)]
    stepping = [to(say("‹ Previous"), "back", step - 1), to(say("Next ›"), "next", step + 1, Style.MAIN)]
    leaving = [
        to(say("Start"), "start", 0),
        to(say("End"), "end", last),
        Button(say("Download"), ControlId("record", table.id, f".{origin}")),
        Button(say("Back"), way_out(table, user_id, origin)),
    ]
    chapters = [Choice(name, str(at)) for at, name in marks.chapters_around(step, MOST_CHOICES)]
    menu = (
        [Menu(say("Jump to…"), ControlId("replay", table.id, f"jump.{origin}"), chapters)] if len(chapters) > 1 else []
    )
    moving = [[*stepping, *jumps]] if phone.fits([*stepping, *jumps]) else [stepping, jumps]
    rows: list[Row] = [menu, *moving, *phone.packed(leaving)]
    return illustrated(text, rows, screens.picture(scene), say, f"table {table.id}")
