"""Authlib's own client, against the hub's server."""

from asyncio import to_thread

import pytest
import requests
from authlib.integrations.base_client import OAuthError
from authlib.integrations.requests_client import OAuth2Session
from joserfc import jwt
from joserfc.jwk import KeySet
from yarl import URL

from fleetmux.core.context import Role
from fleetmux.core.keys import Keys
from fleetmux.services.security.clients import (
    ClientKey,
    ServiceClient,
    create_client,
    delete_client,
)
from fleetmux.services.security.tokens import NewApiKey, create_api_key
from fleetmux.services.security.users import UpdateUser, profile, update_user
from tests.hubs import PASSWORD, another_tenant, refusal

BACK = "http://127.0.0.1:9/back"
VERIFIER = "v" * 48


class App:
    """A client's side of each flow. Its calls block, so they run in a thread."""

    def __init__(self, address, client_id, secret=None, **options):
        self.address = address
        options = {"redirect_uri": BACK, "code_challenge_method": "S256"} | options
        self.session = OAuth2Session(client_id, secret, **options)

    async def authorize(self, username, password=PASSWORD):
        url, self.state = self.session.create_authorization_url(
            f"{self.address}/oauth/authorize", code_verifier=VERIFIER
        )
        login = {"username": username, "password": password}
        return await to_thread(requests.post, url, login, allow_redirects=False)

    async def token(self, **grant):
        return await to_thread(self.session.fetch_token, f"{self.address}/oauth/token", **grant)

    async def redeem(self, answer, verifier=VERIFIER):
        back = answer.headers["Location"]
        return await self.token(
            authorization_response=back, state=self.state, code_verifier=verifier
        )

    async def refresh(self, token):
        url = f"{self.address}/oauth/token"
        return await to_thread(self.session.refresh_token, url, token["refresh_token"])

    async def status(self, token, path="/api/v1/positions", method="GET", **headers):
        headers["Authorization"] = f"Bearer {token['access_token']}"
        answer = await to_thread(requests.request, method, self.address + path, headers=headers)
        return answer.status_code

    async def claims(self, token):
        keys = (await to_thread(requests.get, f"{self.address}/.well-known/jwks.json")).json()
        assert "d" not in keys["keys"][0]
        return jwt.decode(token["access_token"], KeySet.import_key_set(keys)).claims


@pytest.fixture
async def user(tenant):
    return (await (await tenant.colleague(Role.MANAGER)).user.call(profile, None)).user


@pytest.fixture
async def app(tenant, address):
    client = ServiceClient("phone", "<Phone>", redirect_uris=[BACK], public=True)
    await tenant.user.call(create_client, client)
    app = App(address, "phone", scope="openid mobile_scope")
    with app.session:
        yield app


async def test_code_with_pkce_then_refresh_and_revoke(app, user, tenant, clock):
    first = await app.redeem(await app.authorize(user.email))
    claims = await app.claims(first)
    assert claims.pop("sid")
    assert claims == {
        **dict.fromkeys(["sub", "user_id"], str(user.id)),
        "principal_type": "User",
        "client_id": "phone",
        "account_id": str(user.account_id),
        "role": "Manager",
        "scope": "mobile_scope",
        "iss": "fleetmux",
        "aud": "fleetmux_api",
        "iat": clock().timestamp(),
        "exp": clock().timestamp() + 3600,
    }
    assert await app.status(first) == 200
    as_app = await tenant.hub.sign_in(first["access_token"])
    assert await refusal(as_app.call(create_api_key, NewApiKey("For ever"))) == "FORBIDDEN"
    clock.advance(minutes=61)
    assert await app.status(first) == 401

    demoted = UpdateUser(id=user.id, username="u", email="a@b", role=Role.USER, active=True)
    await tenant.user.call(update_user, demoted)
    second = await app.refresh(first)
    assert ((await app.claims(second))["role"], await app.status(second)) == ("User", 200)
    revoke = app.session.revoke_token, f"{app.address}/oauth/revoke", second["refresh_token"]
    assert (await to_thread(*revoke)).status_code == 200
    assert await app.status(second) == 401
    with pytest.raises(OAuthError, match="invalid_grant"):
        await app.refresh(second)


async def test_a_replayed_code_or_refresh_token_ends_its_sign_in(app, user):
    answer = await app.authorize(user.username)
    token = await app.redeem(answer)
    with pytest.raises(OAuthError, match="invalid_grant"):
        await app.redeem(answer)
    assert await app.status(token) == 401

    first = await app.redeem(await app.authorize(user.username))
    second = await app.refresh(await app.refresh(first))
    with pytest.raises(OAuthError, match="invalid_grant"):
        await app.refresh(first)
    assert await app.status(second) == 401


