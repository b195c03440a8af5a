"""The picture that ends an evening."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from bot.pads.screens.names import Names, brief, date_of, names_on
from bot.pads.stored import StoredPad
from bot.pictures import illustrated
from bot.scoresheet.pictures import Sheet, closing_picture
from bot.scoresheet.rows import counted, listed
from bot.screen import Button, ControlId, Screen, lines
from bot.wording import Say, plain
from engine.doppelkopf.ledger import Ledger
from engine.doppelkopf.money import has_unpaid_rows, owed_to_the_kitty, payments, winnings
from render.lettering import legible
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


def payment_lines(balances: Mapping[int, int], names: Mapping[int, str], currency: str, say: Say) -> list[str]:
    return [
        say(
            "{payer} pays {payee} **{amount}**",
            payer=names[payer],
            payee=names[payee],
            amount=say.money(cents, currency),
        )
        for payer, payee, cents in payments(balances)
    ]


def kitty_lines(owed: Mapping[int, int], names: Mapping[int, str], currency: str, say: Say) -> list[str]:
    """Those who owe the same stand together, as with a stake all do."""
    by_amount = defaultdict[int, list[str]](list)
    for who, cents in owed.items():
        by_amount[cents] += [names[who].replace(" ", "\N{NO-BREAK SPACE}")]
    amounts = []
    for cents, owing in by_amount.items():
        amount = f"**{say.money(cents, currency)}**"
        if cents and len(owing) == len(names):
            amounts.append(say("{amount} each", amount=amount))
        elif cents:
            amount = say("{amount} each", amount=amount) if len(owing) > 1 else amount
            amounts.append(f"{say.all_of(owing)}\N{NO-BREAK SPACE}{amount}")
    return [say("**Owed to the kitty:** {amounts}", amounts=" · ".join(amounts))] if amounts else []


def _settling(stored: StoredPad, names: Names, say: Say) -> list[str]:
    settings = stored.pad.settings
    texts = {player: name.text for player, name in names.items()}
    found = payment_lines(winnings(stored.ledger), texts, settings.currency, say)
    if found:
        value = say.money(settings.cents_per_point, settings.currency)
        found.insert(0, f"**{say('Settling up at {value} a point', value=value)}**")
        found += (
            [say("-# Free rows that do not total zero are left out of this.")] if has_unpaid_rows(stored.ledger) else []
        )
    if stored.row.uncounted:
        return [*found, say("-# It does not count for the leaderboard, which has it already.")]
    for_points = owed_to_the_kitty(stored.ledger)
    scored = stored.pad.scored
    owed = {player: for_points.get(player, 0) + settings.cents_an_evening for player in names if player in scored}
    found += kitty_lines(owed, texts, settings.currency, say)
    if any(cents and not stored.person(player) for player, cents in owed.items()):
        found.append(say("-# The kitty keeps no account for a player without a name."))
    return found


def winners_heading(winners: Sequence[str], say: Say) -> str:
    if not winners:
        return f"### {say('All square')}"
    return say.plural(
        "### {names} wins the evening", "### {names} share the evening", len(winners), names=say.all_of(winners)
    )


def result_screen(stored: StoredPad, say: Say) -> Screen:
    ledger = stored.ledger
    names = names_on(stored, say)
    heading = winners_heading([names[player].text for player in Sheet(ledger, names).leaders], say)
    settings = stored.pad.settings
    short = brief(names)
    has_money = settings.cents_per_point or settings.cents_an_evening
    money = Button(say("Money") if has_money else say("Set a stake"), ControlId("pad.money", stored.id))
    how = " · ".join(
        filter(
            None,
            (legible(stored.pad.name, "", ""), counted(ledger.count._replace(free_rows=0), say), date_of(stored, say)),
        )
    )
    return illustrated(
        lines(heading, plain(stored.pad.note), *_highlights(ledger, short, say), *_settling(stored, short, say)),
        [[Button(say("Export"), ControlId("pad.export", stored.id)), money]],
        closing_picture(Sheet(ledger, names), how, say),
        say,
        f"pad {stored.id}",
    )
