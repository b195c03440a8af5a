"""What whoever hosts the bot is told when it cannot start, and what it does about that by itself."""

import pytest

from tests.wire.people import open_lobby
from tests.wire.rest import refusal, too_fast
from tests.wire.world import until

pytestmark = pytest.mark.slow


async def test_refused_commands_are_reported_with_discords_reason(world):
    errors = {"0": {"name": {"_errors": [{"code": "X", "message": "Command name is invalid"}]}}}
    refused = refusal(400, 50035, "Invalid Form Body", errors=errors)
    world.rest.fault = lambda call: refused if call.method == "PUT" else None
    bot = await world.launch()
    assert await bot.ended(90) == 1 and bot.said("Command name is invalid") and not bot.said("connection")


async def test_a_token_that_the_gateway_turns_down_is_to_be_reset(world):
    world.gateway.closes_with = 4004
    bot = await world.launch()
    assert await bot.ended(90) == 1 and "reset the token" in bot.output[-1]


@pytest.mark.parametrize("fault", [refusal(503), too_fast(12)], ids=["away", "limited"])
async def test_the_bot_runs_while_the_commands_wait_to_be_sent(world, fault):
    world.rest.fault = lambda call: fault if call.method == "PUT" else None
    await world.start()
    world.rest.fault = lambda call: None
    await until(lambda: world.bot.said("Sent the slash commands"), 60)


async def test_a_successor_waits_until_the_old_process_has_stopped(world, database_url):
    old = await world.start(DATABASE_URL=database_url)
    new = await world.launch(DATABASE_URL=database_url)
    await until(lambda: new.said("Waiting"), 60)
    await open_lobby(world, world.members(1)[0], world.channel)
    assert world.gateway.logins == 1 and await old.stop() == 0
    await until(lambda: new.said("Connected as"), 60)
    world.members(1)[0].click(world.newest(world.channel, "join"), "join")
    await until(lambda: "`2.`" in world.newest(world.channel, "join").content)
