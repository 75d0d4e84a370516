"""The tracked things, and the settings of each type."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Annotated, Any
from uuid import UUID, uuid4

from msgspec import Meta
from msgspec.structs import asdict
from sqlalchemy import Select, case, delete, insert, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import manager
from fleetmux.contracts.kinds import TRANSPORTER_TYPE_IDS, TRANSPORTER_TYPES, TRUCK
from fleetmux.contracts.manager import FleetRules, TransporterFilter
from fleetmux.core.context import Context
from fleetmux.core.operation import Record, Scope, implements, mutation, query
from fleetmux.core.records import ListQuery, Long, Name, Page, one_of, page_of, row_of
from fleetmux.services.manager.accounts import lock_account
from fleetmux.services.manager.groups import known_groups
from fleetmux.services.manager.operators import note_change
from fleetmux.services.manager.tables import (
    assignments,
    devices,
    group_transporters,
    operators,
    transporter_types,
    transporters,
)
from fleetmux.services.manager.visibility import visible
from fleetmux.tracks.rules import TripRules

TypeId = Annotated[int, Meta(title="Short", ge=1, le=len(TRANSPORTER_TYPES))]
Amount = Annotated[float, Meta(ge=1, le=1_000_000)]
SpeedLimit = Annotated[float, Meta(ge=1, le=2000)]
NO_TOP_SPEED = 2_000_000_000
USUAL = TripRules()
UNUSUAL: dict[str, dict[str, Any]] = {
    "HEAVY_EQUIPMENT": {"acc_based": True},
    "AIRCRAFT": {"top_speed_kmh": None},
}
COLUMNS = (
    *transporters.c["id", "name", "speed_limit"],
    transporters.c.type.label("transporter_type"),
    case(TRANSPORTER_TYPE_IDS, value=transporters.c.type).label("transporter_type_id"),
)


class CreateTransporter(Record, kw_only=True):
    name: Name
    transporter_type_id: TypeId = TRUCK
    speed_limit: SpeedLimit | None = None
    """In km/h."""


class UpdateTransporter(Record):
    id: UUID
    name: Name
    transporter_type_id: TypeId
    speed_limit: SpeedLimit | None = None


class TransporterVm(Record):
    id: UUID
    name: str
    transporter_type_id: TypeId
    transporter_type: str
    speed_limit: float | None


class TransportersQuery(ListQuery):
    group_id: Long | None = None


class TripSettings(Record, kw_only=True):
    """How a type's track is cut into trips and stops, and the speed that marks a spike."""

    transporter_type_id: TypeId
    acc_based: bool = USUAL.use_ignition
    min_distance_m: Amount = USUAL.min_distance_m
    min_duration_seconds: Amount = USUAL.min_duration_seconds
    stop_gap_seconds: Amount = USUAL.stop_gap_seconds
    top_speed_kmh: Annotated[int, Meta(ge=1, le=NO_TOP_SPEED)] | None = int(USUAL.top_speed_kmh)


class TransporterTypeVm(TripSettings):
    type: str


@query("transportersByUser", needs="Transporters/Read", scope=Scope.IN_HANDLER)
async def list_transporters(ctx: Context, asked: TransportersQuery) -> Page[TransporterVm]:
    rows = select(*COLUMNS).where(*visible(ctx, TransporterFilter()))
    if asked.group_id is not None:
        async with ctx.db.read() as db:
            await row_of(db, known_groups(ctx).filter_by(id=asked.group_id), "group")
        members = select(group_transporters.c.transporter_id).filter_by(group_id=asked.group_id)
        rows = rows.where(transporters.c.id.in_(members))
    rows = rows.order_by(transporters.c.name, transporters.c.key)
    return await page_of(ctx, TransporterVm, rows, asked, transporters.c.name)


@query("transporter", needs="Transporters/Read", scope=Scope.IN_HANDLER)
async def transporter(ctx: Context, id: UUID) -> TransporterVm:
    it = select(*COLUMNS).where(*visible(ctx, TransporterFilter(id)))
    async with ctx.db.read() as db:
        return await one_of(db, TransporterVm, it, "transporter")


@mutation("createTransporter", needs="Transporters/Write", scope=Scope.OWN)
async def create_transporter(ctx: Context, new: CreateTransporter) -> TransporterVm:
    return await _write(
        ctx, insert(transporters).values(id=uuid4(), account_id=ctx.account_id), new
    )


