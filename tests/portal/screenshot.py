"""Takes the README's picture: `scripts/screenshot`."""

import asyncio
import re
import sys

from playwright.async_api import expect

from tests.portal.browser import SIGN_IN_LINK, new_page, open_browser
from tests.processes import running


async def take(path):
    with running("demo", "--port", 0, "--vehicles", 36) as demo:
        async with open_browser() as browser:
            page = await new_page(browser, 1280, 720, device_scale_factor=1.5)
            await page.goto(demo.printed(SIGN_IN_LINK))
            await page.get_by_role("listitem").filter(has_text="Moving").first.click()
            await page.get_by_text("6 h").click()
            whole_track = page.get_by_text(re.compile(r"^Trail of \d,\d{3} fixes$"))
            await expect(whole_track).to_be_visible(timeout=300_000)
            await page.wait_for_timeout(4000)  # for the camera to settle
            await page.screenshot(path=path)


if __name__ == "__main__":
    asyncio.run(take(sys.argv[1]))
