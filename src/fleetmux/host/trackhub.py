"""TrackHub's REST routes, which answer with bare arrays and ignore letter case."""

from typing import Annotated
from urllib.parse import parse_qsl, urlencode
from uuid import UUID

from litestar import Router, get
from litestar.params import QueryParameter
from litestar.types import ASGIApp, Receive, Scope, Send

from fleetmux.core.errors import Invalid
from fleetmux.host.web import AnyRequest, require_token, signed_in, time_of
from fleetmux.services.router import devices, reads
from fleetmux.services.router.devices import DeviceVm
from fleetmux.services.router.reads import GetPositionsRecordQuery, PositionSourceType, PositionVm

PATHS = {
    path.lower(): path for path in ("/api/DevicePositions", "/api/Devices", "/api/PositionRecord")
}
NAMES = {name.lower(): name for name in ("TransporterId", "From", "To", "Source")}


@get("/DevicePositions", summary="Latest positions")
async def device_positions(request: AnyRequest) -> list[PositionVm]:
    """The newest position of each transporter that the caller may see."""
    return await signed_in(request).call(reads.live_map, None)


@get("/Devices", summary="Devices")
async def assigned_devices(request: AnyRequest) -> list[DeviceVm]:
    """Each assigned device, as its provider describes it now."""
    return await signed_in(request).call(devices.assigned_devices, None)


@get("/PositionRecord", summary="History")
async def position_record(
    request: AnyRequest,
    transporter_id: Annotated[UUID, QueryParameter(name="TransporterId")],
    start: Annotated[str, QueryParameter(name="From", description="ISO 8601, with an offset.")],
    end: Annotated[str, QueryParameter(name="To", description="At most 31 days later.")],
    source: Annotated[str, QueryParameter(name="Source", description="Or `Stored`.")] = "Provider",
) -> list[PositionVm]:
    """A transporter's fixes, oldest first."""
    ctx = signed_in(request)
    if source.upper() not in list(PositionSourceType):
        raise Invalid.field("Source", "must be Provider or Stored")
    period = time_of("From", start), time_of("To", end)
    asked = GetPositionsRecordQuery(transporter_id, *period, PositionSourceType(source.upper()))
    return await ctx.call(reads.track, asked)


trackhub = Router(
    "/api",
    route_handlers=[device_positions, assigned_devices, position_record],
    security=[{"bearer": []}],
    guards=[require_token],
    tags=["TrackHub"],
)


def in_any_case(app: ASGIApp) -> ASGIApp:
    async def handle(scope: Scope, receive: Receive, send: Send) -> None:
        if path := PATHS.get(scope["path"].lower().rstrip("/")):
            given = parse_qsl(scope["query_string"].decode("latin-1"))
            query = urlencode([(NAMES.get(name.lower(), name), value) for name, value in given])
            scope["path"], scope["query_string"] = path, query.encode()
        await app(scope, receive, send)

    return handle
