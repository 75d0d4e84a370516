"""The pages on connectors and phones, followed as they are written."""

import asyncio
import json
import re
from pathlib import Path

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tests.hubs import until, working
from tests.processes import fleetmux

PAGE = (Path(__file__).parents[2] / "docs/connectors.md").read_text()
REPLY, FILE, _ = re.findall(r"```(?:json|toml)\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture
async def haulit(tmp_path):
    async def answer(request):
        if request.headers["Authorization"] != "Bearer s3cret":
            return web.Response(status=401)
        return web.json_response(json.loads(REPLY))

    async with RawTestServer(answer) as server:

        async def run(command, *more, text=FILE):
            (file := tmp_path / "mine.toml").write_text(text)
            options = "--url", server.make_url("/v1"), "--token", "s3cret"
            return await asyncio.to_thread(fleetmux, command, file, *more, *options)

        yield run


async def test_try_shows_each_record_beside_its_position(haulit):
    result = await haulit("try")
    assert (result.returncode, result.stdout.splitlines()[0]) == (0, "latest: 1 read")
    assert re.search(r'\{"ref":"T1".*device_id = T1', result.stdout)
    assert "speed_kmh = 48.28032" in result.stdout


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"gps.l', '"l', "line 20 (latest.fields.lat): it finds nothing in any record"),
        ('"unix"', '"iso"', "line 19 (latest.fields.time): '1772452800' is not in the format iso"),
    ],
)
async def test_try_names_the_line_at_fault(haulit, old, new, said):
    result = await haulit("try", text=FILE.replace(old, new))
    assert (result.returncode, result.stderr) == (1, f"fleetmux: mine.toml, {said}\n")


@pytest.mark.parametrize("engine", [None])
async def test_a_running_hub_takes_up_a_connector_and_outlives_a_bad_one(haulit, hub, tenant):
    async with working(hub):
        result = await haulit("connect", "--data", hub.settings.data, "--interval", 5)
        assert "Connected haulit, with 1 devices" in result.stdout
        await until(tenant.latest)
        (hub.settings.connector_folder / "bad.toml").write_text("name =")
        await asyncio.sleep(0.7)
        assert "haulit" in hub.providers
    [truck] = await tenant.latest()
    assert (truck.device_name, truck.latitude, truck.speed) == ("Tipper", 53.4, 48.28032)
    assert len(FILE.splitlines()) < 40


async def test_a_connector_cannot_take_a_providers_name(haulit, tmp_path):
    text = FILE.replace('"haulit"', '"traccar"')
    result = await haulit("connect", "--data", tmp_path / "data", text=text)
    assert result.stderr == "fleetmux: Provider traccar has the name or id of Traccar\n"
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("engine", [None])
async def test_connect_prints_urls_that_phones_can_report_to(hub, tenant, address):
    command = "connect", "osmand", "--url", address, "--data", hub.settings.data
    printed = (await asyncio.to_thread(fleetmux, *command)).stdout
    urls = dict(re.findall(r"^(.+):\n(.+)", printed, re.MULTILINE))
    assert list(urls) == ["Traccar Client", "OsmAnd", "GPSLogger"]
    async with aiohttp.request("POST", urls["Traccar Client"], data="id=Ana&lat=1&lon=2") as reply:
        assert reply.status == 200
    assert [(each.device_name, each.longitude) for each in await tenant.latest()] == [("Ana", 2)]


async def test_try_points_out_a_reading_that_no_record_has(haulit):
    result = await haulit("try", text=FILE.replace("gps.mph", "gps.mhp"))
    notes = [line for line in result.stdout.splitlines() if line.startswith("Note")]
    said = "Note: mine.toml, line 22 (latest.fields.speed): no record has a usable value"
    assert (result.returncode, notes) == (0, [said])


async def test_try_points_out_a_cursor_that_leads_nowhere(haulit):
    paged = FILE.replace('{ page = "${page}" }', '{ after = "${cursor}" }\ncursor = "nxet"')
    result = await haulit("try", text=paged)
    assert "(latest.cursor): it led to no second page" in result.stdout
