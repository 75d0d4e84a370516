"""Reports of the hub itself: connections, devices, documents and features."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from fleetmux.contracts import feeds
from fleetmux.contracts.feeds import ROWS_PER_CALL, Stretch
from fleetmux.contracts.manager import DetectedStatus
from fleetmux.core.errors import Invalid
from fleetmux.services.reporting.declaring import (
    ESSENTIAL,
    FURTHER,
    Batches,
    Run,
    count,
    flag,
    number,
    percent,
    report,
    text,
    time,
    words,
)
from fleetmux.services.reporting.requests import Filter

OUTCOMES = "read", "accepted", "rejected"


class Of(NamedTuple):
    operator: str
    it: Any
    vehicle: str | None = None


@report(
    ESSENTIAL, "Provider health", feeds.health, (Filter.PERIOD, Filter.OPERATOR),
    text("Connection", "operator"),
    text("Status", lambda of: words(of.it.last_status)),
    percent("Uptime", lambda of: round(100 * of.it.healthy / of.it.checks, 2)),
    number("Mean latency", "it.mean_latency_ms", "ms"),
    count("Checks", "it.checks"),
    count("Failures", lambda of: of.it.checks - of.it.healthy),
    time("Last check", "it.last_check_at"),
    text("Last error", "it.last_error"),
)  # fmt: skip
async def provider_health(run: Run) -> Batches:
    """How each connection that was checked in the period fared."""
    yield sorted(
        _named(run, await run.ctx.call(feeds.health, run.window)), key=lambda of: of.operator
    )


@report(
    FURTHER, "Sync history", feeds.sync_runs, (Filter.PERIOD, Filter.OPERATOR),
    text("Connection", "operator"),
    time("Start", "it.started_at"),
    time("End", "it.finished_at"),
    text("Activity", lambda of: words(of.it.activity)),
    text("Trigger", lambda of: words(of.it.trigger_type)),
    text("Result", lambda of: words(of.it.result)),
    count("Runs", "it.runs"),
    *(count(f"Devices {what}", f"it.devices_{what}") for what in ("added", "updated", "removed")),
    *(count(f"Positions {what}", f"it.positions_{what}") for what in OUTCOMES),
    text("Error", "it.error_message"),
)  # fmt: skip
async def sync_history(run: Run) -> Batches:
    """Each poll, device sync and backfill. After a day, an hour's successful runs are one row."""
    about = [run.asked.operator_id] if run.asked.operator_id else []
    stretch = Stretch(run.window.start, run.window.end, about=about)
    while True:
        found = (await run.ctx.call(feeds.sync_runs, stretch)).rows
        yield _named(run, found)
        if len(found) < ROWS_PER_CALL:
            return
        stretch.start, stretch.after = found[-1].started_at, found[-1].id


@report(
    FURTHER, "Devices", feeds.devices, (Filter.OPERATOR, Filter.STATUS),
    text("Device", "it.name"),
    text("Identifier", "it.identifier"),
    text("Serial", "it.serial"),
    text("Connection", "operator"),
    text("Status", lambda of: words(of.it.detected_status)),
    time("First seen", "it.first_seen_at"),
    time("Last seen", "it.last_seen_at"),
    text("Vehicle", "vehicle"),
)  # fmt: skip
async def devices(run: Run) -> Batches:
    """Each tracker that a provider has listed."""
    if (status := (run.asked.status or "").upper()) and status not in list(DetectedStatus):
        raise Invalid.field("status", f"must be one of {', '.join(DetectedStatus)}")
    names = {each.id: each.name for each in run.scope.vehicles}
    found = _named(run, (await run.ctx.call(feeds.devices, None)).rows)
    wanted = (of for of in found if status in ("", of.it.detected_status))
    yield [of._replace(vehicle=names.get(of.it.transporter_id)) for of in wanted]


@report(
    FURTHER, "Document compliance", feeds.compliance, [Filter.VEHICLES],
    text("Vehicle", "transporter_name"),
    flag("Compliant", "compliant"),
    text("Has", lambda it: ", ".join(it.active_categories) or None),
    text("Lacks", lambda it: ", ".join(it.missing_categories) or None),
)  # fmt: skip
async def document_compliance(run: Run) -> Batches:
    """Whether each vehicle has the documents that the account requires."""
    wanted = {each.id for each in run.scope.vehicles}
    yield [it for it in await run.ctx.call(feeds.compliance, None) if it.transporter_id in wanted]


@report(
    FURTHER, "Feature matrix", feeds.all_features, (),
    text("Account", "account_name"),
    text("Feature", "feature_key"),
    flag("Enabled", "enabled"),
    time("From", "effective_from"),
    time("To", "effective_to"),
)  # fmt: skip
async def feature_matrix(run: Run) -> Batches:
    """Every account's features."""
    yield await run.ctx.call(feeds.all_features, None)


def _named(run: Run, rows: Iterable[Any]) -> list[Of]:
    """Those of the connection that was asked for, or of any that still exists."""
    names, wanted = run.scope.operators, run.asked.operator_id
    return [
        Of(names[it.operator_id], it)
        for it in rows
        if it.operator_id in names and wanted in (None, it.operator_id)
    ]
