"""The vendor's own SDK reads the simulator."""

from asyncio import to_thread
from datetime import timedelta

import mygeotab
import pytest


@pytest.fixture
def sdk(sim):
    def connect(**other):
        given = sim["geotab"].credentials | other
        user = given["username"], given["password"], given["database"]
        return mygeotab.API(*user, server=given["url"] + "/apiv1")

    return connect


async def test_devices_and_their_status(sdk, fleet):
    client = sdk()
    devices = await to_thread(client.get, "Device")
    assert [each["name"] for each in devices] == [vehicle.name for vehicle in fleet.vehicles]
    assert await to_thread(client.get, "Device", id="bFFFF") == []
    calls = [["GetCountOf", {"typeName": "Device"}], ["Get", {"typeName": "DeviceStatusInfo"}]]
    count, statuses = await to_thread(client.multi_call, calls)
    assert count == 4
    assert [each["device"] for each in statuses] == [{"id": each["id"]} for each in devices]


async def test_the_feed_starts_empty_and_then_has_every_fix(sdk, sim, clock):
    client, start = sdk(), clock()
    page = await to_thread(client.call, "GetFeed", type_name="LogRecord")
    assert page["data"] == []
    clock.advance(minutes=1)
    rows = []
    for _ in range(3):
        query = {"from_version": page["toVersion"], "results_limit": 7}
        page = await to_thread(client.call, "GetFeed", type_name="LogRecord", **query)
        rows += page["data"]
    assert sorted((row["device"]["id"], row["dateTime"], row["latitude"]) for row in rows) == [
        (fix.device_id, fix.at, fix.lat) for fix in sim["geotab"].produced(start) if fix.at > start
    ]


async def test_history_has_a_point_without_id_at_each_bound(sdk, clock):
    period = {"fromDate": clock() - timedelta(seconds=30.5), "toDate": clock()}
    rows = await to_thread(sdk().get, "LogRecord", deviceSearch={"id": "b1A"}, **period)
    assert ["id" in row for row in rows] == [False, True, True, True, False]


async def test_refusals_are_the_sdks_own_errors(sdk, sim):
    with pytest.raises(mygeotab.MyGeotabException, match="MissingMethodException"):
        await to_thread(sdk().get, "Lorry")
    for _ in range(9):
        with pytest.raises(mygeotab.AuthenticationException):
            await to_thread(sdk(password="wrong").authenticate)
    with pytest.raises(mygeotab.MyGeotabException, match="OverLimitException"):
        await to_thread(sdk().authenticate)
