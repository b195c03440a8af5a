"""A game's rules, as they are under some options."""

from bot import phone
from bot.games import SCREENS, say_for, title_of
from bot.games.contract import Illustrated, OneOf, Section
from bot.house_rules import words
from bot.pictures import illustrated
from bot.screen import MOST_CHOICES, Button, Choice, ControlId, Menu, Row, Screen, Style, lines, shortened
from bot.wording import Say
from engine.options import OnlyWith, Options, Setting

OPTIONS_HEIGHT = 420
LONGEST_SUMMARY = 80


def pages(key: str, options: Options, say: Say, at_table: bool) -> list[Section | Illustrated]:
    """The game's own, and then its house rules: at a table those in force, and elsewhere all that there are."""
    screens = SCREENS[key]
    settings = words.in_force(key, options) if at_table else _on_offer(key)
    parts = _in_pages([_entry(key, setting, say, at_table) for setting in settings])
    return [
        *screens.rules_under(screens.game.house_rules.in_force(options), say_for(key, say)),
        *(
            Section(say("House rules") + (f" {number}" if len(parts) > 1 else ""), lines(*part))
            for number, part in enumerate(parts, 1)
        ),
    ]


def _in_pages(entries: list[str]) -> list[list[str]]:
    parts: list[list[str]] = []
    for entry in entries:
        if parts and phone.text_height(lines(*parts[-1], entry)) <= OPTIONS_HEIGHT:
            parts[-1].append(entry)
        else:
            parts.append([entry])
    return parts


def _entry(key: str, setting: Setting, say: Say, at_table: bool) -> str:
    entry = f"- {words.explained(words.words_for(key, setting, say))}"
    constraints = () if at_table else SCREENS[key].game.constraints
    needs = [need.setting for need in constraints if isinstance(need, OnlyWith) and need.option == setting.option]
    labels = [words.words_for(key, need, say).label for need in needs]
    return say("{entry} (only with {rules})", entry=entry, rules=say.all_of(labels)) if needs else entry


def _on_offer(key: str) -> list[Setting]:
    screens = SCREENS[key]
    settings = []
    for option, default in screens.game.options.items():
        about = screens.options[option]
        if isinstance(about, OneOf):
            settings += [Setting(option, value) for value in about.values]
        else:
            settings.append(Setting(option, True if default is False else default))
    return settings


def rules_screen(
    key: str, options: Options, page: int, say: Say, table_id: int = 0, offers_lesson: bool = True
) -> Screen:
    """Without a table, `options` are the server's default."""
    sections = pages(key, options, say, at_table=bool(table_id))
    page = min(page, len(sections) - 1)
    section = sections[page]
    summary = shortened(words.summary(key, options, say), LONGEST_SUMMARY)
    in_force = None
    if SCREENS[key].game.house_rules.changed(options):
        in_force = (
            say("-# At this table: {rules}", rules=summary)
            if table_id
            else say("-# This server's default: {rules}", rules=summary)
        )
    text = lines(f"### {title_of(key, say)} · {section.title}", section.text, in_force)
    rows = _turning([each.title for each in sections], page, ControlId("rules", table_id, key), say)
    if offers_lesson and SCREENS[key].lesson:
        rows = phone.with_last(rows, Button(say("Learn by playing"), ControlId("learn", 0, key), Style.GOOD))
    if isinstance(section, Illustrated):
        return illustrated(text, rows, section.picture, say, "the rules")
    return Screen(text, rows)


def _turning(titles: list[str], page: int, control: ControlId, say: Say) -> list[Row]:
    if len(titles) == 1:
        return []
    first = max(0, min(page - MOST_CHOICES // 2, len(titles) - MOST_CHOICES))
    choices = [
        Choice(f"{number + 1}. {title}", str(number))
        for number, title in list(enumerate(titles))[first : first + MOST_CHOICES]
    ]
    following = (page + 1) % len(titles)
    onward = Button(say("Next ›") if following else say("‹ First page"), control._replace(action=str(following)))
    prompt = say("Page {number} of {count}", number=page + 1, count=len(titles))
    return [[Menu(prompt, control._replace(kind="rules.page"), choices)], [onward]]
