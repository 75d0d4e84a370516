"""The OAuth 2.0 server. Authlib judges each request; this tells it what we store and issue.

Authlib is synchronous, so it runs on the synchronous face of one database transaction.
"""

import hmac
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, ClassVar
from uuid import UUID, uuid4

from authlib.oauth2 import OAuth2Error
from authlib.oauth2.rfc6749 import AuthorizationServer, ClientMixin, InvalidScopeError, grants
from authlib.oauth2.rfc6749.requests import BasicOAuth2Payload, OAuth2Request
from authlib.oauth2.rfc7009 import RevocationEndpoint
from authlib.oauth2.rfc7636 import CodeChallenge
from sqlalchemy import ColumnElement, Connection, Row, delete, insert, select, update

from fleetmux.contracts import security
from fleetmux.contracts.calls import SERVICES_BY_CLIENT
from fleetmux.contracts.security import PORTAL, OAuthEndpoint, OAuthReply, OAuthRequest, TokenKind
from fleetmux.core.context import Context
from fleetmux.core.database import storable
from fleetmux.core.errors import Unauthorized
from fleetmux.core.operation import implements
from fleetmux.services.security.passwords import logged_in, may_sign_in
from fleetmux.services.security.tables import clients, tokens, users
from fleetmux.services.security.tokens import LIFETIMES, digest, new_secret, row_of_bearer

CODE, REFRESH, CLIENT = "CODE", "REFRESH", "CLIENT"
"""The kinds of row that OAuth keeps among the tokens."""
CODE_LIFETIME = timedelta(minutes=5)
ACCESS_LIFETIME = timedelta(hours=1)
REFRESH_LIFETIME = timedelta(days=14)
USER_SCOPES, SERVICE_SCOPE = ("web_scope", "mobile_scope"), "service_scope"
OPENID_SCOPES = {"openid", "offline_access"}
"""Many clients always ask for these. They are passed over."""
PORTAL_ADDRESS = "../"
"""As seen from /oauth/authorize, so that it is right behind any proxy."""
AUTH_METHODS = ["client_secret_basic", "client_secret_post", "none"]


@implements(security.oauth)
async def oauth(ctx: Context, asked: OAuthRequest) -> OAuthReply:
    user = await logged_in(ctx, asked.login) if asked.login else None
    async with ctx.db.write() as db:
        return await db.run_sync(lambda sync: Server(ctx, sync).answer(asked, user))


class Request(OAuth2Request[Any, Any]):
    def __init__(self, asked: OAuthRequest) -> None:
        # TLS may end at a proxy, so Authlib is not to judge the address.
        super().__init__(
            "POST", "https://hub", headers={"Authorization": asked.authorization or ""}
        )
        parameters = dict(asked.parameters)
        if scopes := set(parameters.pop("scope", "").split()) - OPENID_SCOPES:
            parameters["scope"] = " ".join(sorted(scopes))
        self.payload = BasicOAuth2Payload(parameters)

    @property
    def form(self) -> Mapping[str, str]:
        return self.payload.data


@dataclass
class Client(ClientMixin):
    id: str
    name: str
    account_id: UUID | None
    secret_digests: list[str]
    redirect_uris: list[str]
    acts_as_itself: bool

    @property
    def row_id(self) -> str | None:
        """The portal is built in, and has no row."""
        return None if self.id == PORTAL else self.id

    def get_client_id(self) -> str:
        return self.id

    def get_default_redirect_uri(self) -> None:
        """A request must name one."""

    def check_redirect_uri(self, redirect_uri: str) -> bool:
        return redirect_uri in self.redirect_uris

    def check_client_secret(self, client_secret: str) -> bool:
        return any(hmac.compare_digest(digest(client_secret), own) for own in self.secret_digests)

    def check_endpoint_auth_method(self, method: str, endpoint: str) -> bool:
        return (method != "none") == bool(self.secret_digests)

    def check_response_type(self, response_type: str) -> bool:
        return response_type == "code"

    def check_grant_type(self, grant_type: str) -> bool:
        return self.acts_as_itself if grant_type == "client_credentials" else True


@dataclass
class SignIn:
    """A row of the tokens, as Authlib's code or token."""

    row: Row[Any]
    code_challenge: str | None
    code_challenge_method = "S256"

    def get_redirect_uri(self) -> str:
        return str(self.row.redirect_uri)

    def get_scope(self) -> str:
        return str(self.row.scope)

    def check_client(self, client: Client) -> bool:
        return bool(self.row.client_id == client.row_id)


