"""The portal in Chromium, with 10,000 vehicles and 1,000 updates a second.

`python -m benchmarks.portal`. WebGL is drawn in software, on the same cores as the hub.
"""

import asyncio
from datetime import UTC, datetime
from io import BytesIO
from itertools import count
from tempfile import TemporaryDirectory
from time import perf_counter

import aiohttp
from msgspec import json

from tests.portal.browser import SIGN_IN_LINK, new_page, open_browser, until_map_shows
from tests.processes import fleetmux, running

VEHICLES, UPDATES, WATCH_SECONDS = 10_000, 1000, 20
MOVING_COLOR = "0ca678"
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


async def keep_pushing(client, stored):
    for first in count(0, UPDATES):
        numbers = (n % VEHICLES for n in range(first, first + UPDATES))
        pushed, _ = await asyncio.gather(push(client, numbers), asyncio.sleep(1))
        stored.append(pushed)


async def reaction(page, action, selector, text):
    """Milliseconds from the action's own event until its result shows."""
    await page.evaluate("(wanted) => { window.result = shown(...wanted) }", [selector, text])
    await action
    async with asyncio.timeout(30):
        return await page.evaluate("async () => await result - acted")


def report(name, milliseconds, note=""):
    print(f"{name:16}{milliseconds:8,.0f} ms   {note}", flush=True)


async def measure(page, address, stored):
    await page.add_init_script(PROBES)
    await page.goto(address)
    async with asyncio.timeout(60):
        report("first row", await page.evaluate("firstRow"))
    await until_map_shows(page, MOVING_COLOR, 200)
    report("first markers", await page.evaluate("performance.now()"), "at most: by screenshots")

    await page.evaluate("tasks.length = 0")
    began, before = perf_counter(), sum(stored)
    await asyncio.sleep(WATCH_SECONDS)
    tasks, rate = await page.evaluate("tasks"), (sum(stored) - before) / (perf_counter() - began)
    note = f"{len(tasks)} over 50 ms, at {rate:,.0f} updates a second"
    report("longest task", max(tasks, default=0), note)

    name = "Van 07777"
    search = page.get_by_label("Search vehicles").fill(name)
    report("search", await reaction(page, search, ROW, name))
    select = page.locator(ROW).first.click()
    report("selection", await reaction(page, select, "[aria-label='Selected vehicle']", name))


async def main():
    with TemporaryDirectory() as folder, running("serve", "--port", 0, "--data", folder) as hub:
        address, link = hub.printed(r"running at (\S+)"), hub.printed(SIGN_IN_LINK)
        headers = {"Authorization": f"Bearer {fleetmux('token', '--data', folder).stdout.strip()}"}
        async with (
            aiohttp.ClientSession(address, headers=headers, raise_for_status=True) as client,
            open_browser() as browser,
        ):
            assert await push(client, range(VEHICLES)) == VEHICLES
            page = await new_page(browser, 1440, 900)
            await page.route("**/*", lambda route: route.continue_())  # turns the cache off
            await page.goto(link)
            await page.locator(ROW).first.wait_for()
            await page.goto("about:blank")
            await page.unroute_all()
            async with asyncio.TaskGroup() as group:
                pushing = group.create_task(keep_pushing(client, stored := []))
                await measure(page, address, stored)
                pushing.cancel()


if __name__ == "__main__":
    asyncio.run(main())
