"""Which operators this worker serves: those whose leases it holds."""

import asyncio
from contextlib import suppress
from time import monotonic
from uuid import UUID, uuid4

from msgspec.structs import replace

from fleetmux.contracts import manager
from fleetmux.contracts.manager import Claim, Leases
from fleetmux.core.context import Context
from fleetmux.core.loops import Troubles
from fleetmux.core.operation import background
from fleetmux.services.worker.gate import Gate
from fleetmux.services.worker.loops import OperatorLoops

CLAIM_SECONDS = 1
LEAVING_SECONDS = 3
STUCK_SECONDS = 30


class Pulse:
    def __init__(self) -> None:
        self.at = monotonic()

    @property
    def is_stuck(self) -> bool:
        return monotonic() - self.at > STUCK_SECONDS


@background
async def keep_syncing(ctx: Context) -> None:
    worker_id = uuid4()
    try:
        async with asyncio.TaskGroup() as tasks:
            await Roster(ctx, worker_id, tasks).keep()
    finally:
        with suppress(Exception):  # then its leases run out instead
            async with asyncio.timeout(LEAVING_SECONDS):
                await ctx.call(manager.claim_operators, Claim(worker_id, [], leaving=True))


class Roster:
    def __init__(self, ctx: Context, worker_id: UUID, tasks: asyncio.TaskGroup) -> None:
        self._ctx = ctx
        self._worker_id = worker_id
        self._tasks = tasks
        self._gate = Gate(ctx.settings.max_concurrent_operator_syncs)
        self._running: dict[UUID, tuple[OperatorLoops, asyncio.Task[None]]] = {}
        self._expiry: asyncio.TimerHandle | None = None

    async def keep(self) -> None:
        troubles = Troubles()
        while True:
            with troubles.noted("Claiming operators"):
                await self._claim()
            await asyncio.sleep(CLAIM_SECONDS)

    async def _claim(self) -> None:
        loop = asyncio.get_running_loop()
        asked_at, claim = loop.time(), Claim(self._worker_id, list(self._running))
        leases = await self._ctx.call(manager.claim_operators, claim)
        self._ctx.state(Pulse).at = monotonic()
        if self._expiry:
            self._expiry.cancel()
        if leases.seconds:
            self._expiry = loop.call_at(asked_at + leases.seconds - CLAIM_SECONDS, self._stop_all)
        self._follow(leases)

    def _follow(self, leases: Leases) -> None:
        """An operator that is set up differently now is stopped, and started at the next claim."""
        leased = {operator.id: operator for operator in leases.operators}
        for id, (loops, task) in list(self._running.items()):
            now = leased.get(id)
            if task.done():
                del self._running[id]
            elif now and (replace(now, version=loops.operator.version), leases.epochs[id]) == (
                loops.operator,
                loops.epoch,
            ):
                loops.update(now)
            elif not task.cancelling():
                task.cancel()
        for id in leased.keys() - self._running.keys():
            ctx = self._ctx.as_service_in(leased[id].account_id)
            loops = OperatorLoops(ctx, leased[id], leases.epochs[id], self._gate)
            self._running[id] = loops, self._tasks.create_task(loops.run())

    def _stop_all(self) -> None:
        """The leases are running out, and another worker may take them."""
        for _, task in self._running.values():
            task.cancel()
