"""The only messages that call for someone's attention."""

from bot import phone
from bot.games import SCREENS
from bot.screen import Button, ControlId, Screen, Style, lines
from bot.tables import absence
from bot.tables.absence import Vote
from bot.tables.screens import terms
from bot.tables.screens.scene import names_at, panel_button, scene_of
from bot.tables.table import Table, is_solo, people
from bot.wording import N_, Say
from storage.models import SeatRow

VOTES = {
    Vote.WAIT: (N_("Wait"), Style.PLAIN),
    Vote.STAND_IN: (N_("Computer stands in"), Style.GOOD),
    Vote.DROP: (N_("Drop for good"), Style.GRAVE),
}


def start_screen(table: Table, say: Say) -> Screen:
    """Someone who plays alone is not called, and has the goal on their panel."""
    row, screens = table.row, SCREENS[table.row.game]
    if is_solo(row):
        return Screen(lines(*terms.proof(row, say)))
    users = [seat.person.user_id for seat in people(row) if seat.person and seat.person.user_id]
    text = say(
        "{players}: {table} begins. Press **{panel}** to play.",
        players=" ".join(f"<@{user_id}>" for user_id in users),
        table=terms.title(row, say),
        panel=panel_button(table, say).label,
    )
    scene = scene_of(table, say)
    text = lines(text, scene.say(screens.tagline), screens.introduction(scene), *terms.proof(row, say))
    return Screen(text, [[panel_button(table, say)]], mentions=users)


def ping_screen(table: Table, user_id: int, say: Say, has_buttons: bool = True) -> Screen:
    """The buttons serve everyone, so of several pings only one has them, and all leave a panel in sight."""
    moves = [button for button in SCREENS[table.row.game].board_controls(scene_of(table, say)) if button.enabled]
    return Screen(
        say("{player}, it is your move.", player=f"<@{user_id}>"),
        phone.packed([*moves, panel_button(table, say)]) * has_buttons,
        mentions=[user_id],
    )


def vote_screen(table: Table, late: SeatRow, say: Say) -> Screen:
    name, tally = names_at(table, say)[late.number].text, absence.tally(table, late)
    buttons = [
        Button(
            f"{say(label)} ({tally[vote]})" if tally[vote] else say(label),
            ControlId("vote.drop" if vote is Vote.DROP else "vote", table.id, f"{late.number}.{late.turn}", vote),
            style,
        )
        for vote, (label, style) in VOTES.items()
    ]
    text = lines(
        say("Time has run out for **{name}**. What should happen?", name=name),
        say.plural(
            "-# {count} vote decides. A move by {name} ends this.",
            "-# {count} votes for one choice decide. A move by {name} ends this.",
            len(absence.voters(table, late)) // 2 + 1,
            name=name,
        ),
    )
    return Screen(text, phone.packed(buttons))


def ending_screen(table: Table, say: Say) -> Screen:
    names = names_at(table, say)
    agreed = say.all_of([names[seat.number].text for seat in people(table.row) if seat.wants_end])
    buttons = [
        Button(say("End it"), ControlId("end", table.id, action="agree"), Style.GRAVE),
        Button(say("Play on"), ControlId("end", table.id, action="refuse"), Style.GOOD),
    ]
    if table.so_far:
        text = say(
            "End the game with the standings so far? It takes everyone. In favour so far: {names}.", names=agreed
        )
    else:
        text = say("End the game without a result? It takes everyone. In favour so far: {names}.", names=agreed)
    return Screen(text, [buttons])
