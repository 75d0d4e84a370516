import asyncio
from collections import Counter, defaultdict
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from itertools import pairwise

import pytest
from sqlalchemy import select

from fleetmux.contracts.manager import INTEGRATION
from fleetmux.core.settings import Settings
from fleetmux.host.opening import open_hub
from fleetmux.services.manager.tables import operators
from fleetmux.services.telemetry.tables import sync_runs
from fleetmux.simulator import Fleet, Simulator
from tests.faults.run import fault_run
from tests.hubs import Tenant, until
from tests.postgres import new_database
from tests.processes import running


@pytest.fixture
def engine(postgres):
    return postgres


async def test_a_short_run_of_faults_loses_and_repeats_nothing(engine):
    # A short horizon, so that late fixes are found within seconds.
    done, fixes, _, outcome, crashes = await fault_run(12, 1, 2, lateness_hours="0.003")
    assert (len(done), fixes > 200, crashes) == (10, True, [])
    assert outcome == {
        name: {"missing": 0, "extra": 0} for name in ("history", "changes", "webhook")
    }


async def test_three_workers_share_300_operators_and_take_over_from_one_that_dies(engine):
    settings = Settings(database=await new_database(engine), secret="shared by every process" * 2)
    shared = {"FLEETMUX_DATABASE": settings.database, "FLEETMUX_SECRET": settings.secret}
    async with AsyncExitStack() as stack:
        # They migrate the new database together.
        workers = [stack.enter_context(running("serve", "--port", 0, **shared)) for _ in range(3)]
        for each in workers:
            await asyncio.to_thread(each.printed, r"(running at)")
        # One in ten has a vehicle: making vehicles is most of what a new operator costs.
        simulators = [Simulator({"traccar": Fleet.generated(n)}, rate_limits=False) for n in (0, 1)]
        apis = [(await stack.enter_async_context(each))["traccar"] for each in simulators]
        hub = await stack.enter_async_context(open_hub(settings))
        tenant = Tenant(hub, await hub.owner())
        await tenant.set_feature(INTEGRATION, False)
        for number in range(300):
            distinct = apis[number % 10 == 0].credentials | {"username": f"unused{number}"}
            await tenant.connect("traccar", distinct, poll_seconds=3600)
        await tenant.set_feature(INTEGRATION)

        async def rows(table, **only):
            async with hub.db.read() as db:
                return (await db.execute(select(table).filter_by(**only))).all()

        async def polls():
            return await rows(sync_runs, activity="POSITION_SYNC")

        async def settled(shares):
            """A worker polls an operator once on taking it, and then not for an hour."""
            held, polled = await rows(operators), Counter(run.operator_id for run in await polls())
            spread = Counter(row.worker_id for row in held)
            await asyncio.sleep(0.5)
            return list(spread.values()) == shares and all(
                polled[r.id] > before[r.id] for r in held if r.epoch > epochs[r.id]
            )

        before, epochs = Counter(), Counter()
        await until(lambda: settled([100] * 3))
        before = Counter(run.operator_id for run in await polls())
        epochs = {row.id: row.epoch for row in await rows(operators)}
        workers[0].process.kill()
        killed_at = datetime.now(UTC)
        await until(lambda: settled([150] * 2))
        runs = await polls()
        moved = [row for row in await rows(operators) if row.epoch > epochs[row.id]]

    resumed = [run for run in runs if run.started_at > killed_at]
    assert sorted(run.operator_id for run in resumed) == sorted(row.id for row in moved)
    assert (len(moved), {run.result for run in runs}) == (100, {"SUCCEEDED"})
    assert max((run.finished_at - killed_at).total_seconds() for run in resumed) < 30
    by_operator = defaultdict(list)
    for run in sorted(runs, key=lambda run: run.started_at):
        by_operator[run.operator_id].append(run)
    assert all(
        a.finished_at <= b.started_at for its in by_operator.values() for a, b in pairwise(its)
    )
