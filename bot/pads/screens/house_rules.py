"""A pad's settings, in words."""

from bot.games.contract import Switch
from bot.wording import N_, Say
from engine.doppelkopf.pad import BockRule, Settings, Trigger, Writing

SWITCHES = {
    "pass_after_solo": Switch(N_("Deal passes after a solo"), N_("otherwise the same player deals again")),
    "pflichtsolo": Switch(N_("Pflichtsolo"), N_("the pad shows who still owes one")),
    "doubling": Switch(N_("Re/Kontra ×2"), N_("instead of adding 2, when a value is worked out")),
    "karlchen_caught": Switch(N_("Karlchen caught"), N_("a special point, when a value is worked out")),
    "asks_side": Switch(N_("Note Re and Kontra"), N_("save with “Re won” or “Kontra won”, for the statistics")),
}

BOCK = {
    BockRule.QUEUE: Switch(N_("Bock queues"), N_("Bock during Bock adds more doubled rounds")),
    BockRule.STACK: Switch(N_("Bock stacks"), N_("Bock during Bock doubles again")),
    BockRule.OFF: Switch(N_("No Bock"), N_("No new Bock starts")),
}

TRIGGERS = {
    Trigger.ZERO: N_("Bock after 0 points"),
    Trigger.LOST_SOLO: N_("Bock after a lost solo"),
    Trigger.HEARTS: N_("Bock after a hearts trick"),
    Trigger.EVEN: N_("Bock after 120:120"),
    Trigger.LOST_RE: N_("Bock after a lost Re"),
    Trigger.LOST_KONTRA: N_("Bock after a lost Kontra"),
}

WRITING = {
    Writing.BOTH: Switch(N_("Plus and minus"), N_("Winners gain, losers lose")),
    Writing.PLUS: Switch(N_("Only plus"), N_("Only the winners' points are written")),
    Writing.MINUS: Switch(N_("Only minus"), N_("Only the losers' points are written")),
}


def money_in_words(settings: Settings, say: Say) -> list[str]:
    found = []
    if settings.cents_per_point:
        rate = say.money(settings.cents_per_point, settings.currency)
        if not settings.to_kitty:
            found.append(say("{amount} a point", amount=rate))
        elif settings.writing is Writing.PLUS:
            found.append(say("{amount} into the kitty for each point behind the best", amount=rate))
        else:
            found.append(say("{amount} into the kitty for each minus point", amount=rate))
    if settings.cents_an_evening:
        found.append(
            say("a stake of {amount} an evening", amount=say.money(settings.cents_an_evening, settings.currency))
        )
    return found


def rules_in_words(settings: Settings, say: Say) -> list[str]:
    """All that is not standard."""
    standard = Settings()
    return [
        *([say(WRITING[settings.writing].label)] if settings.writing is not standard.writing else []),
        *(say(words.label) for key, words in SWITCHES.items() if getattr(settings, key)),
        *([say(BOCK[settings.bock].label)] if settings.bock is not standard.bock else []),
        *(say(TRIGGERS[trigger]) for trigger in settings.triggers),
        *money_in_words(settings, say),
    ]
