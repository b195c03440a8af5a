"""What the table's picture shows to one seat, or to an onlooker."""

from bot.games.doppelkopf import draft, holding, seating
from bot.games.doppelkopf.draft import Look
from bot.games.doppelkopf.terms import ANSWERS, GAMES, DokoScene
from bot.screen import shortened
from bot.wording import COURT_CARDS
from engine.doppelkopf.play import session, sides, tricks
from engine.doppelkopf.play.cards import Reservation
from engine.doppelkopf.play.state import Laid, Phase
from engine.game import Seat
from render.doppelkopf.table.parts import Answer, Answers, Caption, Offer, Played, Tableau, Trick

MOST_LINES = 2
LONGEST_NAME = 12
"""In a drawn sentence, which must not lose its end."""


def tableau(scene: DokoScene) -> Tableau:
    say = scene.say
    table = scene.view.table
    is_bock = table.rules.bock and table.deal.phase is not Phase.SCORED
    factor = session.bock_factor(table) if is_bock else 1
    hand = holding.hand(scene)
    middle, aside = _on_the_felt(scene)
    return Tableau(
        places=seating.places(scene),
        progress=_progress(scene),
        bock=say("Bock ×{factor}", factor=factor) if factor > 1 else "",
        dealer=_dealer(scene),
        game=_game(scene),
        middle=middle,
        aside=aside,
        hand=hand,
        counts=holding.counts(scene, hand),
        signs=say.signs(COURT_CARDS),
    )


def _name(scene: DokoScene, seat: Seat) -> str:
    return shortened(scene.names[seat].drawn, LONGEST_NAME)


def _shows_last_trick(scene: DokoScene) -> bool:
    deal = scene.view.deal
    return bool(deal.tricks) and (not deal.laid or draft.look_of(scene) is Look.LAST_TRICK)


def _progress(scene: DokoScene) -> str:
    say = scene.say
    table = scene.view.table
    parts = [say("Deal {number}/{count}", number=table.number, count=table.rules.deals)]
    if table.deal.phase in (Phase.PLAYING, Phase.SCORED):
        number = len(table.deal.tricks) + (not _shows_last_trick(scene))
        parts.append(say("Trick {number}/{count}", number=number, count=table.rules.hand_size))
    return " · ".join(parts)


def _dealer(scene: DokoScene) -> str:
    deal = scene.view.deal
    name = _name(scene, deal.dealer)
    if deal.dealer in deal.players:
        return scene.say("{name} deals", name=name)
    return scene.say("{name} sits out", name=name)


def _game(scene: DokoScene) -> Caption:
    say = scene.say
    deal = scene.view.deal
    if solo := draft.solo_of(scene):
        return Caption(say(GAMES[solo]), [say("not yet declared")], solo)
    if deal.game is None and deal.shown_up is not None:
        return Caption(say("Vorführung"), [_name(scene, deal.shown_up)])
    if deal.game is None:
        return Caption(say("Reservations"), [say("dealt again")] if deal.thrown_in else [])
    lines = [] if deal.declarer is None else _about_the_declared(scene, deal.declarer)
    lines += [say("Schweinchen")] if deal.schweinchen is not None else []
    return Caption(say(GAMES[deal.game]), lines[:MOST_LINES], deal.game)


def _about_the_declared(scene: DokoScene, declarer: Seat) -> list[str]:
    say = scene.say
    deal = scene.view.deal
    if armut := deal.armut:
        offered = say.plural("{count} trump over", "{count} trumps over", armut.trumps_offered)
        if armut.trumps_returned is None:
            return [offered]
        return [offered, say.plural("{count} trump back", "{count} trumps back", armut.trumps_returned)]
    lines = [_name(scene, declarer)]
    if deal.game is Reservation.HOCHZEIT:
        if (number := sides.clarifying_trick(deal)) is None:
            lines.append(say("seeks a partner"))
        elif (partner := deal.tricks[number - 1].taker) == declarer:
            lines.append(say("plays alone"))
        else:
            lines.append(say("with {name}", name=_name(scene, partner)))
    if deal.is_pflichtsolo:
        lines.append(say("Pflichtsolo") if deal.shown_up is None else say("Vorführung"))
    return lines


