"""What a report is asked for, and the period that this means."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from enum import StrEnum
from typing import Annotated
from uuid import UUID

from msgspec import Meta, field

from fleetmux.contracts.feeds import Some, Units, Window
from fleetmux.core.errors import Invalid
from fleetmux.core.operation import Record
from fleetmux.core.records import Long, Name

DAY = timedelta(days=1)
LONGEST_PERIOD = 3660 * DAY


class PeriodPreset(StrEnum):
    TODAY = "TODAY"
    YESTERDAY = "YESTERDAY"
    THIS_WEEK = "THIS_WEEK"
    LAST_WEEK = "LAST_WEEK"
    THIS_MONTH = "THIS_MONTH"
    LAST_MONTH = "LAST_MONTH"


class ReportQuery(Record, kw_only=True):
    code: Name
    start: Name | None = field(name="from", default=None)
    """A date or a time. With no offset it is local."""
    end: Name | None = field(name="to", default=None)
    preset: PeriodPreset | None = None
    time_zone: Name | None = None
    units: Units | None = None
    columns: Annotated[list[Name], Some] = field(default_factory=list)
    """By their keys. By default all that are not optional."""

    transporter_ids: Annotated[list[UUID], Some] = field(default_factory=list)
    group_ids: Annotated[list[Long], Some] = field(default_factory=list)
    geofence_ids: Annotated[list[UUID], Some] = field(default_factory=list)
    operator_id: UUID | None = None
    driver_id: UUID | None = None
    event_types: Annotated[list[Name], Some] = field(default_factory=list)
    status: Name | None = None
    least_minutes: Annotated[float, Meta(ge=0, le=10**7)] | None = None
    daily: bool = False


class Filter(StrEnum):
    PERIOD = "PERIOD"
    VEHICLES = "VEHICLES"
    ZONES = "ZONES"
    OPERATOR = "OPERATOR"
    DRIVER = "DRIVER"
    EVENT_TYPES = "EVENT_TYPES"
    STATUS = "STATUS"
    LEAST_MINUTES = "LEAST_MINUTES"
    DAILY = "DAILY"


FIELDS = {
    Filter.PERIOD: ("start", "end", "preset"),
    Filter.VEHICLES: ("transporter_ids", "group_ids"),
    Filter.ZONES: ("geofence_ids",),
    Filter.OPERATOR: ("operator_id",),
    Filter.DRIVER: ("driver_id",),
    Filter.EVENT_TYPES: ("event_types",),
    Filter.STATUS: ("status",),
    Filter.LEAST_MINUTES: ("least_minutes",),
    Filter.DAILY: ("daily",),
}


def window_of(asked: ReportQuery, zone: tzinfo, now: datetime) -> Window:
    if not (asked.start or asked.end):
        first, after = _days(asked.preset or PeriodPreset.TODAY, now.astimezone(zone).date())
        return Window(midnight(first, zone), midnight(after, zone))
    if asked.preset:
        raise Invalid.field("preset", "cannot go with `from` or `to`")
    end = _time("to", asked.end, zone) if asked.end else now
    start = _time("from", asked.start, zone) if asked.start else end - DAY
    if start >= end:
        raise Invalid.field("from", "must be before `to`, which is not part of the period")
    if end - start > LONGEST_PERIOD:
        raise Invalid.field("to", f"must be at most {LONGEST_PERIOD.days:,} days after `from`")
    return Window(start, end)


def local_days(window: Window, zone: tzinfo) -> Iterator[Window]:
    """A day may last 23 or 25 hours."""
    start = window.start
    while start < window.end:
        end = min(window.end, midnight(start.astimezone(zone).date() + DAY, zone))
        yield Window(start, end)
        start = end


def midnight(day: date, zone: tzinfo) -> datetime:
    return datetime.combine(day, time(), zone).astimezone(UTC)


def _days(preset: PeriodPreset, today: date) -> tuple[date, date]:
    monday, first = today - today.weekday() * DAY, today.replace(day=1)
    return {
        PeriodPreset.TODAY: (today, today + DAY),
        PeriodPreset.YESTERDAY: (today - DAY, today),
        PeriodPreset.THIS_WEEK: (monday, monday + 7 * DAY),
        PeriodPreset.LAST_WEEK: (monday - 7 * DAY, monday),
        PeriodPreset.THIS_MONTH: (first, (first + 31 * DAY).replace(day=1)),
        PeriodPreset.LAST_MONTH: ((first - DAY).replace(day=1), first),
    }[preset]


def _time(name: str, text: str, zone: tzinfo) -> datetime:
    with suppress(ValueError):
        given = datetime.fromisoformat(text.strip().upper())
        if 1971 < given.year < 9000:
            return given.replace(tzinfo=given.tzinfo or zone).astimezone(UTC)
    raise Invalid.field(name, "must be a date or a time, such as 2026-03-01 or 2026-03-01T08:00")
