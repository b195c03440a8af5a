"""The private panel on which a round is entered or edited."""

from collections.abc import Callable, Sequence

from bot import phone
from bot.pads import rounds
from bot.pads.draft import Draft
from bot.pads.editing import Unconfirmed
from bot.pads.screens import guide
from bot.pads.screens.changes import question
from bot.pads.screens.faults import refusal_of
from bot.pads.screens.names import (
    BRIEF_NAME,
    Names,
    brief,
    briefly_listed,
    names_on,
    signs_of,
)
from bot.pads.screens.sheet import first_that_fits, way_to_sheet
from bot.pads.stored import StoredPad
from bot.scoresheet.rows import KINDS, arithmetic, describe
from bot.scoresheet.value import itemised
from bot.screen import (
    Button,
    Choice,
    ControlId,
    Form,
    Link,
    Menu,
    Row,
    Screen,
    Style,
    Typed,
    in_rows,
    lines,
    shortened,
    switch_button,
)
from bot.signs import Sign
from bot.wording import Say, plain
from engine.doppelkopf import entries
from engine.doppelkopf.entries import BadEntry, Entry
from engine.doppelkopf.ledger import ledger_of
from engine.doppelkopf.pad import LONGEST_NAME, LONGEST_NOTE, BockRule, Kind, Round, Trigger
from engine.doppelkopf.value import Side
from render.paper import signed

WARNING = "⚠️ "
COMMON_VALUES = range(9)


def _ids(stored: StoredPad, draft: Draft) -> Callable[..., ControlId]:
    return lambda kind, action="": ControlId(f"pad.{kind}", stored.id, draft.code, action)


def _heading(stored: StoredPad, draft: Draft, names: Names, say: Say) -> str:
    pad = stored.pad
    dealer, players = entries.line_up(pad, draft.entry, rounds.edited(pad, draft))
    old = stored.ledger.line(draft.row_id) if draft.row_id else None
    parts = [
        say("**Editing** {round}", round=describe(old, names, say))
        if old
        else say("**Round {number}**", number=stored.ledger.next_number)
    ]
    out = [] if old else [player for player in pad.seating if player not in players]
    if out == [dealer]:
        parts.append(say("{name} deals and sits out", name=names[out[0]].text))
    else:
        parts += [say("{name} deals", name=names[dealer].text)] if dealer in names else []
        parts += [say("out: {names}", names=briefly_listed(out, names, say))] if out else []
    return " · ".join([*parts, say("🐐 Bock")] if stored.ledger.bock and not old else parts)


def _preview(stored: StoredPad, draft: Draft, entry: Entry, names: Names, say: Say, in_full: bool = True) -> str:
    """Unless `in_full`, without the steps of a sum."""
    pad = stored.pad
    old = stored.ledger.line(draft.row_id) if draft.row_id else None
    factor = old.factor if old else next(iter(stored.ledger.bock), 1)
    points = say("Points: **{points}**", points=arithmetic(entry.points, factor))
    if not entry.chosen and not entry.played:
        return lines(points, say("Tap the winners."))
    if entry.played and (draft.lacks_eyes or not entry.chosen):
        return say("Tap who was Re, pick their eyes, and tick the calls.")
    try:
        line = ledger_of(entries.write(pad, entry, draft.row_id), stored.ledger).line(draft.row_id or pad.next_id)
    except BadEntry as bad:
        return lines(None if entry.played else points, refusal_of(bad, names).screen(say).text)
    gains = line.scores if line else {}
    scores = "\n".join(
        f"**{signed(gain)}** " + ", ".join(names[player].text for player in gains if gains[player] == gain)
        for gain in sorted(set(gains.values()), reverse=True)
    )
    remarks = _remarks(line.row, say) if line and isinstance(line.row, Round) else ""
    if played := entries.as_played(entry):
        verdict, *steps, total = itemised(played, pad.settings.doubling, say, factor)
        return lines(verdict, *steps, total, scores, remarks) if in_full else lines(f"{verdict} {total}", scores)
    return lines(" · ".join(filter(None, (points, remarks))), scores)