class Server(AuthorizationServer[Any, Any, OAuthReply]):
    def __init__(self, ctx: Context, db: Connection) -> None:
        super().__init__()
        self.ctx, self.db = ctx, db
        self.register_grant(CodeGrant, [RequiredChallenge()])
        self.register_grant(RefreshGrant)
        self.register_grant(ClientGrant)
        self.register_endpoint(Revocation)  # type: ignore[arg-type]
        self.register_token_generator("default", self._issue)

    def answer(self, asked: OAuthRequest, user: Row[Any] | None) -> OAuthReply:
        request = Request(asked)
        if asked.endpoint is OAuthEndpoint.TOKEN:
            return self.create_token_response(request)
        if asked.endpoint is OAuthEndpoint.REVOKE:
            return self.create_endpoint_response(Revocation.ENDPOINT_NAME, request)
        try:
            grant = self.get_consent_grant(request, user)
        except OAuth2Error as error:
            return self.handle_error_response(request, error)
        if user is None:
            return OAuthReply(200, {"client": grant.request.client.name})
        # A client that is bound to an account is denied every other account's users.
        is_its_user = grant.request.client.account_id in (None, user.account_id)
        return self.create_authorization_response(request, user if is_its_user else None, grant)

    # Clients are the Owner's choice, so an error may go back to one before anyone signs in.
    defer_anonymous_errors = False

    def create_oauth2_request(self, request: Request) -> Request:
        return request

    def handle_response(self, status: int | None, body: Any, headers: Any) -> OAuthReply:
        return OAuthReply(status or 200, body or {}, dict(headers))

    def send_signal(self, name: str, *args: Any, **kwargs: Any) -> None:
        """Nothing listens."""

    def save_token(self, token: dict[str, Any], request: Any) -> None:
        """Issuing has saved it."""

    def query_client(self, client_id: str) -> Client | None:
        if client_id == PORTAL:
            return Client(PORTAL, "", None, [], [PORTAL_ADDRESS], False)
        if client_id in SERVICES_BY_CLIENT:
            secrets = self.ctx.runtime.keys.client_secrets(client_id)
            return Client(client_id, client_id, None, list(map(digest, secrets)), [], True)
        row = self.db.execute(select(clients).filter_by(client_id=storable(client_id))).first()
        if row is None:
            return None
        own = [row.secret_digest] if row.secret_digest else []
        return Client(client_id, row.name, row.account_id, own, row.redirect_uris, bool(row.grants))

    def find(self, *conditions: ColumnElement[bool]) -> SignIn | None:
        live = select(tokens).where(*conditions, tokens.c.expires_at > self.ctx.now())
        row = self.db.execute(live.with_for_update()).first()
        return SignIn(row, row.code_challenge) if row else None

    def user_of(self, sign_in: SignIn) -> Row[Any] | None:
        user = select(users).filter_by(id=sign_in.row.user_id).where(may_sign_in(self.ctx))
        return self.db.execute(user).first()

    def end_if_replayed(self, secret: str, client: Client) -> None:
        """A code or refresh token that comes twice has leaked, and so ends its whole sign-in."""
        family = storable(secret.partition("~")[0])
        its = delete(tokens).filter_by(family=family, client_id=client.row_id)
        self.db.execute(its.where(tokens.c.digest != digest(secret)))

    def add(self, kind: str, lifetime: timedelta, **columns: Any) -> UUID:
        id, now = uuid4(), self.ctx.now()
        times = {"created_at": now, "expires_at": now + lifetime}
        self.db.execute(insert(tokens).values(id=id, kind=kind, **times, **columns))
        return id

    def _issue(self, client: Client, user: Any, scope: str, request: Any, **_: Any) -> Any:
        if client.id == PORTAL:
            return self._start_session(request.authorization_code.row)
        now, seconds = self.ctx.now(), int(ACCESS_LIFETIME.total_seconds())
        answer = {"token_type": "Bearer", "expires_in": seconds, "scope": scope}
        claims = {"sub": client.id, "principal_type": "ServiceClient", "client_id": client.id}
        if user:
            row = (request.authorization_code or request.refresh_token).row
            answer["refresh_token"] = secret = f"{row.family}~{new_secret()}"
            rotate = update(tokens).filter_by(id=row.id).values(kind=REFRESH, digest=digest(secret))
            self.db.execute(rotate.values(expires_at=now + REFRESH_LIFETIME))
            claims |= {"sub": str(user.id), "user_id": str(user.id), "principal_type": "User"}
            claims |= {"account_id": str(user.account_id), "role": user.role.title()}
            claims["sid"] = str(row.id)
        elif client.account_id:
            id = self.add(
                CLIENT, ACCESS_LIFETIME, account_id=client.account_id, client_id=client.id
            )
            claims |= {"account_id": str(client.account_id), "sid": str(id)}
        times = {"iat": int(now.timestamp()), "exp": int(now.timestamp()) + seconds}
        token = self.ctx.runtime.keys.sign({**claims, **times, "scope": scope})
        return answer | {"access_token": token}

    def _start_session(self, code: Row[Any]) -> dict[str, Any]:
        """Not a refresh token, which two tabs would spend twice."""
        secret, lifetime = new_secret(), LIFETIMES[TokenKind.SESSION]
        session = {"kind": TokenKind.SESSION, "expires_at": self.ctx.now() + lifetime}
        self.db.execute(
            update(tokens).filter_by(id=code.id).values(digest=digest(secret), **session)
        )
        seconds = int(lifetime.total_seconds())
        return {"token_type": "Bearer", "access_token": secret, "expires_in": seconds}


