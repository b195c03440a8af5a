import asyncio
import threading

import pytest

from bot.runtime.drawing import DrawingThread


@pytest.fixture
def drawing():
    yield (thread := DrawingThread())
    thread.close()


async def test_the_loop_goes_on_without_a_picture_that_takes_long(drawing):
    go_on, order = threading.Event(), []
    slow = asyncio.create_task(drawing.in_turn(lambda: go_on.wait(30)))
    waiting = asyncio.create_task(drawing.in_turn(lambda: order.append("board")))
    await asyncio.sleep(0.05)
    answer = asyncio.create_task(drawing.first(lambda: order.append("answer")))
    await asyncio.sleep(0)
    go_on.set()
    assert await slow
    await asyncio.gather(waiting, answer)
    assert order == ["answer", "board"]


async def test_the_loop_has_a_turn_between_two_pictures(drawing):
    loop, order = asyncio.get_running_loop(), []

    def draw():
        order.append("picture")
        loop.call_soon_threadsafe(order.append, "click")

    await asyncio.gather(*(drawing.in_turn(draw) for _ in range(3)))
    assert order[:5] == ["picture", "click", "picture", "click", "picture"]


@pytest.mark.parametrize("seconds", [0, 0.05])
async def test_an_error_reaches_whoever_has_asked(drawing, seconds):
    def fail():
        threading.Event().wait(seconds)
        raise TimeoutError("the game's own")

    with pytest.raises(TimeoutError, match="the game's own"):
        await drawing.first(fail)