@mutation("updateTransporter", needs="Transporters/Edit", scope=Scope.IN_HANDLER)
async def update_transporter(ctx: Context, changed: UpdateTransporter) -> TransporterVm:
    it = update(transporters).filter_by(id=changed.id, account_id=ctx.account_id)
    return await _write(ctx, it, changed)


@mutation("deleteTransporter", needs="Transporters/Delete", scope=Scope.IN_HANDLER)
async def delete_transporter(ctx: Context, id: UUID) -> UUID:
    """Its devices become unassigned, and its history can no longer be read."""
    remove = delete(transporters).filter_by(id=id, account_id=ctx.account_id)
    async with ctx.db.write() as db:
        await lock_account(db, ctx.account_id)
        await note_change(ctx, db, _operators_of(id))
        carried = select(assignments.c.device_id).filter_by(transporter_id=id)
        freed = (
            update(devices).where(devices.c.id.in_(carried)).filter_by(account_id=ctx.account_id)
        )
        await db.execute(freed.values(free_since=ctx.now()))
        await row_of(db, remove.returning(transporters.c.id), "transporter")
    return id


@query("transporterTypes", needs="TransporterType/Read", scope=Scope.OWN)
async def list_types(ctx: Context, _: None) -> list[TransporterTypeVm]:
    async with ctx.db.read() as db:
        return await types_of(ctx, db)


async def types_of(ctx: Context, db: AsyncConnection) -> list[TransporterTypeVm]:
    settings: dict[int, Mapping[Any, Any]] = {
        id: {"transporter_type_id": id} | UNUSUAL.get(name, {})
        for id, name in TRANSPORTER_TYPES.items()
    }
    changed = select(*transporter_types.c[TripSettings.__struct_fields__])
    for row in await db.execute(changed.where(transporter_types.c.account_id == ctx.account_id)):
        settings[row.transporter_type_id] = row._asdict()
    return [TransporterTypeVm(name, **settings[id]) for id, name in TRANSPORTER_TYPES.items()]


@mutation("updateTransporterType", needs="TransporterType/Edit", scope=Scope.OWN)
async def update_type(ctx: Context, settings: TripSettings) -> TransporterTypeVm:
    """For the caller's account."""
    put = ctx.db.upsert(transporter_types).values(account_id=ctx.account_id, **asdict(settings))
    async with ctx.db.write() as db:
        key = transporter_types.primary_key
        await db.execute(put.on_conflict_do_update(key, set_=asdict(settings)))
        await note_change(ctx, db, select(operators.c.id).correlate(None))
    return TransporterTypeVm(TRANSPORTER_TYPES[settings.transporter_type_id], **asdict(settings))


@implements(manager.fleet_rules)
async def fleet_rules(ctx: Context, _: None) -> FleetRules:
    key, kind, limit = transporters.c["key", "type", "speed_limit"]
    async with ctx.db.read() as db:
        types = await types_of(ctx, db)
        unusual = {each.type: rules for each in types if (rules := _rules_of(each)) != USUAL}
        apart = select(key, kind, limit).where(or_(kind.in_(unusual), limit.is_not(None)))
        rows = (await db.execute(apart.filter_by(account_id=ctx.account_id).order_by(key))).all()
    trips = defaultdict[TripRules, list[int]](list)
    for row in rows:
        if row.type in unusual:
            trips[unusual[row.type]].append(row.key)
    limits = {row.key: row.speed_limit for row in rows if row.speed_limit}
    return FleetRules(list(trips.items()), limits)


def _rules_of(settings: TripSettings) -> TripRules:
    return TripRules(
        min_distance_m=settings.min_distance_m,
        min_duration_seconds=settings.min_duration_seconds,
        stop_gap_seconds=settings.stop_gap_seconds,
        use_ignition=settings.acc_based,
        top_speed_kmh=settings.top_speed_kmh or NO_TOP_SPEED,
    )


async def _write(
    ctx: Context, statement: Any, given: CreateTransporter | UpdateTransporter
) -> TransporterVm:
    values = {"name": given.name.strip(), "type": TRANSPORTER_TYPES[given.transporter_type_id]}
    async with ctx.db.write() as db:
        write = statement.values(**values, speed_limit=given.speed_limit).returning(*COLUMNS)
        written = await one_of(db, TransporterVm, write, "transporter")
        await note_change(ctx, db, _operators_of(written.id))
    return written


def _operators_of(id: UUID) -> Select[Any]:
    return select(devices.c.operator_id).join(assignments).filter_by(transporter_id=id)
