"""The portal in a browser, against the real commands."""

import asyncio
import re
import shlex
from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as LoopbackServer
from playwright.async_api import expect

from tests.hubs import PASSWORD
from tests.portal.browser import SIGN_IN_LINK, pixels_on_map, until_map_shows
from tests.processes import fleetmux, running

pytestmark = pytest.mark.asyncio(loop_scope="module")

MOVING, TRACK, SEA = "0ca678", "3b5bdb", "cfe0ee"
STREET, STREET_IN_THE_DARK = "ffcccc", "471414"


def forgive(console_errors, pattern):
    console_errors[:] = [error for error in console_errors if not re.search(pattern, error)]


def rows(page):
    return page.get_by_role("list", name="Vehicles").get_by_role("button")


async def leave(page):
    """Before the hub stops, or the page would report that."""
    await page.goto("about:blank")


@asynccontextmanager
async def signed_in(page, *arguments, **settings):
    with running(*arguments, "--port", 0, **settings) as hub:
        await page.goto(await asyncio.to_thread(hub.printed, SIGN_IN_LINK))
        yield hub
        await leave(page)


async def test_demo_fleet_moves_until_the_hub_stops(page, console_errors):
    async with signed_in(page, "demo", "--vehicles", 18) as demo:
        await expect(page.get_by_role("button", name="18 all")).to_be_visible()
        assert "#" not in page.url
        await until_map_shows(page, MOVING)

        await page.get_by_label("Search vehicles").fill("02 LYON")
        await expect(rows(page)).to_have_text([re.compile("^Lyon Van 02")])
        await page.get_by_label("Search vehicles").fill("zeppelin")
        await expect(page.get_by_text("No vehicle matches")).to_be_visible()
        await page.get_by_label("Clear search").click()

        await rows(page).filter(has_text="Moving").first.click()
        card = page.get_by_role("region", name="Selected vehicle")
        name = await card.get_by_role("heading").inner_text()
        await page.reload()
        await expect(card.get_by_role("heading")).to_have_text(name)
        last_fix = card.get_by_role("definition").last
        await expect(last_fix).not_to_have_text(await last_fix.inner_text(), timeout=15_000)

        demo.process.terminate()
        await expect(page.get_by_role("alert").filter(has_text="last known")).to_be_visible()
        await expect(rows(page).filter(has_text=name)).to_be_visible()
    forgive(console_errors, "net::ERR_")


@pytest.fixture
def provider(tmp_path):
    """A simulated Traccar with one bus, which has just driven north-east for 20 minutes."""
    track = tmp_path / "track.csv"
    fixes = [f"<b>Bus</b>,2026-03-01T08:{n:02}:00Z,53.{400 + n},-2.{990 - n},20" for n in range(21)]
    track.write_text("\n".join(["vehicle,time,latitude,longitude,speed", *fixes]))
    with running("simulate", "traccar", "--port", 0, "--replay", track) as simulator:
        yield simulator


async def test_from_an_empty_hub_to_a_track(page, console_errors, provider, tmp_path):
    data = tmp_path / "data"
    async with signed_in(page, "serve", "--data", data):
        await expect(page.get_by_text("fleetmux connect traccar")).to_be_visible()
        connect = shlex.split(provider.printed(r"fleetmux (connect .*)\n"))
        connected = fleetmux(*connect, "--since", "1h", "--interval", 1, "--data", data)
        assert connected.returncode == 0, connected.stderr
        await expect(rows(page)).to_contain_text(["<b>Bus</b>"])

        # The map centres on a lone vehicle.
        await until_map_shows(page, MOVING)
        assert await pixels_on_map(page, TRACK) == 0
        await page.get_by_role("region", name="Map", exact=True).click()
        card = page.get_by_role("region", name="Selected vehicle")
        await expect(card).to_contain_text("Track of 21 fixes")
        await expect(card).to_contain_text(re.compile("Speed20 km/h.*Engine hours\N{EN DASH}"))
        await until_map_shows(page, TRACK, pixels=600)

        await page.route("**/transporters/**", lambda route: route.fulfill(status=503))
        await card.get_by_text("6 h").click()
        await expect(card.get_by_role("alert")).to_contain_text("The track did not load")
        await page.unroute_all()
        await card.get_by_role("button", name="Try again").click()
        await expect(card).to_contain_text("Track of 21 fixes")

        provider.process.terminate()
        await expect(page.get_by_role("alert")).to_contain_text(re.compile(r"Traccar is \w+"))
    forgive(console_errors, "status of 503")


