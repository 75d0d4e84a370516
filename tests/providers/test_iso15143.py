from datetime import UTC, datetime

import pytest
from aiohttp import web
from hypothesis import given
from hypothesis import strategies as st
from msgspec import json

from fleetmux import BadConfiguration, BadReply, CapabilityNotSupported, Device
from fleetmux.providers.iso15143 import Node, machine_to_position, next_page
from fleetmux.providers.records import Fixes
from tests.clock import NOON
from tests.providers.rig import collected

AT = "2026-03-02T12:00:00Z"
PLACE = {"Latitude": 41.9, "Longitude": -84.0, "Datetime": AT}
MACHINE = {"EquipmentHeader": {"SerialNumber": "A1", "EquipmentID": "EX-1"}, "Location": PLACE}


@pytest.fixture
def maker(canned):
    async def start(*pages, first=1, **options):
        replies = {f"/Fleet/{number}": page for number, page in enumerate(pages, first)}
        return await canned("iso15143", replies, path=f"/Fleet/{first}", token="t0ken", **options)

    return start


def readings(fix):
    return fix.lat, fix.lon, fix.altitude_m, fix.odometer_km, fix.engine_hours, fix.ignition


@pytest.mark.parametrize(
    "page",
    [
        {"Equipment": [MACHINE]},
        {"Fleet": {"Equipment": [MACHINE], "Links": [{"Link": [{"rel": "connections"}]}]}},
        {
            "equipment": [
                {
                    "equipmentHeader": {"serialNumber": "A1", "equipmentId": "EX-1"},
                    "location": {"latitude": "41.9", "longitude": "-84", "dateTime": AT},
                    "distance": {"odometer": 7, "odometerUnits": "furlong"},
                }
            ]
        },
        '\ufeff<?xml version="1.0"?><i:Fleet xmlns:i="urn:any"><!-- one --><i:Equipment>'
        "<i:EquipmentHeader><i:SerialNumber>A1</i:SerialNumber><i:EquipmentId>EX-1</i:EquipmentId>"
        f'</i:EquipmentHeader><i:Location i:dateTime="{AT}"><i:Latitude> 41.9 </i:Latitude>'
        "<i:Longitude>-84</i:Longitude></i:Location></i:Equipment></i:Fleet>",
    ],
)
async def test_each_makers_spelling(maker, page):
    fleet = await maker(page)
    assert await fleet.devices() == [Device("A1", "EX-1", "A1")]
    [fix] = await fleet.latest()
    assert (fix.at, *readings(fix)) == (NOON, 41.9, -84, None, None, None, None)


async def test_machines_that_cannot_be_told_apart_or_dated_are_set_aside(maker):
    twin = MACHINE | {"EquipmentHeader": {"SerialNumber": "A1", "OEMName": "Other"}}
    undated = {"EquipmentHeader": {"PIN": "P"}, "Location": PLACE | {"Datetime": None}}
    latest = await (await maker({"Equipment": [MACHINE, MACHINE, twin, {}, undated]})).latest()
    assert [fix.device_id for fix in latest] == ["A1"]
    assert [bad.reason for bad in latest.rejected] == [
        "two machines are A1",
        "the machine has no serial",
        "the location's time or a coordinate is missing or unreadable",
    ]


@pytest.mark.parametrize(
    ("page", "message"),
    [
        ('<!DOCTYPE Fleet [<!ENTITY a "b">]><Fleet><Links>&a;</Links></Fleet>', "DOCTYPE"),
        ("<Error><Message>Later</Message></Error>", "not an ISO 15143-3 list"),
        ({"Links": [{"rel": "next", "href": "/Fleet?page=2"}]}, "page number"),
    ],
)
async def test_a_reply_that_is_no_snapshot(maker, page, message):
    with pytest.raises(BadReply, match=message):
        await (await maker(page)).latest()


async def test_options(maker, canned):
    with pytest.raises(CapabilityNotSupported):
        await collected((await maker()).history("A1", NOON, NOON))
    with pytest.raises(BadConfiguration, match="history_url needs"):
        await maker(history_url="http://127.0.0.1:9/{pin}/{from}/{end}/{page}")
    with pytest.raises(BadConfiguration, match="first page's number"):
        await canned("iso15143", {}, path="/Fleet", token="t0ken")


