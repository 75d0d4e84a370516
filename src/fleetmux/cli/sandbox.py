"""Commands that stand in for real platforms."""

import asyncio
import shlex
import socket
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter, validators
from msgspec.structs import replace

from fleetmux.cli.options import Port, spelling
from fleetmux.cli.running import run_until_stopped
from fleetmux.cli.serve import DEFAULT_PORT, serve_hub
from fleetmux.core.errors import Invalid, SetupError
from fleetmux.core.settings import load_settings

if TYPE_CHECKING:
    from fleetmux.simulator import Simulator

Vehicles = Annotated[int, Parameter(validator=validators.Number(gte=1, lte=100_000))]

DEMO_REPORT_SECONDS = 5
DEMO_POLL_SECONDS = 2
DEMO_HISTORY_FIXES = 700_000
"""A large fleet gets less than a day of history, so that its backfill ends within a minute."""


def simulate(
    *providers: str,
    port: Port = 8090,
    vehicles: Vehicles = 10,
    seed: int = 1,
    interval: Annotated[int, Parameter(validator=validators.Number(gte=1, lte=86_400))] = 10,
    replay: Path | None = None,
    live: bool = False,
) -> None:
    """Serve the vendors' APIs on loopback, and print the `connect` line for each.

    Parameters
    ----------
    providers
        Which to simulate. Default: all.
    port
        The port for all of them; 0 takes any that is free.
    vehicles
        How many vehicles each provider has.
    seed
        The same seed gives the same fleet.
    interval
        Seconds between a vehicle's fixes.
    replay
        A GPX or CSV track to serve instead, shifted so that it ends now.
    live
        Play the replayed track from now.
    """
    from fleetmux.simulator import VENDORS, Fleet, Simulator
    from fleetmux.tracks.reading import read_positions

    if live and not replay:
        raise Invalid("--live needs --replay")
    names = dict.fromkeys(name.lower() for name in providers or VENDORS)
    try:
        track = read_positions(replay) if replay else None
        simulator = Simulator(
            {
                name: Fleet.generated(vehicles, seed + number, interval)
                if track is None
                else Fleet.replayed(track, live)
                for number, name in enumerate(names)
            },
            port,
        )
    except ValueError as error:
        raise Invalid(str(error)) from None

    async def serve_vendors() -> None:
        async with AsyncExitStack() as stack:
            try:
                await stack.enter_async_context(simulator)
            except OSError as error:
                raise SetupError.cannot_listen("127.0.0.1", port, error) from None
            for name in names:
                print(connect_line(name, simulator[name].credentials), flush=True)
            await asyncio.Event().wait()

    run_until_stopped(serve_vendors())


def connect_line(provider: str, credentials: Mapping[str, str]) -> str:
    options = (spelling(name) + shlex.quote(value) for name, value in credentials.items())
    return " ".join(["fleetmux connect", provider, *options])


def demo(*, vehicles: Vehicles = 36, port: Port = DEFAULT_PORT) -> None:
    """Run the hub against simulated platforms, in a folder that is thrown away afterwards.

    Parameters
    ----------
    vehicles
        How many vehicles, over all the platforms.
    port
        The hub's port; 0 takes any that is free.
    """
    from fleetmux.contracts.security import TokenKind
    from fleetmux.host.opening import open_hub
    from fleetmux.host.server import listen
    from fleetmux.services.manager.credentials import Connection, connect_operator
    from fleetmux.simulator import VENDORS, Fleet, Simulator

    shares = {name: len(range(first, vehicles, len(VENDORS))) for first, name in enumerate(VENDORS)}
    simulator = Simulator(
        {
            name: Fleet.generated(share, seed, DEMO_REPORT_SECONDS)
            for seed, (name, share) in enumerate(shares.items(), 1)
            if share
        }
    )
    seconds = DEMO_HISTORY_FIXES * DEMO_REPORT_SECONDS / vehicles
    history = min(timedelta(days=1), timedelta(seconds=seconds))

    async def connect_and_serve(folder: str, listener: socket.socket) -> None:
        # Never the owner's real database, whatever the environment says.
        settings = replace(load_settings(data=folder), database=None, protocols=None, services=None)
        async with _in_own_thread(simulator), open_hub(settings) as hub:
            owner, since = await hub.owner(), hub.now() - history
            for name, api in simulator.apis.items():
                wanted = Connection(name, api.credentials, None, DEMO_POLL_SECONDS, since)
                await owner.call(connect_operator, wanted)
            print(f"Simulating {vehicles} vehicles on {', '.join(simulator.apis)}")
            print(f"API key: {await hub.owner_token(TokenKind.API_KEY)}")
            await serve_hub(hub, listener)

    with listen("127.0.0.1", port) as listener, TemporaryDirectory(prefix="fleetmux-") as folder:
        run_until_stopped(connect_and_serve(folder, listener))


@asynccontextmanager
async def _in_own_thread(simulator: "Simulator") -> AsyncIterator[None]:
    """So that making up a day of history does not stall the hub's event loop."""
    loop = asyncio.new_event_loop()
    thread = Thread(target=loop.run_forever, daemon=True)
    thread.start()
    try:
        await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(simulator.__aenter__(), loop))
        yield
    finally:
        await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(simulator.__aexit__(), loop))
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
