"""What users ask of providers through the Router."""

import asyncio
import json
from uuid import uuid4

import pytest
from msgspec.structs import replace

from fleetmux import Position
from fleetmux.contracts.router import TriggerOperatorSyncCommand, trigger_sync
from fleetmux.core.correlation import correlated
from fleetmux.core.errors import HubError, TooManyRequests
from fleetmux.core.locks import Locks
from fleetmux.providers.declaration import Capability
from fleetmux.providers.traccar import Traccar
from fleetmux.services.manager.credentials import delete_credential
from fleetmux.services.manager.groups import (
    CreateGroup,
    TransporterGroup,
    UserGroup,
    add_transporter,
    add_user,
    create_group,
)
from fleetmux.services.manager.operators import (
    SetOperatorEnabled,
    TriggerOperatorDeviceSync,
    set_enabled,
    trigger_device_sync,
)
from fleetmux.services.manager.transporters import CreateTransporter, create_transporter
from fleetmux.services.router.devices import (
    GetDevicesByOperatorQuery,
    assigned_devices,
    provider_devices,
)
from fleetmux.services.router.manual import PingOperatorQuery, ping_operator
from fleetmux.services.router.reads import GetPositionByTransporterQuery, live_map, position
from fleetmux.services.telemetry.runs import RunsQuery, operator_sync_runs
from tests.clock import NOON
from tests.hubs import refusal, stored


def sync(tenant, operator, **options):
    command = TriggerOperatorSyncCommand(tenant.user.account_id, operator.id, **options)
    return tenant.user.call(trigger_sync, command)


async def test_the_map_of_a_polled_account_asks_no_provider_and_is_free(tenant, platform):
    api, operator = await platform()
    await tenant.run(operator)
    api.requests.clear()
    for _ in range(13):
        assert len(await tenant.user.call(live_map, None)) == 3
    assert not api.requests


async def test_the_map_of_a_few_vehicles_among_many(tenant):
    operator, user = await tenant.connect(), await tenant.colleague()
    await tenant.list_devices(operator, *"123456")
    await tenant.append(operator, [Position(id, NOON, 1, int(id)) for id in "123456"])
    vans = {each.external_id: each.transporter_id for each in await tenant.latest()}
    group = await tenant.user.call(create_group, CreateGroup(name="Some"))
    await tenant.user.call(add_user, UserGroup(group.id, user.user.caller.user_id))
    for added, seen in (("16", [1, 6]), ("4", [1, 4, 6])):  # far apart, then close together
        for id in added:
            await tenant.user.call(add_transporter, TransporterGroup(group.id, vans[id]))
        assert [each.longitude for each in await user.user.call(live_map, None)] == seen


async def test_without_polling_the_map_asks_and_falls_back(tenant, platform, clock):
    api, operator = await platform()
    await tenant.set_feature("gps.integration", enabled=False)
    assert await sync(tenant, operator)
    fresh = await tenant.user.call(live_map, None)
    assert stored(fresh) == stored(await tenant.latest())
    assert (len(fresh), await tenant.history()) == (3, [])
    api.faults.set(status=502)
    clock.advance(seconds=30)
    for _ in range(11):
        assert await tenant.user.call(live_map, None) == fresh
    assert await refusal(tenant.user.call(live_map, None)) == "TOO_MANY_REQUESTS"

    api.faults.clear()
    one = await tenant.user.call(position, GetPositionByTransporterQuery(fresh[0].transporter_id))
    assert (one.device_date_time - fresh[0].device_date_time).seconds == 30
    spare = await tenant.user.call(create_transporter, CreateTransporter(name="Spare"))
    asked = GetPositionByTransporterQuery(spare.id)
    assert await refusal(tenant.user.call(position, asked)) == "NOT_FOUND"


async def test_devices_of_every_operator_have_lasting_32_bit_identifiers(tenant, platform):
    operators = [(await platform(name))[1] for name in ("traccar", "samsara")]
    for operator in operators:
        await sync(tenant, operator)
    devices = await tenant.user.call(assigned_devices, None)
    assert sorted(each.identifier for each in devices) == [-3, -2, -1, 1, 2, 3]
    assert {each.device_id for each in devices} == {each.id for each in await tenant.transporters()}
    await sync(tenant, operators[1], reset_device_catalog=True)
    listed = await tenant.user.call(provider_devices, GetDevicesByOperatorQuery(operators[1].id))
    assert listed == [
        replace(each, device_id=None, transporter_type_id=23)
        for each in devices
        if each.identifier < 0
    ]


