"""Whose each fix is, as devices move between transporters."""

from datetime import timedelta

import pytest

from fleetmux.contracts import manager
from fleetmux.contracts.manager import Stint
from fleetmux.contracts.telemetry import Activity
from fleetmux.services.manager.assignments import (
    AssignDevice,
    AssignmentsQuery,
    assign_device,
    end_assignment,
    list_assignments,
)
from fleetmux.services.manager.devices import (
    DevicesQuery,
    RegisterManualDevice,
    SetDeviceIgnored,
    list_devices,
    register_device,
    set_ignored,
    wipe_devices,
)
from fleetmux.services.manager.transporters import (
    CreateTransporter,
    UpdateTransporter,
    create_transporter,
    delete_transporter,
    update_transporter,
)
from fleetmux.services.router.backfill import backfill
from fleetmux.simulator import Fleet
from tests.clock import NOON
from tests.hubs import refusal, stored, taken

MINUTE = timedelta(minutes=1)


@pytest.fixture
async def followed(tenant, platform, clock):
    api, operator = await platform(fleet=Fleet.generated(1, now=clock))
    await tenant.run(operator)
    [assignment] = (await tenant.user.call(list_assignments, AssignmentsQuery())).items
    return api, operator, assignment


async def status_of_devices(tenant):
    page = await tenant.user.call(list_devices, DevicesQuery())
    return {each.identifier: each.detected_status for each in page.items}


async def test_a_fix_belongs_to_the_transporter_of_its_time(tenant, followed, clock):
    api, operator, first = followed
    spare = await tenant.user.call(create_transporter, CreateTransporter(name="Spare"))
    move = AssignDevice(first.device_id, spare.id)
    assert await refusal(tenant.user.call(assign_device, move)) == "CONFLICT"

    clock.advance(minutes=1)
    await tenant.user.call(end_assignment, first.id)
    assert await status_of_devices(tenant) == {"1": "AVAILABLE"}
    clock.advance(minutes=2)
    await tenant.run(operator)
    move.effective_from = NOON + 2 * MINUTE
    await tenant.user.call(assign_device, move)
    clock.advance(minutes=1)
    await tenant.run(operator)
    assert (await tenant.run(operator, Activity.BACKFILL, backfill)).devices_pending == 0

    history, produced = await tenant.history(), api.produced(NOON - MINUTE / 6 + MINUTE / 600)
    for id, belongs in (
        (first.transporter_id, lambda at: at < NOON + MINUTE),
        (spare.id, lambda at: at >= move.effective_from),
    ):
        its = [each for each in history if each.transporter_id == id]
        assert stored(its) == taken(fix for fix in produced if belongs(fix.at)) != []


async def test_a_repeat_supersedes_and_a_new_primary_demotes(tenant, followed):
    _, operator, first = followed
    by_hand = RegisterManualDevice(operator.id, "77", auto_assign=False)
    second = await tenant.user.call(register_device, by_hand)
    assert second.detected_status == "NEW"
    assert await refusal(tenant.user.call(register_device, by_hand)) == "CONFLICT"
    for device_id in (first.device_id, second.id):
        await tenant.user.call(assign_device, AssignDevice(device_id, first.transporter_id))
    rows = (await tenant.user.call(list_assignments, AssignmentsQuery())).items
    assert sorted((each.status, each.device_id == second.id, each.is_primary) for each in rows) == [
        ("ACTIVE", False, False),
        ("ACTIVE", True, True),
        ("SUPERSEDED", False, True),
    ]


async def test_an_ignored_device_stays_so_and_stores_nothing(tenant, followed, clock):
    _, operator, assignment = followed
    await tenant.user.call(set_ignored, SetDeviceIgnored(assignment.device_id, ignored=True))
    assert (await tenant.list_devices(operator, "1")).devices_ignored == 1
    clock.advance(minutes=1)
    assert (await tenant.run(operator)).positions_accepted == 0
    assert await status_of_devices(tenant) == {"1": "IGNORED"}


async def test_after_a_wipe_the_transporter_is_adopted_with_its_history(tenant, followed, clock):
    _, operator, assignment = followed
    await tenant.user.call(wipe_devices, operator.id)
    assert await status_of_devices(tenant) == {}
    clock.advance(minutes=1)
    await tenant.run(operator)
    assert [each.transporter_id for each in await tenant.history()] == [
        assignment.transporter_id
    ] * 7


async def test_a_reset_neither_shows_a_restricted_vehicle_nor_follows_an_ignored_one(tenant):
    await tenant.list_devices(operator := await tenant.connect(), "1", "2", "3")
    devices = (await tenant.user.call(list_devices, DevicesQuery())).items
    renamed = UpdateTransporter(devices[0].transporter_id, "Director", 5)
    await tenant.user.call(update_transporter, renamed)
    await tenant.user.call(set_ignored, SetDeviceIgnored(devices[1].id, ignored=True))
    await tenant.user.call(delete_transporter, devices[2].transporter_id)
    for _ in range(2):
        await tenant.user.call(wipe_devices, operator.id)
        await tenant.list_devices(operator, "1", "2", "3")
    assert [each.name for each in await tenant.transporters()] == ["Director", "Van 2", "Van 3"]
    catalog = await tenant.worker.call(manager.catalog, operator.id)
    assert (catalog.always, catalog.stints) == ({"1": 1}, {"2": [], "3": [Stint(4, NOON)]})


async def test_a_deleted_transporters_past_does_not_pass_to_its_devices_next(
    tenant, followed, clock
):
    *_, first = followed
    clock.advance(minutes=30)
    await tenant.user.call(delete_transporter, first.transporter_id)
    new = await tenant.user.call(create_transporter, CreateTransporter(name="New"))
    assignment = await tenant.user.call(assign_device, AssignDevice(first.device_id, new.id))
    assert assignment.effective_from == clock()
