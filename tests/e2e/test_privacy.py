"""Exporting, being forgotten, and a server that removes the bot."""

import json

from simcord.backend.errors import BackendError

from storage import privacy
from storage.models import Person, Row
from tests.e2e.pads import behind_more, start_pad
from tests.e2e.tables import deal, hours_page, set_hours, stored, win
from tests.positions import position


def dump(session):
    return repr([session.execute(table.select()).all() for table in Row.metadata.sorted_tables])


async def test_a_forgotten_user_leaves_no_trace_and_the_others_keep_their_games(club):
    zoe, ben = club.member("Zoltana"), club.member("Ben")
    await win(club, zoe, ben)
    pad = await start_pad(club, zoe, "Cem\nDana", members=[zoe, ben])
    await zoe.slash("doko round", pad, winners="Zoltana, Ben")
    await zoe.slash("tournament", game="ludo")
    await zoe.slash("play", game="ludo", pace="relaxed", name="Zoltanas Runde")
    await deal(club, [zoe, ben], position("7♠ K♠ A♦", "8♠ 6♦ 7♦"))
    menu = (await zoe.slash("privacy")).last
    (mine,) = json.loads((await zoe.click(menu, "Export my data")).last.file)
    assert mine["person"]["user_id"] == zoe.id and (len(mine["tables"]), len(mine["results"])) == (3, 1)
    assert mine["pads"] and mine["tournaments"] and stored(club, 3).row.seed not in json.dumps(mine)

    traces = ("Zoltana", str(zoe.id), zoe.actor.user.name)
    form = await behind_more(club, ben, "Seating")
    await zoe.click(menu, "Forget me")
    assert all(trace in club.read(dump) for trace in traces)
    await zoe.click(menu.now(), "Forget me for good")
    await club.wait(3)
    assert "has been removed" in (await ben.submit(form)).text
    await ben.slash("doko round", pad, winners="Cem, Ben")
    assert [trace for trace in traces if trace in club.read(dump)] == []
    assert stored(club, 3).row.seats[0].control == "left" and "Zoltana" not in club.board().text
    assert "with Former player" in (await ben.slash("history")).text
    assert "Zoltana" not in (await ben.slash("leaderboard", game="durak")).read


async def test_calls_hours_and_refusals_are_exported_and_go_with_their_person(club):
    zoe, ben, cem = club.member("Zoltana"), club.member("Ben"), club.member("Cem")
    await ben.invite(zoe, pace="relaxed")
    await zoe.click((await zoe.click(await zoe.invite(cem, pace="relaxed"), "Call me")).last, "For good")
    await set_hours(zoe, "Asia/Kathmandu", "22-7")
    await zoe.select(await hours_page(zoe), "Go away, from now", "Away for 3 days")
    for player, other in ((zoe, cem), (ben, zoe)):
        page = (await player.click(await hours_page(player), "Invitations")).last
        await player.pick(page, "Refuse them from someone", other)
    menu = (await zoe.slash("privacy")).last
    (mine,) = json.loads((await zoe.click(menu, "Export my data")).last.file)
    person = mine["person"]
    assert (person["time_zone"], person["quiet_from"], person["quiet_until"]) == ("Asia/Kathmandu", 22, 7)
    assert all(len(own) == 1 for own in (person["away"], person["hours_changed"], person["refuses"]))
    assert [each["game"] for each in mine["subscriptions"]] == ["durak"] and len(mine["mentions"]) == 2

    await zoe.click(menu, "Forget me")
    await zoe.click(menu.now(), "Forget me for good")
    left = club.read(lambda session: privacy.export(session, session.get(Person, person["id"])))
    assert {key for key, value in left["person"].items() if value} == {"id", "guild_id"}
    assert left["subscriptions"] == left["mentions"] == [] and not club.showing("Accept")
    assert "do not reach you" not in (await ben.click(await hours_page(ben), "Invitations")).text


async def test_a_server_is_erased_30_days_after_the_bot_was_removed(club, monkeypatch):
    anna, ben = club.members(2)
    await win(club, anna, ben)
    await start_pad(club, anna)
    await anna.slash("tournament", game="ludo")
    with club.failing("/channels", BackendError(403, 50001, "Missing Access")):
        with club.env._bot_scope():
            club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
        await club.wait(29 * 86400)
    assert club.read(privacy.servers) == {club.guild.id} and "Anna" in club.read(dump)
    await club.wait(2 * 86400)
    assert "Anna" not in club.read(dump) and str(club.guild.id) not in club.read(dump)
    assert str(club.thread.id) not in club.read(dump)
    club.requests.clear()
    await club.event("shard_ready", 0)
    assert club.requests == [], "what was refused there is not tried again"
