"""The benchmarks are too long to run here, but their people must still find their way through the screens."""

from random import Random

import pytest

from benchmarks.people import venue
from engine.registry import GAMES
from storage.models import TableRow


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
async def test_the_benchmarks_people_sit_down_with_a_hard_computer_and_can_move(game):
    async with venue() as place:
        company = await place.seat(game, computer="hard")
        await place.simulator.advance_time(10)
        levels = await place.bot.workers.read(lambda session: [seat.level for seat in session.get(TableRow, 1).seats])
        assert "hard" in levels and company.choose(Random(0))
