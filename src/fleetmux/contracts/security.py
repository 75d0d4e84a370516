from enum import StrEnum
from typing import Annotated, Any
from uuid import UUID

from msgspec import Meta, field

from fleetmux.core.context import Role
from fleetmux.core.operation import Mutation, Query, Record, Scope
from fleetmux.core.records import Email, Handle, Name

Password = Annotated[str, Meta(max_length=256)]


class Identity(Record):
    """A user, or an integrator's client, which has no role."""

    id: str
    account_id: UUID
    role: Role | None


class Member(Record):
    id: UUID
    username: str
    email: str | None
    role: Role


class Bearer(Record):
    token: str


class Permission(Record):
    holder: str
    """A user's UUID, or a client's id."""
    needs: str


class TokenKind(StrEnum):
    SIGN_IN_LINK = "SIGN_IN_LINK"
    SESSION = "SESSION"
    API_KEY = "API_KEY"


class NewToken(Record):
    user_id: UUID
    kind: TokenKind


class Installation(Record):
    owner: Identity
    can_sign_in: bool
    """Whether the Owner has a password, or a browser that is signed in."""


class Login(Record):
    username: str
    """Or the user's email address."""
    password: str
    address: str
    """Where the attempt comes from."""


class NewUser(Record, kw_only=True):
    username: Handle
    email: Email
    password: Password
    first_name: Name | None = None
    last_name: Name | None = None


class FirstAdministrator(NewUser):
    account_id: UUID


PORTAL = "portal"
"""The portal's OAuth client id."""


class OAuthEndpoint(StrEnum):
    AUTHORIZE = "AUTHORIZE"
    TOKEN = "TOKEN"
    REVOKE = "REVOKE"


class OAuthRequest(Record):
    endpoint: OAuthEndpoint
    parameters: dict[str, str]
    authorization: str | None = None
    login: Login | None = None


class OAuthReply(Record):
    """To an authorization request with no login: 200, with the `client`'s name for the form."""

    status: int
    body: dict[str, Any]
    headers: dict[str, str] = field(default_factory=dict)


_BEFORE_SIGN_IN: dict[str, Any] = {
    "services_only": True,
    "scope": Scope.PLATFORM,
    "reason": "It decides who the caller is and what they may do",
}

authenticate = Query[Bearer, Identity]("authenticate", needs=None, **_BEFORE_SIGN_IN)
authorize_user = Query[Permission, bool]("authorizeUser", needs=None, **_BEFORE_SIGN_IN)
authorize_client = Query[Permission, bool](
    "isValidServiceForResource", needs=None, **_BEFORE_SIGN_IN
)
redeem_sign_in_link = Mutation[Bearer, Bearer](
    "redeemSignInLink", needs="Sessions/Write", **_BEFORE_SIGN_IN
)
sign_in = Mutation[Login, Bearer]("signIn", needs="Sessions/Write", **_BEFORE_SIGN_IN)
oauth = Mutation[OAuthRequest, OAuthReply]("oauth", needs="Sessions/Write", **_BEFORE_SIGN_IN)
end_session = Mutation[Bearer, bool]("endSession", needs="Sessions/Delete", **_BEFORE_SIGN_IN)
install = Mutation[None, Installation](
    "install",
    needs="Installation/Write",
    services_only=True,
    scope=Scope.PLATFORM,
    reason="It makes the first account and the Owner",
)
issue_token = Mutation[NewToken, Bearer](
    "issueToken",
    needs="Sessions/Write",
    services_only=True,
    while_suspended=True,
    scope=Scope.IN_HANDLER,
)
create_administrator = Mutation[FirstAdministrator, UUID](
    "createAdministrator",
    needs="UsersMaster/Write",
    services_only=True,
    scope=Scope.CROSS_ACCOUNT,
    reason="The account is being made",
)
is_member = Query[UUID, bool](
    "isAccountUser", needs="Users/Read", services_only=True, scope=Scope.IN_HANDLER
)
members = Query[None, list[Member]](
    "activeAccountUsers", needs="Users/Read", services_only=True, scope=Scope.OWN
)
