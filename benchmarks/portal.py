"""The portal's map in Chromium, under 1,000 updates a second.

WebGL is drawn in software, on the same cores as the hub.
"""

import asyncio
from datetime import UTC, datetime
from io import BytesIO
from itertools import count
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import aiohttp
from msgspec import json

from benchmarks.results import Figure
from tests.portal.browser import SIGN_IN_LINK, new_page, open_browser
from tests.processes import fleetmux, running

FLEETS, UPDATES = (3000, 10_000), 1000
LOADS = 3
WATCH_SECONDS = 35  # long enough to take in a reload of the whole fleet
ROW = "[aria-label=Vehicles] button"

PROBES = """
window.tasks = [];
new PerformanceObserver((list) => tasks.push(...list.getEntries().map((it) => it.duration)))
    .observe({ type: "longtask" });
for (const type of ["input", "click"])
    addEventListener(type, (event) => (window.acted = event.timeStamp), true);
// The time of the first frame in which the element has the text.
window.shown = (selector, text = "") => new Promise(function look(done) {
    if (document.querySelector(selector)?.textContent.includes(text)) done(performance.now());
    else requestAnimationFrame(() => look(done));
});
window.firstRow = shown("[aria-label=Vehicles] button");
window.firstMarkers = new Promise((done) => new PerformanceObserver((list) => {
    for (const mark of list.getEntriesByName("first-markers")) done(mark.startTime);
}).observe({ type: "mark" }));
"""


async def push(client, numbers):
    now = datetime.now(UTC)
    creep = now.timestamp() % 86_400 / 10_000
    fixes = [
        {
            "externalId": str(n),
            "deviceName": f"Van {n:05}",
            "deviceDateTime": now,
            "latitude": 45 + n // 100 * 0.08,
            "longitude": n % 100 * 0.15 + creep,
            "speed": 30,
            "course": 90,
        }
        for n in numbers
    ]
    async with client.post("/api/v1/positions", data=BytesIO(json.encode(fixes))) as response:
        return (await response.json())["stored"]


async def keep_pushing(client, vehicles, stored):
    for first in count(0, UPDATES):
        numbers = (n % vehicles for n in range(first, first + UPDATES))
        pushed, _ = await asyncio.gather(push(client, numbers), asyncio.sleep(1))
        stored.append(pushed)


async def reaction(page, action, selector, text):
    """Milliseconds from the action's own event until its result shows."""
    await page.evaluate("(wanted) => { window.result = shown(...wanted) }", [selector, text])
    await action
    async with asyncio.timeout(30):
        return await page.evaluate("async () => await result - acted")


async def load(page, address):
    """With nothing cached. Milliseconds to the first row, and to the first frame with markers."""
    await page.goto("about:blank")
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Network.clearBrowserCache")
    await page.goto(address)
    async with asyncio.timeout(60):
        return await page.evaluate("Promise.all([firstRow, firstMarkers])")


async def measure(page, address, stored):
    await page.add_init_script(PROBES)
    rows, markers = zip(*[await load(page, address) for _ in range(LOADS)], strict=True)
    yield "first row", median(rows), "ms"
    yield "first markers", median(markers), "ms", 2000

    await page.evaluate("tasks.length = 0")
    began, before = perf_counter(), sum(stored)
    await asyncio.sleep(WATCH_SECONDS)
    yield "updates", (sum(stored) - before) / (perf_counter() - began), "a second"
    yield "longest task, if over 50 ms", max(await page.evaluate("tasks"), default=0), "ms"

    name = "Van 02777"
    search = page.get_by_label("Search vehicles").fill(name)
    yield "search", await reaction(page, search, ROW, name), "ms"
    select = page.locator(ROW).first.click()
    yield "selection", await reaction(page, select, "[aria-label='Selected vehicle']", name), "ms"


async def figures(vehicles):
    with TemporaryDirectory() as folder, running("serve", "--port", 0, "--data", folder) as hub:
        address, link = hub.printed(r"running at (\S+)"), hub.printed(SIGN_IN_LINK)
        headers = {"Authorization": f"Bearer {fleetmux('token', '--data', folder).stdout.strip()}"}
        async with (
            aiohttp.ClientSession(address, headers=headers, raise_for_status=True) as client,
            open_browser() as browser,
            asyncio.TaskGroup() as group,
        ):
            assert await push(client, range(vehicles)) == vehicles
            page = await new_page(browser, 1440, 900)
            await page.goto(link)
            await page.locator(ROW).first.wait_for()
            pushing = group.create_task(keep_pushing(client, vehicles, stored := []))
            found = [each async for each in measure(page, address, stored)]
            pushing.cancel()
    return found


async def run(options):
    for vehicles in () if options.quick else FLEETS:
        for name, *figure in await figures(vehicles):
            yield Figure(f"Portal, {vehicles:,} vehicles: {name}", *figure)