class RequiredChallenge(CodeChallenge):
    SUPPORTED_CODE_CHALLENGE_METHOD: ClassVar[list[str]] = ["S256"]  # type: ignore[misc]

    def is_code_challenge_required(self, request: Any) -> bool:
        return True


class CodeGrant(grants.AuthorizationCodeGrant[Any, Any, Any]):
    TOKEN_ENDPOINT_AUTH_METHODS = AUTH_METHODS
    server: Server

    def resolve_scope(self, scope: str | None) -> str:
        return _scope_among(USER_SCOPES, scope)

    def generate_authorization_code(self) -> str:
        return f"{uuid4().hex}~{new_secret()}"

    def save_authorization_code(self, code: str, request: Any) -> None:
        self.server.add(
            CODE,
            CODE_LIFETIME,
            digest=digest(code),
            family=code.partition("~")[0],
            account_id=request.user.account_id,
            user_id=request.user.id,
            client_id=request.client.row_id,
            scope=request.scope,
            redirect_uri=request.payload.redirect_uri,
            code_challenge=request.form["code_challenge"],
        )

    def query_authorization_code(self, code: str, client: Client) -> SignIn | None:
        its = tokens.c.client_id == client.row_id
        return self.server.find(tokens.c.digest == digest(code), tokens.c.kind == CODE, its)

    def delete_authorization_code(self, authorization_code: SignIn) -> None:
        """Its row has become the refresh token's."""

    def revoke_authorization_code_tokens(self, code: str, client: Client) -> None:
        self.server.end_if_replayed(code, client)

    def authenticate_user(self, authorization_code: SignIn) -> Row[Any] | None:
        return self.server.user_of(authorization_code)


class RefreshGrant(grants.RefreshTokenGrant[Any, Any, Any]):
    TOKEN_ENDPOINT_AUTH_METHODS = AUTH_METHODS
    server: Server

    def authenticate_refresh_token(self, refresh_token: str) -> SignIn | None:
        found = self.server.find(tokens.c.digest == digest(refresh_token), tokens.c.kind == REFRESH)
        return found if found and self.server.user_of(found) else None

    def authenticate_user(self, refresh_token: SignIn) -> Row[Any] | None:
        return self.server.user_of(refresh_token)

    def revoke_old_credential(self, refresh_token: SignIn) -> None:
        """Issuing has replaced it."""

    def revoke_refresh_token_tokens(self, refresh_token: str, client: Client) -> None:
        self.server.end_if_replayed(refresh_token, client)


class ClientGrant(grants.ClientCredentialsGrant[Any, Any]):
    TOKEN_ENDPOINT_AUTH_METHODS = AUTH_METHODS[:2]

    def resolve_scope(self, scope: str | None) -> str:
        return _scope_among((SERVICE_SCOPE,), scope)


class Revocation(RevocationEndpoint[Any, Any, Any]):
    server: Server

    def query_token(self, token_string: str, token_type_hint: str) -> SignIn | None:
        if token_type_hint == "refresh_token":
            return self.server.find(tokens.c.digest == digest(token_string))
        try:
            return self.server.find(row_of_bearer(self.server.ctx, token_string))
        except Unauthorized:
            return None

    def revoke_token(self, token: SignIn, request: Any) -> None:
        self.server.db.execute(delete(tokens).filter_by(id=token.row.id))


def _scope_among(allowed: tuple[str, ...], asked: str | None) -> str:
    if asked and not set(asked.split()) <= set(allowed):
        raise InvalidScopeError()
    return asked or allowed[0]
