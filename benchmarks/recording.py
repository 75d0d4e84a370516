"""A simulator in its own process that remembers its replies, so its cost can be left out."""

import asyncio
import multiprocessing
from contextlib import contextmanager
from datetime import UTC, datetime

from aiohttp import web

from fleetmux.simulator import VENDORS, Fleet, Simulator

START = datetime(2026, 3, 2, 12, tzinfo=UTC)
REPORT_SECONDS = 10


class Recording:
    def __init__(self, processes, vehicles):
        self.vehicles = vehicles
        self.seconds = processes.Value("d", 0)
        self._made_up = processes.Value("q", 0)
        self.credentials = {}

    def now(self):
        return datetime.fromtimestamp(START.timestamp() + self.seconds.value, UTC)

    @contextmanager
    def replaying(self):
        """Fail unless every request in the block was answered from memory."""
        before = self._made_up.value
        yield
        assert self._made_up.value == before, "the simulator worked during a timed part"

    def serve(self, vendor, switches, ready):
        replies = {}

        class Remembering(VENDORS[vendor]):
            async def serve(api, path, handler, request):  # noqa: N805
                key = self.seconds.value, request.path_qs, await request.read()
                if key not in replies:
                    self._made_up.value += 1
                    replies[key] = await super().serve(path, handler, request)
                reply = replies[key]
                return web.Response(
                    body=reply.body,
                    status=reply.status,
                    headers={"Content-Type": reply.content_type},
                )

        async def run():
            fleet = Fleet.generated(self.vehicles, interval=REPORT_SECONDS, now=self.now)
            simulator = Simulator({})
            simulator.apis[vendor] = api = Remembering(fleet)
            vars(api).update(switches, rate_limits=False)
            async with simulator:
                ready.put(api.credentials)
                await asyncio.Event().wait()

        asyncio.run(run())


@contextmanager
def recording(vendor, vehicles, **switches):
    processes = multiprocessing.get_context("spawn")
    tape, ready = Recording(processes, vehicles), processes.Queue()
    process = processes.Process(target=tape.serve, args=(vendor, switches, ready))
    process.start()
    try:
        # Waiting for the vendor's quota is not work, so it is lifted.
        tape.credentials = ready.get(timeout=60) | {"requests_per_second": "100000"}
        yield tape
    finally:
        process.kill()
        process.join()
