import ast
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from bot import wording
from bot.locales.extraction import TEMPLATE, collect, marked_calls
from bot.wording import plain, say_in
from render.lettering import fitted, legible
from tests.packages import WITH_TEXTS


@pytest.mark.parametrize("package", WITH_TEXTS, ids=lambda package: package.name)
def test_the_catalogue_lists_every_text(package):
    with (package / TEMPLATE).open("rb") as file:
        assert {message.id for message in read_po(file)} == {message.id for message in collect(package)}, (
            "run make catalogue"
        )


def test_every_literal_text_is_given_all_its_placeholders():
    calls = [call for package in WITH_TEXTS for _, call, _ in marked_calls(package) if ast.unparse(call.func) != "N_"]
    assert len(calls) > 100
    for call in calls:
        assert not isinstance(call.args[0], ast.JoinedStr), f"an f-string cannot be translated: {ast.unparse(call)}"
        given = {keyword.arg for keyword in call.keywords} | ({"count"} if len(call.args) == 3 else set())
        if isinstance(call.args[0], ast.Constant) and None not in given:
            assert {name for _, name, *_ in Formatter().parse(call.args[0].value) if name} <= given, ast.unparse(call)


def test_a_catalogue_translates_and_other_languages_get_english(monkeypatch, tmp_path):
    (tmp_path / "nl.po").write_text('msgid "{name} takes"\nmsgstr "{name} pakt"\n')
    monkeypatch.setattr(wording, "CATALOGUES", tmp_path)
    assert say_in.__wrapped__("nl")("{name} takes", name="{Anna}") == "{Anna} pakt"
    assert say_in.__wrapped__("pt-BR").all_of(["a", "b", "c"]) == "a, b and c"


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("Anna-Lena", "Anna-Lena"),
        ("||a||\n# b", r"\|\|a\|\| \# b"),
        ("[x](https://e.example)", r"\[x\](https\://e.example)"),
        ("- 1", r"\- 1"),
        ("1. FC", r"1\. FC"),
        ("<@&1>", "\\<@\N{ZERO WIDTH SPACE}&1\\>"),
    ],
)
def test_users_text_stays_text(typed, sent):
    assert plain(typed) == sent


@pytest.mark.parametrize(
    ("candidates", "drawn"),
    [
        (("\N{MATHEMATICAL BOLD CAPITAL A}nna 🦊", "anna"), "Anna"),
        (("Ju\N{COMBINING DIAERESIS}rgen", "j"), "Jürgen"),
        (("山田", "yamada"), "yamada"),
        (("🦊", "", "Player 2"), "Player 2"),
    ],
)
def test_pictures_show_no_empty_boxes(candidates, drawn):
    assert legible(*candidates) == drawn


def test_a_shortened_name_keeps_the_number_at_its_end():
    assert [fitted(name, 30, 150, False)[0][-2:] for name in ("Computer 1", "Computer 2")] == ["…1", "…2"]
