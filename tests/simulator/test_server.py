import asyncio

import pytest
from aiohttp import ClientConnectionError, ClientSession, ClientTimeout

from fleetmux.simulator import Simulator

PUBLIC = "/traccar/api/server"
BRIEFLY = ClientTimeout(total=0.1)


async def test_a_port_in_use_is_an_os_error(sim):
    with pytest.raises(OSError, match="in use"):
        await Simulator({}, port=sim.port).__aenter__()


def test_an_unknown_vendor_is_named(fleet):
    with pytest.raises(ValueError, match="no simulator for tracar; choose traccar, "):
        Simulator({"tracar": fleet})


async def test_it_comes_back_on_the_same_port(fleet):
    async with Simulator({"traccar": fleet}) as sim:
        url = sim["traccar"].credentials["url"] + "/api/server"
    async with ClientSession() as http:
        with pytest.raises(ClientConnectionError):
            await http.get(url)
        async with sim, http.get(url) as response:
            assert response.status == 200


async def test_a_fault_hits_some_requests_after_others(sim, http):
    sim["traccar"].faults.set(status=503, skip=1, times=2)
    assert [(await http.get(PUBLIC)).status for _ in range(4)] == [200, 503, 503, 200]
    assert sim["traccar"].requests == {"/api/server": 4}


async def test_cut_off_and_html_bodies_come_with_200(sim, http):
    whole = await (await http.get(PUBLIC)).read()
    sim["traccar"].faults.cut_off = True
    response = await http.get(PUBLIC)
    assert (response.status, await response.read()) == (200, whole[: len(whole) // 2])
    sim["traccar"].faults.set(html=True)
    response = await http.get(PUBLIC)
    assert (response.status, response.content_type) == (200, "text/html")


async def test_a_hang_lasts_until_switched_off(sim, http):
    sim["traccar"].faults.hang = True
    pending = asyncio.ensure_future(http.get(PUBLIC))
    assert await asyncio.wait([pending], timeout=0.1) == (set(), {pending})
    sim["traccar"].faults.hang = False
    assert (await pending).status == 200


async def test_a_counted_hang_is_never_answered(sim, http):
    sim["traccar"].faults.set(hang=True, times=1)
    with pytest.raises(TimeoutError):
        await http.get(PUBLIC, timeout=BRIEFLY)
    assert (await http.get(PUBLIC)).status == 200


async def test_a_hanging_request_does_not_delay_shutdown(fleet):
    async with ClientSession() as http, asyncio.timeout(2):
        async with Simulator({"traccar": fleet}) as sim:
            sim["traccar"].faults.hang = True
            pending = asyncio.ensure_future(http.get(sim.url + PUBLIC))
            await asyncio.wait([pending], timeout=0.1)
        with pytest.raises(ClientConnectionError):
            await pending


async def test_control_sets_faults_and_counts_requests(http):
    await http.post("/_control/traccar/faults", json={"status": 502})
    assert (await http.get(PUBLIC)).status == 502
    await http.post("/_control/traccar/faults", json={})
    assert (await http.get(PUBLIC)).status == 200
    assert await (await http.get("/_control/traccar/requests")).json() == {"/api/server": 2}


async def test_control_makes_fixes_late_and_lists_what_arrived(http, clock):
    await http.post("/_control/wialon/hold", json={"device": 20000002, "seconds": 60})
    await http.post("/_control/wialon/delay", json={"every": 1, "seconds": 20})
    clock.advance(seconds=30)
    response = await http.get("/_control/wialon/produced?from=2026-03-02T10:00:01Z")
    fixes = await response.json()
    assert [fix["externalId"] for fix in fixes] == ["20000001", "20000003"]
    assert fixes[0]["deviceDateTime"] == "2026-03-02T10:00:05Z"
    assert fixes[0]["serverDateTime"] == "2026-03-02T10:00:25Z"


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("traccar/faults", '{"hangs": true}', 400, "unknown field `hangs`"),
        ("traccar/faults", '{"status": 99}', 400, ">= 200"),
        ("traccar/faults", "hang", 400, "malformed"),
        ("traccar/hold", '{"device": 9, "seconds": 1}', 400, "no device 9"),
        ("acme/faults", "{}", 404, "serves traccar"),
    ],
)
async def test_control_explains_a_bad_request(http, path, body, status, cause):
    response = await http.post(f"/_control/{path}", data=body)
    assert response.status == status
    assert cause in (await response.json())["error"]
