"""The settings of one pad, or those that the club's pads start from."""

from collections.abc import Mapping, Sequence

from bot.pads.screens.house_rules import BOCK, SWITCHES, TRIGGERS, WRITING, money_in_words
from bot.pads.screens.more import back_button
from bot.pads.stored import StoredPad
from bot.screen import Button, Choice, ControlId, Form, Menu, Picked, Row, Screen, Typed, lines
from bot.wording import Say
from engine.doppelkopf.pad import Settings, Trigger


def settings_menus(settings: Settings, to: ControlId, say: Say) -> list[Row]:
    """The moment of `to` becomes the menu's key."""
    switches = [
        Choice(say(words.label), key, say(words.meaning), getattr(settings, key)) for key, words in SWITCHES.items()
    ]
    rules = [Choice(say(words.label), rule, say(words.meaning), rule is settings.bock) for rule, words in BOCK.items()]
    ways = [
        Choice(say(words.label), way, say(words.meaning), way is settings.writing) for way, words in WRITING.items()
    ]
    notes = {Trigger.ZERO: None, Trigger.LOST_SOLO: None, Trigger.HEARTS: say("Tick it under More, in the round")}
    worked_out = say("Only for rounds entered with Work it out")
    triggers = [
        Choice(say(label), trigger, notes.get(trigger, worked_out), trigger in settings.triggers)
        for trigger, label in TRIGGERS.items()
    ]
    return [
        [Menu(say("House rules: none"), to._replace(moment="switches"), switches, 0, len(switches))],
        [Menu(say("Bock"), to._replace(moment="bock"), rules)],
        [Menu(say("Automatic Bock: none"), to._replace(moment="triggers"), triggers, 0, len(triggers))],
        [Menu(say("What is written"), to._replace(moment="writing"), ways)],
    ]


def money_line(settings: Settings, say: Say) -> str:
    terms = say.all_of(money_in_words(settings, say))
    return say("**Money:** {terms}", terms=terms) if terms else say("**Money:** none")


def settings_screen(stored: StoredPad, say: Say) -> Screen:
    settings = stored.pad.settings
    text = lines(
        say("### Settings"),
        money_line(settings, say),
        say("-# For this pad alone. Rules apply from the next round on; money and what is written, to the whole pad."),
    )
    last = [Button(say("Money"), ControlId("pad.money", stored.id)), back_button(stored.id, say)]
    return Screen(text, [*settings_menus(settings, ControlId("pad.settings", stored.id), say), last])


def money_form(settings: Settings, answered: ControlId, kept: Mapping[str, Sequence[str]], say: Say) -> Form:
    def amount(key: str, cents: int) -> str:
        return "".join(kept.get(key, f"{say.number(cents / 100, '0.00')} {settings.currency}" if cents else ""))

    to_kitty = kept.get("payee", (["kitty"] if settings.to_kitty else [])) == ["kitty"]
    payees = [
        Choice(say("The other players"), "players", chosen=not to_kitty),
        Choice(
            say("The club's kitty"),
            "kitty",
            say("For a total below zero, or behind the best if only plus is written"),
            to_kitty,
        ),
    ]
    per_point = amount("value", settings.cents_per_point)
    stake = amount("stake", settings.cents_an_evening)
    fields: list[Typed | Picked] = [
        Typed("value", say("Value per point"), per_point, say("Such as 0.05 or 5 ct. Empty means no money."), 20),
        Picked("payee", say("Points are paid to"), payees),
        Typed(
            "stake", say("Stake for an evening"), stake, say("Everyone who plays pays it into the club's kitty."), 20
        ),
    ]
    return Form(say("Money"), answered, fields)
