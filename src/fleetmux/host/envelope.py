"""What surrounds every HTTP request: its correlation id, and its line in the log."""

from time import perf_counter
from typing import Any

import structlog
from litestar.datastructures import Headers, MutableScopeHeaders
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from fleetmux.contracts.manager import PHONE_PATH
from fleetmux.core.correlation import HEADER, correlated, correlation_id

log = structlog.get_logger()


def with_correlation(app: ASGIApp) -> ASGIApp:
    async def handle(scope: Scope, receive: Receive, send: Send) -> None:
        # Not the query string, which can hold a sign-in's code, nor a phone's secret.
        path = PHONE_PATH if PHONE_PATH in scope["path"].lower() else scope["path"]
        line: dict[str, Any] = {"method": scope.get("method"), "path": ascii(path)[1:-1]}
        began = perf_counter()

        async def send_with_id(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableScopeHeaders.from_message(message)[HEADER] = correlation_id()
                milliseconds = round((perf_counter() - began) * 1000)
                log.debug("Request", **line, status=message["status"], ms=milliseconds)
            await send(message)

        with correlated(Headers.from_scope(scope).get(HEADER)):
            await app(scope, receive, send_with_id)

    return handle
