"""Manager's rows for reports."""

from uuid import UUID

from sqlalchemy import or_, select

from fleetmux.contracts import feeds
from fleetmux.contracts.feeds import (
    ROWS_PER_CALL,
    AlertRow,
    Alerts,
    DeviceRow,
    Devices,
    DriverStint,
    DriverStints,
    ReportScope,
    Stretch,
    VehicleFilter,
    Window,
)
from fleetmux.contracts.manager import TransporterFilter
from fleetmux.core.context import Context
from fleetmux.core.errors import Forbidden, Invalid, NotFound
from fleetmux.core.operation import implements
from fleetmux.core.records import all_of
from fleetmux.services.manager.alert_tables import alerts
from fleetmux.services.manager.alerts import known_alerts
from fleetmux.services.manager.devices import known_devices
from fleetmux.services.manager.event_types import EVENT_TYPES
from fleetmux.services.manager.groups import known_groups
from fleetmux.services.manager.paperwork_tables import driver_assignments, drivers
from fleetmux.services.manager.preferences import display_settings
from fleetmux.services.manager.tables import (
    devices,
    group_transporters,
    groups,
    operators,
    transporters,
)
from fleetmux.services.manager.visibility import NOT_VISIBLE, transporters_where, visible


@implements(feeds.scope)
async def report_scope(ctx: Context, only: VehicleFilter) -> ReportScope:
    id, members = transporters.c.id, group_transporters.c
    chosen = visible(ctx, TransporterFilter())
    if only.transporter_ids or only.group_ids:
        grouped = select(members.transporter_id).where(members.group_id.in_(only.group_ids))
        chosen.append(id.in_(only.transporter_ids) | id.in_(grouped))
    vehicles = await transporters_where(ctx, *chosen)
    if unseen := set(only.transporter_ids) - {each.id for each in vehicles}:
        raise Forbidden(f"{NOT_VISIBLE}: {min(unseen)}")
    async with ctx.db.read() as db:
        known = known_groups(ctx).with_only_columns(groups.c.id)
        if only.group_ids and (unknown := set(only.group_ids) - set(await db.scalars(known))):
            raise NotFound(f"No such group: {min(unknown)}")
        driver = select(drivers.c.id).filter_by(account_id=ctx.account_id, id=only.driver_id)
        if only.driver_id and not await db.scalar(driver):
            raise NotFound(f"No such driver: {only.driver_id}")
        for kind in set(only.event_types) - EVENT_TYPES.keys():  # a client may raise its own
            if not await db.scalar(known_alerts(ctx).filter_by(event_type=kind).limit(1)):
                raise Invalid.field("eventTypes", f"{kind!r} is none of {', '.join(EVENT_TYPES)}")
        named = select(*operators.c["id", "name"]).filter_by(account_id=ctx.account_id)
        names: dict[UUID, str] = dict((await db.execute(named.order_by("name"))).all())
    vehicles.sort(key=lambda each: each.name.casefold())
    shown = await display_settings.handler(ctx, None)
    return ReportScope(vehicles, names, shown.time_zone, shown.units)


@implements(feeds.alerts)
async def alerts_feed(ctx: Context, asked: Stretch) -> Alerts:
    at, number = alerts.c["first_seen_at", "number"]
    rows = known_alerts(ctx).where(at >= asked.start, at < asked.end)
    rows = rows.where((at > asked.start) | (number > asked.after)).order_by(at, number)
    if asked.about:
        rows = rows.where(alerts.c.resource_id.in_(asked.about))
    async with ctx.db.read() as db:
        return Alerts(await all_of(db, AlertRow, rows.limit(ROWS_PER_CALL)))


@implements(feeds.driver_stints)
async def drivers_feed(ctx: Context, asked: Window) -> DriverStints:
    """A temporary driver stands in for the regular one."""
    kind, start, end = driver_assignments.c["assignment_type", "starts_at", "ends_at"]
    rows = (
        select(transporters.c.key.label("transporter_key"), drivers.c.name, start, end)
        .join_from(driver_assignments, drivers, driver_assignments.c.driver_id == drivers.c.id)
        .join(transporters, driver_assignments.c.transporter_id == transporters.c.id)
        .where(drivers.c.account_id == ctx.account_id)
        .where(start < asked.end, or_(end.is_(None), end > asked.start))
    )
    async with ctx.db.read() as db:
        return DriverStints(await all_of(db, DriverStint, rows.order_by(kind.desc(), start.desc())))


@implements(feeds.devices)
async def devices_feed(ctx: Context, _: None) -> Devices:
    async with ctx.db.read() as db:
        rows = known_devices(ctx).order_by(devices.c.name, devices.c.id)
        return Devices(await all_of(db, DeviceRow, rows))
