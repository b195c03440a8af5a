import pytest

from tests.wire.world import World


@pytest.fixture
async def world(tmp_path):
    """Fails the test if the bot logs an error."""
    async with World(tmp_path) as world:
        yield world
        for process in world.processes:
            print(*process.output[-80:], sep="\n")
        assert not [error for process in world.processes for error in process.errors]
