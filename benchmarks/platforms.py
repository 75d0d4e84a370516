"""Simulated platforms on the real clock, each in its own process."""

import asyncio
import multiprocessing
from contextlib import contextmanager
from functools import cached_property
from time import monotonic

from fleetmux.simulator import VENDORS, Fleet, Simulator


class Platform:
    def __init__(self, pipe):
        self._pipe = pipe

    @cached_property
    def credentials(self):
        """Waits for it to start."""
        return self._pipe.recv()

    def replies(self):
        """The time and body of each reply from the path that it was told to watch."""
        self._pipe.send(None)
        return self._pipe.recv()


@contextmanager
def platforms(*wanted):
    """A process for each of (vendor, `Fleet.generated`'s arguments, a path to watch)."""
    spawning = multiprocessing.get_context("spawn")
    pipes = [spawning.Pipe() for _ in wanted]
    processes = [
        spawning.Process(target=_simulate, args=(theirs, *each), daemon=True)
        for (_, theirs), each in zip(pipes, wanted, strict=True)
    ]
    for process in processes:
        process.start()
    try:
        yield [Platform(ours) for ours, _ in pipes]
    finally:
        for process in processes:
            process.kill()
            process.join()


def _simulate(pipe, vendor, fleet, watched=None):
    replies = []

    class Watched(VENDORS[vendor]):
        async def serve(self, path, handler, request):
            reply = await super().serve(path, handler, request)
            if path == watched:
                replies.append((monotonic(), reply.body))
            return reply

    async def serve():
        simulator = Simulator({})
        simulator.apis[vendor] = api = Watched(Fleet.generated(**fleet))
        api.rate_limits = False
        async with simulator:
            # Waiting for the vendor's quota is not the hub's work, so it is lifted.
            pipe.send(api.credentials | {"requests_per_second": "100000"})
            while True:
                await asyncio.to_thread(pipe.recv)
                pipe.send(replies)

    asyncio.run(serve())
