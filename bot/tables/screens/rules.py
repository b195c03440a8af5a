"""A game's rules, as they are under some options."""

from bot.games import SCREENS, say_for, title_of
from bot.games.contract import Illustrated, OneOf, Section
from bot.house_rules import words
from bot.pictures import illustrated
from bot.screen import Button, ControlId, Screen, Style, in_rows, lines, shortened
from bot.wording import Say
from engine.options import OnlyWith, Options, Setting

OPTIONS_A_PAGE = 10
PAGES_IN_SIGHT = 9
LONGEST_SUMMARY = 300


def pages(key: str, options: Options, say: Say, at_table: bool) -> list[Section | Illustrated]:
    """The game's own, and then its house rules: at a table those in force, and elsewhere all that there are."""
    screens = SCREENS[key]
    settings = words.in_force(key, options) if at_table else _on_offer(key)
    parts = in_rows([_entry(key, setting, say, at_table) for setting in settings], OPTIONS_A_PAGE)
    return [
        *screens.rules_under(screens.game.house_rules.in_force(options), say_for(key, say)),
        *(
            Section(say("House rules") + f" {number}" * (len(parts) > 1), lines(*part))
            for number, part in enumerate(parts, 1)
        ),
    ]


def _entry(key: str, setting: Setting, say: Say, at_table: bool) -> str:
    entry = f"- {words.explained(words.words_for(key, setting, say))}"
    constraints = () if at_table else SCREENS[key].game.constraints
    needs = [need.setting for need in constraints if isinstance(need, OnlyWith) and need.option == setting.option]
    labels = [words.words_for(key, need, say).label for need in needs]
    return say("{entry} (only with {rules})", entry=entry, rules=say.all_of(labels)) if needs else entry


def _on_offer(key: str) -> list[Setting]:
    screens, settings = SCREENS[key], []
    for option, default in screens.game.options.items():
        about = screens.options[option]
        if isinstance(about, OneOf):
            settings += [Setting(option, value) for value in about.values]
        else:
            settings.append(Setting(option, True if default is False else default))
    return settings


def rules_screen(key: str, options: Options, page: int, say: Say, table_id: int = 0, way_back: bool = False) -> Screen:
    """Without a table, `options` are the server's default."""
    sections = pages(key, options, say, at_table=bool(table_id))
    page = min(page, len(sections) - 1)
    first = max(0, min(page - PAGES_IN_SIGHT // 2, len(sections) - PAGES_IN_SIGHT))
    buttons = [
        Button(
            section.title, ControlId("rules", table_id, key, str(number)), Style.MAIN if number == page else Style.PLAIN
        )
        for number, section in list(enumerate(sections))[first : first + PAGES_IN_SIGHT]
    ]
    summary = shortened(words.summary(key, options, say), LONGEST_SUMMARY)
    in_force = None
    if table_id and SCREENS[key].options:
        in_force = say("-# At this table: {rules}", rules=summary)
    elif SCREENS[key].game.house_rules.changed(options):
        in_force = say("-# This server's default: {rules}", rules=summary)
    if way_back:
        buttons.append(Button(say("Back"), ControlId("more", table_id, action="back")))
    text = lines(f"### {title_of(key, say)} · {sections[page].title}", sections[page].text, in_force)
    if isinstance(section := sections[page], Illustrated):
        return illustrated(text, in_rows(buttons, 2), section.picture, say, "the rules")
    return Screen(text, in_rows(buttons, 2))
