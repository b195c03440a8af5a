import pytest

from bot.messages import DoesNotFit, check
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
def test_a_screen_beyond_discords_limits_is_refused(screen, what):
    with pytest.raises(DoesNotFit, match=f"^{what}:"):
        check(screen)


def test_the_form_of_a_posted_id_is_fixed():
    control = ControlId("move", 12, "3.4", "b.8S.7S")
    assert str(control) == "1:move:12:3.4:b.8S.7S" and ControlId.parse(str(control)) == control
