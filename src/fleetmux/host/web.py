"""What every route needs of its request."""

import re
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Annotated, Any, TypeVar

import msgspec
from litestar import Request
from litestar.connection import ASGIConnection
from litestar.openapi.spec import OpenAPIMediaType, Operation, RequestBody
from litestar.params import QueryParameter

from fleetmux.core.context import Context
from fleetmux.core.errors import Invalid, TooLarge
from fleetmux.host.checks import ACCOUNT_HEADER
from fleetmux.host.hub import Hub

T = TypeVar("T")
AnyRequest = Request[Any, Any, Any]
AnyConnection = ASGIConnection[Any, Any, Any, Any]

Cursor = Annotated[str | None, QueryParameter(description="The previous page's `nextCursor`.")]
From = Annotated[str | None, QueryParameter(name="from", description="Default: a day before `to`.")]
To = Annotated[str | None, QueryParameter(name="to", description="Default: now.")]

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


async def chunks_of(request: AnyRequest, limit: int) -> AsyncIterator[bytes]:
    size, too_large = 0, TooLarge(f"The body is over {limit >> 20:,} MiB")
    if (request.content_length or 0) > limit:
        raise too_large
    async for chunk in request.stream():
        if (size := size + len(chunk)) > limit:
            raise too_large
        yield chunk


async def bytes_of(request: AnyRequest, limit: int = BODY_LIMIT) -> bytes:
    return b"".join([chunk async for chunk in chunks_of(request, limit)])


async def body_of(request: AnyRequest, shape: type[T], limit: int = BODY_LIMIT) -> T:
    try:
        return msgspec.json.decode(await bytes_of(request, limit), type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Invalid.field("body", str(error)) from None


def with_body(schemas: dict[str, Any]) -> type[Operation]:
    """For OpenAPI: the body of a route that reads it itself, by media type."""

    @dataclass
    class Described(Operation):
        def __post_init__(self) -> None:
            bodies = {kind: OpenAPIMediaType(schema) for kind, schema in schemas.items()}
            self.request_body = RequestBody(bodies, required=True)

    return Described


def address_of_client(request: AnyRequest) -> str:
    return request.client.host if request.client else ""


def with_plus(time: str) -> str:
    """An offset's plus sign arrives as a space unless the client escaped it."""
    return re.sub(r"(:\d\d(?:\.\d+)?) (?=\d\d:?\d\d$)", r"\1+", time)


def time_of(name: str, text: str) -> datetime:
    with suppress(ValueError):
        time = datetime.fromisoformat(with_plus(text))
        if time.tzinfo and time.year in YEARS:
            return time
    raise Invalid.field(name, "must be a time with an offset, such as 2026-03-01T08:00:00Z")


def period_of(ctx: Context, start: str | None, end: str | None) -> tuple[datetime, datetime]:
    last = time_of("to", end) if end else ctx.now()
    return time_of("from", start) if start else last - timedelta(days=1), last
