"""The routes that need no token because they give one: sessions, and OAuth 2.0."""

from html import escape
from pathlib import Path
from secrets import token_urlsafe
from string import Template
from typing import Any
from urllib.parse import parse_qsl

from litestar import Response, Router, get, post
from msgspec import Struct

from fleetmux.contracts import security
from fleetmux.contracts.security import Bearer, Login, OAuthEndpoint, OAuthReply, OAuthRequest
from fleetmux.core.errors import TooManyRequests, Unauthorized
from fleetmux.host.pages import NO_EMBEDDING
from fleetmux.host.web import (
    AnyRequest,
    address_of_client,
    authenticate,
    body_of,
    bytes_of,
    hub_of,
)

FORM = Template((Path(__file__).parent / "authorize.html").read_text())


class Proof(Struct):
    """A one-time link's token, or a name and password."""

    token: str | None = None
    username: str = ""
    password: str = ""


@post("/api/v1/sign-in", status_code=200)
async def sign_in(request: AnyRequest) -> Bearer:
    proof, ctx = await body_of(request, Proof), hub_of(request).context()
    if proof.token is not None:
        return await ctx.call(security.redeem_sign_in_link, Bearer(proof.token))
    login = Login(proof.username, proof.password, address_of_client(request))
    return await ctx.call(security.sign_in, login)


@post(["/api/v1/sign-out", "/oauth/logout"], status_code=204)
async def sign_out(request: AnyRequest) -> None:
    ctx = await authenticate(request)
    await ctx.system.call(security.end_session, Bearer(ctx.caller.token or ""))


@get("/oauth/authorize")
async def show_form(request: AnyRequest) -> Response[Any]:
    return await _authorize(request)


@post("/oauth/authorize")
async def submit_form(request: AnyRequest) -> Response[Any]:
    form = await _form(request)
    login = Login(form.get("username", ""), form.get("password", ""), address_of_client(request))
    try:
        return await _authorize(request, login)
    except (Unauthorized, TooManyRequests) as error:
        return await _authorize(request, None, str(error), error.status, login.username)


@post("/oauth/token")
async def token(request: AnyRequest) -> Response[Any]:
    return _response(await _ask(request, OAuthEndpoint.TOKEN, await _form(request)))


@post("/oauth/revoke")
async def revoke(request: AnyRequest) -> Response[Any]:
    return _response(await _ask(request, OAuthEndpoint.REVOKE, await _form(request)))


@get("/.well-known/jwks.json")
async def public_keys(request: AnyRequest) -> dict[str, Any]:
    return dict(hub_of(request).keys.signing_keys().as_dict(private=False))


async def _authorize(
    request: AnyRequest,
    login: Login | None = None,
    problem: str = "",
    status: int = 200,
    username: str = "",
) -> Response[Any]:
    reply = await _ask(request, OAuthEndpoint.AUTHORIZE, dict(request.query_params), login)
    if reply.status != 200:
        return _response(reply)
    app, nonce = reply.body["client"], token_urlsafe()
    page = FORM.substitute(
        notice=app and f"<b>{escape(app)}</b> will act with your rights.",
        problem=escape(problem),
        username=escape(username),
        nonce=nonce,
    )
    policy = f"default-src 'none'; style-src 'nonce-{nonce}'; img-src data:; {NO_EMBEDDING}"
    headers = {"Content-Security-Policy": policy}
    return Response(page, status_code=status, media_type="text/html", headers=headers)


async def _ask(
    request: AnyRequest, endpoint: OAuthEndpoint, given: dict[str, str], login: Login | None = None
) -> OAuthReply:
    asked = OAuthRequest(endpoint, given, request.headers.get("Authorization"), login)
    return await hub_of(request).context().call(security.oauth, asked)


async def _form(request: AnyRequest) -> dict[str, str]:
    return dict(parse_qsl((await bytes_of(request)).decode(errors="replace")))


def _response(reply: OAuthReply) -> Response[Any]:
    return Response(reply.body, status_code=reply.status, headers=reply.headers)


sign_in_routes = Router(
    "/",
    route_handlers=[sign_in, sign_out, show_form, submit_form, token, revoke, public_keys],
    include_in_schema=False,
)
