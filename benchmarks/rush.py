"""A hundred live tables in real time."""

import asyncio
import re
import time
from itertools import cycle
from random import Random
from statistics import quantiles
from typing import Any
from unittest.mock import patch

from simcord.http import router
from sqlmodel import Session, col, func, select

from benchmarks.people import Company, shows_panel, venue
from engine.registry import GAMES
from storage.models import Actor, LogEntry, SeatRow

TABLES, HARD_SEATS = 100, 10
EVERY, DURATION, TOO_LATE = 5, 60, 3
TICK = 0.02


class Stopwatch:
    """Stands where Discord would, and notes when each request arrives."""

    def __init__(self) -> None:
        self.answered: dict[str, float] = {}
        self.updated: dict[str, asyncio.Future[float]] = {}
        self.channel_requests = 0
        self._dispatch = router.dispatch

    def __call__(self, backend: Any, method: str, path: str, **request: Any) -> Any:
        response, now = self._dispatch(backend, method, path, **request), time.perf_counter()
        match re.findall(r"^/(interactions|webhooks)/\d+/([^/]+)", path):
            case [(kind, token)]:
                self.answered.setdefault(token, now)
                update = self.updated.get(token)
                if update and not update.done() and shows_panel(kind, request.get("json") or {}):
                    update.set_result(now)
            case _:
                self.channel_requests += 1
        return response


async def _keep_moving(company: Company, watch: Stopwatch, first: float, rng: Random) -> list[tuple[float, float]]:
    """For each click, the seconds from when it was due to its first answer, and to the updated panel."""
    waits = []
    for beat in range(DURATION // EVERY):
        due = first + beat * EVERY
        await asyncio.sleep(due - time.perf_counter())
        # A move that takes several clicks is made in one go: each is due when the panel shows it.
        while (click := company.choose(rng)) and click.kind != "rematch":
            token = company.press(click).token
            update = watch.updated[token] = asyncio.get_running_loop().create_future()
            await asyncio.wait([update], timeout=DURATION)
            shown = update.result() if update.done() else float("inf")
            waits.append((watch.answered.get(token, float("inf")) - due, shown - due))
            due = shown
            if click.kind == "move" or not update.done():
                break
    return waits


def _moves(session: Session) -> int:
    """Forced moves ride along with these, and are not counted."""
    made = select(func.count()).where(LogEntry.kind == "moved", col(LogEntry.actor) != Actor.AUTOMATIC)
    return session.exec(made).one()


def _hard_seats(session: Session) -> int:
    return session.exec(select(func.count()).where(SeatRow.level == "hard")).one()


async def measure() -> dict[str, float]:
    async with venue() as place:
        companies, simulator, rng = [], place.simulator, Random(0)
        for number, game in zip(range(TABLES), cycle(GAMES)):
            if number % 10 == 9:
                place.new_server()
            companies.append(await place.seat(game, computer="hard" if number < HARD_SEATS else None))
        await simulator.advance_time(1)  # what the dealing has left to post is no part of a move
        if await place.bot.workers.read(_hard_seats) != HARD_SEATS:
            raise RuntimeError("the hard computers were not seated")
        before, began = await place.bot.workers.read(_moves), time.perf_counter()
        with patch.object(router, "dispatch", watch := Stopwatch()):
            playing = asyncio.gather(
                *(
                    _keep_moving(company, watch, began + rng.uniform(0, EVERY), Random(rng.random()))
                    for company in companies
                )
            )
            ticked, worked = began, time.process_time()
            while not playing.done():
                await asyncio.sleep(TICK)
                simulator.tick((now := time.perf_counter()) - ticked)
                ticked = now
            busy = (time.process_time() - worked) / (time.perf_counter() - began)
            await simulator.settle()
        moves = await place.bot.workers.read(_moves) - before
    waits = [wait for table in playing.result() for wait in table]
    return {
        "clicks": len(waits),
        "moves": moves,
        "late_answers": sum(answer > TOO_LATE for answer, _ in waits),
        "panel_p95_s": round(quantiles([panel for _, panel in waits], n=20)[-1], 3),
        "channel_requests_per_move": round(watch.channel_requests / moves, 3),
        "cores_busy": round(busy, 2),
    }
