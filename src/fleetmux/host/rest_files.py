"""/api/v1: reports out, and files in."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing, suppress
from pathlib import Path, PurePath
from tempfile import NamedTemporaryFile
from typing import Annotated, Any, TypeVar

from litestar import get, post
from litestar.openapi.spec import Operation, Parameter
from litestar.params import PathParameter
from litestar.response import Stream
from msgspec import inspect

from fleetmux.core.errors import Forbidden, Invalid, ServiceUnavailable
from fleetmux.core.records import validated
from fleetmux.host.documents import ANY_FILE
from fleetmux.host.importing import (
    LARGEST_WHOLE,
    Imported,
    ImportKind,
    ImportOptions,
    finish_detection,
    import_file,
)
from fleetmux.host.web import AnyRequest, chunks_of, signed_in, with_plus
from fleetmux.host.wire import unwrapped
from fleetmux.services.reporting.datasets import ReportVm, catalog
from fleetmux.services.reporting.exports import MEDIA_TYPES, open_export
from fleetmux.services.reporting.requests import ReportQuery
from fleetmux.tracks.tables import plain

T = TypeVar("T")
LARGEST_FILE = 2**30


class Download(ReportQuery, kw_only=True):
    format: str = "csv"


class Upload(ImportOptions, kw_only=True):
    file_name: str = ""


def taking(shape: type, base: type[Operation] = Operation) -> type[Operation]:
    """The route reads its query as a record, so this describes that for OpenAPI."""

    class Described(base):  # type: ignore[valid-type,misc]
        def __init__(self, **given: Any) -> None:
            super().__init__(**given)
            known: list[Any] = list(given.get("parameters") or ())
            fields: Any = (each for each in _fields(shape).values() if each.name != "code")
            self.parameters = known + [
                Parameter(it.encode_name, "query", _schema(it.type)) for it in fields
            ]

    return Described


@get("/reports", summary="The catalog of reports")
async def reports(request: AnyRequest) -> dict[str, list[ReportVm]]:
    return {"items": await signed_in(request).call(catalog, None)}


@get(
    "/reports/{code:str}",
    summary="Download a report",
    operation_class=taking(Download),
    media_type="text/csv",
)
async def download(request: AnyRequest, code: Annotated[str, PathParameter()]) -> Stream:
    """By default as CSV, and of today. If it fails on the way, the connection is broken off."""
    asked = _from_query(request, Download, code=code)
    asked.start, asked.end = (time and with_plus(time) for time in (asked.start, asked.end))
    export = await open_export(signed_in(request), asked, asked.format)
    first = await anext(chunks := export.chunks())

    async def body() -> AsyncIterator[bytes]:
        async with aclosing(chunks):
            yield first
            async for chunk in chunks:
                yield chunk

    headers = {
        "Content-Disposition": f'attachment; filename="{export.file_name}"',
        "X-Accel-Buffering": "no",
    }
    return Stream(body(), media_type=MEDIA_TYPES[export.format], headers=headers)


@post(
    "/imports",
    summary="Import a file",
    status_code=200,
    operation_class=taking(Upload, ANY_FILE),
)
async def upload(request: AnyRequest) -> Imported:
    """The body is the file: positions, zones or planned trips. Bad rows are listed."""
    ctx, options = signed_in(request), _from_query(request, Upload)
    try:
        await ctx.require("Positions/Write")
        limit = LARGEST_FILE
    except Forbidden:  # then it can only be zones or trips, whose operations judge the caller
        limit = LARGEST_WHOLE
    with NamedTemporaryFile(prefix="fleetmux-") as file:
        async for chunk in chunks_of(request, limit):
            await asyncio.to_thread(file.write, chunk)
        file.flush()
        outcome = await import_file(ctx, Path(file.name), PurePath(options.file_name).stem, options)
    if outcome.kind is ImportKind.POSITIONS and outcome.stored:
        with suppress(ServiceUnavailable):  # a detector that is down catches up by itself
            await finish_detection(ctx)
    return outcome


def _from_query(request: AnyRequest, shape: type[T], **more: str) -> T:
    """A list is a repeated parameter, or has commas. A misspelt filter must not pass unseen."""
    fields, given = _fields(shape), dict[str, Any]()
    for name, text in request.query_params.multi_items():
        if name not in fields:
            raise Invalid.field(ascii(name)[1:-1], f"is none of {', '.join(fields)}")
        kind = unwrapped(fields[name].type)[0]
        if isinstance(kind, inspect.ListType):
            given.setdefault(name, []).extend(
                [text] if "=" in text else filter(None, text.split(","))
            )
        elif isinstance(kind, inspect.EnumType):
            given[name] = {plain(each.value): each.value for each in kind.cls}.get(
                plain(text), text
            )
        elif text:
            given[name] = text
    return validated(given | more, shape, strict=False)


def _fields(shape: type) -> dict[str, inspect.Field]:
    described = inspect.type_info(shape)
    assert isinstance(described, inspect.StructType)
    return {each.encode_name: each for each in described.fields}


def _schema(shape: inspect.Type) -> Any:
    match unwrapped(shape)[0]:
        case inspect.ListType(item_type=item):
            return {"type": "array", "items": _schema(item)}
        case inspect.EnumType(cls=choices):
            return {"type": "string", "enum": [each.value for each in choices]}
        case inspect.BoolType():
            return {"type": "boolean"}
        case inspect.IntType() | inspect.FloatType():
            return {"type": "number"}
    return {"type": "string"}


file_routes = reports, download, upload
