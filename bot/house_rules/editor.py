"""The screens of the one editor. Every option is a button, up to eight to a page, and each change shows in place."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

from bot import phone
from bot.games import SCREENS, say_for
from bot.games.contract import OneOf, Switch
from bot.house_rules import words
from bot.house_rules.offers import Offer, built_in
from bot.screen import (
    MOST_CHOICES,
    MOST_ROWS,
    Button,
    Choice,
    ControlId,
    Form,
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
from bot.wording import Say
from engine.options import Options, OptionSet, Setting, spelt

MOST_AS_BUTTONS = 4


@dataclass(frozen=True)
class Subject:
    """Whose options are edited: a lobby's, a tournament's, or a set that a server has saved."""

    control: ControlId
    """Its kind and owner. The editor fills in the rest."""
    game: str
    title: str
    stored: Options
    may_edit: bool
    seats: int | None = None
    """How many must fit, as far as that is known."""
    may_save: bool = False
    way_back: Button | None = None

    @property
    def rules(self) -> OptionSet:
        return SCREENS[self.game].game.house_rules

    @property
    def options(self) -> dict[str, Any]:
        return self.rules.restore(self.stored)

    def id(self, verb: str, option: str = "", value: object = "") -> ControlId:
        return self.control._replace(moment=f"{verb}.{option}", action=str(value))


def _heading(subject: Subject, say: Say) -> str:
    return say("### House rules · {title}", title=subject.title)


def _objections(subject: Subject, say: Say) -> list[str]:
    conflicts = subject.rules.conflicts(subject.stored, subject.seats)
    return [f"⚠️ {objection}" for objection in words.objections(subject.game, conflicts, say)]


def _pages(subject: Subject, say: Say) -> list[list[list[str]]]:
    """Of rows of options: two abreast where that fits a phone."""
    rows: list[list[str]] = []
    for option in subject.rules.applicable(subject.options):
        if rows and len(rows[-1]) == 1 and phone.fits([_button(subject, each, say) for each in (*rows[-1], option)]):
            rows[-1].append(option)
        else:
            rows.append([option])
    if len(rows) + len(_last_rows(subject, 0, 1, say)) <= MOST_ROWS:
        return [rows]
    return in_rows(rows, MOST_ROWS - len(_last_rows(subject, 98, 99, say)))


def page_of(subject: Subject, option: str, say: Say) -> int:
    pages = _pages(subject, say)
    return next((number for number, page in enumerate(pages) if any(option in row for row in page)), 0)


def _save(subject: Subject, say: Say) -> list[Button]:
    return [Button(say("Save"), subject.id("name"))] if subject.may_save else []


def _last_rows(subject: Subject, page: int, pages: int, say: Say) -> list[list[Button]]:
    last = [Button(say("Presets"), subject.id("offers", value=page), Style.MAIN), *_save(subject, say)]
    last.append(subject.way_back or Button(say("Done"), subject.id("done")))
    if pages > 1:
        last.append(Button(f"{page + 1}/{pages} ›", subject.id("page", value=page + 1), Style.MAIN))
    return phone.packed(last)


def page_screen(subject: Subject, page: int, say: Say, notice: str = "") -> Screen:
    if not subject.may_edit:
        in_force = words.described(subject.game, subject.stored, say) or [say("The standard rules.")]
        told = [*in_force, *_objections(subject, say), say("-# The host can change them.")]
        return Screen(lines(notice, _heading(subject, say), *told), [_save(subject, say)])
    pages = _pages(subject, say)
    page %= len(pages)
    text = lines(
        notice,
        _heading(subject, say),
        say("Tap a rule to change it."),
        *(f"-# {words.explained(_described(subject, option, say))}" for option in chain(*pages[page])),
        *_objections(subject, say),
    )
    rows = [[_button(subject, option, say) for option in row] for row in pages[page]]
    return Screen(text, [*rows, *_last_rows(subject, page, len(pages), say)])


def _described(subject: Subject, option: str, say: Say) -> Switch:
    """A toggle says what it would do, whether it is on or not."""
    value = subject.options[option]
    return words.words_for(subject.game, Setting(option, True if value is False else value), say)


def _button(subject: Subject, option: str, say: Say) -> Button:
    value = subject.options[option]
    label = _described(subject, option, say).label
    if isinstance(value, bool):
        return switch_button(label, value, subject.id("set", option))
    style = Style.PLAIN if value == subject.rules.defaults[option] else Style.GOOD
    return Button(f"{label} ▾", subject.id("type" if is_typed(subject, option) else "ask", option), style)


def is_typed(subject: Subject, option: str) -> bool:
    return len(subject.rules.values_of(option)) > MOST_CHOICES


def values_screen(subject: Subject, option: str, say: Say) -> Screen:
    """For one of several, or a number with few enough values for a menu."""
    key = subject.game
    now = subject.options[option]
    values = subject.rules.values_of(option)
    about = SCREENS[key].options[option]
    label = say_for(key, say)(about.label)
    if isinstance(about, OneOf):
        named = {value: words.words_for(key, Setting(option, value), say) for value in values}
        text = [f"-# {words.explained(each)}" for each in named.values() if len(values) <= MOST_AS_BUTTONS]
    else:
        named = {value: Switch(str(value), "") for value in values}
        text = [f"-# {words.explained(_described(subject, option, say))}"]
    rows: Sequence[Row]
    if len(values) <= MOST_AS_BUTTONS:
        buttons = [
            Button(
                f"{'◉' if value == now else '○'} {each.label}",
                subject.id("set", option, spelt(value)),
                Style.GOOD if value == now else Style.PLAIN,
            )
            for value, each in named.items()
        ]
        rows = in_rows(buttons, 1)
    else:
        choices = [
            Choice(each.label, spelt(value), shortened(each.meaning) or None, value == now)
            for value, each in named.items()
        ]
        rows = [[Menu(label, subject.id("set", option), choices)]]
    back = Button(say("Back"), subject.id("page", value=page_of(subject, option, say)))
    return Screen(lines(f"### {label}", *text), [*rows, [back]])


def number_form(subject: Subject, option: str, say: Say) -> Form:
    label = say_for(subject.game, say)(SCREENS[subject.game].options[option].label)
    field = Typed("value", label, str(subject.options[option]), span(subject, option, say), longest=20)
    return Form(label, subject.id("set", option), [field])


def span(subject: Subject, option: str, say: Say) -> str:
    values = subject.rules.values_of(option)
    assert isinstance(values, range)
    if values.step == 1:
        return say("A whole number from {least} to {most}.", least=values[0], most=values[-1])
    return say("From {least} to {most}, in steps of {step}.", least=values[0], most=values[-1], step=values.step)


def offers_screen(subject: Subject, offers: Sequence[Offer], page: int, say: Say) -> Screen:
    choices = [
        Choice(offer.label, offer.name, shortened(offer.meaning or words.summary(subject.game, offer.options, say)))
        for offer in offers
    ]
    return Screen(
        lines(
            _heading(subject, say), say("Pick a set of rules. It replaces what is set now, and you can then adjust it.")
        ),
        [[Menu(say("Presets"), subject.id("use"), choices)], [Button(say("Back"), subject.id("page", value=page))]],
    )


def every_screen(subject: Subject, say: Say) -> Iterator[Screen]:
    """For the conformance suite."""
    yield offers_screen(subject, built_in(subject.game, say), 0, say)
    for number, page in enumerate(_pages(subject, say)):
        yield page_screen(subject, number, say)
        for option in chain(*page):
            if option in subject.rules.values and not is_typed(subject, option):
                yield values_screen(subject, option, say)
