"""Uploading and downloading documents, whose bytes do not suit GraphQL."""

import re
from typing import Annotated, Any
from urllib.parse import quote
from uuid import UUID

from litestar import Response, Router, get, post
from litestar.params import PathParameter, QueryParameter

from fleetmux.contracts.paperwork import LARGEST_DOCUMENT, DocumentOwner, DocumentVm, store_document
from fleetmux.host.auditing import audit
from fleetmux.host.web import (
    AnyRequest,
    bytes_of,
    hub_of,
    require_token,
    signed_in,
    time_of,
    with_body,
)
from fleetmux.services.manager.documents import document_content

BYTES = "application/octet-stream"
ANY_FILE = with_body({BYTES: {"type": "string", "format": "binary"}})


@post("/", summary="Upload a document", operation_class=ANY_FILE)
async def upload(
    request: AnyRequest,
    owner_type: Annotated[DocumentOwner, QueryParameter(name="ownerType")],
    owner_id: Annotated[
        UUID, QueryParameter(name="ownerId", description="A transporter or driver.")
    ],
    category: Annotated[str, QueryParameter(description="Such as `Insurance`.")],
    file_name: Annotated[str, QueryParameter(name="fileName")],
    expires_at: Annotated[str | None, QueryParameter(name="expiresAt")] = None,
) -> DocumentVm:
    """The body is the file itself, of up to 25 MiB, under its own `Content-Type`."""
    ctx = signed_in(request)
    await ctx.require("Documents/Write")
    # Not yet a record, which the hub would take from a service unchecked.
    given: Any = {
        "ownerType": owner_type,
        "ownerId": owner_id,
        "category": category,
        "fileName": file_name,
        "expiresAt": time_of("expiresAt", expires_at) if expires_at else None,
        "contentType": request.headers.get("Content-Type") or BYTES,
        "content": await bytes_of(request, LARGEST_DOCUMENT),
    }
    stored = await ctx.system.call(store_document, given)
    await audit(hub_of(request).context(), store_document, ctx.caller, stored, stored)
    return stored


@get("/{id:uuid}", summary="Download a document", media_type=BYTES)
async def download(
    request: AnyRequest, id: Annotated[UUID, PathParameter(description="The document's `id`.")]
) -> Response[bytes]:
    """Always as an attachment of plain bytes, so that no browser runs it as a page of the hub."""
    file = await signed_in(request).call(document_content, id)
    plain = re.sub(r"[^A-Za-z0-9 ._-]", "_", file.file_name)
    names = f"filename=\"{plain}\"; filename*=UTF-8''{quote(file.file_name, safe='')}"
    headers = {"Content-Disposition": f"attachment; {names}", "Content-Security-Policy": "sandbox"}
    return Response(file.content, media_type=BYTES, headers=headers)


document_routes = Router(
    "/api/v1/documents",
    route_handlers=[upload, download],
    security=[{"bearer": []}],
    guards=[require_token],
    tags=["fleetmux"],
)
