"""The hooks on every request, against a server of the test's own on loopback."""

import asyncio
from datetime import timedelta
from email.utils import format_datetime
from types import SimpleNamespace

import aiohttp
import discord
import pytest
from aiohttp import test_utils, web

from bot.delivery.budget import Budget
from bot.delivery.network import Network
from tests.wire.rest import reply


@pytest.fixture
async def line():
    """`line.answer` is what the server says next."""
    line = SimpleNamespace(answer=None, asked=0, network=Network(Budget()))
    line.network.take_over(SimpleNamespace(http=SimpleNamespace()))

    async def handle(request):
        line.asked += 1
        answer, line.answer = line.answer, None
        return await answer(request) if callable(answer) else answer or reply({})

    application = web.Application()
    application.router.add_route("*", "/{path:.*}", handle)
    async with (
        test_utils.TestServer(application, host="127.0.0.1") as server,
        aiohttp.ClientSession(trace_configs=[line.network.trace]) as session,
    ):

        async def ask(path="/channels/1/messages/2"):
            async with session.patch(server.make_url(f"/api/v10{path}")) as response:
                return response.status

        line.ask = ask
        yield line


@pytest.mark.parametrize("sends_headers", [False, True])
async def test_an_answer_that_never_comes_or_never_ends_runs_out_of_time(line, sends_headers, monkeypatch):
    async def hang(request):
        if sends_headers:
            await web.StreamResponse().prepare(request)
        await asyncio.sleep(3600)

    line.answer = hang
    with monkeypatch.context() as patch, pytest.raises(TimeoutError):
        patch.setattr("bot.delivery.network.TIME_LIMIT", 0.3)
        await line.ask()
    assert await line.ask() == 200


async def test_a_limit_is_raised_and_remembered_for_its_route_alone(line):
    line.answer = reply({"retry_after": 280}, 429)
    for path in ("/channels/1/messages/2", "/channels/1/messages/3"):
        with pytest.raises(discord.RateLimited) as raised:
            await line.ask(path)
        assert 200 < raised.value.retry_after <= 280
    assert line.asked == 1 and await line.ask("/channels/9/messages/2") == 200


@pytest.mark.parametrize("is_ban", [False, True])
async def test_a_limit_on_the_whole_bot_spares_answers_to_clicks(line, is_ban):
    ban = web.Response(status=429, text="<html>", headers={"Retry-After": "600"})
    line.answer = ban if is_ban else reply({"retry_after": 600, "global": True}, 429)
    for path in ("/channels/1/messages/2", "/channels/9/messages/2"):
        with pytest.raises(discord.RateLimited):
            await line.ask(path)
    assert line.asked == 1 and await line.ask("/webhooks/1/token/messages/@original") == 200


async def test_a_long_limit_that_has_just_been_used_up_earns_no_429(line):
    line.answer = reply({}, headers={"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "200"})
    assert await line.ask() == 200
    with pytest.raises(discord.RateLimited):
        await line.ask()


@pytest.mark.parametrize(("status", "code"), [(502, 0), (429, 30046)])
async def test_a_server_error_and_the_cap_on_old_edits_come_as_they_are(line, status, code):
    line.answer = reply({"code": code, "retry_after": 99}, status)
    with pytest.raises(discord.HTTPException) as raised:
        await line.ask()
    assert (raised.value.status, raised.value.code) == (status, code) and await line.ask() == 200


async def test_the_hosts_clock_is_compared_with_discords(line):
    line.answer = reply({}, headers={"Date": format_datetime(discord.utils.utcnow() - timedelta(minutes=15))})
    await line.ask()
    assert round(line.network.skew / timedelta(minutes=1)) == -15
    await line.ask()
    assert not line.network.skew
