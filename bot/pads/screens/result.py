"""The picture that ends an evening."""

from functools import partial

from bot.pads.screens.names import date_of, money, names_on, picture_labels
from bot.pads.screens.sheet import totals
from bot.pads.stored import StoredPad
from bot.pictures import Picture, illustrated
from bot.screen import Button, ControlId, Screen, lines
from bot.wording import Say
from render.doppelkopf.result import draw_result
from render.paper import signed


def result_screen(stored: StoredPad, say: Say) -> Screen:
    ledger, names, settings = stored.ledger, names_on(stored, say), stored.pad.settings
    drawn = {player: name.drawn for player, name in names.items()}
    highlights = []
    if best := ledger.best_round():
        gain = max(best.scores.values())
        who = say.all_of([drawn[player] for player, score in best.scores.items() if score == gain])
        when = say("round {number}", number=best.number) if best.number else say("a solo")
        highlights.append(say("Best round: {names}, {points} in {round}", names=who, points=signed(gain), round=when))
    if pair := ledger.best_pair():
        highlights.append(
            say(
                "Best pair: {names}, {points} each",
                names=say.all_of([drawn[player] for player in pair[0]]),
                points=signed(pair[1]),
            )
        )
    if solos := ledger.solos():
        each = [
            say("{name} {won} of {played}", name=drawn[player], won=won, played=played)
            for player, (won, played) in solos.items()
        ]
        highlights.append(say("Solos won: {solos}", solos=", ".join(each)))
    debts = [
        say(
            "{payer} pays {payee} {amount}",
            payer=drawn[debt.payer],
            payee=drawn[debt.payee],
            amount=money(debt.cents, settings.currency, say),
        )
        for debt in ledger.debts()
    ]
    settling = say("Settling up at {value} a point", value=money(settings.cents_per_point, settings.currency, say))
    subtitle = f"{date_of(stored, say)} · {say.plural('{count} round', '{count} rounds', len(stored.pad.rounds))}"
    picture = partial(
        draw_result,
        ledger,
        picture_labels(names, say),
        say("Doppelkopf"),
        subtitle,
        [(say("Highlights"), highlights), (settling, debts)],
    )
    alt = ". ".join([*debts, *highlights])
    winners = [names[player].text for place, player in ledger.standings() if place == 1]
    heading = say.plural(
        "### {names} wins the evening", "### {names} share the evening", len(winners), names=say.all_of(winners)
    )
    export = Button(say("Export"), ControlId("pad.export", stored.id))
    return illustrated(
        lines(heading, totals(ledger, names)),
        [[export]],
        Picture("doppelkopf-result.png", picture, alt),
        say,
        f"pad {stored.id}",
    )
