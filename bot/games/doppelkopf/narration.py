"""Doppelkopf's events in words."""

from collections.abc import Sequence

from bot.games.doppelkopf.terms import GAMES, SIDES, call_name, shown
from bot.wording import Say
from engine.doppelkopf.play import events
from engine.doppelkopf.play.cards import FUCHS, Reservation
from engine.doppelkopf.play.state import Laid
from engine.doppelkopf.value import Call, Side

ALL_EYES = 240


def tell(event: events.Event, say: Say, names: Sequence[str]) -> str | None:
    """No card is told while a deal runs: the log is open to all, and only the last trick may be looked at."""
    match event:
        case events.Dealt():
            return _dealt(event, say, names)
        case events.Answered(seat):
            return say("{name} has chosen", name=names[seat])
        case events.Settled():
            return _settled(event, say, names)
        case events.Offered(seat, trumps):
            return say.plural(
                "{name} offers three cards with {count} trump",
                "{name} offers three cards with {count} trumps",
                trumps,
                name=names[seat],
            )
        case events.Declined(seat, is_last):
            if is_last:
                return say("Nobody takes the Armut, so the cards are dealt again")
            return say("{name} declines the Armut", name=names[seat])
        case events.Accepted(seat):
            return say("{name} takes the Armut", name=names[seat])
        case events.Returned(seat, trumps):
            return say.plural(
                "{name} gives back three cards with {count} trump",
                "{name} gives back three cards with {count} trumps",
                trumps,
                name=names[seat],
            )
        case events.Called(seat, side, level):
            call = say(SIDES[side]) if level is Call.ANNOUNCED else f"{say(SIDES[side])}: {call_name(say, side, level)}"
            return say("{name} calls **{call}**", name=names[seat], call=call)
        case events.Schweinchen(seat):
            return say("{name} has **Schweinchen**: both {card} are highest", name=names[seat], card=shown(say, FUCHS))
        case events.CardPlayed():
            return None
        case events.TrickTaken(seat, number, laid) if laid:
            return trick_in_full(say, number, names[seat], laid)
        case events.TrickTaken(seat, number):
            return say("{name} takes trick {number}", name=names[seat], number=number)
        case events.Clarified(declarer, partner):
            if partner is None:
                return say("{name} finds no partner, and plays alone", name=names[declarer])
            return say("{partner} marries {name}: they are Re", name=names[declarer], partner=names[partner])
        case events.Scored():
            return _scored(event, say)


def trick_in_full(say: Say, number: int, taker: str, laid: Sequence[Laid]) -> str:
    cards = shown(say, *(card for _, card in laid))
    return say("Trick {number}: {cards} to {name}", number=number, cards=cards, name=taker)


def _dealt(event: events.Dealt, say: Say, names: Sequence[str]) -> str:
    parts = [say("Deal {number}: {name} deals", number=event.number, name=names[event.dealer])]
    if event.factor > 1:
        parts.append(say("Bock ×{factor}", factor=event.factor))
    if event.shown_up is not None:
        parts.append(say("Vorführung for {name}", name=names[event.shown_up]))
    return " · ".join(parts)


def _settled(event: events.Settled, say: Say, names: Sequence[str]) -> str:
    if event.declarer is None:
        return say("All are gesund: a normal game")
    name = names[event.declarer]
    game = say(GAMES[event.game])
    if event.game is Reservation.REDEAL:
        told = say("{name} has the cards dealt again", name=name)
    elif event.is_pflichtsolo:
        told = say("{name} declares **{game}** as Pflichtsolo", name=name, game=game)
    else:
        told = say("{name} declares **{game}**", name=name, game=game)
    if others := [names[seat] for seat in event.reserved if seat != event.declarer]:
        return say("{declared}, ahead of {names}", declared=told, names=say.all_of(others))
    return told


def _scored(event: events.Scored, say: Say) -> str:
    eyes = {Side.RE: event.re_eyes, Side.KONTRA: ALL_EYES - event.re_eyes}
    if event.winner is None:
        told = say("Nobody wins deal {number}: Re has {eyes} eyes", number=event.number, eyes=event.re_eyes)
    else:
        side = say(SIDES[event.winner])
        told = say(
            "**{side} wins** deal {number} with {eyes} eyes", side=side, number=event.number, eyes=eyes[event.winner]
        )
    return say("{result}. Bock follows", result=told) if event.starts_bock else told