def _remarks(new: Round, say: Say) -> str:
    remarks = [KINDS[new.kind]] if new.kind else ([say("Solo")] if new.solo else [])
    return " · ".join(remarks + ([say("🐐 starts Bock")] if new.starts_bock is not BockRule.OFF else []))


def _text(stored: StoredPad, draft: Draft, say: Say, notice: str) -> tuple[str, bool]:
    """And whether the steps of a worked-out sum had to be left out."""
    names = brief(names_on(stored, say))
    entry = rounds.as_shown(stored.pad, draft)
    is_refused = notice.startswith(WARNING)
    if not (is_refused or draft.row_id) and (arrived := rounds.arrived(stored.pad, draft)):
        notice = WARNING + _news(stored, arrived.id, names, say)
    heading = _heading(stored, draft, names, say)
    full, short = (_preview(stored, draft, entry, names, say, in_full) for in_full in (True, False))
    if notice.removeprefix(WARNING) in full.splitlines():
        notice = ""
    texts = [
        lines(notice, heading, full),
        lines(notice, heading, short),
        lines(notice or heading, short),
        notice or short,
    ]
    text = first_that_fits(*texts)
    return text, full != short and text != texts[0]


def _switch(label: str, on: bool, tap: ControlId, sign: Sign | None = None) -> Button:
    button = switch_button(label, on, tap)
    return Button(button.label, tap._replace(action=f"{tap.action}.{button.id.action}"), button.style, sign=sign)


def _winner_rows(players: Sequence[int], chosen: Sequence[int], names: Names, tap: ControlId) -> list[list[Button]]:
    """Two abreast, with as much of their names as fits. Where that leaves two alike, their ends are kept."""
    signs = signs_of(names)

    def button(player: int, most: int) -> Button:
        name = names[player].bare
        label = shortened(name, most)
        if any(other != player and shortened(names[other].bare, most) == label for other in players):
            label = f"{signs[player].plain} {shortened(name, max(2, most - 2))}{name[-2:]}"
        return _switch(label, player in chosen, tap._replace(action=f"winner.{player}"), signs[player])

    def row(pair: Sequence[int]) -> list[Button]:
        ever_shorter = ([button(player, most) for player in pair] for most in range(LONGEST_NAME, 2, -1))
        return next(filter(phone.fits, ever_shorter), [button(player, 2) for player in pair])

    return [row(pair) for pair in in_rows(players, 2)]


def _saving(stored: StoredPad, draft: Draft, say: Say) -> list[Button]:
    """Where the side is noted, that takes no further tap."""
    to = _ids(stored, draft)
    line_up = rounds.line_up_code(stored.pad, draft)
    if stored.pad.settings.asks_side and not draft.entry.played:
        labels = {Side.RE: say("Re won"), Side.KONTRA: say("Kontra won")}
        return [Button(label, to("save", f"{line_up}.{side}"), Style.MAIN) for side, label in labels.items()]
    return [Button(say("Save"), to("save", line_up), Style.MAIN)]


def _other_way(draft: Draft, to: Callable[..., ControlId], say: Say) -> Button:
    if draft.entry.played:
        return Button(say("Points only"), to("tap", "plain"))
    return Button(say("Work it out"), to("tap", "guided"))


def _delete(stored: StoredPad, draft: Draft, say: Say) -> Button:
    return Button(say("Delete"), ControlId("pad.delete", stored.id, str(draft.row_id)), Style.GRAVE)


def _last_row(stored: StoredPad, draft: Draft, say: Say) -> list[Button]:
    to = _ids(stored, draft)
    first = _delete(stored, draft, say) if draft.row_id else _other_way(draft, to, say)
    last = [Button(say("More"), to("tap", "more")), *_saving(stored, draft, say)]
    return [first, *last] if len(last) < 3 else last


