import pytest

from bot.delivery.messages import DoesNotFit, check, digest, to_edit, to_send
from bot.screen import Attachment, Button, Choice, ControlId, Menu, Screen


def buttons(count, label="x"):
    return [Button(label, ControlId("k", number)) for number in range(count)]


@pytest.mark.parametrize(
    ("screen", "what"),
    [
        (Screen("x" * 2001), "text"),
        (Screen("", [buttons(6)]), "row"),
        (Screen("", [[button] for button in buttons(6)]), "rows"),
        (Screen("", [buttons(1, "x" * 81)]), "label"),
        (Screen("", [buttons(1), buttons(1)]), "repeated ids"),
        (Screen("", [[Menu("", ControlId("k"), [Choice("a", "a")] * 26)]]), "menu"),
        (Screen("", attachment=Attachment("a.png", b"", "x" * 1025)), "alt text"),
    ],
)
def test_a_screen_beyond_discords_limits_does_not_pass_the_check(screen, what):
    with pytest.raises(DoesNotFit, match=f"^{what}:"):
        check(screen)


@pytest.mark.parametrize("count", [30, 60, 200])
def test_text_of_any_length_is_sent_whole_and_no_line_is_torn(count):
    text = "\n".join(f"{number} <@123456789012345678> " + "x" * 40 for number in range(count))
    sent = to_send(Screen(text))
    parts = [sent["content"], *(embed.description for embed in sent["embeds"])]
    assert len(parts[0]) <= 2000 and len(parts[-1]) <= 4096
    assert "\n".join([*parts, *(file.fp.read().decode() for file in sent["files"])]) == text


def test_an_edit_removes_the_continuation_that_is_no_longer_needed():
    changes = to_edit(Screen("short"), digest(Screen("long " * 2000)))
    assert changes["embeds"] == changes["attachments"] == []


def test_labels_and_descriptions_that_are_too_long_are_shortened():
    long = "x" * 2000
    rows = [buttons(1, long), [Menu(long, ControlId("menu"), [Choice(long, "a", long)])]]
    sent = to_send(Screen("", rows, Attachment("a.png", b"", long)))
    (button,), (menu,) = (row["components"] for row in sent["view"].to_components())
    texts = (
        button["label"],
        menu["placeholder"],
        menu["options"][0]["label"],
        menu["options"][0]["description"],
        sent["files"][0].description,
    )
    assert [len(text) for text in texts] == [80, 100, 100, 100, 1024] and all(text.endswith("…") for text in texts)


def test_the_form_of_a_posted_id_is_fixed():
    control = ControlId("move", 12, "3.4", "b.8S.7S")
    assert str(control) == "1:move:12:3.4:b.8S.7S" and ControlId.parse(str(control)) == control
