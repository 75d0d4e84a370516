"""One operator's loops: positions, devices, health, backfill and addresses."""

import asyncio
from contextlib import nullcontext
from functools import partial

import structlog

from fleetmux.contracts.manager import Operator
from fleetmux.contracts.telemetry import Activity, SyncRun
from fleetmux.core.context import Context
from fleetmux.core.correlation import correlated
from fleetmux.core.loops import Troubles, described
from fleetmux.providers.declaration import Capability
from fleetmux.services.router.addresses import fill_addresses
from fleetmux.services.router.backfill import backfill
from fleetmux.services.router.catalog import sync_devices
from fleetmux.services.router.links import Links
from fleetmux.services.router.runs import Work, attempt
from fleetmux.services.router.sync import ping, sync_positions
from fleetmux.services.worker.backoff import Backoff
from fleetmux.services.worker.gate import Gate

log = structlog.get_logger()

GEOCODER_PAUSE_SECONDS = 60


class OperatorLoops:
    def __init__(self, ctx: Context, operator: Operator, epoch: int, gate: Gate) -> None:
        self.operator = operator
        self.epoch = epoch
        self._ctx = ctx
        self._gate = gate
        self._polled = asyncio.Event()
        self._changed = asyncio.Event()
        self._backoffs = {activity: Backoff() for activity in Activity}
        self._backoffs[Activity.DEVICE_SYNC] = self._backoffs[Activity.PING]

    def update(self, operator: Operator) -> None:
        """Its assignments may have changed."""
        if operator.version != self.operator.version:
            self.operator = operator
            self._ctx.state(Links).refresh(operator)
            self._changed.set()

    async def run(self) -> None:
        operator = self.operator
        adapter = self._ctx.runtime.providers.get(operator.protocol)
        # Without its adapter an operator still runs, so that its status can say what is wrong.
        able = adapter.declaration.capabilities if adapter else {Capability.LATEST}
        async with asyncio.TaskGroup() as loops:
            if Capability.LATEST in able:
                poll, every = partial(sync_positions, epoch=self.epoch), operator.poll_seconds
                loops.create_task(self._repeat(Activity.POSITION_SYNC, poll, every))
                loops.create_task(self._geocode())
            if adapter and Capability.PING in able:
                every = adapter.declaration.ping_seconds
                loops.create_task(self._repeat(Activity.PING, ping, every))
            if Capability.DEVICES in able:
                every = operator.sync_interval_minutes * 60
                loops.create_task(self._repeat(Activity.DEVICE_SYNC, sync_devices, every))
            if Capability.HISTORY in able:
                loops.create_task(self._backfill())

    async def _repeat(self, activity: Activity, work: Work, seconds: float) -> None:
        clock = asyncio.get_running_loop().time
        while True:
            began = clock()
            await self._until_done(activity, work)
            if activity is Activity.POSITION_SYNC:
                self._polled.set()
                self._polled.clear()
            await asyncio.sleep(began + seconds - clock())

    async def _backfill(self) -> None:
        await self._polled.wait()
        work = partial(backfill, epoch=self.epoch)
        while True:
            self._changed.clear()
            # So that its status shows what is to come while it waits for its turn.
            run = await self._until_done(Activity.BACKFILL, partial(work, only_count=True))
            while run.devices_pending:
                run = await self._until_done(Activity.BACKFILL, work, in_turn=True)
            await self._changed.wait()

    async def _geocode(self) -> None:
        troubles = Troubles()
        while await self._polled.wait():
            if (link := self._ctx.state(Links).refresh(self.operator)) and link.to_geocode:
                with troubles.noted("Geocoding", operator=self.operator.name):
                    await fill_addresses(self._ctx, link)
                    continue
                await asyncio.sleep(GEOCODER_PAUSE_SECONDS)

    async def _until_done(
        self, activity: Activity, work: Work, *, in_turn: bool = False
    ) -> SyncRun:
        """Try until it works. The log gets one line on failing, and one on recovering."""
        about = {"operator": self.operator.name, "activity": activity.lower()}
        backoff, has_failed = self._backoffs[activity], False
        while True:
            turn = self._gate.backfill(failing=has_failed) if in_turn else nullcontext()
            async with backoff, turn:
                urgent = not (backoff.failing or in_turn)
                with correlated(), self._gate.slot(urgent=urgent):
                    try:
                        run = await attempt(self._ctx, self.operator, activity, work)
                    except Exception as error:
                        if not has_failed:
                            log.error("Sync failed", **about, **described(error))
                        has_failed = True
                        backoff.extend(error, activity, self.operator.poll_seconds)
                        continue
                    backoff.lift()
                    if has_failed:
                        log.info("Sync recovered", **about)
                    if has_failed and activity is Activity.POSITION_SYNC:
                        for other in self._backoffs.values():
                            other.lift()
                    return run
