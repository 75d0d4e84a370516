"""The command that stands in for real platforms."""

import asyncio
import shlex
from collections.abc import Mapping
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter, validators

from fleetmux.cli.options import Port, spelling
from fleetmux.cli.running import run_until_stopped
from fleetmux.core.errors import Invalid, SetupError
from fleetmux.providers.base import DEFAULT_POLL_SECONDS
from fleetmux.providers.registry import provider_for

Vehicles = Annotated[int, Parameter(validator=validators.Number(gte=1, lte=100_000))]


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
        A CSV, XLSX, GPX or GeoJSON track to serve instead, shifted so that it ends now.
    live
        Play the replayed track from now.
    """
    from fleetmux.simulator import VENDORS, Fleet, Simulator, read_positions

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


def brisk_vendors() -> list[str]:
    """The simulated vendors that may be polled often enough to watch their vehicles move."""
    from fleetmux.simulator import VENDORS

    pace = {name: provider_for(name).declaration.min_poll_seconds for name in VENDORS}
    return [name for name, seconds in pace.items() if seconds <= DEFAULT_POLL_SECONDS]


def connect_line(provider: str, credentials: Mapping[str, str]) -> str:
    options = (spelling(name) + shlex.quote(value) for name, value in credentials.items())
    return " ".join(["fleetmux connect", provider, *options])
