import dataclasses
from datetime import timedelta

import pytest
from sqlalchemy import select

from fleetmux import Device
from fleetmux.contracts import manager
from fleetmux.contracts.manager import DeviceCounts, NewSession, ProviderSession
from fleetmux.core.context import Role
from fleetmux.core.correlation import correlated
from fleetmux.core.errors import Conflict, FeatureDisabled, HubError, Invalid, SetupError
from fleetmux.core.keys import Keys
from fleetmux.core.records import ListQuery
from fleetmux.services.manager.audit import audit_trail
from fleetmux.services.manager.credentials import SetCredential, credential_metadata, set_credential
from fleetmux.services.manager.groups import CreateGroup, create_group, delete_group, list_groups
from fleetmux.services.manager.tables import operators
from tests.clock import NOON
from tests.hubs import UNUSED, refusal

HOUR = timedelta(hours=1)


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
    hub.keys = Keys(lambda: ["another secret"])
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
    keys = (await tenant.worker.call(manager.catalog, operator.id)).always
    assert keys["3"] == keys["1"] != keys["2"]
    assert await names(tenant) == ["Van 1", "Van 2"]
    assert (await tenant.status()).vehicles == 2


async def test_new_removed_and_twin_devices_raise_alerts_once(tenant):
    first, second = [await tenant.connect(credentials=UNUSED | {"token": t}) for t in "ab"]
    await tenant.list_devices(first, Device("1", "Van", "86001"))
    for _ in range(2):
        await tenant.list_devices(second, Device("9", "Lorry", "86001"))
    await tenant.list_devices(first)
    assert sorted((each.event_type, each.severity) for each in await tenant.alerts()) == [
        ("GpsDeviceDetected", "INFO"),
        ("GpsDeviceDetected", "INFO"),
        ("GpsDeviceRemoved", "WARNING"),
        ("GpsDuplicateDeviceIdentifier", "WARNING"),
    ]


async def test_a_new_url_needs_the_secrets_again_and_ends_the_owners_trust(tenant):
    operator = await tenant.connect(credentials=UNUSED | {"username": "dispatch"})
    member = await tenant.colleague(Role.MANAGER)

    def change(**fields):
        return member.user.call(set_credential, SetCredential(operator.id, fields))

    async def stored():
        credential = await tenant.worker.call(manager.credential, operator.id)
        return credential.fields["url"], credential.fields["token"], credential.trusted

    await change(token="second")
    assert await stored() == (UNUSED["url"], "second", True)
    with pytest.raises(Invalid, match="needs token"):
        await change(url="https://gps.example.test")
    with pytest.raises(Invalid, match="private or local"):
        await change(url="http://127.0.0.1:10", token="third")
    await change(url="https://gps.example.test", token="third")
    assert await stored() == ("https://gps.example.test", "third", False)
    about = await member.user.call(credential_metadata, operator.id)
    assert (about.masked_username, about.has_token, about.has_password) == ("d***", True, False)
    assert (about.credential_version, about.updated_by) == (3, member.user.caller.id)


async def test_changes_and_readings_of_secrets_are_audited_without_them(tenant):
    operator = await tenant.connect()
    with correlated("trace-1"):
        await tenant.user.call(set_credential, SetCredential(operator.id, {"token": "hush"}))
        await tenant.user.call(manager.credential, operator.id)
        await refusal(tenant.user.call(delete_group, 99))
    events = (await tenant.user.call(audit_trail, ListQuery(search="TRACE-1"))).items
    assert [(each.action, each.resource_id, each.result) for each in events] == [
        ("deleteGroup", "99", "NOT_FOUND"),
        ("credential", str(operator.id), "SUCCEEDED"),
        ("setCredential", str(operator.id), "SUCCEEDED"),
    ]
    assert {(each.actor_id, each.occurred_at) for each in events} == {(tenant.user.caller.id, NOON)}
    assert "hush" not in repr(events)


async def test_a_feature_is_on_between_its_dates_and_sets_the_pace(tenant, clock):
    dates = {"effective_from": NOON + HOUR, "effective_to": NOON + 2 * HOUR}
    pace = '{"storingIntervalSeconds": 30}'
    await tenant.set_feature("gps.integration", configuration_json=pace, **dates)
    await tenant.connect()
    seen = []
    for _ in range(3):
        polled = await tenant.polled()
        seen.append([each.poll_seconds for each in polled])
        clock.advance(hours=1)
    assert seen == [[], [30], []]


async def test_history_needs_its_feature_and_the_live_map_none(tenant):
    await tenant.list_devices(await tenant.connect(), "7")
    await tenant.set_feature("gps.positionHistory", enabled=False)
    with pytest.raises(FeatureDisabled) as refused:
        await tenant.history()
    assert refused.value.extensions == {"featureKey": "gps.positionHistory"}
    assert await tenant.latest() == []


async def test_lists_page_and_search_text_as_text(tenant):
    for name in ("ÉCOLE 100%", "école 2", "Depot_1", "Depot 2"):
        await tenant.user.call(create_group, CreateGroup(name=name))

    async def found(**asked):
        page = await tenant.user.call(list_groups, ListQuery(**asked))
        return {each.name for each in page.items}, page.total_count

    assert await found(search="École") == ({"ÉCOLE 100%", "école 2"}, 2)
    assert await found(search="%") == ({"ÉCOLE 100%"}, 1)
    assert await found(search="t_") == ({"Depot_1"}, 1)
    (first, total), (rest, _) = await found(take=3), await found(skip=3)
    assert (len(first), len(first | rest), total) == (3, 4, 4)
    assert await refusal(found(take=501)) == "VALIDATION_ERROR"
    assert await refusal(tenant.user.call(create_group, CreateGroup(name="Depot 2"))) == "CONFLICT"
    with pytest.raises(Invalid, match=r"^name: must be one line, and not blank$"):
        await tenant.user.call(create_group, CreateGroup(name="a\nb"))


@pytest.mark.parametrize("engine", [None])
async def test_a_new_token_url_needs_the_secrets_again_and_is_not_trusted(hub, tenant):
    local = "http://127.0.0.1:9"
    client = {"client_id": "id", "client_secret": "never-sent"}
    operator = await tenant.connect("rfms", {"url": local, "token_url": f"{local}/a"} | client)
    remote = hub.context(dataclasses.replace(tenant.user.caller, at_console=False))
    await remote.call(set_credential, SetCredential(operator.id, {"dialect": "2.1"}))
    assert (await remote.call(manager.credential, operator.id)).trusted
    moved = {"token_url": f"{local}/b"}
    with pytest.raises(
        Invalid, match="needs username and password, or client_id and client_secret"
    ):
        await remote.call(set_credential, SetCredential(operator.id, moved))
    with pytest.raises(Invalid, match=r"^url.* leads to a private"):
        await remote.call(set_credential, SetCredential(operator.id, moved | client))
    public = {"url": "https://rfms.example.test"}
    with pytest.raises(Invalid, match=r"token_url.* leads to a private"):
        await remote.call(set_credential, SetCredential(operator.id, moved | client | public))
