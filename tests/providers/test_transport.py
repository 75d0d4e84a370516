import asyncio
import socket
import traceback
from email.utils import formatdate
from time import time

import aiohttp
import pytest
from aiohttp import web

import fleetmux
from fleetmux import BadConfiguration, BadReply, RateLimited, Unavailable

TOKEN = "s3cret/token+value"


async def failure_of(canned, answer, error):
    async def always(request):
        return await answer(request) if callable(answer) else answer

    traccar = await canned("traccar", always, token=TOKEN)
    with pytest.raises(error) as failure:
        await traccar.latest()
    assert "s3cret" not in "".join(traceback.format_exception(failure.value))
    return failure.value


async def test_a_redirect_is_not_followed(canned):
    asked = []

    async def redirect(request):
        asked.append(request.path)
        return web.Response(status=302, headers={"Location": f"/login?token={TOKEN}"})

    error = await failure_of(canned, redirect, BadConfiguration)
    assert str(error) == "The url redirects to '/login': give the final address"
    assert asked == ["/api/positions"]


async def test_a_reply_with_no_body_is_bad_each_time(canned):
    for _ in range(2):  # aiohttp shares one empty payload among all such replies
        await failure_of(canned, web.Response(status=204), BadReply)


async def test_a_silent_vendor_is_given_30_seconds(canned, monkeypatch):
    given, timeout = [], aiohttp.ClientTimeout
    monkeypatch.setattr(
        aiohttp, "ClientTimeout", lambda total: given.append(total) or timeout(0.01)
    )
    error = await failure_of(canned, lambda _: asyncio.sleep(0.2, web.Response()), Unavailable)
    assert (given, str(error).endswith("did not answer within 30 s")) == ([30], True)


async def test_a_vendors_message_is_one_line_without_secrets(canned):
    text = f"Bad\r\n\x1b[2J token {TOKEN} or s3cret%2Ftoken%2Bvalue"
    error = await failure_of(canned, web.Response(status=500, text=text), Unavailable)
    assert str(error) == "Traccar failed (HTTP 500: Bad [2J token *** or ***)"


async def test_an_oversized_reply(canned, monkeypatch):
    monkeypatch.setattr("fleetmux.providers.transport.REPLY_LIMIT", 2**20)
    error = await failure_of(canned, b"[" + b" " * 2**21 + b"]", BadReply)
    assert "over 1 MiB" in str(error)


async def test_a_connection_that_ends_in_mid_reply(canned):
    async def cut(request):
        response = web.StreamResponse(headers={"Content-Length": "100"})
        await response.prepare(request)
        await response.write(b"[]")
        request.transport.close()
        return response

    assert "cut off" in str(await failure_of(canned, cut, BadReply))


@pytest.mark.parametrize(
    "body", [b"", b"{}", b'"ok"', b"[" * 100_000], ids=["empty", "object", "text", "deep"]
)
async def test_a_reply_that_is_no_array(canned, body):
    assert "not its API's" in str(await failure_of(canned, body, BadReply))


@pytest.mark.parametrize(
    ("header", "seconds"), [("90", 90), ("date", pytest.approx(600, abs=5)), ("1e99", 86_400)]
)
async def test_retry_after(canned, header, seconds):
    header = formatdate(time() + 600, usegmt=True) if header == "date" else header
    refusal = web.Response(status=429, headers={"Retry-After": header})
    assert (await failure_of(canned, refusal, RateLimited)).retry_after == seconds


async def test_a_closed_port():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{unused.getsockname()[1]}"
        async with fleetmux.connect("traccar", url=f"http://{place}", token=TOKEN) as fleet:
            with pytest.raises(Unavailable) as failure:
                await fleet.ping()
    assert str(failure.value) == f"Cannot reach Traccar at {place}: connection refused"


async def test_calls_behind_a_refused_login_do_not_repeat_it(simulated):
    rig = await simulated("wialon")
    wialon = rig.connect(token="0" * 72)
    results = await asyncio.gather(*(wialon.ping() for _ in range(5)), return_exceptions=True)
    assert [type(result) for result in results] == [fleetmux.CredentialsRefused] * 5
    assert rig.api.requests.total() == 1
