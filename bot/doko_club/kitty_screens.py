"""The kitty. Everyone sees the cash, what is spent, and their own account. Officers see all accounts."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from sqlmodel import Session

from bot.doko_club import people
from bot.doko_club.bookkeeping import BY_HAND, OF_A_PERSON, currency_of
from bot.games.names import names_of
from bot.interactions.request import Request
from bot.listings import listing_picture
from bot.pads.screens.more import turning
from bot.pads.screens.names import title_of
from bot.pads.screens.players import Kept
from bot.pictures import illustrated
from bot.screen import Button, Choice, ControlId, Form, Menu, PickedMembers, Row, Screen, Style, Typed, lines, shortened
from bot.wording import N_, Say, plain, stamp
from engine.doppelkopf.pad import LONGEST_NOTE
from render.listing import Entry
from storage import kitty, pads, persons
from storage.models import Booking, KittyEntry, PadRow, Person
from storage.unreadable import Unreadable

ENTRIES_A_PAGE = 6
KITTY = ControlId("doko.kitty")

BOOKINGS = {
    Booking.STAKE: N_("Stake"),
    Booking.POINTS: N_("For points"),
    Booking.FINE: N_("Fine"),
    Booking.DUES: N_("Dues"),
    Booking.PAYMENT: N_("Payment"),
    Booking.REFUND: N_("Refund"),
    Booking.SPENDING: N_("Spending"),
    Booking.INCOME: N_("Other income"),
    Booking.MERGER: N_("A guest's account was merged or deleted"),
}
MEANINGS = {
    Booking.PAYMENT: N_("Someone pays money into the kitty"),
    Booking.FINE: N_("Someone owes a fine"),
    Booking.DUES: N_("Members owe their dues"),
    Booking.REFUND: N_("The kitty pays someone's credit out"),
    Booking.SPENDING: N_("The kitty pays for something"),
    Booking.INCOME: N_("A gift, or what was in it before"),
}


class Told(NamedTuple):
    """An entry in words, which hold users' text."""

    entry: KittyEntry
    what: str
    who: str
    about: str
    author: str

    def headline(self, say: Say) -> str:
        amount = say.money(self.entry.cents, self.entry.currency) if self.entry.cents else ""
        return " · ".join(filter(None, (self.who, self.what, amount)))


def told(session: Session, entries: Sequence[KittyEntry], say: Say) -> list[Told]:
    names = names_of(session, (person for entry in entries for person in (entry.person_id, entry.author_id)), say)
    found = []
    for entry in entries:
        about = say("takes back no. {number}", number=entry.reverses_id) if entry.reverses_id else entry.note
        if entry.pad_id and (row := session.get(PadRow, entry.pad_id)):
            with suppress(Unreadable):
                about = title_of(row, pads.head(row), say)
        who = names[entry.person_id].bare if entry.person_id else ""
        found.append(Told(entry, say(BOOKINGS[entry.booking]), who, about, names[entry.author_id].bare))
    return found


def in_lines(each: Told, say: Say, is_taken_back: bool = False) -> str:
    headline = plain(each.headline(say))
    by = say("no. {number}, by {name}", number=each.entry.id, name=plain(each.author))
    small = " · ".join(filter(None, (plain(each.about), by, stamp(each.entry.at, "d"))))
    return lines(f"~~{headline}~~" if is_taken_back else f"**{headline}**", f"-# {small}")


def own_balance(session: Session, request: Request) -> str | None:
    guild_id = request.member.guild_id
    say = request.say
    if (currency := kitty.currency(session, guild_id)) is None:
        return None
    cents = kitty.balances(session, guild_id).members.get(persons.as_they_are(session, request.member).id, 0)
    if cents < 0:
        return say("You owe the kitty **{amount}**.", amount=say.money(-cents, currency))
    if cents > 0:
        return say("You have **{amount}** of credit with the kitty.", amount=say.money(cents, currency))
    return say("You owe the kitty nothing.")


