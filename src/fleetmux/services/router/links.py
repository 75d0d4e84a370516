"""What a process remembers of an operator between polls: its session, catalog and cursor."""

import asyncio
from dataclasses import dataclass, field
from functools import partial
from uuid import UUID
from weakref import WeakValueDictionary

from cachetools import TTLCache

from fleetmux.contracts import manager
from fleetmux.contracts.manager import PUSH, Catalog, NewSession, Operator, ProviderSession
from fleetmux.core.context import Context
from fleetmux.providers.base import Provider
from fleetmux.providers.declaration import Capability
from fleetmux.providers.errors import CapabilityNotSupported
from fleetmux.providers.registry import provider_for
from fleetmux.providers.sessions import Session
from fleetmux.tracks.position import Position

IDLE_SECONDS = 86_400


@dataclass
class Link:
    operator: Operator
    source: Provider | None
    """None for an operator that positions are pushed to."""
    catalog: TTLCache[None, Catalog]
    cursor: dict[str, str] | None = None
    """A copy of Telemetry's. None until it is first needed."""
    epoch: int = 0
    """Of the lease that the cursor was taken under."""
    to_geocode: dict[int, Position] = field(default_factory=dict)
    """Each transporter's newest fix, in the order in which they began to wait."""
    may_be_offline: bool = True
    """Whether an alert may still say so."""

    @property
    def provider(self) -> Provider:
        if self.source is None:
            raise CapabilityNotSupported(self.operator.protocol, "requests")
        return self.source


class Links:
    def __init__(self) -> None:
        self.open: TTLCache[UUID, Link] = TTLCache(1_000_000, IDLE_SECONDS)
        self.opening = WeakValueDictionary[UUID, asyncio.Lock]()

    def refresh(self, operator: Operator) -> Link | None:
        """The operator's link, if it has one that fits its credential."""
        link = self.open.get(operator.id)
        if link is None or link.operator.credential_version < operator.credential_version:
            return None
        if link.operator.version <= operator.version:
            link.operator = operator
        return link


async def link_to(ctx: Context, operator: Operator) -> Link:
    """The operator's one link, shared by polls, pings and replays until its credential changes."""
    links = ctx.state(Links)
    async with links.opening.setdefault(operator.id, asyncio.Lock()):
        link = links.open[operator.id] = links.refresh(operator) or await _open(
            ctx.system, operator
        )
        return link


def require_capability(ctx: Context, operator: Operator, capability: Capability) -> None:
    if operator.protocol == PUSH:
        raise CapabilityNotSupported(PUSH, capability)
    declared = provider_for(operator.protocol, ctx.runtime.providers).declaration
    if capability not in declared.capabilities:
        raise CapabilityNotSupported(declared.protocol, capability)


async def _open(ctx: Context, operator: Operator) -> Link:
    adapter = ctx.runtime.providers.get(operator.protocol)
    receives = operator.protocol == PUSH or (adapter and adapter.declaration.receives)
    provider = None if receives else await _connect(ctx, operator)
    return Link(operator, provider, TTLCache(1, ctx.settings.device_catalog_cache_seconds))


async def _connect(ctx: Context, operator: Operator) -> Provider:
    adapter = provider_for(operator.protocol, ctx.runtime.providers)
    credential = await ctx.call(manager.credential, operator.id)
    saved = credential.session
    return adapter(
        credential.fields,
        ctx.runtime.http if credential.trusted else ctx.runtime.guarded_http,
        now=ctx.now,
        session=Session(saved.token, saved.expires_at) if saved else None,
        on_login=partial(_save_session, ctx, operator),
    )


async def _save_session(ctx: Context, operator: Operator, session: Session) -> None:
    if session.expires_at:
        durable = ProviderSession(session.token, session.expires_at)
        await ctx.call(
            manager.save_session, NewSession(operator.id, operator.credential_version, durable)
        )
