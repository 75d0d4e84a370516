"""A dispatcher's day, from an empty hub, against the real hub and simulator."""

import asyncio
import csv
import re
import shlex

import pytest
from playwright.async_api import expect

from tests.hubs import PASSWORD
from tests.portal.browser import (
    choose,
    forgive,
    open_page,
    rows,
    serious_findings,
    signed_in,
    until_map_shows,
)
from tests.processes import running

pytestmark = pytest.mark.asyncio(loop_scope="module")

MOVING, TOWN_SPEED = "0ca678", "3b5bdb"


@pytest.fixture
def traccar(tmp_path):
    """Its bus has driven north for 20 minutes, and its van stands in another town."""
    bus = [f"<b>Bus</b>,2026-03-01T08:{n:02}:00Z,53.{400 + 3 * n},-2.99,20" for n in range(21)]
    van = [f"Van,2026-03-01T08:{n:02}:00Z,53.48,-2.24,0" for n in range(21)]
    (track := tmp_path / "track.csv").write_text(
        "\n".join(["vehicle,time,lat,lon,speed", *bus, *van])
    )
    with running("simulate", "traccar", "--port", 0, "--replay", track) as simulator:
        words = shlex.split(simulator.printed(r"fleetmux connect traccar (.*)\n"))
        simulator.given = dict(zip(words[::2], words[1::2], strict=True))
        yield simulator


async def accessible(page):
    assert await serious_findings(page) == []


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def field(within, label):
    return within.get_by_label(re.compile(rf"^{re.escape(label)} ?\*?$")).locator("visible=true")


async def click_map(page, *spots):
    """Each is a number of pixels right of, and below, the middle."""
    await expect(page.locator("[aria-busy=true]")).to_have_count(0)
    canvas = page.get_by_role("region", name="Map", exact=True)
    box = await canvas.bounding_box()
    for x, y in spots:
        await canvas.click(position={"x": box["width"] / 2 + x, "y": box["height"] / 2 + y})


async def test_a_day(page, console_errors, traccar, tmp_path):
    allowed = {"FLEETMUX_ALLOWED_NETWORKS": "127.0.0.1"}
    async with signed_in(page, "serve", "--data", tmp_path / "data", **allowed):
        await connect(page, traccar)
        await replay(page)
        await draw_a_zone_and_hear_of_it(page)
        await plan_and_share_a_trip(page)
        await download_a_report(page)
        await see_the_provider_fail(page, traccar)
        await upload_a_document(page)
        await see_only_ones_group(page)
    forgive(console_errors, "status of 40[14]")


async def connect(page, traccar):
    await expect(page.get_by_text("Connect your first provider")).to_be_visible()
    await choose(page, "Platform", "Traccar")
    await page.get_by_text("Username and password").click()
    await field(page, "URL").fill(traccar.given["--url"])
    await field(page, "Username").fill("admin")
    await field(page, "Password").fill("wrong")
    await button(page, "Connect").click()
    await expect(page.get_by_role("alert")).to_contain_text("enter them again")
    await accessible(page)
    await page.get_by_role("radiogroup").get_by_text("Token").click()
    await field(page, "Token").fill(traccar.given["--token"])
    await field(page, "Seconds between polls").fill("1")
    await choose(page, "History", "The last day")
    await button(page, "Connect").click()
    await expect(rows(page)).to_contain_text(["<b>Bus</b>", "Van"])
    await until_map_shows(page, MOVING)


async def replay(page):
    await rows(page).first.click()
    card = page.get_by_role("region", name="Selected vehicle")
    await expect(card).to_contain_text("Trail of 21 fixes")
    await accessible(page)
    await card.get_by_role("link", name="Replay").click()
    await page.get_by_role("button", name="Trip of 6.7 km").click(timeout=90_000)
    await expect(page.get_by_role("definition")).to_have_text(
        ["6.7 km", "20 min", "20 km/h", "20 km/h"]
    )
    await until_map_shows(page, TOWN_SPEED, pixels=200)
    await accessible(page)
    await page.get_by_text("8x").click()
    await button(page, "Play").click()
    await expect(page.get_by_role("slider")).to_have_attribute("aria-valuenow", f"{20 * 60_000}")


async def draw_a_zone_and_hear_of_it(page):
    await open_page(page, "Alerts")
    await page.get_by_role("tab", name="Rules").click()
    await button(page, "New rule").click()
    await field(page, "Name").fill("Arrivals")
    await choose(page, "Event", "Geofence entered")
    await accessible(page)
    await button(page, "Save").click()
    await expect(page.get_by_role("cell", name="Arrivals")).to_be_visible()

    await open_page(page, "Map")
    await rows(page).last.click()
    await button(page, "More").click()
    await page.get_by_role("menuitem", name="Make a zone here").click()
    await page.get_by_text("Polygon").click()
    await click_map(page, (-90, -90), (90, -90), (90, 90), (-90, 90), (-90, -90))
    await expect(page.get_by_text("Drag its handles")).to_be_visible()
    await field(page, "Name").fill("Yard")
    await field(page, "Shortest visit (s)").fill("0")
    await page.get_by_label("Alert when a vehicle enters").check()
    await accessible(page)
    await button(page, "Save").click()
    await expect(page.get_by_role("heading", name="Yard", exact=True)).to_be_visible()

    # The replayed track has ended, so a newcomer reports from within the zone.
    await page.evaluate(PUSH)
    await expect(page.get_by_role("heading", name="In it now: 1")).to_be_visible()
    await button(page, "Notifications, 1 unread").click()
    await page.get_by_role("button", name="Scooter entered Yard").click()
    await expect(field(page, "Vehicle")).to_have_value("Scooter")
    await expect(button(page, "Notifications, 0 unread")).to_be_visible()


