import asyncio
from itertools import pairwise

import discord
import pytest


class Job:
    """Notes when it is run, takes `seconds`, and raises the next of its `errors` if there is one."""

    def __init__(self, rig, *errors, seconds=0):
        self.rig, self.errors, self.seconds, self.runs, self.finished = rig, list(errors), seconds, [], 0

    async def __call__(self):
        self.runs.append(self.rig.seconds)
        await asyncio.sleep(self.seconds)
        if self.errors:
            raise self.errors.pop(0)
        self.finished += 1


async def test_requests_during_a_run_and_its_rest_become_one(rig):
    job = Job(rig, seconds=2)
    for _ in range(3):
        await rig.do(rig.loop.request, "key", job, rest=1)
        await rig.wait(1.25)
    await rig.wait(60)
    assert job.runs == [0, 3] and not rig.loop._lanes


async def test_one_key_does_not_wait_for_another(rig):
    slow, quick = Job(rig, seconds=300), Job(rig)
    await rig.do(rig.loop.request, "slow", slow)
    await rig.do(rig.loop.request, "quick", quick)
    assert (slow.finished, quick.finished) == (0, 1)


async def test_it_never_gives_up_and_its_pauses_grow_to_half_a_minute(rig):
    job = Job(rig, *[TimeoutError()] * 200)
    await rig.do(rig.loop.request, "key", job)
    await rig.wait(7200)
    pauses = [later - earlier for earlier, later in pairwise(job.runs)]
    assert pauses == [0, 1, 2, 4, 8, 15] + [30] * 194 and job.finished == 1


@pytest.mark.parametrize(("asked", "waited"), [(3.5, 3.5), (280, 30)])
async def test_a_limit_is_waited_out_or_looked_at_again(rig, asked, waited):
    job = Job(rig, discord.RateLimited(asked))
    await rig.do(rig.loop.request, "key", job)
    await rig.wait(300)
    assert job.runs == [0, waited]


@pytest.mark.parametrize("news", ["a change", "recovery"])
async def test_news_ends_a_pause(rig, news):
    job = Job(rig, *[OSError()] * 7)
    await rig.do(rig.loop.request, "key", job)
    await rig.wait(31)
    await (rig.do(rig.loop.retry_now) if news == "recovery" else rig.do(rig.loop.request, "key", job))
    assert job.runs[-2:] == [30, 31] and job.finished == 1


async def test_a_fault_of_our_own_is_logged_handed_back_and_not_repeated(rig, errors):
    job = Job(rig, error := ZeroDivisionError())
    attempt = await rig.do(rig.loop.hurry, "key", job)
    await rig.wait(600)
    assert attempt.result() is error and job.runs == [0] and len(errors.take()) == 1


async def test_hurrying_skips_the_rest(rig):
    job = Job(rig)
    await rig.do(rig.loop.request, "key", job, rest=60)
    assert (await rig.do(rig.loop.hurry, "key", job)).done() and job.runs == [0, 0]


@pytest.mark.parametrize(("seconds", "finished", "next_at"), [(300, 0, 2), (1, 1, 1)])
async def test_only_a_run_that_hangs_is_overtaken(rig, seconds, finished, next_at):
    first, second = Job(rig, seconds=seconds), Job(rig, seconds=5)
    await rig.do(rig.loop.request, "key", first)
    await rig.do(rig.loop.hurry, "key", second, overtaking=True)
    await rig.wait(600)
    assert (first.finished, second.runs, second.finished) == (finished, [next_at], 1)


async def test_stopping_tries_what_is_left_once_more(rig):
    failing, resting = Job(rig, *[OSError()] * 9), Job(rig)
    await rig.do(rig.loop.request, "failing", failing)
    for _ in range(2):
        await rig.do(rig.loop.request, "resting", resting, rest=60)
    await rig.do(rig.loop.flush)
    await rig.wait(600)
    assert (failing.runs, resting.runs) == ([0, 0, 0], [0, 0])
