import re
from asyncio import to_thread
from contextlib import AsyncExitStack
from functools import partial

import pytest

from fleetmux.contracts.telemetry import Activity
from fleetmux.host.opening import open_hub
from fleetmux.services.telemetry.runs import RunsQuery, operator_sync_runs
from fleetmux.simulator import Fleet, Simulator
from tests.hubs import Tenant, until, working
from tests.processes import fleetmux

TIMEOUT = "fleetmux.providers.transport.TIMEOUT_SECONDS"


@pytest.mark.parametrize("engine", [None])
async def test_one_that_hangs_and_one_that_is_refused_hold_up_no_other(settings, monkeypatch):
    monkeypatch.setattr(TIMEOUT, 600)
    async with AsyncExitStack() as stack:
        hub = await stack.enter_async_context(open_hub(settings))
        tenant, apis, operators = Tenant(hub, await hub.owner()), [], []
        for number in range(50):
            simulator = Simulator({"traccar": Fleet.generated(1, number)})
            apis.append((await stack.enter_async_context(simulator))["traccar"])
            credentials = apis[-1].credentials | ({"token": "wrong"} if number == 1 else {})
            options = {"name": f"Depot {number}", "poll_seconds": 3}
            operators.append(await tenant.connect("traccar", credentials, **options))
        apis[0].faults.set(hang=True)

        async def runs(operator):
            page = await tenant.user.call(operator_sync_runs, RunsQuery(operator.id))
            return [run.result for run in page.items if run.activity is Activity.POSITION_SYNC]

        async def has_kept_pace(operator):
            return len(await runs(operator)) >= 3

        async with working(hub):
            for operator in operators[2:]:
                await until(partial(has_kept_pace, operator))
                assert set(await runs(operator)) == {"SUCCEEDED"}
            assert (await runs(operators[0]), await runs(operators[1])) == ([], ["FAILED"])
            # Its first request is still unanswered. Connected anew, it gives up sooner.
            monkeypatch.setattr(TIMEOUT, 0.5)
            await tenant.connect("traccar", apis[0].credentials, name="Depot 0")
            await until(partial(runs, operators[0]))
            status = (await to_thread(fleetmux, "status", "--data", settings.data)).stdout
    assert re.search(r"Depot 0 +traccar +offline .* did not answer within 0.5 s", status)
    assert re.search(r"Depot 1 +traccar +offline .* refused the credentials", status)
    assert status.count(" offline ") == 2
