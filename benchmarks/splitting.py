"""Job 7: the sync of job 2 with each service in a process of its own, beside all in one.

This process is the worker and the Router, as there. Security, Manager, Telemetry and both
detectors answer it, and each other, over HTTP on loopback. The two hubs take turns.
"""

import asyncio
import multiprocessing
from contextlib import ExitStack, asynccontextmanager
from statistics import median
from time import perf_counter

from msgspec.structs import replace

from benchmarks.recording import recording
from benchmarks.results import Result
from benchmarks.stores import empty_hub
from benchmarks.syncing import VEHICLES, begin, follow
from fleetmux.cli import running
from fleetmux.contracts.telemetry import POSITION
from fleetmux.host.bridge import schema
from fleetmux.host.opening import open_hub
from fleetmux.host.server import listen, prepare_process, serving
from tests.hubs import Tenant

APART = "security", "manager", "telemetry", "geofencing", "trips"

schema()  # once, for all the processes that are forked with this module loaded


async def run(options):
    vehicles, turns, polls = (300, 1, 2) if options.quick else (VEHICLES, 3, 4)
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload([__name__])
    with recording("samsara", vehicles) as tape:
        async with empty_hub(None, tape.now) as rehearsal:
            operator = await begin(rehearsal, tape, "samsara")
            await follow(rehearsal, tape, operator, 1 + turns * polls)
        async with (
            empty_hub(options.cluster, tape.now) as whole,
            empty_hub(options.cluster, tape.now) as unsplit,
        ):
            operators = [await begin(each, tape, "samsara") for each in (unsplit, whole)]
            async with split(unsplit, tape, processes) as apart:
                hubs = list(zip((apart, whole), operators, strict=True))
                await take_turns(tape, hubs, 1)  # it fills the new processes' caches
                with tape.replaying():
                    rates = [await take_turns(tape, hubs, polls) for _ in range(turns)]
                assert await events(apart) == await events(whole)
    medians = map(median, zip(*rates, strict=True))
    yield Result(7, "Samsara to PostgreSQL, 6 processes", "one process", *medians, 0.5)


async def take_turns(tape, hubs, polls):
    """Each hub's fixes a second, over the same polls."""
    start, rates = tape.seconds.value, []
    for tenant, operator in hubs:
        tape.seconds.value, began = start, perf_counter()
        rates.append(await follow(tenant, tape, operator, polls) / (perf_counter() - began))
    return rates


async def events(tenant):
    """What the detectors found."""
    found, cursor, has_more = [], None, True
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
        listeners = {
            name: stack.enter_context(listen("127.0.0.1", 0)) for name in (*APART, "router")
        }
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
