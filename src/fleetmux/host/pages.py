"""The portal's pages and files, and the API reference."""

import asyncio
import gzip
from functools import cache
from mimetypes import guess_type
from pathlib import Path
from secrets import token_urlsafe

from litestar import Response, Router, get
from litestar.params import FromPath
from yarl import URL

from fleetmux.core.errors import NotFound
from fleetmux.host.web import AnyRequest, hub_of

STATIC = Path(__file__).parent / "static"
PAGES = [
    "/", "/replay", "/zones", "/trips", "/alerts", "/reports", "/connections", "/admin",
    "/profile", "/status", "/track",
]  # fmt: skip
"""All lie side by side, so that their relative links hold under any path."""
NO_EMBEDDING = "frame-ancestors 'none'; base-uri 'none'"


@get(PAGES)
async def portal(request: AnyRequest) -> Response[str]:
    nonce, style = token_urlsafe(), URL(hub_of(request).settings.street_tiles)
    tiles = style.origin() if style.absolute else ""
    policy = (
        f"connect-src 'self' {tiles}; img-src 'self' data: blob: {tiles};"
        f" style-src 'self' 'nonce-{nonce}'"
    )
    return _page("index.html", policy, nonce)


@get("/portal.json")
async def portal_settings(request: AnyRequest) -> dict[str, str | None]:
    """Anonymous, since a customer's tracking page has a map too."""
    style = hub_of(request).settings.street_tiles
    return {"mapStyleUrl": None if style.lower() == "off" else style}


@get("/docs")
async def docs() -> Response[str]:
    """Scalar writes its own styles into the page."""
    return _page("docs.html", "img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'")


def _page(name: str, policy: str, nonce: str = "") -> Response[str]:
    if not (STATIC / name).exists():
        raise NotFound("The portal is not built: reinstall fleetmux")
    policy = f"default-src 'self'; {policy}; object-src 'none'; form-action 'self'; {NO_EMBEDDING}"
    return Response(
        (STATIC / name).read_text("utf-8").replace("NONCE", nonce),
        media_type="text/html",
        headers={"Content-Security-Policy": policy, "Referrer-Policy": "strict-origin"},
    )


@get("/assets/{file_path:path}")
async def assets(request: AnyRequest, file_path: FromPath[str]) -> Response[bytes]:
    """Their names hold their hashes, so they never change."""
    path = await asyncio.to_thread(_asset, file_path.lstrip("/"))
    headers = {"Cache-Control": "max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if path.suffix != ".woff2" and "gzip" in request.headers.get("Accept-Encoding", ""):
        content = await asyncio.to_thread(_gzipped, path)
        headers["Content-Encoding"] = "gzip"
    else:
        content = await asyncio.to_thread(path.read_bytes)
    media_type = guess_type(path)[0] or "application/octet-stream"
    return Response(content, media_type=media_type, headers=headers)


def _asset(name: str) -> Path:
    for path in STATIC.glob("assets/*"):
        if path.name == name:
            return path
    raise NotFound("No such file")


@cache
def _gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


page_routes = Router(
    "/", route_handlers=[portal, portal_settings, docs, assets], include_in_schema=False
)
