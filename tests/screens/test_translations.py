"""Every catalogue is whole and fits. The conformance suite draws each game's screens in each language besides."""

import ast
import re
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from bot.cogs.guide import help_screen
from bot.delivery import components, messages
from bot.games import say_for
from bot.interactions import command_sync
from bot.locales.extraction import collect
from bot.pads.screens.cheat_sheet import cheat_sheet_screen
from bot.screen import MOST_TEXT
from bot.wording import CATALOGUES, languages, say_in
from tests.packages import WITH_TEXTS

LIMITS = {
    "Button": {0: messages.MOST_LABEL},
    "Link": {0: messages.MOST_LABEL},
    "Menu": {0: messages.MOST_CHOICE_TEXT},
    "Choice": {0: messages.MOST_CHOICE_TEXT, 2: messages.MOST_CHOICE_TEXT, "note": messages.MOST_CHOICE_TEXT},
    "Switch": {0: components.MOST_FORM_LABEL},
    "Form": {0: components.MOST_FORM_LABEL},
    **{
        field: {1: components.MOST_FORM_LABEL, hint: messages.MOST_CHOICE_TEXT, "hint": messages.MOST_CHOICE_TEXT}
        for field, hint in (("Typed", 3), ("Picked", 3), ("PickedMembers", 2))
    },
}
"""For each kind of control, the longest text that Discord takes in each of its arguments."""


@pytest.fixture(params=[language for language in languages() if language != "en"])
def language(request):
    return request.param


def read(package, language):
    with (package / "locales" / f"{language}.po").open("rb") as file:
        return read_po(file)


@pytest.fixture
def catalogue(language):
    """The messages of the bot and of all its games."""
    return [message for package in WITH_TEXTS for message in read(package, language)]


def forms(message):
    return zip(message.id, message.string, strict=True) if message.pluralizable else [(message.id, message.string)]


def placeholders(text):
    return {name for _, name, *_ in Formatter().parse(text) if name is not None}


def test_there_is_german():
    assert languages() == {"en": "English", "de": "Deutsch"}


@pytest.mark.parametrize("package", WITH_TEXTS, ids=lambda package: package.name)
def test_every_text_is_translated_and_no_other(package, language):
    catalogue = read(package, language)
    translated = {
        message.id for message in catalogue if not message.fuzzy and all(all(pair) for pair in forms(message))
    }
    assert translated - {""} == {message.id for message in collect(package)} - {""}


def test_placeholders_markup_and_the_letters_on_cards_match(catalogue):
    for english, translated in (pair for message in catalogue if message.id for pair in forms(message)):
        assert placeholders(translated) == placeholders(english), english
        assert translated.count("**") % 2 == translated.count("`") % 2 == 0 and len(translated) <= MOST_TEXT, english
        if re.fullmatch(r"([A-Z][a-z]? ){3,}[A-Z][a-z]?", english):
            assert len(set(translated.split())) == len(english.split())


def test_texts_name_only_commands_that_exist_in_that_language(catalogue, language):
    names = {say_in(language)(marked).removeprefix("/") for marked in command_sync.NAMES.values()}
    mentioned = re.findall(r"`/([^`]+)`", " ".join(text for message in catalogue for _, text in forms(message)))
    assert mentioned and set(" ".join(mentioned).split()) <= names


def test_no_label_outgrows_its_control(catalogue, language):
    known, checked = {message.id for message in catalogue}, 0
    for file in CATALOGUES.parent.rglob("*.py"):
        say = say_for(file.parent.name, say_in(language))
        for call in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and (limits := LIMITS.get(ast.unparse(call.func))):
                for place, argument in (*enumerate(call.args), *((given.arg, given.value) for given in call.keywords)):
                    for text in ast.walk(argument) if place in limits else ():
                        if (
                            isinstance(text, ast.Constant)
                            and text.value
                            and isinstance(text.value, str)
                            and text.value in known
                        ):
                            # A table's name is the longest thing that goes into a label.
                            filled = {name: "x" * (60 if name == "table" else 4) for name in placeholders(text.value)}
                            assert len(say(text.value, **filled)) <= limits[place], (file.name, text.value)
                            checked += 1
    assert checked > 150


@pytest.mark.parametrize("language", languages())
def test_the_long_texts_fit_a_message(language):
    messages.check(help_screen(say_in(language)))
    for page in range(len(cheat_sheet_screen(0, say_in(language)).rows[0]) + 1):
        messages.check(cheat_sheet_screen(page, say_in(language)))
