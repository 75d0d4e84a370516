"""The live map and history, in the shape that TrackHub's clients expect."""

from collections.abc import AsyncIterator, Iterable
from enum import StrEnum
from typing import cast

from msgspec.structs import astuple

from fleetmux.contracts import manager, telemetry
from fleetmux.contracts.telemetry import HistoryRequest, PageRequest, Period, TransporterPosition
from fleetmux.core.context import Context
from fleetmux.core.errors import Invalid
from fleetmux.core.operation import Scope, query
from fleetmux.services.router.links import link_to
from fleetmux.tracks.view import view_of

TRACK_LIMIT = 300_000
"""31 days of a fix every 10 seconds. The paged `positionHistoryRange` has no such limit."""


class PositionVm(TransporterPosition, gc=False):
    speed: float
    """Here alone an unknown speed reads 0."""


class PositionSourceType(StrEnum):
    PROVIDER = "PROVIDER"
    STORED = "STORED"


class GetPositionsRecordQuery(Period):
    source: PositionSourceType = PositionSourceType.PROVIDER


@query("devicePositionsByUser", needs="Positions/Read", scope=Scope.OWN)
async def live_map(ctx: Context, _: None) -> list[PositionVm]:
    """The newest position of each transporter that the caller may see."""
    page = await ctx.call(telemetry.latest_positions, PageRequest())
    positions = page.items
    while page.next_cursor:
        page = await ctx.call(telemetry.latest_positions, PageRequest(page.next_cursor))
        positions += page.items
    return _for_trackhub(positions)


@query("positionsByTransporter", needs="Positions/Read", scope=Scope.IN_HANDLER, per_minute=30)
async def track(ctx: Context, period: GetPositionsRecordQuery) -> list[PositionVm]:
    """A transporter's fixes, oldest first, from its provider or from stored history."""
    period.check()
    positions: list[TransporterPosition] = []
    read = _stored if period.source is PositionSourceType.STORED else _from_provider
    async for part in read(ctx, period):
        positions += part
        if len(positions) > TRACK_LIMIT:
            raise Invalid.field("to", f"the period holds over {TRACK_LIMIT} fixes: shorten it")
    return _for_trackhub(positions)


async def _stored(ctx: Context, period: Period) -> AsyncIterator[Iterable[TransporterPosition]]:
    request = HistoryRequest(period.transporter_id, period.start, period.end)
    while True:
        page = await ctx.call(telemetry.position_history, request)
        yield page.items
        if page.next_cursor is None:
            return
        request.cursor = page.next_cursor


async def _from_provider(
    ctx: Context, period: Period
) -> AsyncIterator[Iterable[TransporterPosition]]:
    # The transporter is looked up as the caller; only then is the credential read as the service.
    source = await ctx.call(manager.transporter_source, period.transporter_id)
    ctx.count_call()
    provider = (await link_to(ctx, source.operator)).provider
    owner = source.transporter.id, source.transporter.name, source.transporter.type
    async for batch in provider.history(source.external_id, period.start, period.end):
        yield (TransporterPosition(*astuple(view_of(fix)) + owner) for fix in batch.positions)


def _for_trackhub(positions: list[TransporterPosition]) -> list[PositionVm]:
    for position in positions:
        if position.speed is None:
            position.speed = 0.0
    return cast(list[PositionVm], positions)
