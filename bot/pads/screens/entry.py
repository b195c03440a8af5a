"""The private panel on which a round is entered or edited."""

from collections.abc import Callable, Sequence

from bot import phone
from bot.pads import rounds
from bot.pads.draft import Draft
from bot.pads.screens.faults import refusal_of
from bot.pads.screens.names import (
    BRIEF_NAME,
    Names,
    brief,
    briefly_listed,
    names_on,
    signs_of,
)
from bot.pads.screens.sheet import first_that_fits
from bot.pads.stored import StoredPad
from bot.scoresheet.rows import arithmetic, describe, listed
from bot.scoresheet.value import itemised
from bot.screen import Button, Choice, ControlId, Menu, Row, Screen, Style, in_rows, lines, shortened, switch_button
from bot.signs import Sign
from bot.wording import Say, plain
from engine.doppelkopf import entries
from engine.doppelkopf.entries import BadEntry, Entry
from engine.doppelkopf.ledger import ledger_of
from engine.doppelkopf.pad import LONGEST_NAME, BockRule
from render.paper import signed

WARNING = "⚠️ "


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
    try:
        line = ledger_of(entries.write(pad, entry, draft.row_id)).line(draft.row_id or pad.next_id)
    except BadEntry as bad:
        return lines(None if entry.played else points, refusal_of(bad, names).screen(say).text)
    gains = line.scores if line else {}
    scores = "\n".join(
        f"**{signed(gain)}** " + ", ".join(names[player].text for player in gains if gains[player] == gain)
        for gain in sorted(set(gains.values()), reverse=True)
    )
    if entry.played:
        re = say("Re: {names}", names=listed(entry.chosen, names, say))
        verdict, *steps, total = itemised(entry.played, pad.settings.doubling, say, factor)
        return lines(re, verdict, *steps, total, scores) if in_full else lines(f"{verdict} {total}", scores)
    return lines(points, scores)


def _text(stored: StoredPad, draft: Draft, say: Say, notice: str) -> tuple[str, bool]:
    """And whether the steps of a worked-out sum had to be left out."""
    names, entry = brief(names_on(stored, say)), rounds.as_shown(stored.pad, draft)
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


def entry_screen(stored: StoredPad, draft: Draft, say: Say, notice: str = "") -> Screen:
    pad, names, to = stored.pad, names_on(stored, say), _ids(stored, draft)
    entry = rounds.as_shown(pad, draft)
    _, players = entries.line_up(pad, entry, rounds.edited(pad, draft))
    text, is_abridged = _text(stored, draft, say, notice)
    has_bock = entry.bock or pad.settings.bock is not BockRule.OFF
    round_itself = [_switch(say("Start Bock"), entry.bock, to("tap", "bock"))] * has_bock
    round_itself.append(Button(say("Dealer"), to("tap", "line_up")))
    last = [Button(say("Save"), to("save", rounds.line_up_code(pad, draft)), Style.MAIN)]
    if draft.row_id:
        last.append(Button(say("Delete"), ControlId("pad.delete", stored.id, str(draft.row_id)), Style.GRAVE))
        last.append(Button(say("Cancel"), ControlId("pad.dismiss")))
    rows: list[Row]
    if entry.played:
        rows = [
            [Button(say("Show the sum"), to("tap", "sum"))] * is_abridged,
            [Button(say("Change"), to("guide")), Button(say("Just enter points"), to("tap", "plain"))],
            round_itself,
        ]
    else:
        steps = [
            Button(label, to("tap", f"points.{step}")) for label, step in (("−", -1), ("+", 1), ("−5", -5), ("+5", 5))
        ]
        rows = [
            *_winner_rows([player for player in players if player in names], entry.chosen, names, to("tap")),
            [*steps, Button(say("Work it out"), to("guide"))],
            [_switch(say("Solo"), entry.solo, to("tap", "solo")), *round_itself],
        ]
    return Screen(text, [*filter(None, rows), last])


def sum_screen(stored: StoredPad, draft: Draft, say: Say) -> Screen:
    """A worked-out value that has too many steps for the panel."""
    text = _preview(stored, draft, rounds.as_shown(stored.pad, draft), brief(names_on(stored, say)), say)
    return Screen(text, [[Button(say("Back"), _ids(stored, draft)("tap", "back"), Style.MAIN)]])


def line_up_screen(stored: StoredPad, draft: Draft, say: Say) -> Screen:
    pad, names, to = stored.pad, names_on(stored, say), _ids(stored, draft)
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
    line, change = (
        stored.ledger.line(row_id),
        next((change for change in stored.recent if change.row_id == row_id), None),
    )
    name = plain(shortened(change.person.name, BRIEF_NAME)) if change else say("Someone")
    return say("{name} has just saved **{round}**.", name=name, round=describe(line, names, say) if line else "")


def question_screen(stored: StoredPad, overtaken: rounds.Overtaken, say: Say) -> Screen:
    draft = overtaken.draft
    names, to = brief(names_on(stored, say)), _ids(stored, draft)
    question = say("Should yours replace it?") if draft.row_id else say("Is yours the same round, or the next one?")
    text = lines(
        f"{WARNING}{_news(stored, overtaken.row_id, names, say)} {question}",
        _preview(stored, draft, rounds.as_shown(stored.pad, draft), names, say, in_full=False),
    )
    keep = say("Replace it") if draft.row_id else say("Save as the next")
    answers = [
        Button(say("Drop mine"), to("save", "discard"), Style.MAIN),
        Button(keep, to("save", rounds.line_up_code(stored.pad, draft))),
        Button(say("Cancel"), to("tap", f"undecided.{overtaken.had_seen}")),
    ]
    return Screen(text, phone.packed(answers))
