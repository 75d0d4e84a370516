"""The real hub, beside simulated platforms."""

import asyncio
import multiprocessing
import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from multiprocessing.connection import Connection as Pipe
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from fleetmux.cli.options import Port
from fleetmux.cli.running import run, run_until_stopped
from fleetmux.cli.sandbox import Vehicles, brisk_vendors
from fleetmux.cli.serve import DEFAULT_PORT, serve_hub
from fleetmux.core.settings import load_settings

REPORT_SECONDS = 5
HISTORY_FIXES = 700_000
"""A large fleet gets less than a day of history, so that its backfill ends within a minute."""


def demo(*, vehicles: Vehicles = 36, port: Port = DEFAULT_PORT) -> None:
    """Run the hub against simulated platforms, in a folder that is thrown away afterwards.

    Parameters
    ----------
    vehicles
        How many vehicles, over all the platforms.
    port
        The hub's port; 0 takes any that is free.
    """
    with _simulators(vehicles) as simulators:  # they start while the server's libraries load
        from fleetmux.host.server import listen

        with listen("127.0.0.1", port) as listener, TemporaryDirectory(prefix="fleetmux-") as data:
            run_until_stopped(_connect_and_serve(vehicles, data, listener, simulators))


async def _connect_and_serve(
    vehicles: int, data: str, listener: socket.socket, simulators: Pipe
) -> None:
    from fleetmux.cli import dispatcher
    from fleetmux.contracts.security import TokenKind
    from fleetmux.host.opening import open_hub

    history = min(timedelta(days=1), timedelta(seconds=HISTORY_FIXES * REPORT_SECONDS / vehicles))
    given = load_settings(data=data)
    # Never the owner's real database, whatever the environment says.
    settings = replace(given, database=None, protocols=None, services=None)
    # Unless asked for, no gazetteer: it would double the memory, and hold up the first polls.
    async with open_hub(replace(settings, geocoder=given.geocoder or "off")) as hub:
        owner = await hub.owner()
        platforms, scenery = await asyncio.to_thread(simulators.recv)
        await dispatcher.add_zones(owner, scenery)
        operators = await dispatcher.connect(owner, platforms)
        print(f"Simulating {vehicles} vehicles on {', '.join(platforms)}")
        print(f"API key: {await hub.owner_token(TokenKind.API_KEY)}")
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(dispatcher.plan_trips(owner, scenery))
            tasks.create_task(dispatcher.ask_for_history(owner, operators, hub.now() - history))
            await serve_hub(hub, listener)


@contextmanager
def _simulators(vehicles: int) -> Iterator[Pipe]:
    """In a process of their own, so that making up a day of history does not slow the hub."""
    processes = multiprocessing.get_context("spawn")
    ours, theirs = processes.Pipe()
    with ours, theirs:
        processes.Process(target=_simulate, args=(vehicles, theirs), daemon=True).start()
        theirs.close()
        yield ours


def _simulate(vehicles: int, hub: Pipe) -> None:
    """Send each platform's credentials and the scenery, and serve until the hub has gone."""
    from fleetmux.simulator import Fleet, Simulator
    from fleetmux.simulator.scenery import scenery_of

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    names = brisk_vendors()
    fleets = {
        name: Fleet.generated(share, first + 1, REPORT_SECONDS)
        for first, name in enumerate(names)
        if (share := len(range(first, vehicles, len(names))))
    }

    async def serve() -> None:
        async with Simulator(fleets) as simulator:
            with suppress(EOFError, OSError):
                platforms = {name: api.credentials for name, api in simulator.apis.items()}
                hub.send((platforms, scenery_of(fleets.values())))
                await asyncio.to_thread(hub.recv)

    run(serve())