def _bock_switch(stored: StoredPad, draft: Draft, say: Say) -> list[Button]:
    has_bock = draft.entry.bock or stored.pad.settings.bock is not BockRule.OFF
    return [_switch(say("Start Bock"), draft.entry.bock, _ids(stored, draft)("tap", "bock"))] if has_bock else []


def entry_screen(stored: StoredPad, draft: Draft, say: Say, notice: str = "") -> Screen:
    pad = stored.pad
    names = names_on(stored, say)
    to = _ids(stored, draft)
    entry = rounds.as_shown(pad, draft)
    _, players = entries.line_up(pad, entry, rounds.edited(pad, draft))
    rows: list[Row] = [*_winner_rows([player for player in players if player in names], entry.chosen, names, to("tap"))]
    if entry.played:
        rows += guide.main_rows(entry.played, draft.lacks_eyes, to("tap"), say)
    else:
        bock = _bock_switch(stored, draft, say)
        values = [
            Button(str(points), to("tap", f"value.{points}"), Style.GOOD if points == entry.points else Style.PLAIN)
            for points in COMMON_VALUES[: -1 if bock else None]
        ]
        rows += in_rows([*values, Button("+5", to("tap", "points.5")), *bock])
    return Screen(_text(stored, draft, say, notice)[0], [*rows, _last_row(stored, draft, say)])


def _back_and_save(stored: StoredPad, draft: Draft, say: Say) -> list[Button]:
    return [Button(say("Back"), _ids(stored, draft)("tap", "back")), *_saving(stored, draft, say)]


def extras_screen(stored: StoredPad, draft: Draft, say: Say) -> Screen:
    if not (played := draft.entry.played):
        return entry_screen(stored, draft, say)
    rows = guide.extra_rows(played, stored.pad.settings.karlchen_caught, _ids(stored, draft)("tap"), say)
    return Screen(_text(stored, draft, say, "")[0], [*rows, _back_and_save(stored, draft, say)])


def details_screen(stored: StoredPad, draft: Draft, channel_id: int, say: Say) -> Screen:
    """What few rounds need, and the ways to the sheet and to the round before."""
    entry = draft.entry
    to = _ids(stored, draft)
    (text, is_abridged) = _text(stored, draft, say, "")
    kinds = [
        Choice(KINDS[kind] if kind else say("No special kind of game"), str(number), chosen=kind is entry.kind)
        for number, kind in enumerate((None, *Kind))
    ]
    buttons = _bock_switch(stored, draft, say) if entry.played else []
    if entry.hearts_trick or Trigger.HEARTS in stored.pad.settings.triggers:
        buttons.append(_switch(say("Hearts trick"), entry.hearts_trick, to("tap", "hearts_trick")))
    buttons += [Button(say("Dealer"), to("tap", "line_up")), Button(say("Note"), to("note"))]
    buttons += [Button(say("Sum"), to("tap", "sum"))] if is_abridged else []
    elsewhere: list[Button | Link]
    if draft.row_id:
        elsewhere = [_delete(stored, draft, say), Button(say("Cancel"), ControlId("pad.dismiss"))]
    else:
        elsewhere = [way_to_sheet(stored, channel_id, say), *undo_and_edit(stored, say)]
    if (other := _other_way(draft, to, say)) not in _last_row(stored, draft, say):
        buttons.append(other)
    rows: list[Row] = [[Menu(say("Kind of game"), to("tap", "kind"), kinds)], *phone.packed(buttons), elsewhere]
    return Screen(text, [*rows, _back_and_save(stored, draft, say)])


def undo_and_edit(stored: StoredPad, say: Say) -> list[Button]:
    """For the row that was written last."""
    change = stored.undoable
    if change is None:
        return []
    row_id = change.row_id if change.row_id and stored.pad.row(change.row_id) else None
    edit = [Button(say("Edit"), ControlId("pad.pick", stored.id, str(row_id)))] if row_id else []
    return [Button(say("Undo"), ControlId("pad.undo", stored.id, str(change.number))), *edit]