async def test_a_failed_sync_is_false_and_wipes_nothing(tenant, platform):
    api, operator = await platform()
    assert await sync(tenant, operator)
    api.faults.set(status=502)
    for _ in range(2):
        assert not await sync(tenant, operator, reset_device_catalog=True, correlation_id="mine")
    assert (await tenant.status()).vehicles == 3
    run, _ = (await tenant.user.call(operator_sync_runs, RunsQuery(search="mine"))).items
    assert (run.result, run.trigger_type, run.health) == ("FAILED", "MANUAL", "OFFLINE")
    [alert] = await tenant.alerts("GpsOperator")
    assert (alert.event_type, alert.severity) == ("GpsOperatorDeviceSyncFailed", "WARNING")
    assert json.loads(alert.payload_json)["errorCode"] == "PROVIDER_UNAVAILABLE"
    ping = tenant.user.call(ping_operator, PingOperatorQuery(operator.id))
    assert await refusal(ping) == "PROVIDER_UNAVAILABLE"


async def test_a_sync_without_auto_assign_and_one_by_a_user(tenant, platform):
    _, operator = await platform()
    user = await tenant.colleague()
    assert await sync(user, operator, auto_assign_new_devices=False)
    assert ((await tenant.status()).vehicles, await tenant.transporters()) == (3, [])
    assert await refusal(sync(user, operator, reset_device_catalog=True)) == "FORBIDDEN"


async def test_an_operator_that_cannot_be_used(tenant, platform):
    api, operator = await platform()
    assert await refusal(sync(tenant, replace(operator, id=uuid4()))) == "OPERATOR_NOT_FOUND"
    await tenant.user.call(set_enabled, SetOperatorEnabled(operator.id, enabled=False))
    assert await refusal(sync(tenant, operator)) == "OPERATOR_DISABLED"
    assert not await tenant.user.call(ping_operator, PingOperatorQuery(operator.id))
    assert await tenant.user.call(provider_devices, GetDevicesByOperatorQuery(operator.id)) == []
    assert (await tenant.status()).health == "DISABLED"
    await tenant.user.call(set_enabled, SetOperatorEnabled(operator.id, enabled=True))
    await tenant.user.call(delete_credential, operator.id)
    assert not await sync(tenant, operator)
    assert not api.requests


async def test_a_missing_capability_is_said_before_any_request(tenant, platform, monkeypatch):
    api, operator = await platform()
    lesser = {"capabilities": frozenset({Capability.LATEST})}
    declared = type(Traccar.declaration)(**vars(Traccar.declaration) | lesser)
    monkeypatch.setattr(Traccar, "declaration", declared)
    with pytest.raises(HubError, match="the provider's limit") as refused:
        await tenant.user.call(ping_operator, PingOperatorQuery(operator.id))
    assert (refused.value.code, refused.value.status) == ("PROVIDER_CAPABILITY_NOT_SUPPORTED", 422)
    assert refused.value.extensions == {"protocol": "Traccar", "capability": "ConnectivityPing"}
    assert not api.requests


async def test_managers_sync_is_once_a_minute_and_keeps_its_correlation_id(tenant, platform, clock):
    _, operator = await platform()
    asked = TriggerOperatorDeviceSync(operator.id)
    with correlated("by-hand"):
        assert await tenant.user.call(trigger_device_sync, asked)
    clock.advance(seconds=20)
    with pytest.raises(TooManyRequests) as refused:
        await tenant.user.call(trigger_device_sync, asked)
    assert refused.value.extensions == {"retryAfterSeconds": 40}
    [run] = (await tenant.user.call(operator_sync_runs, RunsQuery(operator.id))).items
    assert (run.correlation_id, run.devices_added) == ("by-hand", 3)


async def test_a_device_sync_waits_for_one_in_another_process(tenant, platform, hub):
    api, operator = await platform()
    others = Locks(hub.settings.database) if hub.settings.database else hub.db.locks
    async with others.hold(operator.id):
        waiting = asyncio.ensure_future(sync(tenant, operator))
        await asyncio.sleep(0.3)
        assert not api.requests
    assert await waiting
    await others.close()
