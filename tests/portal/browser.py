"""The machine's Chromium, and what it shows."""

import asyncio
import shutil
from base64 import b64encode
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
SIGN_IN_LINK = r"(http://\S+#sign-in=\S+)\n"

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
