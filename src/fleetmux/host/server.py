"""Serving a hub until it is told to stop."""

import asyncio
import gc
import logging
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext

import structlog
import uvicorn
from yarl import URL

from fleetmux.core.errors import SetupError
from fleetmux.core.settings import Settings
from fleetmux.host.app import create_app
from fleetmux.host.bridge import schema
from fleetmux.host.envelope import with_correlation
from fleetmux.host.hub import Hub
from fleetmux.host.trackhub import in_any_case
from fleetmux.host.web import BODY_LIMIT

DRAIN_SECONDS = 5
KEEP_ALIVE_SECONDS = 75
"""Longer than clients keep an idle connection, or one might close under a mutation."""


def listen(host: str, port: int) -> socket.socket:
    """Take the port before anything else is done, so that a clash is the only thing said."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        raise SetupError.cannot_listen(host, port, error) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)  # its connections inherit it
    return listener


def address_of(listener: socket.socket, settings: Settings) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return str(
        URL.build(scheme="https" if settings.tls_certificate else "http", host=host, port=port)
    )


@asynccontextmanager
async def serving(hub: Hub, listener: socket.socket) -> AsyncIterator[None]:
    """Answer HTTP for as long as the block runs, then let open requests finish."""
    schema()
    app = create_app(hub, lambda: server.should_exit)
    config = uvicorn.Config(
        with_correlation(in_any_case(app)),
        interface="asgi3",
        ws="websockets-sansio",
        ws_max_size=BODY_LIMIT,
        ssl_certfile=hub.settings.tls_certificate,
        ssl_keyfile=hub.settings.tls_key,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=DRAIN_SECONDS,
    )
    try:
        config.load()
    except OSError:
        raise SetupError(
            "FLEETMUX_TLS_CERTIFICATE and FLEETMUX_TLS_KEY must be a readable PEM pair"
        ) from None
    server = _Server(config)
    task = asyncio.create_task(server.serve([listener]))
    try:
        yield
    finally:
        server.should_exit = True
        await task


class _Server(uvicorn.Server):
    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """Signals are the command's to handle."""
        return nullcontext()


def prepare_process(settings: Settings) -> None:
    """Settings for a process that does nothing but serve."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    # Rich tracebacks would print local variables, which hold secrets.
    plain = structlog.dev.ConsoleRenderer(
        colors=sys.stderr.isatty(), exception_formatter=structlog.dev.plain_traceback
    )
    structlog.configure(
        processors=[
            structlog.contextvars.merge_contextvars,
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper(fmt="iso"),
            plain,
        ],
        wrapper_class=structlog.make_filtering_bound_logger(settings.log_level),
        logger_factory=structlog.PrintLoggerFactory(sys.stderr),
    )
    # A batch is tens of thousands of short-lived objects, with no cycles for a collection to find.
    gc.freeze()
    gc.set_threshold(100_000, 10, 10)
    # SQLite's thread needs the GIL between statements, and by default waits 5 ms for it.
    sys.setswitchinterval(0.0005)