async def test_a_refresh_fails_when_late_or_for_a_locked_user_and_logout_ends_it(app, user, clock):
    late, locked = [await app.redeem(await app.authorize(user.username)) for _ in range(2)]
    clock.advance(days=13)
    locked = await app.refresh(locked)
    clock.advance(days=1)
    ended = await app.redeem(await app.authorize(user.username))
    assert await app.status(ended, "/oauth/logout", "POST") == 204
    for token in (late, ended, locked):
        for _ in range(5 * (token is locked)):
            await app.authorize(user.username, "wrong")
        with pytest.raises(OAuthError, match="invalid_grant"):
            await app.refresh(token)


async def test_authorization_requests_that_are_refused(app, user, address):
    wrong = await app.authorize(user.username, "wrong")
    assert (wrong.status_code, "Location" in wrong.headers) == (401, False)
    assert "Wrong name or password" in wrong.text
    assert "&lt;Phone&gt;" in wrong.text
    with pytest.raises(OAuthError, match="invalid_grant"):
        await app.redeem(await app.authorize(user.username), "w" * 48)

    elsewhere = await App(address, "phone", redirect_uri=BACK + "2").authorize(user.username)
    assert (elsewhere.status_code, "Location" in elsewhere.headers) == (400, False)
    for options, error in (
        ({"code_challenge_method": None}, "invalid_request"),
        ({"scope": "service_scope"}, "invalid_scope"),
    ):
        answer = await App(address, "phone", **options).authorize(user.username)
        assert URL(answer.headers["Location"]).query["error"] == error
    with pytest.raises(OAuthError, match="invalid_client"):
        await app.token(grant_type="client_credentials")


async def test_an_integrators_client_holds_its_grants_in_its_account(hub, tenant, user, address):
    theirs = await another_tenant(hub)
    grants = ["Positions/Read", "Transporters/Read"]
    client = ServiceClient("erp", "ERP", theirs.user.account_id, grants, [BACK])
    secret = (await tenant.user.call(create_client, client)).client_secret
    with pytest.raises(OAuthError, match="invalid_client"):
        await App(address, "erp", "wrong").token(grant_type="client_credentials")
    app = App(address, "erp", secret)
    with app.session:
        token = await app.token(grant_type="client_credentials")
    claims = await app.claims(token)
    assert (claims["principal_type"], claims["scope"]) == ("ServiceClient", "service_scope")
    caller = await hub.checks.caller(f"Bearer {token['access_token']}", str(user.account_id))
    assert (caller.account_id, caller.is_service) == (theirs.user.account_id, False)
    assert (await app.status(token), await app.status(token, "/api/v1/operators")) == (200, 403)
    denied = await app.authorize(user.username)
    assert URL(denied.headers["Location"]).query["error"] == "access_denied"
    await tenant.user.call(delete_client, ClientKey("erp"))
    assert await app.status(token) == 401


@pytest.mark.parametrize("engine", [None])
async def test_clients_that_cannot_be_registered(tenant):
    own = tenant.user.account_id
    for client, code in (
        (ServiceClient("router_client", "Router"), "CONFLICT"),
        (ServiceClient("a", "A", own, ["AccountsMaster/Read"]), "VALIDATION_ERROR"),
        (ServiceClient("a", "A", own, ["Users/Write"]), "VALIDATION_ERROR"),
        (ServiceClient("a", "A", None, ["Positions/Read"]), "VALIDATION_ERROR"),
        (ServiceClient("a", "A", redirect_uris=["javascript:alert(1)"]), "VALIDATION_ERROR"),
        (ServiceClient("a", "A", redirect_uris=["http://app.example.test"]), "VALIDATION_ERROR"),
    ):
        assert await refusal(tenant.user.call(create_client, client)) == code


@pytest.mark.parametrize("engine", [None])
async def test_a_services_token_holds_only_under_the_hubs_secret_and_for_a_while(hub, clock):
    claims = {"sub": "syncworker_client", "exp": int(clock().timestamp()) + 60}
    assert (await hub.checks.caller(f"Bearer {hub.keys.sign(claims)}")).id == "worker"
    foreign = Keys(lambda: ["another secret"]).sign(claims | {"exp": 2**32})
    clock.advance(minutes=2)
    for token in (foreign, hub.keys.sign(claims), "a.b.c", "é."):
        assert await refusal(hub.checks.caller(f"Bearer {token}")) == "UNAUTHORIZED"
