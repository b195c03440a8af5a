"""The private panel on which a round is entered or edited."""

from collections.abc import Callable

from bot.pads import rounds
from bot.pads.draft import Draft
from bot.pads.screens import value
from bot.pads.screens.faults import refusal_of
from bot.pads.screens.names import Names, arithmetic, describe, listed, names_on
from bot.pads.screens.sheet import totals
from bot.pads.stored import StoredPad
from bot.screen import Button, Choice, ControlId, Menu, Row, Screen, Style, in_rows, lines, switch_button
from bot.wording import Say, plain
from engine.doppelkopf import entries
from engine.doppelkopf.entries import BadEntry, Entry
from engine.doppelkopf.ledger import ledger_of
from engine.doppelkopf.pad import BockRule
from render.paper import signed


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
    parts += [say("{name} deals", name=names[dealer].text)] if dealer in names else []
    if not old and (out := [player for player in pad.seating if player not in players]):
        parts.append(say("out: {names}", names=listed(out, names, say)))
    return " · ".join([*parts, say("🐐 Bock")] if stored.ledger.bock and not old else parts)


def _preview(stored: StoredPad, draft: Draft, entry: Entry, names: Names, say: Say) -> str:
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
    scores = " · ".join(
        f"{names[player].text} **{signed(score)}**" for player, score in (line.scores if line else {}).items()
    )
    if entry.played:
        re = say("Re: {names}", names=listed(entry.chosen, names, say))
        return lines(re, *value.itemised(entry.played, pad.settings.doubling, say, factor), scores)
    return lines(points, scores)


def entry_screen(stored: StoredPad, draft: Draft, say: Say, notice: str = "") -> Screen:
    pad, names, to = stored.pad, names_on(stored, say), _ids(stored, draft)
    entry = rounds.as_shown(pad, draft)
    _, players = entries.line_up(pad, entry, rounds.edited(pad, draft))

    def switch(label: str, on: bool, tap: str) -> Button:
        button = switch_button(label, on, to("tap"))
        return Button(button.label, to("tap", f"{tap}.{button.id.action}"), button.style)

    bock = (
        [switch(say("Start Bock"), entry.bock, "bock")] if entry.bock or pad.settings.bock is not BockRule.OFF else []
    )
    last = [
        Button(say("Save"), to("save", rounds.line_up_code(stored.pad, draft)), Style.MAIN),
        Button(say("Work it out"), to("guide")),
        Button(say("Dealer"), to("tap", "line_up")),
    ]
    rows: list[Row]
    if entry.played:
        last[1] = Button(say("Change"), to("guide"))
        rows = [[Button(say("Just enter points"), to("tap", "plain")), *bock]]
    else:
        toggles = [
            switch(_short(names, player), player in entry.chosen, f"winner.{player}")
            for player in players
            if player in names
        ]
        steps = [
            Button(label, to("tap", f"points.{step}")) for label, step in (("−", -1), ("+", 1), ("−5", -5), ("+5", 5))
        ]
        rows = [*in_rows(toggles, 2), steps, [switch(say("Solo"), entry.solo, "solo"), *bock]]
    if draft.row_id:
        last.append(Button(say("Delete"), ControlId("pad.delete", stored.id, str(draft.row_id)), Style.GRAVE))
    elif arrived := rounds.arrived(pad, draft):
        notice = lines(notice, f"⚠️ {_news(stored, arrived.id, names, say)}")
    text = lines(
        notice,
        f"-# {totals(stored.ledger, names)}",
        _heading(stored, draft, names, say),
        _preview(stored, draft, entry, names, say),
    )
    return Screen(text, [*rows, last])


def _short(names: Names, player: int) -> str:
    """Two buttons must fit side by side on a phone, unless that would make two look the same."""
    name = names[player].bare
    alike = sum(other.bare[:12] == name[:12] for other in names.values())
    return name if len(name) <= 13 or alike > 1 else name[:12] + "…"


def line_up_screen(stored: StoredPad, draft: Draft, say: Say) -> Screen:
    pad, names, to = stored.pad, names_on(stored, say), _ids(stored, draft)
    dealer, players = entries.line_up(pad, draft.entry, rounds.edited(pad, draft))
    dealers = [
        Choice(say("{name} deals", name=names[player].bare), str(player), chosen=player == dealer)
        for player in pad.seating
    ]
    rows: list[Row] = [[Menu(say("Who dealt"), to("tap", "dealer"), dealers)]]
    if len(names) > 4:
        choices = [Choice(name.bare, str(player), chosen=player in players) for player, name in names.items()]
        rows.append([Menu(say("Who played"), to("tap", "players"), choices, 4, 4)])
    text = lines(_heading(stored, draft, names, say), say("Correct who dealt or who played this round."))
    return Screen(text, [*rows, [Button(say("Done"), to("tap", "back"), Style.MAIN)]])


def _news(stored: StoredPad, row_id: int, names: Names, say: Say) -> str:
    line, change = (
        stored.ledger.line(row_id),
        next((change for change in stored.recent if change.row_id == row_id), None),
    )
    name = plain(change.person.name) if change else say("Someone")
    return say("{name} has just saved **{round}**.", name=name, round=describe(line, names, say) if line else "")


def question_screen(stored: StoredPad, overtaken: rounds.Overtaken, say: Say) -> Screen:
    draft = overtaken.draft
    names, to = names_on(stored, say), _ids(stored, draft)
    question = say("Should yours replace it?") if draft.row_id else say("Is yours the same round, or the next one?")
    text = lines(
        f"⚠️ {_news(stored, overtaken.row_id, names, say)} {question}",
        _preview(stored, draft, rounds.as_shown(stored.pad, draft), names, say),
    )
    keep = say("Replace it") if draft.row_id else say("Save as the next")
    return Screen(
        text,
        [
            [
                Button(say("Drop mine"), to("save", "discard"), Style.MAIN),
                Button(keep, to("save", rounds.line_up_code(stored.pad, draft))),
            ]
        ],
    )
