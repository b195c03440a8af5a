"""The rulebook says what holds under a table's house rules."""

import pytest

from bot import phone
from bot.games.contract import Illustrated
from bot.games.doppelkopf.rulebook import rules_under
from bot.wording import say_in
from engine.doppelkopf.game import DOPPELKOPF


def book(**options):
    pages = rules_under(DOPPELKOPF.settle_options(options), say_in("en"))
    pictures = [page.picture.alt for page in pages if isinstance(page, Illustrated)]
    return phone.as_read("\n".join([*(page.text for page in pages), *pictures]))


@pytest.mark.parametrize(
    ("options", "said", "unsaid"),
    [
        ({"one_deal": True}, "There is one deal", "4 deals"),
        ({"turns": 6}, "are 24 deals", "are 4 deals"),
        ({"turns": 2}, "With five players there are 10", "there are 5"),
        ({"pflichtsolo": True}, "in a Pflichtsolo the soloist", "also in a solo"),
        ({"no_nines": True}, "40 in all, and 10 for each", "9♦"),
        ({"no_nines": True}, "Re or Kontra: 9. Keine 90: 8", "fewer than 11"),
        ({"no_nines": True, "redeal": True}, "five kings", "nine"),
        ({"second_dulle": "always"}, "as trumps the second", "except in the last trick"),
        ({"second_dulle": "not_last"}, "except in the last trick", "Of equal cards, the earlier wins."),
        ({"armut": True}, "except against an Armut", "Kontra wins."),
        ({"schweinchen": True}, "Schweinchen: A♦ A♦. Dulle", "low. Dulle"),
        ({"karlchen_caught": True}, "Karlchen caught", "Bock"),
        ({"doubling": True}, "×2 each for Re", "- 2 each for Re"),
        ({"bock": True}, "Bock", "Armut"),
        ({"redeal": True}, "five nines", "five kings"),
        ({"soloist_leads": True}, "in a declared solo the soloist", "also in a solo"),
    ],
)
def test_a_house_rule_changes_what_the_rulebook_says(options, said, unsaid):
    assert said in book(**options) and said not in book()
    assert unsaid not in book(**options)
