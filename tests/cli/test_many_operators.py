import re
from asyncio import to_thread
from contextlib import AsyncExitStack

import pytest

from fleetmux.contracts.telemetry import Activity
from fleetmux.host.opening import open_hub
from fleetmux.services.telemetry.runs import RunsQuery, operator_sync_runs
from fleetmux.simulator import Fleet, Simulator
from tests.hubs import Tenant, until, working
from tests.processes import fleetmux

TIMEOUT_SECONDS = 12


@pytest.mark.parametrize("engine", [None])
async def test_one_that_hangs_and_one_that_is_refused_hold_up_no_other(settings, monkeypatch):
    monkeypatch.setattr("fleetmux.providers.transport.TIMEOUT_SECONDS", TIMEOUT_SECONDS)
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
            return [run for run in page.items if run.activity is Activity.POSITION_SYNC]

        async with working(hub):
            await until(lambda: runs(operators[0]))
            status = (await to_thread(fleetmux, "status", "--data", settings.data)).stdout

        [refused], hung = await runs(operators[1]), (await runs(operators[0]))[-1]
        assert refused.error_code == "PROVIDER_CREDENTIALS_REFUSED"
        for operator in operators[2:]:
            meanwhile = [run for run in await runs(operator) if run.finished_at < hung.finished_at]
            assert len(meanwhile) >= TIMEOUT_SECONDS // 3 - 1
            assert {run.result for run in meanwhile} == {"SUCCEEDED"}
    assert re.search(r"Depot 0 +traccar +offline .* did not answer within 12 s", status)
    assert re.search(r"Depot 1 +traccar +offline .* refused the credentials", status)
    assert status.count(" healthy ") == 48
