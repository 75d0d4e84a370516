"""What every route needs of its request."""

from typing import Any, TypeVar

import msgspec
from litestar import Request

from fleetmux.core.context import Context
from fleetmux.core.errors import Invalid
from fleetmux.host.hub import Hub

T = TypeVar("T")
AnyRequest = Request[Any, Any, Any]


def hub_of(request: AnyRequest) -> Hub:
    hub: Hub = request.app.state.hub
    return hub


async def signed_in(request: AnyRequest) -> Context:
    hub = hub_of(request)
    return hub.context(await hub.checks.caller(request.headers.get("Authorization")))


async def body_of(request: AnyRequest, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(await request.body(), type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Invalid.field("body", str(error)) from None
