"""Positions from a file. They enter the pipeline where a provider's are cleaned."""

from typing import Annotated

from msgspec import Meta

from fleetmux.contracts import manager, telemetry
from fleetmux.contracts.manager import NamedTransporter, NamedTransporters
from fleetmux.contracts.telemetry import PAGE_LIMIT, Origin, PositionBatch
from fleetmux.core.context import Context
from fleetmux.core.errors import Invalid, OperatorDisabled
from fleetmux.core.operation import Packed, Record, Scope, mutation
from fleetmux.tracks.cleaning import CLOCK_TOLERANCE, BadFix, clean
from fleetmux.tracks.position import Position

Batch = Meta(max_length=PAGE_LIMIT)


class PositionImport(Packed):
    transporters: Annotated[list[NamedTransporter], Batch]
    positions: Annotated[list[Position], Batch]
    owners: list[Annotated[int, Meta(ge=0)]]
    """For each position, its transporter's rank above."""


class RefusedPosition(Record):
    rank: int
    reason: str


class ImportedPositions(Record):
    stored: int
    spikes: int
    refused: list[RefusedPosition]


@mutation("importPositions", needs="Positions/Write", scope=Scope.IN_HANDLER)
async def import_positions(ctx: Context, given: PositionImport) -> ImportedPositions:
    """One batch of a file, for `fleetmux import` and `POST /api/v1/imports`."""
    if len(given.owners) != len(given.positions) or any(
        n >= len(given.transporters) for n in given.owners
    ):
        raise Invalid.field("owners", "must name a transporter for each position")
    ctx, not_after, good, refused = ctx.system, ctx.now() + CLOCK_TOLERANCE, [], []
    for rank, (fix, owner) in enumerate(zip(given.positions, given.owners, strict=True)):
        try:
            clean(fix, not_after)
            good.append((fix, owner))
        except (BadFix, OverflowError) as error:
            refused.append(RefusedPosition(rank, str(error)))
    if not good:
        return ImportedPositions(0, 0, refused)
    if not (operator := await ctx.call(manager.push_operator, None)).enabled:
        raise OperatorDisabled(f"The operator {operator.name!r} is disabled")

    ranks = sorted({owner for _, owner in good})
    wanted = NamedTransporters([given.transporters[rank] for rank in ranks])
    keys = {
        rank: it.key
        for rank, it in zip(ranks, await ctx.call(manager.ensure_transporters, wanted), strict=True)
    }
    unusual = (await ctx.call(manager.fleet_rules, None)).trips
    good.sort(key=lambda pair: pair[0].at)
    batch = PositionBatch(
        operator.key, Origin.IMPORT, [fix for fix, _ in good], [keys[owner] for _, owner in good]
    )
    batch.top_speeds = {key: int(rules.top_speed_kmh) for rules, its in unusual for key in its}
    appended = await ctx.call(telemetry.append_positions, batch)
    return ImportedPositions(appended.positions, appended.spikes, refused)
