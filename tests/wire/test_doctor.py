"""`stammtisch doctor --online` and `stammtisch report`, as processes beside the bot."""

import json
import sqlite3
from contextlib import closing

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.wire.people import open_lobby
from tests.wire.rest import refusal, reply, too_fast
from tests.wire.world import until

pytestmark = pytest.mark.slow


async def doctor(world, **settings):
    process = await world.launch(command=["doctor", "--online"], **settings)
    return await process.ended(120), "\n".join(process.output)


def deny(world, guild, channel, **permissions):
    world.backend.set_overwrite(channel, Overwrite(guild.id, 0, 0, discord.Permissions(**permissions).value))


def server_with(world, name, *channels):
    guild = world.backend.create_guild(name)
    next(role for role in guild.roles.values() if role.managed).permissions = discord.Permissions.text().value | 1024
    return guild, *(world.backend.create_channel(guild.id, channel).id for channel in channels)


async def test_before_the_first_start_and_beside_the_running_bot(world):
    code, said = await doctor(world)
    assert code == 1 and "ok     Token: Discord accepts it" in said and "none yet, so start the bot once" in said
    assert {call.method for call in world.rest.calls} == {"GET"} and not list(world.folder.iterdir())

    await world.start()
    code, said = await doctor(world)
    assert code == 0 and "Commands: Discord has all" in said and world.gateway.logins == 1
    assert "ok     Server “Club”: Games can be played in #games-0." in said and "made.up" not in said


async def test_each_server_is_told_what_it_lacks_and_where(world):
    await world.start()
    mute, only = server_with(world, "Mute\x1b[2J", "talk")
    deny(world, mute, only, attach_files=True)
    flat, general, hidden = server_with(world, "Flat", "general", "staff")
    deny(world, flat, general, create_public_threads=True)
    deny(world, flat, hidden, view_channel=True)
    picky, _, games = server_with(world, "Picky", "chat", "games")
    deny(world, picky, games, view_channel=True)
    deny(world, mute, world.backend.create_channel(mute.id, "news").id, send_messages=True)
    voice = world.backend.create_channel(picky.id, "voice", type=discord.ChannelType.voice.value).id
    deny(world, picky, voice, connect=True)
    with closing(sqlite3.connect(world.folder / "stammtisch.db")) as database, database:
        database.execute(
            "INSERT INTO servers (guild_id, channel_ids, pace, roles, seasons) VALUES (?, ?, 'live', '{}', '[]')",
            (picky.id, json.dumps([games, voice])),
        )

    code, said = await doctor(world)
    assert code == 1 and "ok     Server “Club”" in said and "\x1b" not in said and "#staff" not in said
    assert (
        "WRONG  Server “Mute[2J”: Nobody can play, since the bot lacks Attach Files in #talk; Send Messages in #news."
        in said
    )
    assert "Tables get no thread where the bot lacks Create Public Threads in #general" in said
    assert (
        "WRONG  Server “Picky”: Nobody can play, since the bot lacks View Channel in #games; Connect in #voice." in said
    )


async def test_the_cure_for_commands_that_differ_works(world):
    await (await world.start()).stop()
    (registered,) = world.backend.commands.values()
    next(command for command in registered.values() if command["name"] == "play")["options"].pop()
    code, said = await doctor(world)
    assert code == 1 and "differ from this version's (play), so restart the bot" in said
    await world.start()
    assert (await doctor(world))[0] == 0


async def test_a_damaged_database_does_not_keep_it_from_the_servers(world):
    (world.folder / "stammtisch.db").write_text("This is no database. " * 20)
    code, said = await doctor(world)
    assert code == 1 and "WRONG  Database" in said and "ok     Server “Club”" in said


async def test_an_application_that_sends_its_taps_elsewhere(world):
    async def with_endpoint(_request, carry_out):
        return reply(json.loads(carry_out().body) | {"interactions_endpoint_url": "https://bot.example"})

    world.rest.fault = lambda call: with_endpoint if call.path == "/oauth2/applications/@me" else None
    code, said = await doctor(world)
    assert code == 1 and "empty Interactions Endpoint URL" in said


@pytest.mark.parametrize(
    ("fault", "expected"),
    [(refusal(401), "WRONG  Token: Discord refuses it"), (refusal(503), "having trouble (status 503)")],
    ids=["token", "outage"],
)
async def test_when_discord_says_no(world, fault, expected):
    world.rest.fault = lambda call: fault
    code, said = await doctor(world)
    assert code == 1 and expected in said and "ok     Games" in said


async def test_a_long_rate_limit_is_named_and_no_further_server_is_asked(world):
    server_with(world, "Second", "talk")
    world.rest.fault = lambda call: too_fast(600) if call.path.startswith("/guilds") else None
    code, said = await doctor(world)
    assert code == 1 and "try again in 11 minutes. 0 of 2 were checked." in said
    assert len({call.path.split("/")[2] for call in world.rest.calls if call.path.startswith("/guilds")}) == 1


async def test_an_error_of_the_running_bot_is_in_the_report(world):
    bot = await world.start()
    (host,) = world.members(1)
    await open_lobby(world, host, world.channel)
    with closing(sqlite3.connect(world.folder / "stammtisch.db")) as database, database:
        database.execute("ALTER TABLE results RENAME COLUMN score TO lost")
    host.slash("stats", world.channel)
    await until(lambda: bot.errors)
    await bot.stop()
    bot.output.clear()

    report = await world.launch(command=["report"])
    assert await report.ended(120) == 0 and report.said("sqlite3.OperationalError") and report.said("Table 1: durak")
    assert not any(map(report.said, ("Jürgen", "made.up", str(world.folder), str(host.id), str(world.guild.id))))
