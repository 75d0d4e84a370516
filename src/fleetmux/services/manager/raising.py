"""Raising alerts. Each way ends in `_match`, so the rules hear of it in the same transaction."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from operator import itemgetter
from typing import Any
from uuid import UUID, uuid4

from msgspec import DecodeError, json
from msgspec.structs import asdict, replace
from sqlalchemy import bindparam, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.contracts import manager
from fleetmux.contracts.manager import AlertResource, NewAlert, Severity, VehicleAlerts
from fleetmux.core.bulk import numbers
from fleetmux.core.context import Context
from fleetmux.core.database import storable
from fleetmux.core.errors import Invalid
from fleetmux.core.operation import implements
from fleetmux.services.manager.accounts import lock_account
from fleetmux.services.manager.alert_tables import alerts, matches, rules
from fleetmux.services.manager.alerts import AlertStatus, resolved
from fleetmux.services.manager.event_types import one_line, summary_of
from fleetmux.services.manager.resources import A_WEBHOOK, name_of
from fleetmux.services.manager.stepping import for_each
from fleetmux.services.manager.tables import transporters

IsDue = Callable[[Any, Any, datetime | None], bool]
"""Whether a rule is to hear of an alert, given when that was seen before, if ever."""


@implements(manager.record_alert)
async def record_alert(ctx: Context, alert: NewAlert) -> bool:
    """Whether it is new. While one with its key is unresolved, that is only seen again."""
    try:
        json.decode(alert.payload_json, type=dict)
    except (DecodeError, RecursionError):
        raise Invalid.field("payloadJson", "must be a JSON object") from None
    still_open = select(alerts.c.id).filter_by(account_id=ctx.account_id)
    async with ctx.db.write() as db:
        name = await name_of(ctx, db, alert.resource_type, alert.resource_id)
        if alert.resolves:
            if not (ended := await db.scalar(still_open.filter_by(open_key=alert.resolves))):
                return False
            await db.execute(update(alerts).filter_by(id=ended).values(resolved(ctx)))
        summary = alert.summary or summary_of(alert.event_type, name)
        return await raise_alerts(ctx, db, [replace(alert, summary=summary)]) > 0


@implements(manager.record_vehicle_alerts)
async def record_vehicle_alerts(ctx: Context, batch: VehicleAlerts) -> int:
    async with ctx.db.write() as db:
        await lock_account(db, ctx.account_id)  # or two batches could wait for each other's keys
        keys = numbers(db, {each.transporter_key for each in batch.alerts})
        named = select(*transporters.c["key", "id", "name"]).filter_by(account_id=ctx.account_id)
        named = named.where(transporters.c.key.in_(select(keys.c.value)))
        vehicles = {row.key: row for row in (await db.execute(named)).all()}
        raised = (
            alert_about(
                (AlertResource.TRANSPORTER, vehicle.id, vehicle.name),
                each.event_type,
                each.severity,
                each.key,
                each.summary,
                each.payload,
                batch.source_module,
            )
            for each in batch.alerts
            if (vehicle := vehicles.get(each.transporter_key))
        )
        new, _ = await _store(ctx, db, raised, "once_key")
        await _match(ctx, db, new)
    return len(new)


def alert_about(
    resource: tuple[AlertResource, UUID, str],
    event_type: str,
    severity: Severity,
    key: str,
    said: str,
    payload: dict[str, Any],
    source: str = "Manager",
) -> NewAlert:
    """The resource's name begins the summary. The payload gets its id and name."""
    kind, id, name = resource
    word = kind.rpartition("_")[2].lower()
    text = json.encode(payload | {f"{word}Id": id, f"{word}Name": name}).decode()
    return NewAlert(event_type, severity, source, kind, id, key, text, summary=f"{name} {said}")


async def raise_alerts(ctx: Context, db: AsyncConnection, raised: Iterable[NewAlert]) -> int:
    """How many were new. One that is seen again reaches the rules again, until acknowledged."""
    new, again = await _store(ctx, db, raised, "open_key")
    await _match(ctx, db, [*new, *again])
    return len(new)


async def keep_current(
    ctx: Context,
    db: AsyncConnection,
    event_types: Sequence[str],
    current: Iterable[NewAlert],
    is_due: IsDue = lambda _rule, _alert, before: before is None,
) -> None:
    """For states that a chore finds: each is raised once, and resolved when it is found no more."""
    await lock_account(db, ctx.account_id)
    own = select(*alerts.c["id", "last_seen_at"]).filter_by(account_id=ctx.account_id)
    own = own.where(alerts.c.event_type.in_(event_types), alerts.c.once_key.is_not(None))
    unresolved = await db.execute(own.filter_by(resolved_at=None))
    before = {row.id: row.last_seen_at for row in unresolved.all()}
    new, again = await _store(ctx, db, current, "once_key")
    await _match(
        ctx, db, [*new, *again], lambda rule, alert: is_due(rule, alert, before.get(alert.id))
    )
    if over := before.keys() - {each.id for each in again}:
        end = update(alerts).where(alerts.c.id == bindparam("over")).values(resolved(ctx))
        # Should the state come back, it is news again.
        await for_each(db, end.values(once_key=None), ({"over": id} for id in over))


async def _store(
    ctx: Context, db: AsyncConnection, raised: Iterable[NewAlert], key: str
) -> tuple[list[Any], list[Any]]:
    """The alerts that are new, and those that are seen again."""
    ids, keys = set(), set()

    def rows() -> Iterator[dict[str, Any]]:
        for alert in raised:
            if (its_key := storable(alert.deduplication_key)) not in keys:
                row = _row(ctx, alert) | {"deduplication_key": its_key, key: its_key}
                keys.add(its_key)
                ids.add(row["id"])
                yield row

    add = ctx.db.upsert(alerts)
    changing = ("last_seen_at", "payload_json") if key == "open_key" else ("last_seen_at",)
    news = {name: add.excluded[name] for name in changing}
    add = add.on_conflict_do_update(index_elements=alerts.c["account_id", key], set_=news)
    told = alerts.c["number", "id", "event_type", "resource_id", "status", "last_seen_at"]
    stored = sorted(await for_each(db, add.returning(*told), rows()), key=itemgetter(0))
    return [row for row in stored if row.id in ids], [row for row in stored if row.id not in ids]


def _row(ctx: Context, alert: NewAlert) -> dict[str, Any]:
    row = asdict(alert)
    del row["resolves"]
    summary = alert.summary or summary_of(
        alert.event_type, json.decode(alert.payload_json).get("name", A_WEBHOOK)
    )
    return row | {
        "id": uuid4(),
        "account_id": ctx.account_id,
        "summary": one_line(summary),
        "status": AlertStatus.OPEN,
        "first_seen_at": ctx.now(),
        "last_seen_at": ctx.now(),
    }


async def _match(
    ctx: Context,
    db: AsyncConnection,
    raised: list[Any],
    applies: Callable[[Any, Any], bool] = lambda _rule, _alert: True,
) -> None:
    if not (raised := [alert for alert in raised if alert.status == AlertStatus.OPEN]):
        return
    on = select(*rules.c["id", "trigger_event", "threshold_minutes"]).where(rules.c.enabled)
    on = on.where(rules.c.trigger_event.in_({alert.event_type for alert in raised}))
    listening = (await db.execute(on.filter_by(account_id=ctx.account_id))).all()
    rows = (
        {"account_id": ctx.account_id, "rule_id": rule.id, "alert_id": alert.id}
        for alert in raised
        for rule in listening
        if rule.trigger_event == alert.event_type and applies(rule, alert)
    )
    await for_each(db, insert(matches), rows)