async def test_a_failure_on_one_page_does_not_spend_the_others_again(simulated):
    rig = await simulated("iso15143", 110)
    provider = rig.connect(page_seconds=900)
    await provider.ping()
    rig.api.faults.set(cut_off=True, skip=1, times=1)
    with pytest.raises(BadReply):
        await provider.latest()
    assert len(await provider.latest()) == len(await provider.devices()) == 110
    assert rig.api.requests == {"/token": 1, "/Fleet/{page}": 3}


async def test_takeuchis_sample(maker, samples):
    fleet = await maker((samples / "iso15143/takeuchi-fleet.xml").read_bytes(), first=0)
    assert [each.name for each in await fleet.devices()] == [f"Machine {n}" for n in (1, 2, 3, 4)]
    latest = await fleet.latest()
    assert {fix.device_id: readings(fix) for fix in latest} == {
        "100002": (49.2, 8.1, 258.81, None, 233.7, True),
        "100003": (48.0, 7.8, 0, None, 654.1, False),
        "100004": (51.1, 13.8, 0, None, 349.8, True),
    }
    assert latest[0].at == datetime(2021, 5, 20, 11, 8, 34, tzinfo=UTC)
    assert (latest[0].extra, latest.rejected) == ({"FuelRemaining": 62.4}, [])


async def test_trackunits_sample_is_paged_on_our_own_url(maker, samples):
    first = (samples / "iso15143/trackunit-fleet.xml").read_bytes()
    latest = await (await maker(first, {"Equipment": [MACHINE]})).latest()
    assert {fix.device_id: readings(fix) for fix in latest} == {
        "100001": (51.0, 12.5, None, 5220, 1937.23, False),
        "100002": (49.4, 7.5, None, 2690, 1421.03, False),
        "100003": (51.2, 14.0, 295, 5123.4, 1824.02, False),
        "100004": (49.2, 8.3, 90, 463.6, 552.95, False),
        "A1": (41.9, -84, None, None, None, None),
    }


NAMES = "location", "latitude", "longitude", "datetime", "distance", "odometer", "links", "link"
LEAVES = st.sampled_from([None, True, 1.5, 10**30, "", "51", "x", AT, "next", "9999-12-31"])
NODES = st.dictionaries(
    st.sampled_from(NAMES),
    st.recursive(
        LEAVES,
        lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(NAMES), inner),
        max_leaves=6,
    ),
    max_size=3,
)


@given(NODES, st.dictionaries(st.sampled_from(NAMES), LEAVES))
def test_no_machine_spoils_its_neighbour(odd, place):
    good = {"location": {"latitude": 1, "longitude": 2, "datetime": AT}}
    machines = [odd, odd | {"location": good["location"] | place}, good]
    fixes = Fixes(NOON)
    fixes.read(json.encode(machines), Node, machine_to_position)
    assert (fixes[-1].lat, fixes[-1].lon, next_page(odd)) == (1, 2, None)


@pytest.mark.parametrize(
    ("missing", "error", "message"),
    [("/token", BadConfiguration, "token_url"), ("/A1/2", BadReply, "page 2")],
)
async def test_only_a_first_page_that_is_missing_means_no_locations(
    canned, missing, error, message
):
    gone = set()
    replies = {
        "/token": {"access_token": "t0ken", "expires_in": 600},
        "/Fleet/1": {"Equipment": [MACHINE]},
        "/A1/1": {"Location": [PLACE], "Links": [{"Rel": "Next", "Href": "/A1/2"}]},
    }

    async def answer(request):
        return web.Response(status=404) if request.path in gone else replies[request.path]

    root = (await canned("motive", answer, token="t0ken")).url
    options = {"token_url": root + "/token", "history_url": root + "/{serial}/{page}?{start}&{end}"}
    user = {"username": "fleet", "password": "hunter2"}
    fleet = await canned("iso15143", answer, path="/Fleet/1", **user, **options)
    await fleet.devices()
    fleet.now.advance(minutes=10)
    gone.add(missing)
    with pytest.raises(error, match=message):
        await collected(fleet.history("A1", NOON, NOON))
