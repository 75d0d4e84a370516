"""Each operator's loops, for positions, devices and health, and its backfill."""

import asyncio
from contextlib import suppress
from uuid import UUID

import structlog

from fleetmux.contracts import manager
from fleetmux.contracts.manager import Operator
from fleetmux.contracts.telemetry import Activity, SyncRun
from fleetmux.core.context import Context
from fleetmux.core.errors import HubError
from fleetmux.core.operation import background
from fleetmux.providers.declaration import Capability
from fleetmux.providers.errors import CredentialsRefused, ProviderError, RateLimited
from fleetmux.services.router.backfill import backfill
from fleetmux.services.router.catalog import sync_devices
from fleetmux.services.router.runs import Work, attempt
from fleetmux.services.router.sync import ping, sync_positions

log = structlog.get_logger()

ROSTER_SECONDS = 1
PING_SECONDS = 60
BACKOFF_MINUTES = (1, 2, 4, 8, 16, 30)


@background
async def keep_syncing(ctx: Context) -> None:
    """Keep one task running for each operator, and start it anew when the operator changes."""
    running: dict[UUID, tuple[Operator, asyncio.Task[None]]] = {}
    async with asyncio.TaskGroup() as tasks:
        while True:
            try:
                roster = {each.id: each for each in await ctx.call(manager.operators_to_sync, None)}
            except Exception as error:
                log.warning("Cannot read the operators", cause=type(error).__name__)
            else:
                for operator, task in list(running.values()):
                    if roster.get(operator.id) != operator:
                        task.cancel()
                        del running[operator.id]
                for operator in roster.values():
                    if operator.id not in running:
                        loops = OperatorLoops(ctx.as_service_in(operator.account_id), operator)
                        running[operator.id] = operator, tasks.create_task(loops.run())
            await asyncio.sleep(ROSTER_SECONDS)


class OperatorLoops:
    def __init__(self, ctx: Context, operator: Operator) -> None:
        self._ctx = ctx
        self._operator = operator
        self._following = asyncio.Event()
        self._devices_added = asyncio.Event()
        self._poll_recovered = asyncio.Event()

    async def run(self) -> None:
        operator = self._operator
        adapter = self._ctx.runtime.providers.get(operator.protocol)
        # Without its adapter an operator still runs, so that its status can say what is wrong.
        able = adapter.declaration.capabilities if adapter else {Capability.LATEST}
        async with asyncio.TaskGroup() as loops:
            if Capability.LATEST in able:
                loops.create_task(self._poll())
            if Capability.DEVICES in able:
                every = operator.sync_interval_minutes * 60
                loops.create_task(self._repeat(Activity.DEVICE_SYNC, sync_devices, every))
            if Capability.PING in able:
                loops.create_task(self._repeat(Activity.PING, ping, PING_SECONDS))
            if Capability.HISTORY in able and operator.since:
                loops.create_task(self._backfill())

    async def _poll(self) -> None:
        await self._repeat(Activity.POSITION_SYNC, sync_positions, self._operator.poll_seconds)

    async def _repeat(self, activity: Activity, work: Work, seconds: float) -> None:
        clock = asyncio.get_running_loop().time
        while True:
            began = clock()
            await self._until_done(activity, work)
            if activity is Activity.POSITION_SYNC:
                self._following.set()
            await asyncio.sleep(began + seconds - clock())

    async def _backfill(self) -> None:
        await self._following.wait()
        while True:
            self._devices_added.clear()
            if not (await self._until_done(Activity.BACKFILL, backfill)).devices_pending:
                await self._devices_added.wait()

    async def _until_done(self, activity: Activity, work: Work) -> SyncRun:
        """Try until it works. The log gets one line on failing, and one on recovering."""
        about = {"operator": self._operator.name, "activity": activity.lower()}
        failures = 0
        while True:
            try:
                run = await attempt(self._ctx, self._operator, activity, work)
            except Exception as error:
                if not failures:
                    known = isinstance(error, ProviderError | HubError)
                    log.error("Sync failed", **about, cause=str(error), exc_info=not known)
                seconds = pause(error, activity, failures, self._operator.poll_seconds)
                # Once polls work again, the other loops need not sit out their backoff.
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._poll_recovered.wait(), seconds)
                failures += 1
                continue
            if failures:
                log.info("Sync recovered", **about)
                if activity is Activity.POSITION_SYNC:
                    self._poll_recovered.set()
                    self._poll_recovered.clear()
            if run.devices_added:
                self._devices_added.set()
            return run


def pause(error: Exception, activity: Activity, failures: int, poll_seconds: float) -> float:
    """Seconds until the next try, after this many earlier failures in a row."""
    if isinstance(error, RateLimited):
        return max(error.retry_after, poll_seconds)
    # Insisting on a refused password could lock the customer out of their provider.
    if isinstance(error, CredentialsRefused) or activity in (Activity.PING, Activity.DEVICE_SYNC):
        return BACKOFF_MINUTES[min(failures, len(BACKOFF_MINUTES) - 1)] * 60
    return poll_seconds