def note_form(stored: StoredPad, draft: Draft, say: Say) -> Form:
    """A button's id has no room for a note, so the form saves the round with it."""
    old = rounds.edited(stored.pad, draft)
    note = draft.entry.note or (old.note if old else "")
    field = Typed("note", say("Note"), note, say("The round is saved with it."), LONGEST_NOTE)
    return Form(say("Save with a note"), _ids(stored, draft)("save", rounds.line_up_code(stored.pad, draft)), [field])


def sum_screen(stored: StoredPad, draft: Draft, say: Say) -> Screen:
    """A worked-out value that has too many steps for the panel."""
    text = _preview(stored, draft, rounds.as_shown(stored.pad, draft), brief(names_on(stored, say)), say)
    return Screen(text, [_back_and_save(stored, draft, say)])


def consequences_screen(unconfirmed: Unconfirmed, draft: Draft, say: Say) -> Screen:
    stored = unconfirmed.stored
    line = unconfirmed.effects.after.line(draft.row_id or 0)
    assert line
    asked = say("Save **{round}**?", round=describe(line, brief(names_on(stored, say)), say))
    to = _ids(stored, draft)
    line_up = rounds.line_up_code(stored.pad, draft)
    sure = Button(say("Save it"), to("save", f"{line_up}..{stored.row.changes}"), Style.MAIN)
    return Screen(question(asked, unconfirmed, say), [[sure, Button(say("Cancel"), to("tap", "back"))]])


def line_up_screen(stored: StoredPad, draft: Draft, say: Say) -> Screen:
    pad = stored.pad
    names = names_on(stored, say)
    to = _ids(stored, draft)
    dealer, players = entries.line_up(pad, draft.entry, rounds.edited(pad, draft))
    signs = signs_of(names)
    dealers = [
        Choice(say("{name} deals", name=names[player].bare), str(player), chosen=player == dealer, sign=signs[player])
        for player in pad.seating
    ]
    rows: list[Row] = [[Menu(say("Who dealt"), to("tap", "dealer"), dealers)]]
    if len(names) > 4:
        choices = [
            Choice(name.bare, str(player), chosen=player in players, sign=signs[player])
            for player, name in names.items()
        ]
        rows.append([Menu(say("Who played"), to("tap", "players"), choices, 4, 4)])
    text = lines(_heading(stored, draft, brief(names), say), say("Correct who dealt or who played this round."))
    return Screen(text, [*rows, [Button(say("Back"), to("tap", "back"), Style.MAIN)]])


def _news(stored: StoredPad, row_id: int, names: Names, say: Say) -> str:
    line = stored.ledger.line(row_id)
    change = next((change for change in stored.recent if change.row_id == row_id), None)
    name = plain(shortened(change.person.name, BRIEF_NAME)) if change else say("Someone")
    return say("{name} has just saved **{round}**.", name=name, round=describe(line, names, say) if line else "")


def question_screen(stored: StoredPad, overtaken: rounds.Overtaken, say: Say) -> Screen:
    draft = overtaken.draft
    names = brief(names_on(stored, say))
    to = _ids(stored, draft)
    asked = say("Should yours replace it?") if draft.row_id else say("Is yours the same round, or the next one?")
    text = lines(
        f"{WARNING}{_news(stored, overtaken.row_id, names, say)} {asked}",
        _preview(stored, draft, rounds.as_shown(stored.pad, draft), names, say, in_full=False),
    )
    keep = say("Replace it") if draft.row_id else say("Save as the next")
    answers = [
        Button(keep, to("save", rounds.line_up_code(stored.pad, draft)), Style.MAIN),
        Button(say("Drop mine"), to("save", "discard")),
        Button(say("Cancel"), to("tap", f"undecided.{overtaken.had_seen}")),
    ]
    return Screen(text, phone.packed(answers))
