"""The machine's Chromium, and what it shows."""

import asyncio
import re
import shutil
from base64 import b64encode
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import async_playwright

from tests.processes import running

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
SIGN_IN_LINK = r"(http://\S+#sign-in=\S+)\n"

AXE = Path(__file__).parents[2] / "portal/node_modules/axe-core/axe.min.js"
RUN_AXE = """async () => {
    const ending = document.getAnimations().filter((it) => it instanceof CSSTransition);
    await Promise.allSettled(ending.map((it) => it.finished));
    return (await axe.run({ resultTypes: ["violations"] })).violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .map(({ id, nodes: [node] }) => `${id}: ${node.failureSummary} ${node.html}`);
}"""
COUNT_PIXELS = """async ([png, color]) => {
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt());
    const image = await createImageBitmap(new Blob([bytes]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.width, image.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4)
        count += color.every((channel, index) => Math.abs(data[at + index] - channel) < 3);
    return count;
}"""


@asynccontextmanager
async def open_browser():
    async with async_playwright() as playwright:
        # Software WebGL, for machines without a GPU.
        browser = await playwright.chromium.launch(
            executable_path=CHROMIUM, args=["--enable-unsafe-swiftshader"]
        )
        async with browser:
            yield browser


async def new_page(browser, width, height, **options):
    viewport = {"width": width, "height": height}
    return await browser.new_page(viewport=viewport, locale="en-GB", **options)


async def map_picture(page):
    """The map's left half and middle, which the vehicle's card does not cover."""
    box = await page.get_by_role("region", name="Map", exact=True).bounding_box()
    return await page.screenshot(clip=box | {"width": box["width"] * 0.6})


async def pixels_on_map(page, color):
    png = await map_picture(page)
    return await page.evaluate(COUNT_PIXELS, [b64encode(png).decode(), list(bytes.fromhex(color))])


async def until_map_shows(page, color, pixels=50):
    async with asyncio.timeout(30):
        while await pixels_on_map(page, color) < pixels:
            await page.wait_for_timeout(200)


def forgive(console_errors, pattern):
    console_errors[:] = [error for error in console_errors if not re.search(pattern, error)]


def rows(page):
    return page.get_by_role("list", name="Vehicles").get_by_role("button")


async def open_page(page, title):
    await page.get_by_role("navigation").get_by_role("link", name=title).click()


async def choose(page, label, option):
    await page.get_by_role("combobox", name=label).last.click()
    await page.get_by_role("option", name=option, exact=True).click()


async def leave(page):
    """Before the hub stops, or the page would report that."""
    await page.goto("about:blank")


@asynccontextmanager
async def signed_in(page, *arguments, **settings):
    with running(*arguments, "--port", 0, **settings) as hub:
        await page.goto(await asyncio.to_thread(hub.printed, SIGN_IN_LINK))
        yield hub
        await leave(page)


async def serious_findings(page):
    """By axe, once transitions have ended. `scripts/setup dev` installs it."""
    await page.evaluate(await asyncio.to_thread(AXE.read_text))
    return await page.evaluate(RUN_AXE)
