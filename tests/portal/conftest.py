import pytest
import pytest_asyncio
from playwright.async_api import expect
from yarl import URL

from tests.portal.browser import CHROMIUM, new_page, open_browser

expect.set_options(timeout=30_000)


@pytest.fixture
def console_errors():
    """What the browser reported. A test removes those that it provokes; the rest fail it."""
    return []


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    if not CHROMIUM:
        pytest.skip("chromium is not on PATH")
    async with open_browser() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="module")
async def page(browser, console_errors):
    requested = []
    async with await new_page(browser, 1000, 520, reduced_motion="reduce") as page:
        page.context.on("request", lambda request: requested.append(URL(request.url)))
        page.on("pageerror", lambda error: console_errors.append(str(error)))
        page.on("console", lambda said: said.type == "error" and console_errors.append(said.text))
        yield page
    assert console_errors == []
    assert {url.host for url in requested if url.scheme != "blob"} == {"127.0.0.1"}
