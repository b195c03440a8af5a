"""Ways to get a table going and to play at it, by clicks alone."""

import pytest

from bot.tables.table import Table
from engine.registry import GAMES
from storage import results, tables
from tests.positions import position


async def open_game(club, players, game="durak", options=(), computers=0, panels=True, **play):
    """Returns the place in which the game is played. Where the players are too few, computers join them."""
    host, *guests = players
    lobby = (await host.slash("play", game=game, **play)).last
    if options:
        form = (await host.click(lobby, "House rules")).last
        for option in options:
            await host.click(form.now(), f"☐ {option}")
    for guest in guests:
        await guest.click(lobby.now(), "Join")
    for _ in range(max(computers, GAMES[game].seats[0] - len(players))):
        await host.click(lobby.now(), "Add computer")
    if "Start" in lobby.now().labels:
        await host.click(lobby.now(), "Start")
    place = play.get("place") or club.thread
    for player in players if panels else ():
        await player.slash("hand", place)
    return place


async def deal(club, players, state, game="durak", **how):
    """Like `open_game`, from a given position."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(vars(GAMES[game]), "start", lambda *_: (state, []))
        return await open_game(club, players, game, **how)


def stored(club, table_id=1):
    return club.read(Table.load, table_id)


def seated(club, table_id=1):
    return [seat.person and seat.person.name for seat in stored(club, table_id).row.seats]


def on_record(club, table_id=1, by_seat=False):
    key = (stored(club, table_id).row.game, table_id)
    placed = club.read(results.of_games, [key]).get(key, [])
    return sorted(placed, key=lambda result: result.seat) if by_seat else placed


def moves_made(club, table_id=1):
    log = club.read(tables.log_until, table_id, 10**6, 10**6)
    return [(entry.seat, entry.action) for entry in reversed(log) if entry.kind == "moved"]


def is_over(club, place=None):
    return bool(club.board(place).of_kind("rematch"))


async def take_a_step(club, players, rng):
    """One click by someone who can move, or else a little time passes."""
    ready = [(player, player.panel) for player in players]
    ready = [(player, panel, control) for player, panel in ready if panel for control in panel.of_kind("move", "pick")]
    if not ready:
        await club.wait(1.5)
        return
    # Taking at every other chance would make for endless games.
    player, panel, control = rng.choices(
        ready, [0.05 if c["label"] in ("Take", "Back", "End turn") else 1 for *_, c in ready]
    )[0]
    values = [rng.choice(control["options"])["value"]] if "options" in control else None
    (answer,) = await club.settle(player.press(panel, control, values))
    assert "⚠" not in answer.text


async def play_out(club, players, rng, place=None, between=None):
    for step in range(3000):
        if is_over(club, place):
            await club.wait(2)
            return club.board(place)
        await take_a_step(club, players, rng)
        if between:
            await between(step)
    raise AssertionError("the game did not end")


async def win(club, winner, fool):
    """A whole game of Durak in two moves."""
    place = await deal(club, [winner, fool], position("9♠", "6♦ 7♦"))
    await winner.click(winner.panel, "9♠")
    if not is_over(club):
        await fool.click(fool.panel, "Take")
    assert is_over(club)
    return place


async def on_autopilot(club, players, place=None):
    """The computer plays the game to its end."""
    for player in players:
        if not is_over(club, place):
            await player.click((await player.click(club.board(place), "More")).last, "☐ Autopilot")
    for _ in range(100):
        if is_over(club, place):
            return
        await club.wait(30)
    raise AssertionError("the game did not end")


async def cast(player, question, choice):
    """What cannot be undone asks once more."""
    answer = await player.click(question, choice)
    if (
        choice in ("Drop for good", "Take the win")
        and answer.messages
        and choice in answer.last.labels
        and answer.last.private
    ):
        return await player.click(answer.last, choice)
    return answer


async def behind_more(club, player, label, place=None):
    return await player.click((await player.click(club.board(place), "More")).last, label)


async def give_up(club, player, way, place=None):
    question = (await behind_more(club, player, way, place)).last
    return await player.click(question, {"Leave": "Leave for good", "Resign": "Yes, resign"}[way])


async def seats_page(host, lobby):
    return (await host.click((await host.click(lobby.now(), "Options")).last, "Seats")).last


async def hours_page(player):
    return (await player.click((await player.slash("tables")).last, "Quiet hours")).last


async def set_hours(player, zone, quiet):
    """Gives the last answer."""
    page = await hours_page(player)
    answer = await player.submit(await player.select(page, "Your time zone", "Another…"), zone=zone)
    if quiet:
        answer = await player.submit(await player.select(page.now(), "Quiet hours", "Other hours…"), hours=quiet)
    return answer


async def turn_to(player, rules, title):
    """A page of the rules."""
    (menu,) = rules.now().of_kind("rules.page")
    (label,) = (option["label"] for option in menu["options"] if option["label"].endswith(title))
    await player.select(rules.now(), menu["placeholder"], label)
    return rules.now()


async def to_the_champion(club, players, notice):
    """The computer plays a tournament for everyone."""
    by_id = {player.id: player for player in players}
    for _ in range(60):
        for table_id in club.read(tables.ROWS.open_on_shards):
            row = stored(club, table_id).row
            place = next(thread for thread in club.channel.threads if thread.id == row.place_id)
            for seat in row.seats:
                if seat.control == "person" and not is_over(club, place):
                    control = {"custom_id": f"1:autopilot:{table_id}::on", "type": 2}
                    await by_id[seat.person.user_id].click(club.board(place), control)
        await club.wait(30)
        if "is the champion" in notice().text:
            return True
    return False
