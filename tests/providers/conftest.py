from contextlib import AsyncExitStack

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from fleetmux.providers.registry import provider_for
from fleetmux.providers.transport import http_client
from fleetmux.simulator import Fleet, Simulator
from tests.clock import NOON, Clock
from tests.providers.rig import SIMULATED_BY, UNHURRIED, Rig


@pytest.fixture
async def stack():
    async with AsyncExitStack() as stack:
        yield stack


@pytest.fixture
async def http():
    async with http_client() as http:
        yield http


@pytest.fixture
def simulated(stack, http):
    """`await simulated(name, **fleet)` starts a vendor's simulator and connects to it."""

    async def start(name, vehicles=5, at=NOON, **fleet):
        clock, vendor = Clock(at), SIMULATED_BY.get(name, name)
        fleets = {vendor: Fleet.generated(vehicles, now=clock, **fleet)}
        simulator = await stack.enter_async_context(Simulator(fleets, rate_limits=False))
        return Rig(name, simulator[vendor], clock, http)

    return start


@pytest.fixture
def canned(stack, http):
    """`await canned(name, answer, **credentials)` connects to a server of literal replies.

    `answer` is a dict by path or an async function of the request. A reply is a response, or
    text, bytes or JSON data for one.
    """

    async def start(name, answer, **credentials):
        async def handle(request):
            body = answer[request.path] if isinstance(answer, dict) else await answer(request)
            if isinstance(body, web.StreamResponse):
                return body
            if isinstance(body, str | bytes):
                return web.Response(body=body, content_type="application/json")
            return web.json_response(body)

        server = await stack.enter_async_context(RawTestServer(handle))
        url = str(server.make_url(credentials.pop("path", "")))
        adapter = provider_for(name) if isinstance(name, str) else name
        return adapter({"url": url} | UNHURRIED | credentials, http, now=Clock())

    return start
