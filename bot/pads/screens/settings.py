"""A pad's settings."""

from collections.abc import Mapping, Sequence

from bot.games.contract import Switch
from bot.pads.screens.more import back_button
from bot.pads.screens.names import money
from bot.pads.stored import StoredPad
from bot.screen import Button, Choice, ControlId, Form, Menu, Row, Screen, Typed, lines, switch_button
from bot.wording import N_, Say
from engine.doppelkopf.pad import BockRule, Trigger

SWITCHES = {
    "pass_after_solo": Switch(N_("Deal passes after a solo"), N_("otherwise the same player deals again")),
    "pflichtsolo": Switch(N_("Pflichtsolo"), N_("the pad shows who still owes one")),
    "doubling": Switch(N_("Re/Kontra ×2"), N_("instead of adding 2, when a value is worked out")),
}

BOCK = {
    BockRule.QUEUE: Switch(N_("Bock queues"), N_("Bock during Bock adds more doubled rounds")),
    BockRule.STACK: Switch(N_("Bock stacks"), N_("Bock during Bock doubles again")),
    BockRule.OFF: Switch(N_("No Bock"), N_("No new Bock starts")),
}

TRIGGERS = {
    Trigger.ZERO: N_("Bock after 0 points"),
    Trigger.LOST_SOLO: N_("Bock after a lost solo"),
    Trigger.EVEN: N_("Bock after 120:120"),
    Trigger.LOST_RE: N_("Bock after a lost Re"),
    Trigger.LOST_KONTRA: N_("Bock after a lost Kontra"),
}


def settings_screen(stored: StoredPad, say: Say) -> Screen:
    settings = stored.pad.settings

    def to(key: str) -> ControlId:
        return ControlId("pad.settings", stored.id, key)

    switches = [switch_button(say(words.label), getattr(settings, key), to(key)) for key, words in SWITCHES.items()]
    rules = [Choice(say(words.label), rule, say(words.meaning), rule is settings.bock) for rule, words in BOCK.items()]
    worked_out = say("Only for rounds entered with Work it out")
    triggers = [
        Choice(
            say(label),
            trigger,
            None if trigger in (Trigger.ZERO, Trigger.LOST_SOLO) else worked_out,
            trigger in settings.triggers,
        )
        for trigger, label in TRIGGERS.items()
    ]
    value = money(settings.cents_per_point, settings.currency, say) if settings.cents_per_point else say("none")
    text = lines(
        say("### Settings"),
        *(f"**{say(words.label)}**: {say(words.meaning)}" for words in SWITCHES.values()),
        say("-# Changes apply from the next round on. Rounds on the sheet stay as they are."),
    )
    rows: list[Row] = [
        switches[:1],
        switches[1:],
        [Menu(say("Bock"), to("bock"), rules)],
        [Menu(say("Automatic Bock: none"), to("triggers"), triggers, 0, len(triggers))],
        [
            Button(say("Per point: {value}", value=value), ControlId("pad.money", stored.id)),
            back_button(stored.id, say),
        ],
    ]
    return Screen(text, rows)


def money_form(stored: StoredPad, kept: Mapping[str, Sequence[str]], say: Say) -> Form:
    settings = stored.pad.settings
    now = (
        f"{say.number(settings.cents_per_point / 100, '0.00')} {settings.currency}" if settings.cents_per_point else ""
    )
    field = Typed(
        "value",
        say("Value per point"),
        "".join(kept.get("value", now)),
        say("Such as 0.05 or 5 ct. Empty means no money."),
        20,
    )
    return Form(say("Settling up"), ControlId("pad.settings", stored.id, "money"), [field])
