import asyncio
import socket
import sys
from typing import TYPE_CHECKING

from fleetmux.cli.options import Port, Storage
from fleetmux.cli.running import run_until_stopped
from fleetmux.core.errors import ServiceUnavailable, StorageUnavailable

if TYPE_CHECKING:
    from fleetmux.host.hub import Hub

DEFAULT_PORT = 8080


def serve(
    *,
    host: str = "127.0.0.1",
    port: Port = DEFAULT_PORT,
    services: str | None = None,
    storage: Storage | None = None,
) -> None:
    """Run the hub. Until its Owner can sign in, it prints a link that does so.

    Parameters
    ----------
    host
        The address to listen on.
    port
        The port to listen on; 0 takes any that is free.
    services
        Run only these, as in router,worker (FLEETMUX_SERVICES). Default: all.
    """
    from fleetmux.host.opening import open_hub
    from fleetmux.host.server import listen

    async def open_and_serve(listener: socket.socket) -> None:
        settings = (storage or Storage()).settings(services=services)
        async with open_hub(settings, alone=True) as hub:
            await serve_hub(hub, listener)

    with listen(host, port) as listener:
        run_until_stopped(open_and_serve(listener))


async def serve_hub(hub: "Hub", listener: socket.socket) -> None:
    from fleetmux.contracts.security import TokenKind
    from fleetmux.host.server import address_of, prepare_process, serving

    async with serving(hub, listener):
        prepare_process(hub.settings)
        address = address_of(listener, hub.settings)
        print(f"fleetmux is running at {address}", flush=True)
        if "security" in hub.hosted and not await _owner_can_sign_in(hub):
            link = await hub.owner_token(TokenKind.SIGN_IN_LINK)
            print(f"Sign in (this link works once): {address}/#sign-in={link}", flush=True)
        await hub.run_jobs()


async def _owner_can_sign_in(hub: "Hub") -> bool:
    """The first run makes the Owner's account, for which Manager must be up."""
    from fleetmux.contracts import security

    said = None
    while True:
        try:
            return (await hub.context().call(security.install, None)).can_sign_in
        except (ServiceUnavailable, StorageUnavailable) as error:
            if said != str(error):
                print(said := str(error), "(waiting)", file=sys.stderr, flush=True)
            await asyncio.sleep(1)
