"""What a process remembers of an operator between polls: its session, catalog and cursor."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass, field
from functools import partial
from uuid import UUID

from fleetmux.contracts import manager
from fleetmux.contracts.manager import NewSession, Operator, ProviderSession
from fleetmux.core.context import Context
from fleetmux.providers.base import Provider
from fleetmux.providers.registry import provider_for
from fleetmux.providers.sessions import Session


@dataclass
class Link:
    operator: Operator
    provider: Provider
    transporter_keys: dict[str, int] | None = None
    """By the provider's device id. None until it is first needed."""
    cursor: dict[str, str] | None = None
    """A copy of Telemetry's. None until it is first needed."""
    device_sync: asyncio.Lock = field(default_factory=asyncio.Lock)


class Links:
    def __init__(self) -> None:
        self.open: dict[UUID, Link] = {}
        self.opening: defaultdict[UUID, asyncio.Lock] = defaultdict(asyncio.Lock)


async def link_to(ctx: Context, operator: Operator) -> Link:
    """The operator's one link, shared by polls, pings and replays until its credential changes."""
    links = ctx.state(Links)
    async with links.opening[operator.id]:
        link = links.open.get(operator.id)
        if link is None or link.operator.credential_version < operator.credential_version:
            link = links.open[operator.id] = Link(operator, await _connect(ctx.system, operator))
        return link


async def _connect(ctx: Context, operator: Operator) -> Provider:
    adapter = provider_for(operator.protocol, ctx.runtime.providers)
    credential = await ctx.call(manager.credential, operator.id)
    saved = credential.session
    return adapter(
        credential.fields,
        ctx.runtime.http,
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
