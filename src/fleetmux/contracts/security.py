from enum import StrEnum
from uuid import UUID

from fleetmux.core.operation import Mutation, Query, Record, Scope


class User(Record):
    id: UUID
    account_id: UUID


class Bearer(Record):
    token: str


class Permission(Record):
    holder: str
    """A user's UUID, or a service's name."""
    needs: str


class TokenKind(StrEnum):
    SIGN_IN_LINK = "SIGN_IN_LINK"
    SESSION = "SESSION"
    API_KEY = "API_KEY"


class NewToken(Record):
    user_id: UUID
    kind: TokenKind


class Installation(Record):
    administrator: User
    signed_in: bool
    """Whether any browser holds a session of the administrator's."""


_BEFORE_SIGN_IN = "It decides who the caller is and what they may do"

authenticate = Query[Bearer, User](
    "authenticate", needs=None, scope=Scope.PLATFORM, reason=_BEFORE_SIGN_IN
)
authorize_user = Query[Permission, bool](
    "authorizeUser", needs=None, scope=Scope.PLATFORM, reason=_BEFORE_SIGN_IN
)
authorize_service = Query[Permission, bool](
    "isValidServiceForResource", needs=None, scope=Scope.PLATFORM, reason=_BEFORE_SIGN_IN
)
redeem_sign_in_link = Mutation[Bearer, Bearer](
    "redeemSignInLink",
    needs="Sessions/Write",
    services_only=True,
    scope=Scope.PLATFORM,
    reason=_BEFORE_SIGN_IN,
)
end_session = Mutation[Bearer, bool](
    "endSession", needs="Sessions/Delete", services_only=True, scope=Scope.IN_HANDLER
)
install = Mutation[None, Installation](
    "install",
    needs="Installation/Write",
    services_only=True,
    scope=Scope.PLATFORM,
    reason="It makes the first account and its administrator",
)
issue_token = Mutation[NewToken, Bearer](
    "issueToken", needs="Sessions/Write", services_only=True, scope=Scope.IN_HANDLER
)
