"""Reports of visits to zones, and of alerts."""

from collections.abc import AsyncIterator
from datetime import datetime
from typing import Any, NamedTuple

from msgspec import DecodeError, json

from fleetmux.contracts import feeds
from fleetmux.contracts.feeds import ROWS_PER_CALL, AlertRow, Stretch, VisitRow, Window
from fleetmux.services.reporting.declaring import (
    ESSENTIAL,
    USUAL,
    Batches,
    Run,
    degrees,
    duration,
    report,
    text,
    time,
    words,
)
from fleetmux.services.reporting.requests import DAY, Filter

FEW_VEHICLES = 1000
"""The alerts of more are found quicker by reading all of the period's."""


class Visit(NamedTuple):
    vehicle: str
    it: VisitRow
    now: datetime

    @property
    def seconds(self) -> float:
        return max(0, ((self.it.datetime_out or self.now) - self.it.datetime_in).total_seconds())


@report(
    ESSENTIAL, "Zone visits", feeds.visits, (*USUAL, Filter.ZONES),
    text("Vehicle", "vehicle"),
    text("Zone", "it.geofence_name"),
    time("In", "it.datetime_in"),
    time("Out", "it.datetime_out"),
    duration("Duration", lambda visit: visit.it.datetime_out and visit.seconds),
    degrees("Entry latitude", "it.latitude"),
    degrees("Entry longitude", "it.longitude"),
)  # fmt: skip
async def geofence_visits(run: Run) -> AsyncIterator[list[Visit]]:
    """Each visit that overlaps the period, whole."""
    wanted, now = set(run.asked.geofence_ids), run.ctx.now()
    for vehicles, asked in run.vehicles():
        ranks = {each.key: (rank, each.name) for rank, each in enumerate(vehicles)}
        found = (await run.ctx.call(feeds.visits, asked)).rows
        found.sort(key=lambda it: ranks[it.transporter_key])
        yield [
            Visit(ranks[it.transporter_key][1], it, now)
            for it in found
            if not wanted or it.geofence_id in wanted
        ]


@report(
    ESSENTIAL, "In a zone now", feeds.visits, (Filter.VEHICLES, Filter.ZONES),
    text("Vehicle", "vehicle"),
    text("Zone", "it.geofence_name"),
    time("Since", "it.datetime_in"),
    duration("Duration", "seconds"),
)  # fmt: skip
async def in_geofence(run: Run) -> Batches:
    """The vehicles that are in a zone."""
    tomorrow = run.ctx.now() + DAY  # which only an open visit reaches
    run.window = Window(tomorrow, tomorrow + DAY / 2)
    async for visits in geofence_visits(run):
        yield visits


class Alert(NamedTuple):
    vehicle: str | None
    it: AlertRow
    payload: dict[str, Any]

    def fact(self, name: str) -> str | None:
        return value if isinstance(value := self.payload.get(name), str) else None


@report(
    ESSENTIAL, "Events", feeds.alerts, (*USUAL, Filter.EVENT_TYPES),
    time("Time", "it.first_seen_at"),
    text("Vehicle", "vehicle"),
    text("Type", lambda alert: words(alert.it.event_type.removeprefix("Gps"))),
    text("Severity", lambda alert: words(alert.it.severity)),
    text("Zone", lambda alert: alert.fact("geofenceName")),
    text("Address", lambda alert: alert.fact("address")),
    text("Details", "it.summary"),
    text("Type code", "it.event_type", optional=True),
)  # fmt: skip
async def events(run: Run) -> Batches:
    """The alerts that were raised in the period."""
    names, asked = {each.id: each.name for each in run.scope.vehicles}, run.asked
    stretch = Stretch(run.window.start, run.window.end)
    is_narrowed = asked.transporter_ids or asked.group_ids
    if is_narrowed and len(names) <= FEW_VEHICLES:
        stretch.about = list(names)
    while True:
        found = (await run.ctx.call(feeds.alerts, stretch)).rows
        yield [
            Alert(names.get(it.resource_id), it, _payload(it))
            for it in found
            if (not is_narrowed or it.resource_id in names)
            and (not asked.event_types or it.event_type in asked.event_types)
        ]
        if len(found) < ROWS_PER_CALL:
            return
        stretch.start, stretch.after = found[-1].first_seen_at, found[-1].number


def _payload(alert: AlertRow) -> dict[str, Any]:
    """A client's own alert may carry anything."""
    try:
        return json.decode(alert.payload_json, type=dict[str, Any])
    except (DecodeError, RecursionError):
        return {}
