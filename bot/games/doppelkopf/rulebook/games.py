"""The pages on which game is played, and on the session."""

from bot.games.contract import Illustrated, Section
from bot.games.doppelkopf.rulebook.figures import example, figure
from bot.games.doppelkopf.terms import GAMES, shown
from bot.screen import lines
from bot.wording import Say
from engine.doppelkopf.play.cards import ALTE, DULLE, Reservation
from engine.doppelkopf.play.house import Rules


def reservations(rules: Rules, say: Say) -> Section:
    redeal = (
        say("**Redeal**, with five kings: new cards")
        if rules.no_nines
        else say("**Redeal**, with five nines: new cards")
    )
    ranking = [
        *([say("**Pflichtsolo**, your first solo")] if rules.pflichtsolo else []),
        say("**Lustsolo**, any further solo") if rules.pflichtsolo else say("**Solo**, alone against three"),
        *([redeal] if rules.redeal else []),
        *([say("**Armut**, with three trumps or fewer")] if rules.armut else []),
        say("**Hochzeit**, with both {card}", card=shown(say, ALTE)),
    ]
    text = lines(
        say("First everyone says **gesund** for a normal game, or picks a reservation. The highest is played:"),
        *(f"{number}. {reservation}" for number, reservation in enumerate(ranking, 1)),
    )
    rest = lines(
        say("Among equals, the first from the dealer's left wins. Nobody learns what a losing reservation was."),
        _who_leads(rules, say),
    )
    # Without an empty line, the rest would hang from the last item.
    return Section(say("Reservations"), f"{text}\n\n{rest}")


def _who_leads(rules: Rules, say: Say) -> str:
    if rules.soloist_leads:
        return say("The player to the dealer's left leads, but in a declared solo the soloist.")
    if rules.pflichtsolo:
        return say("The player to the dealer's left leads, but in a Pflichtsolo the soloist.")
    return say("The player to the dealer's left leads, also in a solo.")


def hochzeit(say: Say) -> Illustrated:
    text = say(
        "With both {card} you may look for a partner: the first other player to take one of the first three tricks. "
        "You two are Re.\n"
        "- If you take all three, you play alone, and score as in a solo.\n"
        "- Calls open once that is settled. If it takes two or three tricks, they need one or two cards fewer.",
        card=shown(say, ALTE),
    )
    examples = (example("CQ CQ", say("You have both")), example("? ? ? ?", say("Who takes a trick joins you")))
    return Illustrated(say("Hochzeit"), text, figure(say, examples, joined=True))


def armut(say: Say) -> Illustrated:
    text = say(
        "With three trumps or fewer, you may offer three cards face down, with all your trumps among them.\n"
        "- The others are asked in turn, from your left. The taker gives any three back, and you two are Re.\n"
        "- Each time, all are told the number of trumps.\n"
        "- If nobody takes them, the same dealer deals again."
    )
    examples = (example("HJ DK SK", say("Your trumps go")), example("? ? ?", say("Three cards come back")))
    return Illustrated(say("Armut"), text, figure(say, examples, joined=True))


def solos(rules: Rules, say: Say) -> Illustrated:
    text = say(
        "You are Re, alone against three, and choose the trumps. All other cards belong to their suit.\n"
        "- **Suit solo:** {dulle}, queens, jacks and that suit.\n"
        "- **Queen or jack solo:** only those.\n"
        "- **Fleischlos:** none at all.",
        dulle=shown(say, DULLE),
    )
    upper = [
        example("CQ SQ HQ DQ", say(GAMES[Reservation.QUEENS])),
        example("CJ SJ HJ DJ", say(GAMES[Reservation.JACKS])),
    ]
    lower = [
        example(
            "HA HT HK HQ HJ" if rules.no_nines else "HA HT HK HQ HJ H9", say("Fleischlos: each suit, from high to low")
        )
    ]
    return Illustrated(say("Solos"), text, figure(say, upper, lower))


def session(rules: Rules, say: Say) -> Section:
    if rules.deals == 1:
        return Section(say("The session"), say("There is one deal. Whoever scores the most points in it wins."))
    text = lines(
        say(
            "There are **{four} deals**, and the most points win. The deal passes on clockwise. "
            "With five players there are {five}, and the dealer sits out.",
            four=rules.deals,
            five=rules.deals // 4 * 5,
        ),
        say(
            "- **Pflichtsolo:** everyone must declare one solo. After it the same dealer deals again.\n"
            "- **Vorführung:** once there are only as many deals left as solos owed, the first from the dealer's left "
            "must play theirs, and the deal passes on."
        )
        * rules.pflichtsolo,
        say(
            "- **Bock:** as many deals as there are players count double after 0 points, 120:120, "
            "a trick of four plain hearts, or a lost Re, Kontra or solo. More Bock waits its turn."
        )
        * rules.bock,
    )
    return Section(say("The session"), text)
