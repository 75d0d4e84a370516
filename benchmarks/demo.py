"""From typing `fleetmux demo` until its map, in a browser that is already open, has moved."""

import asyncio
from time import monotonic

from benchmarks.results import Figure
from tests.portal.browser import SIGN_IN_LINK, map_picture, new_page, open_browser, until_map_shows
from tests.processes import started

MOVING_COLOR = "0ca678"


async def run(options):
    async with open_browser() as browser:
        page = await new_page(browser, 1280, 720, reduced_motion="reduce")
        began = monotonic()
        with started("demo", "--port", 0) as demo:
            link = await asyncio.to_thread(demo.printed, SIGN_IN_LINK)
            printed = monotonic() - began
            await page.goto(link)
            await until_map_shows(page, MOVING_COLOR)
            drawn, first = monotonic() - began, await map_picture(page)
            async with asyncio.timeout(30):
                while await map_picture(page) == first:  # noqa: ASYNC110
                    await asyncio.sleep(0.1)
            moved = monotonic() - began
            await page.goto("about:blank")
    yield Figure("`fleetmux demo` to its link", printed, "s")
    yield Figure("`fleetmux demo` to markers", drawn, "s")
    yield Figure("`fleetmux demo` to moving markers", moved, "s", 10)
