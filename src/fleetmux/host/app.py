"""The HTTP application."""

from collections.abc import Callable
from importlib.metadata import version

from litestar import Litestar
from litestar.config.cors import CORSConfig
from litestar.datastructures import CacheControlHeader, State
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme, Server

from fleetmux.core.correlation import HEADER
from fleetmux.core.settings import listed
from fleetmux.host.documents import document_routes
from fleetmux.host.graphql_route import graphql
from fleetmux.host.hub import Hub
from fleetmux.host.monitoring import health, metrics, status_checks
from fleetmux.host.pages import page_routes
from fleetmux.host.phones import phone_report
from fleetmux.host.problems import problem_response
from fleetmux.host.public_links import public_link, shared_trip
from fleetmux.host.rest import api
from fleetmux.host.sign_in import sign_in_routes
from fleetmux.host.subscriptions import graphql_socket
from fleetmux.host.trackhub import trackhub


def create_app(hub: Hub, stopping: Callable[[], bool]) -> Litestar:
    """`stopping` tells event streams to end, which the server waits for."""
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
            status_checks,
            page_routes,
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
