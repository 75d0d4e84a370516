from datetime import timedelta

import pytest
from sqlalchemy import delete, update

from fleetmux import Position
from fleetmux.contracts import manager, telemetry
from fleetmux.contracts.telemetry import ChangesRequest, HistoryRequest
from fleetmux.core.context import Caller
from fleetmux.core.errors import AccountSuspended, FeatureDisabled, Forbidden, NotFound
from fleetmux.core.operation import OPERATIONS, Query, Scope
from fleetmux.host.checks import Checks
from fleetmux.services.manager.status import operator_statuses
from fleetmux.services.manager.tables import accounts, features
from fleetmux.services.router.reads import GetPositionsRecordQuery, live_map, track
from fleetmux.services.telemetry.runs import RunsRequest, operator_sync_runs
from tests.clock import NOON
from tests.hubs import another_tenant

DAY = NOON - timedelta(days=1), NOON


async def change(hub, statement):
    async with hub.db.write() as db:
        await db.execute(statement)
    hub.checks = Checks(hub.context())  # as once its cache has expired


async def test_a_user_with_no_role_may_call_nothing(hub, tenant):
    nobody = await another_tenant(hub, role="", account_id=tenant.user.account_id)
    for operation in OPERATIONS.values():
        with pytest.raises(Forbidden):
            await nobody.user.call(operation, None)
    with pytest.raises(Forbidden) as refusal:
        await nobody.latest()
    assert refusal.value.extensions == {"requiredResource": "Positions", "requiredAction": "Read"}


async def test_an_administrator_gets_no_secret_and_writes_no_position(tenant):
    operator = await tenant.connect()
    with pytest.raises(Forbidden, match="own services"):
        await tenant.user.call(manager.credential, operator.id)
    with pytest.raises(Forbidden, match="own services"):
        await tenant.user.call(telemetry.append_positions, await tenant.batch(operator, []))


async def test_a_service_holds_only_what_it_calls_and_only_within_an_account(hub, tenant):
    operator = await tenant.connect()
    with pytest.raises(Forbidden, match=r"Credentials\.Custom"):
        await hub.call(
            manager.credential, operator.id, Caller("manager", operator.account_id, True)
        )
    with pytest.raises(Forbidden, match="within one account"):
        await hub.call(manager.credential, operator.id, Caller("worker", None, True))


async def test_another_account_sees_and_changes_nothing(hub, tenant):
    operator = await tenant.connect()
    await tenant.list_devices(operator, "7")
    await tenant.append(operator, [Position("7", NOON, 50, 4)], cursor={"feed": "a"})
    [van] = await tenant.transporters()
    other = await another_tenant(hub)

    assert await other.user.call(live_map, None) == []
    assert await other.user.call(operator_statuses, None) == []
    assert await other.user.call(operator_sync_runs, RunsRequest(operator.key)) == []
    assert (await other.user.call(telemetry.position_changes, ChangesRequest())).next_cursor == "0"
    assert await other.worker.call(telemetry.cursor, operator.key) == {}
    assert await other.worker.call(manager.assignments, operator.id) == {}
    with pytest.raises(Forbidden):
        await other.user.call(telemetry.position_history, HistoryRequest(van.id, *DAY))
    with pytest.raises(Forbidden):
        await other.user.call(track, GetPositionsRecordQuery(van.id, *DAY))
    with pytest.raises(NotFound):
        await other.worker.call(manager.credential, operator.id)
    with pytest.raises(NotFound):
        await other.list_devices(operator, "8")


async def test_a_suspended_account_is_refused_and_not_polled(hub, tenant):
    await tenant.connect()
    await change(hub, update(accounts).values(suspended=True))
    with pytest.raises(AccountSuspended):
        await tenant.latest()
    assert await tenant.worker.call(manager.operators_to_sync, None) == []


async def test_history_needs_its_feature_and_the_live_map_none(hub, tenant):
    await tenant.list_devices(await tenant.connect(), "7")
    await change(hub, delete(features))
    with pytest.raises(FeatureDisabled) as refusal:
        await tenant.history()
    assert refusal.value.extensions == {"featureKey": "gps.positionHistory"}
    assert await tenant.latest() == []


def test_an_operation_that_spans_accounts_must_say_why():
    with pytest.raises(TypeError, match="needs a reason"):
        Query[None, bool]("everything", needs="Positions/Read", scope=Scope.CROSS_ACCOUNT)
