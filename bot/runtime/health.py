"""The optional /health and /metrics."""

from collections.abc import Callable

from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from sqlalchemy.exc import OperationalError

from bot.runtime.workers import Workers
from bot.settings import BadSetting
from storage import facts, tables

SECONDS = (0.05, 0.1, 0.25, 0.5, 1, 3, 10)


class Metrics:
    """They count, and name no server, table or person."""

    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        self.answers = Histogram(
            "stammtisch_answer_seconds",
            "From a click or command to its whole answer.",
            ["outcome"],
            buckets=SECONDS,
            registry=self.registry,
        )
        self.open_tables = Gauge("stammtisch_open_tables", "On this process's shards.", registry=self.registry)
        self.up = Gauge("stammtisch_up", "1 while that part answers.", ["part"], registry=self.registry)
        ProcessCollector(registry=self.registry)


class Endpoint:
    def __init__(self, metrics: Metrics, workers: Workers, is_connected: Callable[[], bool]) -> None:
        self._metrics = metrics
        self._workers = workers
        self._is_connected = is_connected
        application = web.Application()
        application.add_routes([web.get("/health", self._health), web.get("/metrics", self._figures)])
        self._runner = web.AppRunner(application, access_log=None)

    async def start(self, host: str, port: int) -> None:
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, host, port).start()
        except (OSError, UnicodeError) as error:
            raise BadSetting(f"Port {port} cannot be opened, so change HEALTH_PORT or HEALTH_HOST.") from error

    async def stop(self) -> None:
        if self._runner.server:
            await self._runner.cleanup()

    async def _parts(self) -> dict[str, bool]:
        try:
            await self._workers.write(facts.touch)  # on the thread that every move needs
        except OperationalError:
            return {"discord": self._is_connected(), "database": False}
        return {"discord": self._is_connected(), "database": True}

    async def _health(self, _request: web.Request) -> web.Response:
        parts = await self._parts()
        return web.json_response(parts, status=200 if all(parts.values()) else 503)

    async def _figures(self, _request: web.Request) -> web.Response:
        for part, is_up in (parts := await self._parts()).items():
            self._metrics.up.labels(part).set(is_up)
        if parts["database"]:
            self._metrics.open_tables.set(
                len(await self._workers.on_query_thread(tables.ROWS.open_on_shards, self._workers.shards))
            )
        return web.Response(body=generate_latest(self._metrics.registry), headers={"Content-Type": CONTENT_TYPE_LATEST})
