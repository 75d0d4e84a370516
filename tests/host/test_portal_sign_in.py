"""The built-in OAuth client, called as the portal calls it."""

import aiohttp
import pytest
from authlib.oauth2.rfc7636 import create_s256_code_challenge
from yarl import URL

from fleetmux.contracts.security import TokenKind
from fleetmux.core.context import Role
from fleetmux.services.security.clients import ServiceClient, create_client
from fleetmux.services.security.tokens import NewApiKey, create_api_key
from fleetmux.services.security.users import profile
from tests.hubs import PASSWORD, refusal

CLIENT = {"client_id": "portal", "redirect_uri": "../"}
VERIFIER = "v" * 48
ASKED = CLIENT | {
    "response_type": "code",
    "state": "s",
    "code_challenge": create_s256_code_challenge(VERIFIER),
    "code_challenge_method": "S256",
}


class Portal:
    def __init__(self, http, member, username):
        self.http, self.member, self.username = http, member, username

    async def authorize(self, **changes):
        """The status, and where the browser is sent."""
        query = {name: value for name, value in (ASKED | changes).items() if value}
        login = {"username": self.username, "password": PASSWORD}
        options = {"params": query, "data": login, "allow_redirects": False}
        async with self.http.post("/oauth/authorize", **options) as response:
            return response.status, URL(response.headers.get("Location", ""))

    async def code(self):
        return (await self.authorize())[1].query["code"]

    async def redeem(self, code, verifier=VERIFIER):
        grant = {"grant_type": "authorization_code", "code": code, "code_verifier": verifier}
        async with self.http.post("/oauth/token", data=CLIENT | grant) as response:
            return await response.json()

    async def status(self, token):
        headers = {"Authorization": f"Bearer {token}"}
        async with self.http.get("/api/v1/positions", headers=headers) as response:
            return response.status


@pytest.fixture
async def portal(tenant, address):
    member = await tenant.colleague(Role.MANAGER)
    async with aiohttp.ClientSession(address) as http:
        yield Portal(http, member, (await member.user.call(profile, None)).user.username)


async def test_it_gets_a_session_of_14_days_that_can_make_keys(portal, hub, clock):
    status, back = await portal.authorize()
    assert (status, back.path, back.query["state"]) == (303, "../", "s")
    assert await portal.status(back.query["code"]) == 401
    answer = await portal.redeem(back.query["code"])
    token = answer.pop("access_token")
    assert answer == {"token_type": "Bearer", "expires_in": 14 * 86_400}
    assert await (await hub.sign_in(token)).call(create_api_key, NewApiKey("Mine"))
    clock.advance(days=13, hours=23)
    assert await portal.status(token) == 200
    clock.advance(hours=1, seconds=1)
    assert await portal.status(token) == 401


async def test_it_goes_back_only_to_the_hubs_own_root(portal, address):
    for other in ("/", "../../", "../x", "..//127.0.0.1:9", "http://127.0.0.1:9/", f"{address}/"):
        assert await portal.authorize(redirect_uri=other) == (400, URL()), other


async def test_it_needs_pkce(portal):
    for changes in (
        {"code_challenge": None, "code_challenge_method": None},
        {"code_challenge_method": "plain"},
    ):
        _, back = await portal.authorize(**changes)
        assert (back.query["error"], "code" in back.query) == ("invalid_request", False)
    for verifier, error in (("", "invalid_request"), ("w" * 48, "invalid_grant")):
        assert (await portal.redeem(await portal.code(), verifier))["error"] == error


async def test_a_replayed_code_ends_its_session_and_no_other_token(portal):
    code = await portal.code()
    token = (await portal.redeem(code))["access_token"]
    others = [
        (await portal.redeem(await portal.code()))["access_token"],
        await portal.member.token(TokenKind.SESSION),
        await portal.member.token(TokenKind.API_KEY),
    ]
    for unknown in ("~", "unknown", *others):
        assert (await portal.redeem(unknown))["error"] == "invalid_grant"
    assert await portal.status(token) == 200
    assert (await portal.redeem(code))["error"] == "invalid_grant"
    assert [await portal.status(each) for each in (token, *others)] == [401, 200, 200, 200]


async def test_its_id_cannot_be_registered(tenant):
    client = ServiceClient("portal", "Mine", redirect_uris=["http://127.0.0.1:9/"], public=True)
    assert await refusal(tenant.user.call(create_client, client)) == "CONFLICT"