PUSH = """() => fetch("api/v1/positions", {
    method: "POST",
    headers: {Authorization: `Bearer ${localStorage["fleetmux-token:/"]}`},
    body: JSON.stringify([{externalId: "1", deviceName: "Scooter",
        deviceDateTime: new Date(), latitude: 53.48, longitude: -2.24}]),
}).then(() => null)"""


async def plan_and_share_a_trip(page):
    await open_page(page, "Trips")
    await button(page, "New trip").click()
    await field(page, "Code").fill("T-1")
    await choose(page, "Vehicle", "Van")
    await field(page, "Customer").fill("Private Ltd")
    await choose(page, "Add a zone", "Yard")
    await click_map(page, (80, 40))
    await field(page.get_by_role("group", name="Stop 1"), "City").fill("Salford")
    await accessible(page)
    await button(page, "Save").click()
    await button(page, "Edit").click()
    await field(page, "Notes").fill("Ring first")
    await page.get_by_label("Needs a proof of delivery").check()
    await button(page, "Save").click()
    await expect(page.get_by_role("definition")).to_contain_text(["Ring first", "Needed"])
    await button(page, "Share").click()
    await button(page, "Create link").click()
    link = await page.get_by_role("textbox", name="Link").input_value()
    await page.keyboard.press("Escape")
    await accessible(page)

    async with await page.context.browser.new_page() as customer:
        await customer.goto(link)
        shown = customer.get_by_role("main")
        await expect(shown).to_contain_text(re.compile("T-1.*Salford"))
        await expect(shown).not_to_contain_text(re.compile("Van|Private Ltd|Yard"))
        await accessible(customer)
        await button(page, "Revoke").click()
        await button(page.get_by_role("dialog"), "Revoke").click()
        await expect(page.get_by_role("dialog")).to_have_count(0)
        await customer.reload()
        await expect(shown).to_contain_text("not valid")
        await customer.goto(link.split("track")[0] + "status")
        await expect(customer.get_by_text("Working", exact=True)).to_have_count(8)
        await accessible(customer)


async def download_a_report(page):
    await page.goto(page.url.split("trips")[0] + "reports?report=fleet-now")
    await expect(page.get_by_role("cell", name="<b>Bus</b>")).to_be_visible()
    await accessible(page)
    async with page.expect_download() as download:
        await button(page, "CSV").click()
    text = await asyncio.to_thread((await (await download.value).path()).read_text, "utf-8-sig")
    assert [row["Vehicle"] for row in csv.DictReader(text.splitlines())] == [
        "<b>Bus</b>",
        "Scooter",
        "Van",
    ]


async def see_the_provider_fail(page, traccar):
    await open_page(page, "Connections")
    await page.get_by_role("link", name="Traccar").click()
    await expect(page.get_by_role("group", name="Fixes a minute")).to_contain_text(
        "42 stored in all"
    )
    van = page.get_by_role("row", name="Van")
    for action, status in (("Unassign", "Unassigned"), ("Assign", "Assigned")):
        await button(van, "Actions").click()
        await page.get_by_role("menuitem", name=action).click()
        if action == "Assign":
            await choose(page, "Vehicle", "Van")
        await button(page, action).click()
        await expect(van.get_by_text(status, exact=True)).to_be_visible()
    traccar.process.terminate()
    await expect(page.get_by_role("alert").first).to_contain_text("that the provider is up")
    await accessible(page)


async def upload_a_document(page):
    await open_page(page, "Admin")
    await page.get_by_role("tab", name="Documents").click()
    await button(page, "Upload document").click()
    file = {"name": "cover.txt", "mimeType": "text/plain", "buffer": b"Covered"}
    await page.locator("input[type=file]").set_input_files(file)
    await choose(page, "Vehicle", "Van")
    await field(page, "Category").fill("Insurance")
    await page.get_by_role("dialog").locator("[type=submit]").click()
    await expect(page.get_by_role("row", name="cover.txt")).to_contain_text("Insurance")


async def see_only_ones_group(page):
    await page.get_by_role("tab", name="Users").click()
    await button(page, "New user").click()
    for label, text in {
        "Username": "desk",
        "Email": "desk@example.com",
        "Password": PASSWORD,
    }.items():
        await field(page, label).fill(text)
    await button(page, "Save").click()
    await expect(page.get_by_role("cell", name="desk@example.com")).to_be_visible()
    await accessible(page)
    await page.get_by_role("tab", name="Groups").click()
    await button(page, "New group").click()
    await field(page, "Name").fill("Vans")
    await button(page, "Save").click()
    await button(page.get_by_role("row", name="Vans"), "Actions").click()
    await page.get_by_role("menuitem", name="Members").click()
    for label, member in (("Vehicles", "Van"), ("Users", "desk")):
        await choose(page, label, member)
        await page.get_by_text("Members of Vans").click()
    await button(page, "Save").click()
    await expect(page.get_by_role("dialog")).to_have_count(0)

    await button(page, "Your account").click()
    await page.get_by_role("menuitem", name="Sign out").click()
    for password in ("wrong", PASSWORD):
        await field(page, "Username or email").fill("desk")
        await field(page, "Password").fill(password)
        await accessible(page)
        await button(page, "Sign in").click()
    await expect(rows(page)).to_have_text([re.compile("^Van")])
    links = page.get_by_role("navigation").get_by_role("link")
    await expect(links).to_have_text(["Map", "Replay", "Zones", "Trips", "Alerts", "Reports"])
