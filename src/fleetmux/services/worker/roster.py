"""Which operators this worker serves."""

import asyncio
from uuid import UUID

import structlog
from msgspec.structs import replace

from fleetmux.contracts import manager
from fleetmux.contracts.manager import Operator
from fleetmux.core.context import Context
from fleetmux.core.correlation import correlated
from fleetmux.core.errors import HubError
from fleetmux.core.operation import background
from fleetmux.services.worker.gate import Gate
from fleetmux.services.worker.loops import OperatorLoops

ROSTER_SECONDS = 1


@background
async def keep_syncing(ctx: Context) -> None:
    """Keep each operator's loops running, and start them anew when it is set up differently."""
    gate = Gate(ctx.settings.max_concurrent_operator_syncs)
    running: dict[UUID, tuple[OperatorLoops, asyncio.Task[None]]] = {}
    async with asyncio.TaskGroup() as tasks:
        while True:
            roster = await _read_roster(ctx)
            for id, (loops, task) in list(running.items()):
                now = roster.get(id)
                if now and replace(now, version=loops.operator.version) == loops.operator:
                    loops.update(now)
                else:
                    task.cancel()
                    del running[id]
            for id in roster.keys() - running.keys():
                loops = OperatorLoops(ctx.as_service_in(roster[id].account_id), roster[id], gate)
                running[id] = loops, tasks.create_task(loops.run())
            await asyncio.sleep(ROSTER_SECONDS)


async def _read_roster(ctx: Context) -> dict[UUID, Operator]:
    """Until Manager answers, the loops go on as they are."""
    warned = False
    while True:
        with correlated():
            try:
                return {each.id: each for each in await ctx.call(manager.operators_to_sync, None)}
            except Exception as error:
                if not warned:
                    cause = str(error) if isinstance(error, HubError) else type(error).__name__
                    structlog.get_logger().warning("Cannot read the operators", cause=cause)
                warned = True
        await asyncio.sleep(ROSTER_SECONDS)