def _on_the_felt(scene: DokoScene) -> tuple[Trick | Answers | Offer, Trick | Answers | Caption]:
    """The middle, and what stands beside it."""
    say = scene.say
    deal = scene.view.deal
    if deal.phase is Phase.RESERVING:
        return _answers_so_far(scene), _first_seat(scene)
    if deal.phase in (Phase.ASKING, Phase.RETURNING):
        return _offer(scene), _answers(scene)
    if deal.phase is Phase.SCORED:
        before = deal.tricks[-2]
        title = say("Trick {number}", number=len(deal.tricks) - 1)
        return _last_trick(scene), Trick(_played(scene, before.laid, before.taker), title)
    if _shows_last_trick(scene):
        if deal.laid:
            return _last_trick(scene), _trick_under_way(scene)
        return _last_trick(scene), Caption(say("Trick to"), [_name(scene, deal.tricks[-1].taker)])
    if deal.tricks:
        return _trick_under_way(scene), _last_trick(scene)
    if deal.laid:
        was_contested = len(deal.reserved) > 1
        lead = Caption(say("Lead"), [_name(scene, deal.laid[0].seat)])
        return _trick_under_way(scene), _answers(scene) if was_contested else lead
    if deal.phase is Phase.OFFERING:
        return _answers(scene), _first_seat(scene)
    return _answers(scene), Caption(say("Lead"), [_name(scene, deal.awaited[0])])


def _first_seat(scene: DokoScene) -> Caption:
    """A Pflichtsolo is led by its player."""
    deal = scene.view.deal
    if deal.shown_up is not None:
        return Caption(scene.say("Lead"), [_name(scene, deal.shown_up)])
    return Caption(scene.say("First seat"), [_name(scene, deal.players[0])])


def _asked(scene: DokoScene) -> tuple[Seat, ...]:
    deal = scene.view.deal
    return deal.players if deal.shown_up is None else (deal.shown_up,)


def _answers_so_far(scene: DokoScene) -> Answers:
    say = scene.say
    view = scene.view
    corners = seating.corners(scene)
    answers = []
    for seat in _asked(scene):
        if seat == scene.seat and view.reservation:
            answers.append(Answer(corners[seat], say(ANSWERS[view.reservation])))
        else:
            answers.append(Answer(corners[seat], "" if seat in view.deal.awaited else say("has chosen")))
    return Answers(answers, is_numbered=False)


def _answers(scene: DokoScene) -> Answers:
    """In the order in which they count."""
    say = scene.say
    deal = scene.view.deal
    corners = seating.corners(scene)
    answers = []
    for seat in _asked(scene):
        if seat == deal.declarer and deal.game:
            answers.append(Answer(corners[seat], say(GAMES[deal.game]), stands_out=True))
        else:
            words = say("Reservation") if seat in deal.reserved else say(ANSWERS[Reservation.GESUND])
            answers.append(Answer(corners[seat], words))
    return Answers(answers, is_numbered=len(answers) > 1)


def _offer(scene: DokoScene) -> Offer:
    if received := holding.received(scene):
        return Offer(scene.say("You have received"), received)
    title = scene.say("On offer") if scene.view.deal.phase is Phase.ASKING else scene.say("Taken")
    return Offer(title, holding.offered(scene))


def _played(scene: DokoScene, laid: tuple[Laid, ...], best: Seat, note_on_best: str = "") -> list[Played]:
    corners = seating.corners(scene)
    notes = {laid[0].seat: scene.say("led")}
    if note_on_best:
        notes[best] = note_on_best
    return [Played(corners[seat], card, seat == best, notes.get(seat, "")) for seat, card in laid]


def _trick_under_way(scene: DokoScene) -> Trick:
    best = tricks.leading(scene.view.table)
    assert best
    return Trick(_played(scene, scene.view.deal.laid, best.seat), scene.say("On the table"))


def _last_trick(scene: DokoScene) -> Trick:
    last = scene.view.deal.tricks[-1]
    return Trick(_played(scene, last.laid, last.taker, scene.say("takes it")), scene.say("Last trick"), True)
