"""The portal in a browser, against the real commands."""

import re

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as LoopbackServer
from playwright.async_api import expect

from tests.hubs import PASSWORD
from tests.portal.browser import (
    SIGN_IN_LINK,
    forgive,
    leave,
    open_page,
    rows,
    signed_in,
    until_map_shows,
)
from tests.processes import fleetmux, running

pytestmark = pytest.mark.asyncio(loop_scope="module")

MOVING, SEA, DARK_SEA = "0ca678", "cfe0ee", "0f151f"
STREET, STREET_IN_THE_DARK = "ffcccc", "471414"


async def test_demo_fleet_moves_until_the_hub_stops(page, console_errors):
    async with signed_in(page, "demo", "--vehicles", 18) as demo:
        await expect(page.get_by_role("button", name="18 all")).to_be_visible()
        assert "#" not in page.url
        await until_map_shows(page, MOVING)
        await page.get_by_label("Dark theme").click()
        await until_map_shows(page, DARK_SEA)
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


async def test_a_link_works_once_and_a_password_leads_back_to_the_page(
    page, console_errors, tmp_path
):
    async with signed_in(page, "serve", "--data", tmp_path) as hub:
        await page.get_by_label("Your account").click()
        await page.get_by_role("menuitem", name="Sign out").click()
        await expect(page.get_by_role("heading", name="Sign in to fleetmux")).to_be_visible()
        await page.goto(link := hub.printed(SIGN_IN_LINK))
        await expect(page.get_by_role("alert")).to_contain_text("has been used or has expired")

        fleetmux("reset-password", "--data", tmp_path, typed=PASSWORD)
        await page.goto(wanted := link.split("#")[0] + "admin?tab=users")
        await sign_in(page)
        await expect(page.get_by_role("tab", selected=True)).to_have_text("Users")
        assert page.url == wanted
    forgive(console_errors, "status of 401")


async def sign_in(page):
    await page.get_by_label("Username or email").fill("Admin")
    await page.get_by_label("Password").fill(PASSWORD)
    await page.keyboard.press("Enter")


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
            await open_page(page, "Replay")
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
        await open_page(page, "Replay")
        await until_map_shows(page, SEA)
        await page.get_by_label("Your account").click()
        await page.get_by_role("menuitem", name="API reference").click()
        await expect(page.get_by_role("heading", name="Latest positions")).to_be_visible()
        await expect(page.get_by_text(f"{address}fleet", exact=True).first).to_be_visible()
        await leave(page)
        assert strays == []