async def test_a_link_works_once_and_a_key_always(page, console_errors, tmp_path):
    sign_out = page.get_by_role("button", name="Sign out")
    async with signed_in(page, "serve", "--data", tmp_path) as hub:
        await expect(sign_out).to_be_visible()
        await leave(page)
        await page.goto(hub.printed(SIGN_IN_LINK))
        await sign_out.click()
        await expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
        await page.goto(hub.printed(SIGN_IN_LINK))
        await expect(page.get_by_role("alert")).to_contain_text("That link did not sign you in")

        fleetmux("reset-password", "--data", tmp_path, typed=PASSWORD)
        await page.get_by_label("Username or email").fill("Admin")
        password = page.get_by_label("Password", exact=True)
        await password.fill("wrong")
        await password.press("Enter")
        await expect(password).to_have_accessible_description(re.compile("Wrong name or password"))
        await password.fill(PASSWORD)
        await password.press("Enter")
        await sign_out.click()

        await page.get_by_role("button", name="Use an API key").click()
        key = page.get_by_label("API key")
        await key.fill("fmx_wrong")
        await key.press("Enter")
        await expect(key).to_have_accessible_description(re.compile("token|key", re.I))
        await key.fill(fleetmux("token", "--data", tmp_path).stdout.strip())
        await key.press("Enter")
        await expect(sign_out).to_be_visible()
    forgive(console_errors, "status of 401")


async def test_streets_lie_over_the_outlines_which_remain_if_they_fail(
    page, console_errors, tmp_path
):
    street = {"type": "LineString", "coordinates": [[-60, 20], [60, 20]]}
    paint = {"line-color": f"#{STREET}", "line-width": 5}
    style = {
        "version": 8,
        "sources": {"streets": {"type": "geojson", "data": street}},
        "layers": [{"id": "street", "type": "line", "source": "streets", "paint": paint}],
    }
    answer = {"data": style}

    async def serve_style(request):
        return web.json_response(**answer, headers={"Access-Control-Allow-Origin": "*"})

    tiles = web.Application()
    tiles.router.add_get("/style", serve_style)
    async with LoopbackServer(tiles) as server:
        url = str(server.make_url("/style"))
        async with signed_in(page, "serve", "--data", tmp_path, FLEETMUX_STREET_TILES=url):
            await until_map_shows(page, STREET)
            await page.get_by_label("Dark theme").click()
            await until_map_shows(page, STREET_IN_THE_DARK)
            await page.get_by_label("Light theme").click()
            answer.update(data={}, status=500)
            await page.reload()
            await expect(page.get_by_text("Street tiles did not load")).to_be_visible()
            await until_map_shows(page, SEA)
    forgive(console_errors, "status of 500")


async def test_portal_and_api_reference_work_under_a_sub_path(page, tmp_path):
    with running("serve", "--port", 0, "--data", tmp_path) as hub:
        address, fragment = hub.printed(SIGN_IN_LINK).split("#")
        strays = []

        async def proxy(route):
            url = route.request.url
            if not url.startswith(f"{address}fleet/"):
                strays.append(url)
            await route.continue_(url=url.replace("/fleet/", "/", 1))

        await page.context.route(f"{address}**", proxy)
        await page.goto(f"{address}fleet/#{fragment}")
        await expect(page.get_by_text("Connect your first provider")).to_be_visible()
        await until_map_shows(page, SEA)
        await page.get_by_role("link", name="API reference").click()
        await expect(page.get_by_role("heading", name="Latest positions")).to_be_visible()
        await expect(page.get_by_text(f"{address}fleet", exact=True).first).to_be_visible()
        await leave(page)
        assert strays == []
