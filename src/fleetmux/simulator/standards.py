"""How the makers that serve an industry standard let a client in."""

from base64 import b64encode
from typing import ClassVar

from aiohttp import web

from fleetmux.simulator.fleet import Fleet
from fleetmux.simulator.sessions import Sessions
from fleetmux.simulator.vendor import Refusal, VendorApi, reply

TOKEN_SECONDS = 3600
USER = {"username": "fleet api", "password": "simulated-maker-password"}


class StandardApi(VendorApi):
    secrets: ClassVar = {"client_id": "fleet", "client_secret": "c2ltdWxhdGVkLWNsaWVudC1zZWNyZXQ"}
    sessions: Sessions[bool]

    sign_in = "client_credentials"
    """Or `password`, the other OAuth grant, or `basic`."""

    def __init__(self, fleet: Fleet) -> None:
        super().__init__(fleet)
        self.sessions = Sessions(fleet.time, TOKEN_SECONDS, sliding=False, capacity=100)

    @property
    def credentials(self) -> dict[str, str]:
        client = self.secrets | {"token_url": f"{self.url}/token"}
        ways = {"client_credentials": client, "password": client | USER, "basic": USER}
        return {"url": self.url} | ways[self.sign_in]

    async def token(self, request: web.Request) -> web.Response:
        form = await request.post()
        in_form = {name: form.get(name) for name in self.secrets} == self.secrets
        if not (in_form or request.headers.get("Authorization") == _basic(self.secrets)):
            raise oauth_error(401, "invalid_client")
        if form.get("grant_type") != self.sign_in:
            raise oauth_error(400, "unsupported_grant_type")
        if self.sign_in == "password" and {name: form.get(name) for name in USER} != USER:
            raise oauth_error(400, "invalid_grant")
        return reply({"access_token": self.sessions.open(True), "expires_in": TOKEN_SECONDS})

    def admit(self, request: web.Request) -> None:
        header = request.headers.get("Authorization", "")
        if self.sign_in == "basic":
            known = header == _basic(USER)
        else:
            known = header.startswith("Bearer ") and bool(self.sessions.get(header[7:]))
        if not known:
            raise oauth_error(401, "InvalidAccessToken")


def oauth_error(status: int, error: str) -> Refusal:
    return Refusal(reply({"error": error}, status))


def _basic(pair: dict[str, str]) -> str:
    return "Basic " + b64encode(":".join(pair.values()).encode()).decode()
