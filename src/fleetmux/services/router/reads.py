"""The live map and history, in the shape that TrackHub's clients expect."""

from asyncio import gather
from collections.abc import AsyncIterator, Iterable
from enum import StrEnum
from itertools import chain
from typing import cast
from uuid import UUID

import structlog
from msgspec.structs import astuple

from fleetmux.contracts import manager, telemetry
from fleetmux.contracts.manager import INTEGRATION, Operator, Source, Transporter, TransporterFilter
from fleetmux.contracts.telemetry import (
    HistoryRequest,
    Origin,
    PageRequest,
    Period,
    PositionBatch,
    TransporterPosition,
)
from fleetmux.core.context import Context, Fields
from fleetmux.core.errors import HubError, Invalid, NotFound, OperatorDisabled
from fleetmux.core.operation import Record, Scope, query
from fleetmux.providers.declaration import Capability
from fleetmux.providers.errors import ProviderError
from fleetmux.services.router.links import link_to, require_capability
from fleetmux.tracks.cleaning import in_order_once
from fleetmux.tracks.position import Position
from fleetmux.tracks.view import view_of

TRACK_LIMIT = 300_000
"""31 days of a fix every 10 seconds. The paged `positionHistoryRange` has no such limit."""


class PositionVm(TransporterPosition, gc=False):
    speed: float
    """Here alone an unknown speed reads 0."""


class PositionSourceType(StrEnum):
    PROVIDER = "PROVIDER"
    STORED = "STORED"


class GetPositionByTransporterQuery(Record):
    transporter_id: UUID


class GetPositionsRecordQuery(Period):
    source: PositionSourceType = PositionSourceType.PROVIDER


@query("devicePositionsByUser", needs="Positions/Read", scope=Scope.OWN, per_minute=12)
async def live_map(ctx: Context, _: None) -> list[PositionVm]:
    """The newest position of each transporter that the caller may see."""
    return await _newest(ctx, None)


@query("devicePositionByTransporter", needs="Positions/Read", scope=Scope.IN_HANDLER, per_minute=60)
async def position(ctx: Context, asked: GetPositionByTransporterQuery) -> PositionVm:
    if found := await _newest(ctx, asked.transporter_id):
        return found[0]
    raise NotFound("The transporter has no position yet")


@query("positionsByTransporter", needs="Positions/Read", scope=Scope.IN_HANDLER, per_minute=30)
async def track(ctx: Context, period: GetPositionsRecordQuery) -> list[PositionVm]:
    """A transporter's fixes, oldest first, from its provider or from stored history."""
    return _for_trackhub(await read_track(ctx, period, period.source, ctx.fields))


async def read_track(
    ctx: Context, period: Period, source: PositionSourceType, fields: Fields = None
) -> list[TransporterPosition]:
    period.check()
    positions: list[TransporterPosition] = []
    is_stored = source is PositionSourceType.STORED
    async for part in _stored(ctx, period, fields) if is_stored else _from_provider(ctx, period):
        positions += part
        if len(positions) > TRACK_LIMIT:
            raise Invalid.field("to", f"the period holds over {TRACK_LIMIT} fixes: shorten it")
    return positions


async def _newest(ctx: Context, transporter_id: UUID | None) -> list[PositionVm]:
    """Stored positions; but the providers are asked first for an account that is not polled."""
    polled = await ctx.has_feature(INTEGRATION)
    fresh = [] if polled else await _ask_providers(ctx, transporter_id)
    request = PageRequest(transporter_id=transporter_id)
    positions = (page := await ctx.call(telemetry.latest_positions, request, ctx.fields)).items
    while page.next_cursor:
        page = await ctx.call(telemetry.latest_positions, PageRequest(page.next_cursor), ctx.fields)
        positions += page.items
    if fresh:  # in case they could not be saved
        newest = {each.transporter_id: each for each in positions}
        for each in fresh:
            if (
                newest.setdefault(each.transporter_id, each).device_date_time
                < each.device_date_time
            ):
                newest[each.transporter_id] = each
        positions = list(newest.values())
    return _for_trackhub(positions)


async def _ask_providers(ctx: Context, transporter_id: UUID | None) -> list[TransporterPosition]:
    known = await ctx.call(manager.transporter_sources, TransporterFilter(transporter_id))
    operators = [operator for operator in known.operators.values() if operator.is_usable]
    if operators:
        ctx.count_call()
    asked = (_latest_of(ctx, operator, known.by_device(operator.id)) for operator in operators)
    return list(chain.from_iterable(await gather(*asked)))


async def _latest_of(
    ctx: Context, operator: Operator, sources: dict[str, Source]
) -> list[TransporterPosition]:
    fixes = []
    try:
        fixes = [
            fix
            for fix in in_order_once(await (await link_to(ctx, operator)).provider.latest())
            if (source := sources.get(fix.device_id)) and (source.since or fix.at) <= fix.at
        ]
        keys = [sources[fix.device_id].transporter.key for fix in fixes]
        batch = PositionBatch(operator.key, Origin.LIVE, fixes, keys)
        await ctx.system.call(telemetry.save_snapshots, batch)
    except (ProviderError, HubError) as error:
        structlog.get_logger().warning(
            "A live read failed", operator=operator.name, cause=str(error)
        )
    return [_on(sources[fix.device_id].transporter, fix) for fix in fixes]


async def _stored(
    ctx: Context, period: Period, fields: Fields
) -> AsyncIterator[Iterable[TransporterPosition]]:
    request = HistoryRequest(period.transporter_id, period.start, period.end)
    while True:
        page = await ctx.call(telemetry.position_history, request, fields)
        yield page.items
        if page.next_cursor is None:
            return
        request.cursor = page.next_cursor


async def _from_provider(
    ctx: Context, period: Period
) -> AsyncIterator[Iterable[TransporterPosition]]:
    known = await ctx.call(manager.transporter_sources, TransporterFilter(period.transporter_id))
    if not known.sources:
        raise NotFound("The transporter has no device: ask for its STORED history")
    source = known.sources[0]
    require_capability(ctx, operator := known.operators[source.operator_id], Capability.HISTORY)
    if not operator.is_usable:
        raise OperatorDisabled("The operator is disabled or has no credential")
    if (start := max(period.start, source.since or period.start)) <= period.end:
        ctx.count_call()
        provider = (await link_to(ctx, operator)).provider
        async for batch in provider.history(source.external_id, start, period.end):
            yield (_on(source.transporter, fix) for fix in batch.positions)


def _on(transporter: Transporter, fix: Position) -> TransporterPosition:
    owner = transporter.id, transporter.name, transporter.type
    return TransporterPosition(*astuple(view_of(fix)) + owner)


def _for_trackhub(positions: list[TransporterPosition]) -> list[PositionVm]:
    for each in positions:
        if each.speed is None:
            each.speed = 0.0
    return cast(list[PositionVm], positions)
