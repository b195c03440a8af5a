"""The picture that ends an evening."""

from bot.pads.screens.names import Names, brief, date_of, money, names_on
from bot.pads.stored import StoredPad
from bot.pictures import illustrated
from bot.scoresheet.pictures import Sheet, closing_picture
from bot.scoresheet.rows import listed
from bot.screen import Button, ControlId, Screen, lines
from bot.wording import Say
from engine.doppelkopf.ledger import Ledger
from render.paper import signed


def _highlights(ledger: Ledger, names: Names, say: Say) -> list[str]:
    found = []
    if best := ledger.best_round():
        gain = max(best.scores.values())
        who = listed([player for player, score in best.scores.items() if score == gain], names, say)
        when = say("round {number}", number=best.number) if best.number else say("a solo")
        found.append(say("Best round: {names}, {points} in {round}", names=who, points=signed(gain), round=when))
    if pair := ledger.best_pair():
        found.append(
            say("Best pair: {names}, {points} each", names=listed(pair[0], names, say), points=signed(pair[1]))
        )
    return [f"-# {line}" for line in found]


def _settling(stored: StoredPad, names: Names, say: Say) -> list[str]:
    settings = stored.pad.settings
    debts = [
        say(
            "{payer} pays {payee} {amount}",
            payer=names[debt.payer].text,
            payee=names[debt.payee].text,
            amount=money(debt.cents, settings.currency, say),
        )
        for debt in stored.ledger.debts()
    ]
    heading = say("Settling up at {value} a point", value=money(settings.cents_per_point, settings.currency, say))
    return [f"**{heading}**", *debts] if debts else []


def _after_rounds(stored: StoredPad, say: Say) -> str:
    return say.plural(
        "Points after {count} round · {date}",
        "Points after {count} rounds · {date}",
        len(stored.pad.rounds),
        date=date_of(stored, say),
    )


def result_screen(stored: StoredPad, say: Say) -> Screen:
    ledger, names = stored.ledger, names_on(stored, say)
    winners = [names[player] for place, player in ledger.standings() if place == 1]
    if len(winners) == len(names):
        heading = f"### {say('All square')}"
    else:
        heading = say.plural(
            "### {names} wins the evening",
            "### {names} share the evening",
            len(winners),
            names=say.all_of([name.text for name in winners]),
        )
    return illustrated(
        lines(heading, *_highlights(ledger, brief(names), say), *_settling(stored, brief(names), say)),
        [[Button(say("Export"), ControlId("pad.export", stored.id))]],
        closing_picture(Sheet(ledger, names), _after_rounds(stored, say), say),
        say,
        f"pad {stored.id}",
    )
