"""Making, reading, changing and deleting what an account keeps."""

import pytest

from fleetmux.contracts import manager
from fleetmux.contracts.chores import once_a_period
from fleetmux.contracts.kinds import DEVICE_TYPES
from fleetmux.core.records import ListQuery
from fleetmux.services.manager import accounts, devices, features, groups, jobs, operators, status
from fleetmux.services.manager.assignments import AssignDevice, assign_device
from fleetmux.services.manager.audit import audit_trail, drop_old_audit_events
from fleetmux.services.manager.credentials import credential_metadata
from fleetmux.services.manager.visibility import is_visible
from tests.hubs import refusal, service
from tests.office import office_of

pytestmark = pytest.mark.parametrize("engine", [None])


async def test_accounts_operators_and_groups(tenant):
    office, call = await office_of(tenant), tenant.user.call
    await call(accounts.update_account, accounts.AccountDetails(name="Acme"))
    own = await call(accounts.own_account, None)
    assert (own.name, own.time_zone, own.offline_after_minutes) == ("Acme", "UTC", 60)
    assert (await call(accounts.list_accounts, ListQuery(search="acm"))).items == [own]
    await tenant.set_feature("workforce", enabled=False)
    off = [each.feature_key for each in await call(features.own_features, None) if not each.enabled]
    assert off == ["workforce"]
    asked = (features.FeatureKey(key) for key in ("workforce", "documents"))
    assert [await call(features.is_enabled, each) for each in asked] == [False, True]

    async def seen():
        vans = office.seen, office.hidden
        return [await office.user.user.call(is_visible, van.id) for van in vans]

    assert await seen() == [True, False]
    for active in (False, True):
        await call(
            groups.update_group, groups.UpdateGroup(office.group_id, name="G", active=active)
        )
        assert await seen() == [active, False]
    pair = groups.UserGroup(office.group_id, office.user.user.caller.user_id)
    await call(groups.remove_user, pair)
    assert await seen() == [False, False]

    id = office.operator.id
    await call(operators.update_operator, operators.UpdateOperator(id, name="Depot", phone="1"))
    shown = await call(status.operator_of_transporter, office.seen.id)
    assert (shown.name, shown.phone, shown.vehicles, shown.health) == ("Depot", "1", 2, "UNKNOWN")
    assert (await call(status.list_operators, ListQuery())).items == [shown]
    await call(operators.delete_operator, id)
    assert await refusal(call(credential_metadata, id)) == "NOT_FOUND"
    assert await refusal(call(status.operator_of_transporter, office.seen.id)) == "NOT_FOUND"
    assert await tenant.transporters() == [office.seen, office.hidden]


async def test_a_devices_type_gives_its_carriers_and_the_lowest_priority_stands(tenant):
    operator, call = await tenant.connect(), tenant.user.call
    for id, kind in DEVICE_TYPES.items():
        new = devices.RegisterManualDevice(operator.id, kind, kind, device_type_id=id)
        await call(devices.register_device, new)
    made = await tenant.transporters()
    assert {each.name: each.type for each in made if each.type != "ASSET"} == {
        "AVIATION": "AIRCRAFT", "CYCLING": "BICYCLE", "DRONES": "DRONE", "MARINE": "BOAT",
        "PET_TRACKING": "PET", "OBD_SCANNER": "FLEET_VEHICLE", "PHONE": "PERSON",
        "FITNESS": "PERSON", "SMARTWATCH": "PERSON", "WEARABLE": "PERSON",
    }  # fmt: skip
    for priority in (2, 1, 3):
        new = devices.RegisterManualDevice(operator.id, f"spare {priority}", auto_assign=False)
        spare = await call(devices.register_device, new)
        await call(assign_device, AssignDevice(spare.id, made[0].id, False, priority))
    known = await call(manager.transporter_sources, manager.TransporterFilter(made[0].id))
    in_order = [each.external_id for each in known.sources]
    assert in_order == [made[0].name, "spare 1", "spare 2", "spare 3"]


async def test_a_chore_runs_once_a_period_and_old_records_go(tenant, hub, clock):
    ctx, outcomes = service(hub, "manager"), [None, OSError("full")]

    async def chore(_):
        if error := outcomes.pop():
            raise error

    async def kept():
        await jobs.drop_old_job_runs(ctx)
        await drop_old_audit_events(ctx)
        runs = await tenant.user.call(jobs.list_job_runs, ListQuery())
        trail = await tenant.user.call(audit_trail, ListQuery(search="createGroup"))
        return [(each.status, each.attempts, each.error) for each in runs.items], trail.total_count

    await tenant.user.call(groups.create_group, groups.CreateGroup(name="Vans"))
    with pytest.raises(OSError, match="full"):
        await once_a_period(ctx, chore, 3600)
    assert await kept() == ([("FAILED", 1, "OSError")], 1)
    for _ in range(2):
        await once_a_period(ctx, chore, 3600)
    assert await kept() == ([("SUCCEEDED", 2, None)], 1)
    clock.advance(days=731)
    assert await kept() == ([], 1)
    clock.advance(seconds=1)
    assert await kept() == ([], 0)
