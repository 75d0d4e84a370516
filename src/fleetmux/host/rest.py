"""/api/v1: thin calls of operations."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing, suppress
from json import loads
from typing import Annotated
from uuid import UUID

from litestar import Router, get, post
from litestar.openapi.spec import Operation
from litestar.params import HeaderParameter, PathParameter, QueryParameter
from litestar.response import Stream
from msgspec import Struct, json

from fleetmux.contracts import telemetry
from fleetmux.contracts.telemetry import (
    PAGE_LIMIT,
    ChangePage,
    ChangesRequest,
    HistoryRequest,
    PageRequest,
    PositionPage,
)
from fleetmux.core.errors import HubError, Invalid
from fleetmux.host.following import follow
from fleetmux.host.rest_detection import detection_routes
from fleetmux.host.rest_files import file_routes
from fleetmux.host.web import (
    AnyRequest,
    Cursor,
    From,
    To,
    bytes_of,
    period_of,
    require_token,
    signed_in,
    with_body,
)
from fleetmux.services.manager.status import OperatorVm, operator_statuses
from fleetmux.services.router.push import Push, Pushed, PushedPosition, push_positions
from fleetmux.services.telemetry.paging import cursor_number
from fleetmux.services.telemetry.quarantine import QuarantinedRecordVm, list_quarantine
from fleetmux.services.telemetry.runs import RunsQuery

KEEP_ALIVE_SECONDS = 15
EVENTS_PER_READ = 5000
PUSH_LIMIT = 16 * 2**20


class OperatorPage(Struct, rename="camel"):
    items: list[OperatorVm]
    next_cursor: str | None = None


class QuarantinePage(Struct, rename="camel"):
    items: list[QuarantinedRecordVm]
    next_cursor: str | None


def _pushed_positions() -> type[Operation]:
    _, parts = json.schema_components([PushedPosition], ref_template="{name}")
    position = parts["PushedPosition"]
    position["properties"]["attributes"] = parts["PushedAttributes"]
    return with_body({"application/json": {"type": "array", "items": position}})


@get("/positions", summary="Latest positions")
async def positions(request: AnyRequest, cursor: Cursor = None) -> PositionPage:
    """The latest position of each transporter, up to 10,000 a page."""
    ctx = signed_in(request)
    return await ctx.call(telemetry.latest_positions, PageRequest(cursor))


@get("/transporters/{id:uuid}/positions", summary="History")
async def history(
    request: AnyRequest,
    id: Annotated[UUID, PathParameter(description="A position's `transporterId`.")],
    start: From = None,
    end: To = None,
    cursor: Cursor = None,
) -> PositionPage:
    """A transporter's fixes, oldest first, up to 10,000 a page.

    Times are ISO 8601 with an offset, such as `2026-03-01T08:00:00Z`.
    Both ends are included, and may be 31 days apart.
    """
    ctx = signed_in(request)
    return await ctx.call(
        telemetry.position_history, HistoryRequest(id, *period_of(ctx, start, end), cursor)
    )


@post("/positions", summary="Push positions", status_code=200, operation_class=_pushed_positions())
async def push(
    request: AnyRequest,
    time_zone: Annotated[
        str | None, QueryParameter(name="timeZone", description="For times that have no offset.")
    ] = None,
) -> Pushed:
    """Store up to 10,000 positions. `externalId` names the device, which is made on first sight.

    The answer comes once they are stored. A bad record is set aside, and fails no other.
    """
    ctx = signed_in(request)
    await ctx.require("Positions/Write")
    try:
        # Python's own parser takes NaN, which many senders write for a missing reading.
        given = loads(await bytes_of(request, PUSH_LIMIT))
    except (ValueError, RecursionError) as error:
        raise Invalid.field("body", f"is not JSON: {error}") from None
    if not isinstance(given, list):
        raise Invalid.field("body", "must be an array of positions")
    return await ctx.call(push_positions, Push(given, time_zone))


@get("/changes", summary="The change log")
async def changes(
    request: AnyRequest,
    cursor: Annotated[
        str | None, QueryParameter(description="Default: the oldest kept. `latest` is now.")
    ] = None,
    take: Annotated[int, QueryParameter(description="The most changes to give.")] = PAGE_LIMIT,
) -> ChangePage:
    """Each change once, in the order stored. Keep `nextCursor` even when `hasMore` is false."""
    return await signed_in(request).call(telemetry.changes, ChangesRequest(cursor, take))


@get("/quarantine", summary="Records set aside")
async def quarantine(
    request: AnyRequest,
    operator_id: Annotated[UUID | None, QueryParameter(name="operatorId")] = None,
    cursor: Cursor = None,
) -> QuarantinePage:
    """Records that could not become positions, the newest first, each with its reason."""
    asked = RunsQuery(operator_id, skip=cursor_number(cursor or "0", bits=31), take=500)
    page = await signed_in(request).call(list_quarantine, asked)
    more = (seen := asked.skip + len(page.items)) < page.total_count
    return QuarantinePage(page.items, str(seen) if more else None)


@get("/operators", summary="Connections")
async def operators(request: AnyRequest) -> OperatorPage:
    """Each provider connection, with its health, vehicles and lag."""
    ctx = signed_in(request)
    return OperatorPage(await ctx.call(operator_statuses, None))


@get("/stream", summary="Live changes", media_type="text/event-stream")
async def stream(
    request: AnyRequest,
    cursor: Annotated[str | None, QueryParameter(description="The last `id` received.")] = None,
    last_id: Annotated[str | None, HeaderParameter(name="Last-Event-ID")] = None,
) -> Stream:
    """Each change as a server-sent event, whose data is `{"type": "position", "data": {...}}`."""

    pages = follow(signed_in(request), last_id or cursor, EVENTS_PER_READ)

    async def events(page: ChangePage) -> AsyncIterator[bytes]:
        clock = asyncio.get_running_loop().time
        quiet_until = 0.0
        with suppress(HubError):  # the reader's next attempt is told why
            async with aclosing(pages):
                while not request.app.state.stopping():
                    if page.items or clock() > quiet_until:
                        yield _events(page)
                        quiet_until = clock() + KEEP_ALIVE_SECONDS
                    page = await anext(pages)

    headers = {"X-Accel-Buffering": "no"}
    return Stream(events(await anext(pages)), media_type="text/event-stream", headers=headers)


def _events(page: ChangePage) -> bytes:
    """The id comes last, so that a reader who resumes from it has had every event before it."""
    events = b"".join([b"data: %b\n\n" % json.encode(change) for change in page.items])
    return b"%bid: %b\n\n" % (events[:-1], page.next_cursor.encode())


api = Router(
    "/api/v1",
    route_handlers=[
        positions,
        push,
        history,
        *detection_routes,
        *file_routes,
        changes,
        stream,
        quarantine,
        operators,
    ],
    security=[{"bearer": []}],
    guards=[require_token],
    tags=["fleetmux"],
)
