"""Job 7: the sync of job 2 with each service in a process of its own, beside all in one.

This process is the worker and the Router, as there. Security, Manager, Telemetry and both
detectors answer it, and each other, over HTTP on loopback. The two hubs take turns, round by round.
"""

import asyncio
import multiprocessing
from contextlib import ExitStack, asynccontextmanager
from statistics import median
from time import perf_counter

from msgspec.structs import replace

from benchmarks.recording import REPORT_SECONDS, recording
from benchmarks.results import Result
from benchmarks.stores import empty_hub
from benchmarks.syncing import VEHICLES, begin, follow
from fleetmux.cli import running
from fleetmux.contracts import manager
from fleetmux.contracts.telemetry import POSITION
from fleetmux.host.opening import open_hub
from fleetmux.host.server import listen, prepare_process, serving
from fleetmux.services.router.links import link_to
from tests.hubs import Tenant

APART = "security", "manager", "telemetry", "geofencing", "trips"


async def run(options):
    rounds = 1 if options.quick else 12
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload([__name__])
    with recording("samsara", VEHICLES) as tape:
        async with (
            empty_hub(options.cluster, tape.now) as whole,
            empty_hub(options.cluster, tape.now) as before_the_split,
        ):
            operators = [await begin(each, tape, "samsara") for each in (before_the_split, whole)]
            async with split(before_the_split, tape, processes) as apart:
                hubs = list(zip((apart, whole), operators, strict=True))
                await one_round(tape, hubs)  # it fills the new processes' caches
                cursors = [(await hub.changes("latest")).next_cursor for hub, _ in hubs]
                seconds = [await one_round(tape, hubs) for _ in range(rounds)]
                found = [await events(hub, at) for (hub, _), at in zip(hubs, cursors, strict=True)]
    assert found[0] == found[1]
    rates = (VEHICLES / median(each) for each in zip(*seconds, strict=True))
    yield Result(7, "Samsara to PostgreSQL, 6 processes", "one process", *rates, 0.5)


async def one_round(tape, hubs):
    """Each hub's seconds."""
    start, seconds = tape.seconds.value, []
    await record_next(tape, *hubs[-1])
    for tenant, operator in hubs:
        tape.seconds.value = start
        with tape.replaying():
            began = perf_counter()
            await follow(tenant, tape, operator, 1)
            seconds.append(perf_counter() - began)
    return seconds


async def record_next(tape, tenant, operator):
    """Have the simulator make the next round's replies, with a poll that stores nothing."""
    link = await link_to(tenant.worker, await tenant.user.call(manager.operator, operator.id))
    tape.seconds.value += REPORT_SECONDS
    async for _ in link.provider.poll(dict(link.cursor), operator.poll_seconds):
        pass


async def events(tenant, cursor):
    """What the detectors found after the cursor."""
    found, has_more = [], True
    while has_more:
        page = await tenant.changes(cursor)
        changes = (each for each in page.items if each.type != POSITION)
        found += ((each.type, each.data["transporterName"]) for each in changes)
        cursor, has_more = page.next_cursor, page.has_more
    return sorted(found)


@asynccontextmanager
async def split(tenant, tape, processes):
    """The same account and database, served by several processes."""
    with ExitStack() as stack:
        listeners = {name: stack.enter_context(listen("127.0.0.1", 0)) for name in (*APART, "router")}
        urls = {
            f"{name}_url": f"http://127.0.0.1:{listener.getsockname()[1]}"
            for name, listener in listeners.items()
        }
        shared = replace(tenant.hub.settings, secret=tenant.hub.keys.source()[0], **urls)
        for name in APART:
            settings = replace(shared, services=name)
            process = processes.Process(target=serve, args=(settings, listeners[name], tape))
            process.start()
            stack.callback(process.join)
            stack.callback(process.kill)
        here = replace(shared, services="worker,router")
        async with open_hub(here, now=tape.now) as hub, serving(hub, listeners["router"]):
            yield Tenant(hub, await hub.sign_in(await tenant.token()))


def serve(settings, listener, tape):
    """As `fleetmux serve` does, but on the recording's clock, and with no background work."""

    async def forever():
        async with open_hub(settings, now=tape.now) as hub, serving(hub, listener):
            prepare_process(settings)
            await asyncio.Event().wait()

    running.run(forever())
