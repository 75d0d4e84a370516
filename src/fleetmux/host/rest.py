"""/api/v1: thin calls of operations."""

import asyncio
from collections.abc import AsyncIterator
from datetime import timedelta
from typing import Annotated, Any
from uuid import UUID

from litestar import Router, get
from litestar.params import HeaderParameter, PathParameter, QueryParameter
from litestar.response import Stream
from msgspec import Struct, json

from fleetmux.contracts import telemetry
from fleetmux.contracts.telemetry import (
    HistoryRequest,
    PageRequest,
    PositionPage,
)
from fleetmux.core.errors import HubError
from fleetmux.host.web import AnyRequest, authenticate, hub_of, require_token, signed_in, time_of
from fleetmux.services.manager.status import OperatorVm, operator_statuses
from fleetmux.services.telemetry.changes import ChangesRequest, PositionChanges, position_changes

Cursor = Annotated[str | None, QueryParameter(description="The previous page's `nextCursor`.")]
KEEP_ALIVE_SECONDS = 15


class OperatorPage(Struct, rename="camel"):
    items: list[OperatorVm]
    next_cursor: str | None = None


@get("/positions", summary="Latest positions")
async def positions(request: AnyRequest, cursor: Cursor = None) -> PositionPage:
    """The latest position of each transporter, up to 10,000 a page."""
    ctx = signed_in(request)
    return await ctx.call(telemetry.latest_positions, PageRequest(cursor))


@get("/transporters/{id:uuid}/positions", summary="History")
async def history(
    request: AnyRequest,
    id: Annotated[UUID, PathParameter(description="A position's `transporterId`.")],
    start: Annotated[
        str | None, QueryParameter(name="from", description="Default: a day before `to`.")
    ] = None,
    end: Annotated[str | None, QueryParameter(name="to", description="Default: now.")] = None,
    cursor: Cursor = None,
) -> PositionPage:
    """A transporter's fixes, oldest first, up to 10,000 a page.

    Times are ISO 8601 with an offset, such as `2026-03-01T08:00:00Z`.
    Both ends are included, and may be 31 days apart.
    """
    ctx = signed_in(request)
    last = time_of("to", end) if end else ctx.now()
    first = time_of("from", start) if start else last - timedelta(days=1)
    return await ctx.call(telemetry.position_history, HistoryRequest(id, first, last, cursor))


@get("/operators", summary="Connections")
async def operators(request: AnyRequest) -> OperatorPage:
    """Each provider connection, with its health, vehicles and lag."""
    ctx = signed_in(request)
    return OperatorPage(await ctx.call(operator_statuses, None))


@get("/stream", summary="Live positions", media_type="text/event-stream")
async def stream(
    request: AnyRequest,
    cursor: Annotated[str | None, QueryParameter(description="The last `id` received.")] = None,
    last_id: Annotated[str | None, HeaderParameter(name="Last-Event-ID")] = None,
) -> Stream:
    """Each new fix as a server-sent event, whose data is `{"type": "position", "data": {...}}`."""

    async def changes(after: str | None) -> PositionChanges:
        # Signing in each time ends the stream of a token that has been revoked.
        return await (await authenticate(request)).call(position_changes, ChangesRequest(after))

    async def events(page: PositionChanges) -> AsyncIterator[bytes]:
        clock = asyncio.get_running_loop().time
        quiet_until = 0.0
        while not request.app.state.stopping():
            if page.items or clock() > quiet_until:
                yield _events(page)
                quiet_until = clock() + KEEP_ALIVE_SECONDS
            try:
                # A reader that leaves cancels this; the read must still return its connection.
                page = await asyncio.shield(changes(page.next_cursor))
            except HubError:
                return  # the reader's next attempt is told why

    headers = {"X-Accel-Buffering": "no"}
    first = await changes(last_id or cursor)
    return Stream(events(first), media_type="text/event-stream", headers=headers)


def _events(page: PositionChanges) -> bytes:
    """The id comes last, so that a reader who resumes from it has had every event before it."""
    head, tail = b'data: {"type":"position","data":', b"}\n\n"
    events = b"".join([head + json.encode(position) + tail for position in page.items])
    return b"%bid: %b\n\n" % (events[:-1], page.next_cursor.encode())


@get("/portal", include_in_schema=False)
async def portal_settings(request: AnyRequest) -> dict[str, Any]:
    style = hub_of(request).settings.street_tiles
    return {"mapStyleUrl": None if style.lower() == "off" else style}


api = Router(
    "/api/v1",
    route_handlers=[positions, history, operators, stream, portal_settings],
    security=[{"bearer": []}],
    guards=[require_token],
    tags=["fleetmux"],
)
