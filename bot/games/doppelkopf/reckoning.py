"""A finished deal: its sides, eyes and value, in a picture and in words."""

from dataclasses import replace
from functools import partial

from bot.games.doppelkopf.terms import GAMES, DokoScene
from bot.pictures import Picture
from bot.scoresheet.value import SIDES, counted_for, terms
from bot.wording import N_, Say
from engine.doppelkopf.entries import triggers_of
from engine.doppelkopf.ledger import ledger_of
from engine.doppelkopf.pad import BockRule, Round, Trigger
from engine.doppelkopf.play.cards import Reservation
from engine.doppelkopf.play.state import Table
from engine.doppelkopf.value import Band, Played, Side, value_of, wins
from render.doppelkopf.deal import ALL_EYES, MOST_TERMS, Goal, Party, Reckoning, Scorer, Stamp, Term, draw_deal
from render.paper import signed

LEAST_EYES = dict(zip(Band, (0, 0, 30, 60, 90, 120, 121, 151, 181, 211, ALL_EYES), strict=True))
GOALS = {Band.FROM_0: N_("a trick to win"), Band.ALL_TRICKS: N_("all tricks")}
CAUSES = {
    Trigger.EVEN: N_("120 eyes each"),
    Trigger.LOST_SOLO: N_("solo lost"),
    Trigger.LOST_RE: N_("Re lost"),
    Trigger.LOST_KONTRA: N_("Kontra lost"),
    Trigger.ZERO: N_("no points"),
}


def deal_picture(scene: DokoScene, index: int = -1) -> Picture:
    """Of the latest finished deal, or of the one in that row of the pad."""
    deal = reckoning_of(scene, index)
    alt = _in_words(deal, scene.view.table.pad.rounds[index], scene)
    return Picture("doppelkopf-deal.png", partial(draw_deal, deal), alt)


def _goal(played: Played, side: Side, say: Say) -> Goal:
    """The least with which the side would have won, given the calls."""
    outcomes = (replace(played, band=band) for band in Band)
    least = min(outcome.reached(side) for outcome in outcomes if wins(outcome, side))
    eyes = LEAST_EYES[least]
    return Goal(eyes, say(GOALS[least]) if least in GOALS else say("{eyes} to win", eyes=eyes))


def _stamp(row: Round, say: Say) -> Stamp:
    happened = triggers_of(row)
    cause = next((words for trigger, words in CAUSES.items() if trigger in happened), N_("trick of hearts"))
    return Stamp(say("Starts Bock"), say(cause))


def _members(row: Round, side: Side) -> list[int]:
    return [seat for seat in row.players if (seat in row.party) == (side is Side.RE)]


def _game(table: Table, index: int, say: Say) -> str:
    summary = table.summaries[index]
    is_alone = table.pad.rounds[index].solo
    game = say(GAMES[summary.game])
    if is_alone and summary.game is Reservation.GESUND:
        game = say("Silent Hochzeit")
    elif is_alone and summary.game is Reservation.HOCHZEIT:
        game = say("Hochzeit with no partner")
    elif summary.is_pflichtsolo:
        game = say("{game} (Pflichtsolo)", game=game)
    if table.rules.deals == 1:
        return game
    return say("Deal {number} of {deals}", number=index + 1, deals=table.rules.deals) + f" · {game}"


def reckoning_of(scene: DokoScene, index: int = -1) -> Reckoning:
    say = scene.say
    table = scene.view.table
    sitters = scene.sitters()
    index %= len(table.summaries)
    line = ledger_of(table.pad).lines[index]
    row = table.pad.rounds[index]
    played = row.played
    assert played
    worth = value_of(played, table.rules.doubling)
    side, points = counted_for(worth)

    def scorer(seat: int) -> Scorer:
        total = say("Total {points}", points=signed(line.totals[seat])) if table.rules.deals > 1 else ""
        return Scorer(sitters[seat], line.scores.get(seat, 0), total)

    def party(of: Side) -> Party:
        seats = _members(row, of)
        eyes = sum(table.summaries[index].eyes[seat] for seat in seats)
        note = say("Alone against three, so the value counts three times.") if len(seats) == 1 else ""
        return Party(SIDES[of], eyes, _goal(played, of, say), tuple(map(scorer, seats)), of is worth.winner, note)

    factors = [Term(f"×{line.factor}", "Bock")] if line.factor > 1 else []
    lines = terms(worth, say)
    if len(lines) + len(factors) > MOST_TERMS:
        lines = terms(worth, say, merged=True)
    starts_bock = row.starts_bock is not BockRule.OFF and index + 1 < table.rules.deals
    return Reckoning(
        headline=say("{side} wins", side=SIDES[side]) if worth.winner else say("Nobody wins"),
        game=_game(table, index, say),
        parties=tuple(map(party, Side)),
        eyes=say("eyes"),
        terms=(*lines, *factors),
        sum_label=say("Value for {side}", side=SIDES[side]),
        sum=points * line.factor,
        stamp=_stamp(row, say) if starts_bock else None,
        sitting_out=next((scorer(seat) for seat in table.pad.seating if seat not in row.players), None),
        sat_out=say("sat out"),
    )


def _in_words(deal: Reckoning, row: Round, scene: DokoScene) -> str:
    sentences = [deal.game, deal.headline]
    for side, party in zip(Side, deal.parties, strict=True):
        players = [
            f"{scene.names[seat].bare} {signed(scorer.points)}" + (f" ({scorer.total})" if scorer.total else "")
            for seat, scorer in zip(_members(row, side), party.players, strict=True)
        ]
        sentences.append(f"{party.name}, {party.eyes} {deal.eyes} ({party.goal.words}): {', '.join(players)}")
    if deal.sitting_out:
        sentences.append(f"{scene.names[row.dealer].bare}: {deal.sat_out} ({deal.sitting_out.total})")
    sentences.append(", ".join(f"{term.ground} {term.figure}" for term in deal.terms))
    sentences += [
        f"{deal.sum_label}: {signed(deal.sum)}",
        *(party.note.removesuffix(".") for party in deal.parties),
        f"{deal.stamp.words} ({deal.stamp.cause})" if deal.stamp else "",
    ]
    return " ".join(f"{sentence}." for sentence in sentences if sentence)
