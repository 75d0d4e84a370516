"""What every route needs of its request."""

import re
from contextlib import suppress
from datetime import datetime
from typing import Any, TypeVar

import msgspec
from litestar import Request
from litestar.connection import ASGIConnection

from fleetmux.core.context import Context
from fleetmux.core.errors import Invalid, TooLarge
from fleetmux.host.checks import ACCOUNT_HEADER
from fleetmux.host.hub import Hub

T = TypeVar("T")
AnyRequest = Request[Any, Any, Any]
AnyConnection = ASGIConnection[Any, Any, Any, Any]

BODY_LIMIT = 2**20
YEARS = range(1971, 9000)


def hub_of(request: AnyConnection) -> Hub:
    hub: Hub = request.app.state.hub
    return hub


async def authenticate(request: AnyConnection) -> Context:
    hub, header = hub_of(request), request.headers.get
    return hub.context(await hub.checks.caller(header("Authorization"), header(ACCOUNT_HEADER)))


async def require_token(request: AnyConnection, _: object) -> None:
    """A router's guard, so that the token is judged before the parameters are."""
    request.state.ctx = await authenticate(request)


def signed_in(request: AnyRequest) -> Context:
    ctx: Context = request.state.ctx
    return ctx


async def bytes_of(request: AnyRequest, limit: int = BODY_LIMIT) -> bytearray:
    body, too_large = bytearray(), TooLarge(f"The body is over {limit >> 20} MiB")
    if (request.content_length or 0) > limit:
        raise too_large
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_large
    return body


async def body_of(request: AnyRequest, shape: type[T], limit: int = BODY_LIMIT) -> T:
    try:
        return msgspec.json.decode(await bytes_of(request, limit), type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Invalid.field("body", str(error)) from None


def address_of_client(request: AnyRequest) -> str:
    return request.client.host if request.client else ""


def time_of(name: str, text: str) -> datetime:
    with suppress(ValueError):
        # An offset's plus sign arrives as a space unless the client escaped it.
        time = datetime.fromisoformat(re.sub(r" (?=\d\d:?\d\d$)", "+", text))
        if time.tzinfo and time.year in YEARS:
            return time
    raise Invalid.field(name, "must be a time with an offset, such as 2026-03-01T08:00:00Z")
