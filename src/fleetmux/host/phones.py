"""The route that phones report to. Its path holds their secret, so it is never logged."""

from typing import Annotated

import msgspec
from litestar import route
from litestar.params import PathParameter

from fleetmux.contracts.manager import PHONE_PATH
from fleetmux.contracts.router import PhoneReport, receive_report
from fleetmux.host.web import AnyRequest, bytes_of, hub_of


@route(
    PHONE_PATH + "{secret:str}",
    http_method=["GET", "POST"],
    status_code=200,
    include_in_schema=False,
)
async def phone_report(request: AnyRequest, secret: Annotated[str, PathParameter()]) -> str:
    """The reply is empty, since some apps take a body for a command."""
    sent = request.scope["query_string"], await bytes_of(request)
    report = PhoneReport(secret, *(part.decode(errors="replace") for part in sent))
    # As plain data, so that its limits are checked.
    await hub_of(request).context().call(receive_report, msgspec.to_builtins(report))
    return ""
