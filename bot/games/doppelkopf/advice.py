"""What the panel says above the picture, and a hint in words."""

from bot.games.doppelkopf import closing, draft
from bot.games.doppelkopf.draft import Look
from bot.games.doppelkopf.terms import GAMES, DokoScene, call_name, shown
from bot.games.suits import SUIT_SIGNS
from bot.wording import N_
from engine.doppelkopf.play import calls
from engine.doppelkopf.play.actions import (
    EXCHANGED,
    Action,
    DeclineArmut,
    HandOver,
    MakeCall,
    Play,
    Ready,
    Reserve,
    TakeArmut,
)
from engine.doppelkopf.play.cards import ALTE, DULLE, SYMBOLS, TRUMP, TRUMP_SUITS, Reservation
from engine.doppelkopf.play.state import Phase
from engine.doppelkopf.value import Call, Side

ABSAGEN_NEED = {Call.NO_90: 151, Call.NO_60: 181, Call.NO_30: 211}
TRUMPS = {
    Reservation.QUEENS: N_("-# Only the queens are trumps."),
    Reservation.JACKS: N_("-# Only the jacks are trumps."),
    Reservation.ACES: N_("-# There are no trumps."),
}


def headline(scene: DokoScene) -> str | None:
    say = scene.say
    deal = scene.view.deal
    is_awaited = scene.seat in deal.awaited
    if deal.phase is Phase.SCORED:
        return say("Ready for the next deal?") if is_awaited else None
    if look := draft.look_of(scene):
        return _while_looking(scene, look, is_awaited)
    if level := draft.call_of(scene):
        call = call_name(say, _own_side(scene), level)
        return say("Your turn. Call {call} first?", call=call) if is_awaited else say("Call {call}?", call=call)
    if not is_awaited:
        return None
    match deal.phase:
        case Phase.RESERVING if solo := draft.solo_of(scene):
            return say("{solo}: alone against three?", solo=say(GAMES[solo]))
        case Phase.RESERVING if deal.shown_up is not None:
            return say("Vorführung: pick your Pflichtsolo.")
        case Phase.RESERVING:
            return say("Gesund, or a reservation?")
        case Phase.ASKING:
            return say("Do you take the Armut?")
        case Phase.OFFERING | Phase.RETURNING:
            return _on_the_exchange(scene)
    return _on_the_card(scene)


def _own_side(scene: DokoScene) -> Side:
    assert scene.seat is not None
    return scene.view.sides[scene.seat]


def _while_looking(scene: DokoScene, look: Look, is_awaited: bool) -> str | None:
    if look is Look.LAST_TRICK:
        number = len(scene.view.deal.tricks)
        if not is_awaited:
            return scene.say("This was trick {number}.", number=number)
    return scene.say("Your turn. Back shows the table.") if is_awaited else None


def _on_the_exchange(scene: DokoScene) -> str:
    say = scene.say
    missing = EXCHANGED - len(draft.places_of(scene))
    if scene.view.deal.phase is Phase.OFFERING:
        if missing:
            return say.plural("Pick {count} more card to offer.", "Pick {count} more cards to offer.", missing)
        return say("Offer these three?")
    if missing == EXCHANGED:
        return say("Pick three cards to give back.")
    if missing:
        return say.plural("Pick {count} more card.", "Pick {count} more cards.", missing)
    return say("Give these three back?")


def _on_the_card(scene: DokoScene) -> str:
    say = scene.say
    view = scene.view
    if not view.deal.laid:
        return say("Your turn: lead a card.")
    suit_of = view.order.suit_of
    led = suit_of[view.deal.laid[0].card]
    can_follow = any(suit_of[card] == led for card in view.hand)
    if led == TRUMP:
        return say("Your turn: play a trump.") if can_follow else say("You have no trump: play any card.")
    suit = SUIT_SIGNS[SYMBOLS[led]]
    if can_follow:
        return say("Your turn: follow {suit}", suit=suit)
    return say("You cannot follow {suit}: play any card.", suit=suit)


def may_find_a_partner(scene: DokoScene) -> bool:
    """Before the game is settled, and not for whoever sits out, tries a solo or must play against one."""
    deal = scene.view.deal
    is_open = deal.phase is Phase.RESERVING and deal.shown_up is None
    return is_open and scene.seat in deal.players and not draft.solo_of(scene)


