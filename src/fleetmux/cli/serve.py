import socket
from typing import TYPE_CHECKING

from fleetmux.cli.options import Port, Storage
from fleetmux.cli.running import run_until_stopped

if TYPE_CHECKING:
    from fleetmux.host.hub import Hub

DEFAULT_PORT = 8080


def serve(
    *, host: str = "127.0.0.1", port: Port = DEFAULT_PORT, storage: Storage | None = None
) -> None:
    """Run the hub. Until someone has signed in, it prints a link that does so.

    Parameters
    ----------
    host
        The address to listen on.
    port
        The port to listen on; 0 takes any that is free.
    """
    from fleetmux.host.server import listen

    async def open_and_serve(listener: socket.socket) -> None:
        async with (storage or Storage()).open() as hub:
            await serve_hub(hub, listener)

    with listen(host, port) as listener:
        run_until_stopped(open_and_serve(listener))


async def serve_hub(hub: "Hub", listener: socket.socket) -> None:
    from fleetmux.contracts import security
    from fleetmux.host.server import address_of, prepare_process, serving

    installation = await hub.context().call(security.install, None)
    async with serving(hub, listener):
        prepare_process()
        address = address_of(listener)
        print(f"fleetmux is running at {address}", flush=True)
        if not installation.signed_in:
            link = await hub.administrator_token(security.TokenKind.SIGN_IN_LINK)
            print(f"Sign in (this link works once): {address}/#sign-in={link}", flush=True)
        await hub.run_jobs()
