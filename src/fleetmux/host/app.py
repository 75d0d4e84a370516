"""The HTTP application."""

from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

from litestar import Litestar, get
from litestar.config.cors import CORSConfig
from litestar.datastructures import CacheControlHeader, State
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme, Server
from litestar.response import File
from litestar.static_files import create_static_files_router
from yarl import URL

from fleetmux.core.correlation import HEADER
from fleetmux.core.errors import NotFound
from fleetmux.core.settings import listed
from fleetmux.host.documents import document_routes
from fleetmux.host.graphql_route import graphql
from fleetmux.host.hub import Hub
from fleetmux.host.monitoring import health, metrics
from fleetmux.host.phones import phone_report
from fleetmux.host.problems import problem_response
from fleetmux.host.public_links import public_link, shared_trip
from fleetmux.host.rest import api
from fleetmux.host.sign_in import sign_in_routes
from fleetmux.host.subscriptions import graphql_socket
from fleetmux.host.trackhub import trackhub
from fleetmux.host.web import AnyRequest, hub_of

STATIC = Path(__file__).parent / "static"


@get("/", include_in_schema=False)
async def portal(request: AnyRequest) -> File:
    return _page(request, "index.html")


@get("/docs", include_in_schema=False)
async def docs(request: AnyRequest) -> File:
    return _page(request, "docs.html")


def _page(request: AnyRequest, name: str) -> File:
    if not (STATIC / name).exists():
        raise NotFound("The portal is not built: reinstall fleetmux")
    style = URL(hub_of(request).settings.street_tiles)
    tiles = style.origin() if style.absolute else ""
    policy = (
        f"default-src 'self'; connect-src 'self' {tiles}; img-src 'self' data: blob: {tiles};"
        " style-src 'self' 'unsafe-inline'; worker-src 'self' blob:; frame-ancestors 'none';"
        " base-uri 'none'"
    )
    return File(
        STATIC / name,
        media_type="text/html",
        content_disposition_type="inline",
        headers={"Content-Security-Policy": policy},
    )


def create_app(hub: Hub, stopping: Callable[[], bool]) -> Litestar:
    """`stopping` tells event streams to end, which the server waits for."""
    assets = create_static_files_router(
        "/assets",
        [STATIC / "assets"],
        cache_control=CacheControlHeader(max_age=365 * 86_400, immutable=True),
    )
    origins = listed(hub.settings.cors_origins)
    return Litestar(
        [
            api,
            document_routes,
            public_link,
            shared_trip,
            phone_report,
            trackhub,
            sign_in_routes,
            graphql,
            graphql_socket,
            health,
            metrics,
            portal,
            docs,
            assets,
        ],
        state=State({"hub": hub, "stopping": stopping}),
        exception_handlers={Exception: problem_response},
        request_max_body_size=None,  # `bytes_of` has the limit, which depends on the caller
        cors_config=CORSConfig(
            origins, expose_headers=[HEADER, "Retry-After", "Content-Disposition"]
        )
        if origins
        else None,
        cache_control=CacheControlHeader(no_store=True),
        response_headers={"X-Content-Type-Options": "nosniff"},
        logging_config=None,
        openapi_config=OpenAPIConfig(
            "fleetmux",
            version("fleetmux"),
            description="Every fix from every GPS platform. `fleetmux token` prints an API key.",
            path="/api",
            servers=[Server(".")],
            render_plugins=[JsonRenderPlugin()],
            use_handler_docstrings=True,
            components=Components(
                security_schemes={"bearer": SecurityScheme("http", scheme="bearer")}
            ),
        ),
    )
