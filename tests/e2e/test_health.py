"""The endpoint, on a loopback port of the test's own."""

import socket

import aiohttp
import pytest

from bot.runtime.health import Endpoint
from bot.settings import BadSetting
from tests.e2e.tables import open_game


async def get(port, path):
    async with aiohttp.ClientSession() as client, client.get(f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


async def test_it_is_off_until_a_port_is_set_and_then_follows_the_bot(club):
    assert club.env.bot._endpoint._runner.addresses == []
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    club.settings = club.settings.model_copy(update={"health_port": port})
    await club.restart()
    assert club.env.bot._endpoint._runner.addresses == [("127.0.0.1", port)]
    anna, ben = club.members(2)
    await open_game(club, [anna, ben], name="Secret club")
    await ben.slash("play", game="ludo")
    assert await get(port, "/health") == (200, '{"discord": true, "database": true}')
    _, figures = await get(port, "/metrics")
    assert "stammtisch_open_tables 1.0" in figures and 'seconds_count{outcome="refused"} 1.0' in figures
    assert "Secret" not in figures and str(club.guild.id) not in figures
    await club.event("shard_disconnect", 0)
    assert await get(port, "/health") == (503, '{"discord": false, "database": true}')


async def test_a_port_that_is_taken_is_named(club):
    bot = club.env.bot
    endpoint = Endpoint(bot.metrics, bot.workers, bot.is_connected)
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(BadSetting, match="change HEALTH_PORT"):
        await endpoint.start(*taken.getsockname())
    await endpoint.stop()
