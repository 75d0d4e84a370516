"""Signing in to an industry standard's API, which each maker does in a way of its own."""

from base64 import b64encode
from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qsl

from msgspec import Struct

from fleetmux.providers.base import Provider
from fleetmux.providers.declaration import Field
from fleetmux.providers.errors import BadConfiguration, CredentialsRefused, SessionExpired
from fleetmux.providers.records import decode, number
from fleetmux.providers.sessions import Session
from fleetmux.providers.transport import Reply

SIGN_IN_FIELDS = (
    Field("username", "An API user: sent as Basic or, with a token_url, traded for a token"),
    Field("password", "That user's password", secret=True),
    Field("client_id", "An OAuth client's id"),
    Field("client_secret", "That client's secret", secret=True),
    Field("token", "A lasting bearer token, instead of those", secret=True),
    Field("token_url", "The maker's OAuth token address", address=True),
    Field("token_fields", "More fields for the token request, as in scope=api&audience=fleet"),
    Field("refresh_token", "For a maker that needs a user's consent", secret=True),
    Field("client_auth", "Where the client's secret goes", False, "header", ("header", "form")),
)


class Grant(Struct):
    access_token: str
    expires_in: float | str | None = None
    refresh_token: str | None = None


def basic(user: str, password: str) -> str:
    return b64encode(f"{user}:{password}".encode()).decode()


class Standard(Provider):
    """The fields that are given decide between Basic, a lasting token and an OAuth grant."""

    def prepare(self) -> None:
        given = self.credentials
        self.token_url = given.get("token_url")
        self._refresh_token = given.get("refresh_token")

    def require_token_url(self) -> None:
        given = self.credentials.keys()
        if not (self.token_url or "token" in given or given >= {"username", "password"}):
            raise BadConfiguration("client_id and client_secret need the maker's token_url")

    async def login(self) -> Session:
        given = self.credentials
        if self.token_url:
            return await self._grant(self.token_url)
        return Session(given.get("token") or basic(given["username"], given["password"]))

    async def get(
        self, url: str, accept: str, check: Callable[[Reply], None], **options: Any
    ) -> bytes:
        def check_session(reply: Reply) -> None:
            if reply.status == 401 and self.token_url:
                raise SessionExpired(f"{reply.provider} refused the token (HTTP 401)")
            check(reply)

        async def get(token: str) -> bytes:
            scheme = "Bearer" if self.token_url or "token" in self.credentials else "Basic"
            headers = {"Authorization": f"{scheme} {token}", "Accept": accept}
            return await self.transport.request(
                "GET", url, check_session, headers=headers, **options
            )

        return await self.sessions.run(get)

    async def post_form(self, url: str, form: dict[str, str], **options: Any) -> bytes:
        def check(reply: Reply) -> None:
            if reply.status in (400, 401, 403):  # OAuth refuses a password with 400
                answer = f"HTTP {reply.status}: {reply.text}".removesuffix(": ")
                raise CredentialsRefused(f"{reply.provider} refused the credentials ({answer})")
            if reply.status in (404, 405):
                raise BadConfiguration(
                    f"No sign-in API at this url (HTTP {reply.status}): see token_url"
                )
            self.check(reply)

        return await self.transport.request("POST", url, check, data=form, **options)

    async def _grant(self, url: str) -> Session:
        given, headers = self.credentials, {}
        form = {"grant_type": "client_credentials"}
        if self._refresh_token:
            form = {"grant_type": "refresh_token", "refresh_token": self._refresh_token}
        elif "password" in given:
            user = {"username": given.get("username", ""), "password": given["password"]}
            form = {"grant_type": "password", **user}
        client = {name: given[name] for name in ("client_id", "client_secret") if name in given}
        if len(client) == 2 and given["client_auth"] == "header":
            self.transport.conceal(encoded := basic(*client.values()))
            headers["Authorization"] = f"Basic {encoded}"
        else:
            form.update(client.items())
        form |= parse_qsl(given.get("token_fields", ""))
        grant = decode(await self.post_form(url, form, headers=headers), Grant)
        if self._refresh_token and grant.refresh_token:
            self._refresh_token = grant.refresh_token
            self.transport.conceal(grant.refresh_token)
        return Session.lasting(grant.access_token, self.now(), number(grant.expires_in))
