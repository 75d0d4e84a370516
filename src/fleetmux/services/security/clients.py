"""OAuth clients, which the Owner registers: integrators' programs, and apps to sign in to."""

from typing import Annotated, Any
from urllib.parse import urlsplit
from uuid import UUID

from msgspec import Meta, field
from msgspec.structs import asdict
from sqlalchemy import delete, insert, select, update

from fleetmux.contracts import manager
from fleetmux.contracts.calls import SERVICES_BY_CLIENT
from fleetmux.contracts.security import PORTAL
from fleetmux.core.context import Context, Role
from fleetmux.core.errors import Conflict, Invalid
from fleetmux.core.operation import Record, Rules, Scope, mutation, query
from fleetmux.core.records import Handle, ListQuery, Name, Page, page_of, row_of, unless_taken
from fleetmux.services.security.permissions import permissions_of
from fleetmux.services.security.tables import clients, tokens
from fleetmux.services.security.tokens import digest, new_secret

FOR_THE_OWNER: Rules = {"reason": "The Owner registers every account's clients"}
FOR_USERS_ONLY = ("Users/", "Profile/")
LOOPBACK = ("127.0.0.1", "::1", "localhost")


class ServiceClient(Record):
    client_id: Handle
    name: Name
    account_id: UUID | None = None
    """Without one, the client has no grants, and every account's users may sign in to it."""
    grants: list[str] = field(default_factory=list)
    """What it may do as itself, such as `Positions/Read`."""
    redirect_uris: Annotated[list[Name], Meta(max_length=20)] = field(default_factory=list)
    public: bool = False
    """A browser or phone app, which can keep no secret."""


class ServiceClientVm(ServiceClient):
    pass


class ClientSecret(Record):
    client_id: str
    client_secret: str | None


class ClientKey(Record):
    client_id: Handle


@query("serviceClients", needs="ServiceClients/Read", scope=Scope.CROSS_ACCOUNT, **FOR_THE_OWNER)
async def list_clients(ctx: Context, asked: ListQuery) -> Page[ServiceClientVm]:
    rows = select(clients, clients.c.secret_digest.is_(None).label("public")).order_by("client_id")
    return await page_of(ctx, ServiceClientVm, rows, asked, *clients.c["client_id", "name"])


@mutation(
    "createServiceClient", needs="ServiceClients/Write", scope=Scope.CROSS_ACCOUNT, **FOR_THE_OWNER
)
async def create_client(ctx: Context, client: ServiceClient) -> ClientSecret:
    """The secret is shown once."""
    taken = f"The client id {client.client_id} is taken"
    if client.client_id in (PORTAL, *SERVICES_BY_CLIENT):
        raise Conflict(taken)
    secret = None if client.public else new_secret()
    row = await _checked(ctx, client) | {"secret_digest": secret and digest(secret)}
    with unless_taken(taken):
        async with ctx.db.write() as db:
            await db.execute(insert(clients).values(row))
    return ClientSecret(client.client_id, secret)


@mutation(
    "updateServiceClient", needs="ServiceClients/Edit", scope=Scope.CROSS_ACCOUNT, **FOR_THE_OWNER
)
async def update_client(ctx: Context, client: ServiceClient) -> str:
    """Its name, grants and redirect URIs."""
    values, its = await _checked(ctx, client), clients.c.client_id == client.client_id
    async with ctx.db.write() as db:
        was = await row_of(db, select(clients).where(its), "client")
        if (was.account_id, was.secret_digest is None) != (client.account_id, client.public):
            raise Conflict("A client's account, and whether it is public, cannot change")
        await db.execute(update(clients).where(its).values(values))
    return client.client_id


@mutation(
    "renewClientSecret", needs="ServiceClients/Edit", scope=Scope.CROSS_ACCOUNT, **FOR_THE_OWNER
)
async def renew_secret(ctx: Context, key: ClientKey) -> ClientSecret:
    """The old secret ends at once, with every token that the client holds."""
    secret = new_secret()
    renew = update(clients).filter_by(client_id=key.client_id).values(secret_digest=digest(secret))
    async with ctx.db.write() as db:
        has_one = clients.c.secret_digest.is_not(None)
        await row_of(db, renew.where(has_one).returning(clients.c.name), "client with a secret")
        await db.execute(delete(tokens).filter_by(client_id=key.client_id))
    return ClientSecret(key.client_id, secret)


@mutation(
    "deleteServiceClient", needs="ServiceClients/Delete", scope=Scope.CROSS_ACCOUNT, **FOR_THE_OWNER
)
async def delete_client(ctx: Context, key: ClientKey) -> str:
    remove = delete(clients).filter_by(client_id=key.client_id)
    async with ctx.db.write() as db:
        await row_of(db, remove.returning(clients.c.name), "client")
    return key.client_id


async def _checked(ctx: Context, client: ServiceClient) -> dict[str, Any]:
    grantable = [
        each for each in permissions_of(Role.ADMINISTRATOR) if not each.startswith(FOR_USERS_ONLY)
    ]
    if not set(client.grants) <= set(grantable):
        raise Invalid.field("grants", f"must be among {', '.join(grantable)}")
    if client.grants and (client.public or client.account_id is None):
        raise Invalid.field("grants", "are for a client with a secret and an accountId")
    if not all(map(_is_safe_redirect, client.redirect_uris)):
        rule = "must be https, http on loopback, or an app's scheme such as com.example.app:"
        raise Invalid.field("redirectUris", f"{rule}, with no fragment")
    if client.account_id:
        await ctx.as_service_in(client.account_id).call(manager.account_state, None)
    return {name: value for name, value in asdict(client).items() if name != "public"}


def _is_safe_redirect(uri: str) -> bool:
    try:
        url = urlsplit(uri)
    except ValueError:
        return False
    if "#" in uri or " " in uri or not uri.isascii():
        return False
    if url.scheme == "http":
        return url.hostname in LOOPBACK
    return bool(url.hostname) if url.scheme == "https" else "." in url.scheme