def notes(scene: DokoScene) -> list[str]:
    say = scene.say
    view = scene.view
    deal = scene.view.deal
    if deal.phase is Phase.SCORED:
        return closing.last_tricks(scene)
    if draft.look_of(scene):
        return []
    if scene.seat not in deal.players:
        return [say("-# With five, the dealer sits out: that is you.")]
    if level := draft.call_of(scene):
        return [_meaning(scene, level), _time_left(scene, level)]
    if deal.phase is Phase.RESERVING:
        return _on_reservations(scene)
    if scene.seat not in deal.awaited:
        return []
    if deal.phase is Phase.OFFERING:
        return [say("-# All your trumps go. The taker is your partner.")]
    if deal.phase is Phase.ASKING:
        return [say("-# You would be Re together, and give any three cards back.")]
    if deal.phase is Phase.RETURNING:
        return [say("-# All are told how many of them are trumps.")]
    last_chances = [level for level in draft.open_calls(view)[:1] if not _cards_to_spare(scene, level)]
    return [say("-# Last chance for {call}.", call=call_name(say, _own_side(scene), level)) for level in last_chances]


def _on_reservations(scene: DokoScene) -> list[str]:
    say = scene.say
    view = scene.view
    if not view.legal:
        return []
    if solo := draft.solo_of(scene):
        if scene.seat in view.table.owing:
            return [_trumps_in(scene, solo), say("-# It would count as your Pflichtsolo.")]
        return [_trumps_in(scene, solo), say("-# Won or lost, it counts three times for you.")]
    about = {
        Reservation.HOCHZEIT: say(
            "-# Both {card}: Hochzeit seeks a partner. Gesund plays alone, in secret.", card=shown(say, ALTE)
        ),
        Reservation.ARMUT: say("-# Armut: swap your trumps with a partner."),
        Reservation.REDEAL: say("-# Redeal: new cards, unless someone plays a solo."),
    }
    special = [note for reservation, note in about.items() if Reserve(reservation) in view.legal]
    if view.deal.shown_up is not None:
        due = say("-# It cannot wait: as many solos are owed as deals are left.")
        return [due, say("-# Tap a solo to see your hand sorted for it.")]
    usual = say("-# Gesund asks for a normal game. Tap a solo to try it on your hand.")
    return [*_why_dealt_again(scene), *(special or [usual])][:2]


def _why_dealt_again(scene: DokoScene) -> list[str]:
    if (thrown_in := scene.view.deal.thrown_in) is None:
        return []
    if thrown_in.cause is Reservation.ARMUT:
        return [scene.say("-# New cards: nobody took the Armut.")]
    return [scene.say("-# New cards: {name} asked for a redeal.", name=scene.names[thrown_in.seat].text)]


def _trumps_in(scene: DokoScene, solo: Reservation) -> str:
    say = scene.say
    if solo in TRUMPS:
        return say(TRUMPS[solo])
    suit = SUIT_SIGNS[SYMBOLS[TRUMP_SUITS[solo]]]
    return say("-# Trumps: {dulle}, queens, jacks and {suit}", dulle=shown(say, DULLE), suit=suit)


def _meaning(scene: DokoScene, level: Call) -> str:
    say = scene.say
    table = scene.view.table
    if level > Call.ANNOUNCED:
        side = _own_side(scene)
        if level is Call.SCHWARZ:
            need = say("-# Your side must then take every trick.")
        else:
            need = say("-# Your side then needs {eyes} eyes to win.", eyes=ABSAGEN_NEED[level])
        if table.deal.level_of(side):
            return need
        return f"{need} {say('It includes {call}.', call=call_name(say, side, Call.ANNOUNCED))}"
    if table.rules.doubling:
        return say("-# It shows your side, and doubles the value for whoever wins.")
    return say("-# It shows your side, and adds 2 points for whoever wins.")


def _cards_to_spare(scene: DokoScene, level: Call) -> int:
    return len(scene.view.hand) - calls.cards_needed(scene.view.table, _own_side(scene), level)


def _time_left(scene: DokoScene, level: Call) -> str:
    if spare := _cards_to_spare(scene, level):
        return scene.say("-# Open while you hold at least {count} cards.", count=len(scene.view.hand) - spare)
    return scene.say("-# Open only until you play your next card.")


def describe(scene: DokoScene, action: Action) -> str:
    say = scene.say
    match action:
        case Reserve(Reservation.GESUND):
            return say("Say gesund")
        case Reserve(Reservation.REDEAL):
            return say("Have the cards dealt again")
        case Reserve(reservation):
            return say("Declare {solo}", solo=say(GAMES[reservation]))
        case HandOver(cards):
            return say("Give {cards}", cards=shown(say, *scene.view.order.sort(cards)))
        case TakeArmut():
            return say("Take the Armut")
        case DeclineArmut():
            return say("Decline the Armut")
        case Play(card):
            return say("Play {card}", card=shown(say, card))
        case MakeCall(level):
            return say("Call {call}", call=call_name(say, _own_side(scene), level))
        case Ready():
            return say("Ready")
