"""The routes of public links, for whoever holds one."""

from typing import Annotated, Any

from litestar import get
from litestar.params import PathParameter

from fleetmux.contracts.paperwork import PublicLinkGrantVm, resolve_link
from fleetmux.contracts.trips import public_trip
from fleetmux.core.context import Context
from fleetmux.core.limits import RecentCalls
from fleetmux.host.web import AnyRequest, address_of_client, hub_of

VISITS_PER_MINUTE = 60


def visitor(request: AnyRequest) -> Context:
    """The host's context, once an anonymous request is counted against its address."""
    ctx = hub_of(request).context()
    address = address_of_client(request)
    ctx.state(RecentCalls).count(address, "publicLinks", VISITS_PER_MINUTE, ctx.now())
    return ctx


@get("/public-links/{id:str}", include_in_schema=False)
async def public_link(
    request: AnyRequest, id: Annotated[str, PathParameter()]
) -> PublicLinkGrantVm:
    given: Any = {name: text for name, text in request.query_params.items() if text} | {"id": id}
    return await visitor(request).call(resolve_link, given)


@get("/public-trips", include_in_schema=False)
async def shared_trip(request: AnyRequest) -> dict[str, Any]:
    """The token is in the query, which is never logged."""
    given: Any = {"token": request.query_params.get("token")}
    return await visitor(request).call(public_trip, given)
