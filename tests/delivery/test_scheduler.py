from datetime import timedelta

import pytest

from storage import deadlines, facts
from storage.shards import ALL
from storage.unreadable import Cause, Unreadable


@pytest.fixture
async def woken(rig):
    """Of each deadline of the kind "egg" that has rung, its owner and the time."""
    woken = []

    async def wake(owner_id):
        woken.append((owner_id, rig.seconds))
        await rig.workers.write(deadlines.put, "egg", owner_id, 0, None)

    rig.scheduler.on("egg", wake)
    await rig.do(rig.scheduler.start)
    return woken


async def set_deadline(rig, owner_id, seconds, kind="egg"):
    due = rig.env.now() + timedelta(seconds=seconds)
    await rig.do(rig.workers.write, deadlines.put, kind, owner_id, 0, due)
    await rig.do(rig.scheduler.expect, due)


async def test_deadlines_ring_once_each_in_order_and_on_time(rig, woken):
    for owner_id, seconds in ((1, 86400), (2, 5), (3, 90)):
        await set_deadline(rig, owner_id, seconds)
    await rig.wait(200_000)
    assert woken == [(2, 5), (3, 90), (1, 86400)]


async def test_nothing_rings_in_a_pause_and_its_true_beginning_is_told_first(rig, woken):
    async def absent(since):
        woken.append(since)

    rig.scheduler.on_absence.append(absent)
    await set_deadline(rig, 1, 100)
    await rig.wait(60)
    silent_since = rig.env.now() - timedelta(seconds=45)
    for since in (rig.env.now(), silent_since, rig.env.now()):
        await rig.do(rig.scheduler.pause, since)
    await rig.wait(540)
    assert woken == [] and await rig.do(rig.workers.read, facts.last_alive, ALL) == silent_since
    await rig.do(rig.scheduler.start)
    assert woken == [silent_since, (1, 600)]


async def test_a_blink_is_no_absence(rig, woken):
    rig.scheduler.on_absence.append(woken.append)
    await rig.do(rig.scheduler.pause, rig.env.now())
    await rig.wait(2)
    await rig.do(rig.scheduler.start)
    assert woken == [] and rig.scheduler.is_running


async def test_a_handler_that_keeps_failing_is_given_up_and_disturbs_no_other(rig, woken, errors):
    async def give_up(owner_id):
        woken.append(("given up", rig.seconds))

    rig.scheduler.on("bad egg", lambda _: 1 / 0, give_up)
    await set_deadline(rig, 1, 1, "bad egg")
    await set_deadline(rig, 2, 40)
    await rig.wait(3600)
    assert woken == [(2, 40), ("given up", 91)] and len(errors.take()) == 3


async def test_the_deadline_of_what_cannot_be_read_is_left_as_it_is(rig, woken):
    async def unreadable(owner_id):
        woken.append("tried")
        raise Unreadable(Cause.LATER_RELEASE)

    rig.scheduler.on("odd egg", unreadable, give_up=lambda _: pytest.fail("given up"))
    await set_deadline(rig, 1, 1, "odd egg")
    await set_deadline(rig, 2, 600)
    await rig.wait(3600)
    due, _ = await rig.do(rig.workers.read, deadlines.survey, rig.env.now())
    assert woken == ["tried", (2, 600)] and due == [("odd egg", 1)]
