from datetime import timedelta

import pytest
from sqlalchemy import select

from fleetmux import Device
from fleetmux.contracts import manager
from fleetmux.contracts.manager import DeviceCounts, NewSession, ProviderSession
from fleetmux.core.errors import Conflict, HubError, Invalid, SetupError
from fleetmux.core.keys import Keys
from fleetmux.services.manager.tables import operators
from tests.clock import NOON
from tests.hubs import UNUSED


async def names(tenant):
    return [each.name for each in await tenant.transporters()]


async def test_secrets_are_encrypted_at_rest(tenant, hub):
    operator = await tenant.connect()
    session = ProviderSession("a-durable-token", NOON)
    assert await tenant.worker.call(manager.save_session, NewSession(operator.id, 1, session))
    async with hub.db.read() as db:
        row = repr((await db.execute(select(operators))).one()._asdict())
    assert "never-sent" not in row
    assert "a-durable-token" not in row
    credential = await tenant.worker.call(manager.credential, operator.id)
    assert (credential.fields["token"], credential.session) == ("never-sent", session)


async def test_a_lost_secret_is_named_as_the_cause(tenant, hub):
    operator = await tenant.connect()
    hub.keys = Keys("another secret")
    with pytest.raises(SetupError, match="saved under another secret"):
        await tenant.worker.call(manager.credential, operator.id)


async def test_connecting_again(tenant):
    first = await tenant.connect(poll_seconds=5)
    with pytest.raises(Conflict, match="already connected, as 'Traccar'"):
        await tenant.connect()
    second = await tenant.connect(credentials=UNUSED | {"token": "second"})
    assert (first.name, second.name, second.poll_seconds) == ("Traccar", "Traccar 2", 10)

    renewed = await tenant.connect(credentials=UNUSED | {"token": "new"}, name="Traccar")
    assert (renewed.id, renewed.credential_version, renewed.poll_seconds) == (first.id, 2, 5)
    stale = NewSession(first.id, 1, ProviderSession("old", NOON))
    assert not await tenant.worker.call(manager.save_session, stale)
    with pytest.raises(Conflict, match="another server"):
        await tenant.connect(credentials=UNUSED | {"url": "http://127.0.0.1:10"}, name="Traccar")


async def test_no_operator_is_polled_faster_than_its_vendor_allows(tenant):
    assert (await tenant.connect("samsara", poll_seconds=1)).poll_seconds == 5


async def test_bad_connections(tenant):
    for wrong in ({"name": " "}, {"poll_seconds": 0.5}, {"since": NOON + timedelta(days=1)}):
        with pytest.raises(Invalid):
            await tenant.connect(**wrong)
    with pytest.raises(HubError) as unknown:
        await tenant.connect("pigeon")
    assert (unknown.value.code, unknown.value.status) == ("PROTOCOL_NOT_SUPPORTED", 501)
    assert unknown.value.extensions == {"protocol": "pigeon"}


async def test_each_new_device_gets_a_transporter_and_its_best_name(tenant):
    operator = await tenant.connect()
    devices = [
        Device("281474900000001", " Грузовик Ñ "),
        Device("281474900000002", "", "86001", "AB 12"),
        Device("3", None, "86002"),
        Device("4", "Грузовик Ñ"),
        Device("5"),
    ]
    assert await tenant.list_devices(operator, *devices) == DeviceCounts(5, 5, 0, 0)
    assert await tenant.list_devices(operator, *devices) == DeviceCounts(5, 0, 0, 0)
    assert await names(tenant) == ["Грузовик Ñ", "AB 12", "86002", "Грузовик Ñ", "Device 5"]


async def test_a_device_that_goes_is_marked_and_its_successor_adopts_the_transporter(tenant):
    operator = await tenant.connect()
    await tenant.list_devices(operator, "1", "2")
    counts = await tenant.list_devices(operator, Device("2", "Renamed"), Device("3", "VAN 1"))
    assert counts == DeviceCounts(2, 1, 1, 1)
    keys = await tenant.worker.call(manager.assignments, operator.id)
    assert keys["3"] == keys["1"] != keys["2"]
    assert await names(tenant) == ["Van 1", "Van 2"]
    assert (await tenant.status()).vehicles == 2
