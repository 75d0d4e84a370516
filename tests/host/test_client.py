"""How one process calls another, against a stand-in that can be told to fail."""

import asyncio
from collections import Counter
from functools import partial
from types import SimpleNamespace
from uuid import uuid4

import aiohttp
import pytest
import stamina
from aiohttp import web
from aiohttp.test_utils import TestServer as Server
from msgspec.structs import replace

from fleetmux.contracts import manager, router, security
from fleetmux.contracts.security import Bearer, Permission
from fleetmux.core.context import Caller
from fleetmux.core.correlation import correlated
from fleetmux.core.errors import ServiceUnavailable, SetupError
from fleetmux.host.breaker import Breaker
from fleetmux.host.client import POLICIES, Clients, Policy
from fleetmux.host.configuration import hosted_services, rate_limits
from fleetmux.host.hub import HOST

ASK = security.authorize_user, Permission("someone", "Positions/Read")


@pytest.fixture
def engine():
    """Nothing is stored."""


@pytest.fixture
async def peer(hub):
    peer = SimpleNamespace(statuses=[], calls=Counter(), headers=None, delay=0)

    async def answer(request):
        peer.calls[request.path] += 1
        if request.path == "/oauth/token":
            return web.json_response({"access_token": "issued", "expires_in": 3600})
        peer.headers = request.headers
        await asyncio.sleep(peer.delay)
        status = peer.statuses.pop(0) if peer.statuses else 200
        return web.json_response({"data": {"authorizeUser": True}}, status=status)

    app = web.Application()
    app.router.add_post("/{path:.*}", answer)
    async with Server(app, handler_cancellation=True) as server:
        urls = dict.fromkeys(
            ["security_url", "manager_url", "router_url"], str(server.make_url("/"))
        )
        hub.settings = replace(hub.settings, **urls)
        peer.call = Clients(hub.context(), hosted=frozenset()).call
        with stamina.set_testing(True, attempts=9, cap=True):
            yield peer


async def test_only_questions_to_security_and_reportings_are_retried(peer):
    peer.statuses = [503] * 3
    assert await peer.call(*ASK, HOST) is True
    for (operation, argument), consumer, sent in (
        (ASK, "host", 4),
        ((security.end_session, Bearer("t")), "host", 1),
        ((manager.lacks_worker, None), "host", 1),
        ((manager.lacks_worker, None), "reporting", 4),
        ((security.end_session, Bearer("t")), "reporting", 1),
    ):
        peer.statuses, peer.calls["/graphql"] = [503] * 9, 0
        with pytest.raises(ServiceUnavailable, match="service is unavailable: HTTP 503"):
            await peer.call(operation, argument, HOST, consumer)
        assert peer.calls["/graphql"] == sent


async def test_one_token_serves_all_calls_until_a_minute_before_it_expires(peer, clock):
    for seconds, tokens in ((0, 1), (3539, 1), (1, 2)):
        clock.advance(seconds=seconds)
        await asyncio.gather(*(peer.call(*ASK, HOST) for _ in range(5)))
        assert peer.calls["/oauth/token"] == tokens


async def test_each_identity_carries_the_correlation_id(peer):
    account_id = uuid4()
    for caller, expected in (
        (Caller("u", account_id, token="the-users"), ["Bearer the-users", None]),
        (Caller("router", account_id, is_service=True), ["Bearer issued", str(account_id)]),
    ):
        with correlated("trace-7"):
            await peer.call(*ASK, caller)
        sent = map(peer.headers.get, ("Authorization", "X-Account-Id", "X-Correlation-Id"))
        assert list(sent) == [*expected, "trace-7"]


async def test_a_slow_failing_or_missing_service_is_named(peer, hub, monkeypatch):
    monkeypatch.setitem(POLICIES, "manager", Policy(timeout_seconds=0.2))
    peer.delay, call = 5, Clients(hub.context(), hosted=frozenset()).call
    with pytest.raises(ServiceUnavailable, match=r"manager .* no answer within 0\.2 s"):
        await call(manager.lacks_worker, None, HOST)
    peer.delay, peer.statuses, peer.calls["/graphql"] = 0, [500] * 200, 0
    for _ in range(110):
        with pytest.raises(ServiceUnavailable) as failure:
            await peer.call(manager.lacks_worker, None, HOST)
    assert (peer.calls["/graphql"], str(failure.value)[-16:]) == (100, "have just failed")


async def test_the_router_is_given_longer_than_the_others(peer, monkeypatch):
    await peer.call(*ASK, HOST)
    given, timeout = [], aiohttp.ClientTimeout
    monkeypatch.setattr(
        aiohttp, "ClientTimeout", lambda total: given.append(total) or timeout(0.01)
    )
    peer.delay = 5
    for operation, seconds in ((router.finish_detection, 120), (manager.lacks_worker, 30)):
        with pytest.raises(ServiceUnavailable, match=f"no answer within {seconds} s"):
            await peer.call(operation, None, HOST)
    assert given == [120, 30]


async def test_three_timeouts_leave_no_time_for_a_last_retry(peer, hub, monkeypatch):
    monkeypatch.setitem(POLICIES, "security", Policy(timeout_seconds=0.1, retries_queries=True))
    monkeypatch.setattr(stamina, "retry_context", partial(stamina.retry_context, wait_max=0))
    peer.delay, call = 5, Clients(hub.context(), hosted=frozenset()).call
    with stamina.set_testing(False), pytest.raises(ServiceUnavailable, match="no answer within"):
        await call(*ASK, Caller("u", uuid4(), token="the-users"))
    assert 0 < peer.calls["/graphql"] <= 3  # fewer on a busy machine


def test_the_breaker_opens_at_a_tenth_of_a_hundred_and_one_trial_decides():
    now = [0]
    breaker = Breaker(60, lambda: now[0])
    for failed in [True] * 10 + [False] * 89:
        breaker.record(failed=failed)
    now[0] = 61
    for failed in [False] * 90 + [True] * 9:
        breaker.record(failed=failed)
    assert breaker.allows()
    breaker.record(failed=True)
    for trial_fails in (True, False):
        now[0] += 4
        assert not breaker.allows()
        now[0] += 1
        assert [breaker.allows(), breaker.allows()] == [True, False]
        breaker.record(failed=trial_fails)
    assert [breaker.allows(), breaker.allows()] == [True, True]


SHARED = {"database": "postgresql://unused", "secret": "s" * 32}


@pytest.mark.parametrize(
    ("given", "problem"),
    [
        ({"services": "rooter"}, "no service 'rooter'"),
        ({"services": "router"}, "needs PostgreSQL"),
        (
            {"services": "Router,worker,security", **SHARED},
            "MANAGER_URL, FLEETMUX_TELEMETRY_URL, FLEETMUX_TRIPS_URL$",
        ),
        ({"rate_limits": "devices=0"}, "NAME=NUMBER"),
        ({"rate_limits": "device=5"}, "NAME=NUMBER"),
    ],
)
def test_settings_that_stop_the_start(settings, given, problem):
    read = rate_limits if "rate_limits" in given else hosted_services
    with pytest.raises(SetupError, match=problem):
        read(replace(settings, **given))