def kitty_screen(session: Session, request: Request, notice: str = "") -> partial[Screen]:
    """Still to be drawn."""
    guild_id = request.member.guild_id
    say = request.say
    is_officer = people.is_officer(session, request)
    balances = kitty.balances(session, guild_id)
    money = partial(say.money, currency=currency_of(session, guild_id))
    own = own_balance(session, request)
    state = say(
        "In the kitty: **{cash}** · still owed to it: **{owed}**", cash=money(balances.cash), owed=money(balances.owed)
    )
    empty = say("Nothing is in it yet. Stakes and minus points go in when a pad is finished, if the club has set them.")
    text = lines(notice, say("### The kitty"), state if own else empty, own)
    kinds = [Choice(say(BOOKINGS[booking]), booking, say(MEANINGS[booking])) for booking in BY_HAND]
    rows: list[Row] = [[Menu(say("Make an entry"), ControlId("doko.entry"), kinds)]] if is_officer else []
    entries = [Button(say("Entries"), ControlId("doko.entries"))] if own else []
    rows.append([*entries, Button(say("Back"), ControlId("doko.club"), Style.MAIN)])
    open_ones = sorted(
        ((cents, person) for person, cents in balances.members.items() if cents), key=lambda each: each[0]
    )
    if not (is_officer and open_ones):
        return partial(Screen, text, rows)
    names = names_of(session, (person for _, person in open_ones), say)
    listed = [
        Entry(names[person].drawn, [("+" if cents > 0 else "") + money(cents)])
        for cents, person in open_ones[: people.MOST]
    ]
    subtitle = (
        say("Minus is owed to the kitty")
        if len(listed) == len(open_ones)
        else say("The {count} lowest", count=len(listed))
    )
    return partial(
        illustrated, text, rows, listing_picture(say("Open accounts"), subtitle, [say("Balance")], listed), say
    )


def entry_form(booking: Booking, usual: Sequence[Person], kept: Kept, say: Say) -> Form:
    hint = (
        say("For each of them. Empty means all that they owe.")
        if booking is Booking.PAYMENT
        else say("For each of them.")
    )
    fields: list[Typed | PickedMembers] = people.fields(usual, kept, say, booking is Booking.DUES) * (
        booking in OF_A_PERSON
    )
    fields += [
        Typed("amount", say("Amount"), "".join(kept.get("amount", "")), hint if fields else None, 20),
        Typed("note", say("What for?"), "".join(kept.get("note", "")), longest=LONGEST_NOTE),
    ]
    return Form(say(BOOKINGS[booking]), ControlId("doko.entry.save", 0, booking), fields)


def entries_screen(session: Session, request: Request, page: int, account: str) -> Screen:
    """An officer can pick an `account` by its person."""
    guild_id = request.member.guild_id
    say = request.say
    is_officer = people.is_officer(session, request)
    visible = [int(account)] if account and is_officer else None
    if not is_officer:
        visible = [persons.as_they_are(session, request.member).id or 0, 0]
    found = kitty.newest(session, guild_id, ENTRIES_A_PAGE + 1, page * ENTRIES_A_PAGE, visible)
    shown = told(session, found[:ENTRIES_A_PAGE], say)
    taken_back = kitty.reversed_among(session, (each.id for each in found))
    text = lines(
        say("### Entries, newest first"),
        *(in_lines(each, say, each.entry.id in taken_back) for each in shown),
        None if is_officer else say("-# Yours, and spending and other income. Treasurers see all."),
    )
    rows: list[Row] = []
    if is_officer:
        accounts = kitty.balances(session, guild_id).members
        names = names_of(session, sorted(accounts, key=lambda person: -abs(accounts[person]))[:24], say)
        whose = [Choice(name.bare, str(person), chosen=str(person) == account) for person, name in names.items()]
        whose.sort(key=lambda choice: choice.label.casefold())
        rows.append([Menu(say("Whose entries"), ControlId("doko.entries"), [Choice(say("Everyone's"), "all"), *whose])])
        if choices := [
            Choice(shortened(each.headline(say)), str(each.entry.id), say("No. {number}", number=each.entry.id))
            for each in shown
            if each.entry.cents and not each.entry.reverses_id and each.entry.id not in taken_back
        ]:
            rows.append([Menu(say("Take an entry back"), ControlId("doko.reverse"), choices)])
    pages = turning(ControlId("doko.entries", 0, account), page, len(found) > ENTRIES_A_PAGE, say)
    return Screen(text, [*rows, [*pages, Button(say("Back"), KITTY, Style.MAIN)]])


def reversing_screen(session: Session, entry: KittyEntry, say: Say) -> Screen:
    text = lines(
        say("Take this entry back? It stays in the list, struck out, and a new one with your name undoes it."),
        in_lines(told(session, [entry], say)[0], say),
    )
    sure = Button(say("Take it back"), ControlId("doko.reverse", 0, str(entry.id)), Style.GRAVE)
    return Screen(text, [[sure, Button(say("Cancel"), ControlId("doko.entries"))]])
