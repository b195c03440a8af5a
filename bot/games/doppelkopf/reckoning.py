"""The latest finished deal: its sides, eyes and value, in a picture and in words."""

from functools import partial

from bot.games.doppelkopf.terms import GAMES, DokoScene
from bot.pictures import Picture
from bot.scoresheet.value import SIDES, counted_for, terms
from bot.wording import Say
from engine.doppelkopf.ledger import ledger_of
from engine.doppelkopf.pad import BockRule, Round
from engine.doppelkopf.play.cards import Reservation
from engine.doppelkopf.play.state import Table
from engine.doppelkopf.value import Side, value_of
from render.doppelkopf.deal import MOST_TERMS, Party, Reckoning, Scorer, Term, draw_deal
from render.paper import signed


def deal_picture(scene: DokoScene) -> Picture:
    """At any time after the first deal."""
    deal = reckoning_of(scene)
    return Picture("doppelkopf-deal.png", partial(draw_deal, deal), _in_words(deal, scene))


def _members(row: Round, side: Side) -> list[int]:
    return [seat for seat in row.players if (seat in row.party) == (side is Side.RE)]


def _game(table: Table, say: Say) -> str:
    summary, is_alone = table.summaries[-1], table.pad.rounds[-1].solo
    game = say(GAMES[summary.game])
    if is_alone and summary.game is Reservation.GESUND:
        game = say("Silent Hochzeit")
    elif is_alone and summary.game is Reservation.HOCHZEIT:
        game = say("Hochzeit with no partner")
    elif summary.is_pflichtsolo:
        game = say("{game} (Pflichtsolo)", game=game)
    if table.rules.deals == 1:
        return game
    return say("Deal {number} of {deals}", number=len(table.summaries), deals=table.rules.deals) + f" · {game}"


def reckoning_of(scene: DokoScene) -> Reckoning:
    say, table, sitters = scene.say, scene.view.table, scene.sitters()
    line, row = ledger_of(table.pad).lines[-1], table.pad.rounds[-1]
    assert row.played
    worth = value_of(row.played, table.rules.doubling)
    side, points = counted_for(worth)

    def scorer(seat: int) -> Scorer:
        total = say("Total {points}", points=signed(line.totals[seat])) if table.rules.deals > 1 else ""
        return Scorer(sitters[seat], line.scores.get(seat, 0), total)

    def party(of: Side) -> Party:
        seats = _members(row, of)
        eyes = sum(table.summaries[-1].eyes[seat] for seat in seats)
        note = say("Alone against three, so the value counts three times.") if len(seats) == 1 else ""
        return Party(SIDES[of], eyes, tuple(map(scorer, seats)), of is worth.winner, note)

    factors = [Term(f"×{line.factor}", "Bock")] * (line.factor > 1)
    lines = terms(worth, say)
    if len(lines) + len(factors) > MOST_TERMS:
        lines = terms(worth, say, merged=True)
    starts_bock = row.starts_bock is not BockRule.OFF and len(table.summaries) < table.rules.deals
    return Reckoning(
        headline=say("{side} wins", side=SIDES[side]) if worth.winner else say("Nobody wins"),
        game=_game(table, say),
        parties=tuple(map(party, Side)),
        eyes=say("eyes"),
        terms=(*lines, *factors),
        sum_label=say("Value for {side}", side=SIDES[side]),
        sum=points * line.factor,
        stamp=say("Starts Bock") if starts_bock else "",
        sitting_out=next((scorer(seat) for seat in table.pad.seating if seat not in row.players), None),
        sat_out=say("sat out"),
    )


def _in_words(deal: Reckoning, scene: DokoScene) -> str:
    row = scene.view.table.pad.rounds[-1]
    sentences = [deal.game, deal.headline]
    for side, party in zip(Side, deal.parties, strict=True):
        players = [
            f"{scene.names[seat].bare} {signed(scorer.points)}" + (f" ({scorer.total})" if scorer.total else "")
            for seat, scorer in zip(_members(row, side), party.players, strict=True)
        ]
        sentences.append(f"{party.name}, {party.eyes} {deal.eyes}: {', '.join(players)}")
    if deal.sitting_out:
        sentences.append(f"{scene.names[row.dealer].bare}: {deal.sat_out} ({deal.sitting_out.total})")
    sentences.append(", ".join(f"{term.ground} {term.figure}" for term in deal.terms))
    sentences += [
        f"{deal.sum_label}: {signed(deal.sum)}",
        *(party.note.removesuffix(".") for party in deal.parties),
        deal.stamp,
    ]
    return " ".join(sentence if sentence.endswith("!") else f"{sentence}." for sentence in sentences if sentence)
