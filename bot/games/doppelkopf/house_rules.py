"""Doppelkopf's options and presets, in words."""

from bot.games.contract import OneOf, Switch
from bot.wording import N_
from engine.doppelkopf.play.house import SecondDulle

OPTIONS: dict[str, Switch | OneOf] = {
    "one_deal": Switch(N_("One deal"), N_("a single deal for four, instead of a session")),
    "turns": Switch(N_("Turns of the deal"), N_("4 deals each, 5 for five")),
    "pflichtsolo": Switch(N_("Pflichtsolo"), N_("one solo each; with 1 turn, every deal is a solo")),
    "no_nines": Switch(N_("No nines"), N_("40 cards, ten for each player")),
    "armut": Switch(N_("Armut"), N_("with three trumps or fewer, you may offer them to a partner")),
    "schweinchen": Switch(N_("Schweinchen"), N_("both diamond aces in one hand are the highest trumps")),
    "karlchen_caught": Switch(
        N_("Karlchen caught"), N_("a point for taking an opponent's club jack in the last trick")
    ),
    "doubling": Switch(N_("Calls double"), N_("Re and Kontra each double the value instead of adding 2")),
    "bock": Switch(
        N_("Bock rounds"), N_("a turn counts double after 0 points, 120:120, a trick of hearts, or a lost call or solo")
    ),
    "redeal": Switch(N_("Redeal"), N_("with five nines (without nines, five kings) you may ask for new cards")),
    "soloist_leads": Switch(N_("Soloist leads"), N_("whoever declares a solo plays the first card")),
    "second_dulle": OneOf(
        N_("Second Dulle"),
        {
            SecondDulle.NEVER.value: Switch(N_("First Dulle wins"), N_("of two heart tens, the earlier is higher")),
            SecondDulle.ALWAYS.value: Switch(N_("Second Dulle wins"), N_("the second heart ten beats the first")),
            SecondDulle.NOT_LAST.value: Switch(
                N_("Second Dulle (not last)"), N_("the second heart ten beats the first, except in the last trick")
            ),
        },
    ),
}

PRESETS = {
    "tournament": Switch(N_("Tournament"), N_("24 deals (30 for five) with Pflichtsolo, and no house rules")),
    "pub": Switch(N_("Pub"), N_("No nines, second Dulle, Armut, Karlchen caught, Bock and redeals")),
}
