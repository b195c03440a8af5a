"""What one more round costs the thread that every move waits for, on a short pad and on a long one."""

import time
from datetime import datetime
from random import Random
from statistics import median

from simcord import ChannelHandle, MemberActor
from sqlmodel import Session

from benchmarks.people import Venue, venue
from bot.pads import lifecycle
from engine.doppelkopf import entries
from engine.doppelkopf.entries import Entry
from engine.doppelkopf.pad import Pad
from storage import persons

SHORT, LONG = 200, 2_000
WARM_UP, MEASURED = 10, 40
NAMES = ("Anna", "Ben", "Cem", "Dana")


def _open_pad(session: Session, now: datetime, spot: lifecycle.Spot, rounds: int) -> None:
    rng = Random(rounds)
    guests = (persons.add_guest(session, spot.member.guild_id, name).id for name in NAMES)
    pad = Pad(tuple(guests), seating=(0, 1, 2, 3), dealer=0)
    for _ in range(rounds):
        pad = entries.write(pad, Entry(tuple(rng.sample(pad.seating, 2)), rng.randint(1, 6)))
    lifecycle.open_pad(session, now, spot, pad)


async def _scorer_with_a_pad(place: Venue, rounds: int) -> tuple[MemberActor, ChannelHandle]:
    place.new_server()
    scorer = place.guild.add_member(place.simulator.create_user(f"scorer{rounds}"))
    member = persons.Member(place.guild.id, scorer.id, "Scorer", "scorer")
    spot = lifecycle.Spot(member, "en-US", place.channel.id, in_thread=False)
    await place.bot.workers.write(_open_pad, place.simulator.now(), spot, rounds)
    return scorer, place.channel


async def _one_round(place: Venue, scorer: MemberActor, channel: ChannelHandle) -> float:
    """Milliseconds of the database thread, from the command until the sheet shows the round."""

    def clock(_: Session) -> float:
        return 1000 * time.thread_time()

    began = await place.bot.workers.read(clock)
    await scorer.slash(channel, "doko round", winners="Anna, Cem", points=2)
    await place.simulator.advance_time(2)
    spent = await place.bot.workers.read(clock) - began
    await place.simulator.advance_time(300)  # or the next would be taken for the same round
    return spent


async def measure() -> dict[str, float]:
    """The two pads take turns, since a machine's speed drifts."""
    async with venue() as place:
        pads = [await _scorer_with_a_pad(place, rounds - WARM_UP) for rounds in (SHORT, LONG)]
        times = [[await _one_round(place, *pad) for pad in pads] for _ in range(WARM_UP + MEASURED)]
    short, long = (median(each) for each in zip(*times[WARM_UP:], strict=True))
    return {"short_ms": round(short, 1), "long_ms": round(long, 1), "growth": round(long / short, 2)}
