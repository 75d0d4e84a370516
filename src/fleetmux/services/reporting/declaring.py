"""A report is a function that yields batches of things, and the columns to read from each."""

import re
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import tzinfo
from enum import StrEnum
from functools import lru_cache
from operator import attrgetter
from typing import Any

from fleetmux.contracts.feeds import FleetWindow, ReportScope, Units, Window
from fleetmux.contracts.manager import Transporter
from fleetmux.core.context import Context
from fleetmux.core.operation import Operation
from fleetmux.providers.stretches import chunks
from fleetmux.services.reporting.requests import Filter, ReportQuery
from fleetmux.tracks.units import KM_PER_MILE

REPORTS: dict[str, "Report"] = {}
ESSENTIAL, DISPATCH, FURTHER = CATEGORIES = "Essential", "Dispatch", "Further"
USUAL = Filter.PERIOD, Filter.VEHICLES
VEHICLE_DAYS_PER_CALL = 200


class ColumnType(StrEnum):
    TEXT = "TEXT"
    INTEGER = "INTEGER"
    NUMBER = "NUMBER"
    BOOLEAN = "BOOLEAN"
    TIME = "TIME"
    DATE = "DATE"
    DURATION = "DURATION"
    """In seconds."""


IMPERIAL = {"km": ("mi", KM_PER_MILE), "km/h": ("mph", KM_PER_MILE), "m": ("ft", 0.3048)}


@dataclass(frozen=True)
class Column:
    title: str
    source: str | Callable[[Any], Any]
    """An attribute's path, or a function."""
    type: ColumnType = ColumnType.TEXT
    unit: str | None = None
    digits: int | None = None
    """How many decimals people want to see."""
    optional: bool = False

    @property
    def key(self) -> str:
        first, *others = re.findall(r"\w+", self.title.lower())
        return f"{first}{''.join(map(str.title, others))}"

    def heading(self, units: Units) -> str:
        unit = IMPERIAL[self.unit][0] if self._is_converted(units) and self.unit else self.unit
        return f"{self.title} ({unit})" if unit else self.title

    def read(self, things: Sequence[Any], units: Units) -> list[Any]:
        read = attrgetter(self.source) if isinstance(self.source, str) else self.source
        values = list(map(read, things))
        if self._is_converted(units) and self.unit:
            return [value and round(value / IMPERIAL[self.unit][1], 3) for value in values]
        return values

    def _is_converted(self, units: Units) -> bool:
        return units is Units.IMPERIAL and self.unit in IMPERIAL


def _typed(
    type: ColumnType, unit: str | None = None, digits: int | None = None
) -> Callable[..., Column]:
    def column(title: str, source: str | Callable[[Any], Any], *, optional: bool = False) -> Column:
        return Column(title, source, type, unit, digits, optional)

    return column


text, count, flag = _typed(ColumnType.TEXT), _typed(ColumnType.INTEGER), _typed(ColumnType.BOOLEAN)
time, day, duration = _typed(ColumnType.TIME), _typed(ColumnType.DATE), _typed(ColumnType.DURATION)
km, kmh = _typed(ColumnType.NUMBER, "km", 2), _typed(ColumnType.NUMBER, "km/h", 1)
hours, minutes = _typed(ColumnType.NUMBER, "h", 1), _typed(ColumnType.NUMBER, "min", 1)
degrees, percent = _typed(ColumnType.NUMBER, None, 5), _typed(ColumnType.NUMBER, "%", 1)


def number(
    title: str,
    source: str | Callable[[Any], Any],
    unit: str | None = None,
    *,
    optional: bool = False,
) -> Column:
    return Column(title, source, ColumnType.NUMBER, unit, 0, optional)


@lru_cache
def words(code: str) -> str:
    """PARTIALLY_DELIVERED and GeofenceEntered, as people write them."""
    return re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", code).capitalize()


@dataclass
class Run:
    """One report, being made for one caller."""

    ctx: Context
    asked: ReportQuery
    scope: ReportScope
    window: Window
    zone: tzinfo
    units: Units
    progress: float = field(default=0.0, init=False)
    """From 0 to 1."""
    is_counting: bool = field(default=False, init=False)
    """Whether further rows are only counted, and not shown."""

    def vehicles(
        self, per_call: int | None = None
    ) -> Iterator[tuple[Sequence[Transporter], FleetWindow]]:
        """So many at a time that a call's answer stays small."""
        every, (start, end) = self.scope.vehicles, (self.window.start, self.window.end)
        size = per_call or max(1, VEHICLE_DAYS_PER_CALL // ((end - start).days + 1))
        for some in chunks(every, size):
            yield some, FleetWindow(start, end, [each.key for each in some])
            self.progress += len(some) / len(every)


Batches = AsyncIterator[Sequence[Any]]
Source = Callable[[Run], Batches]


@dataclass(frozen=True)
class Report:
    code: str
    title: str
    category: str
    description: str
    feed: Operation[Any, Any]
    """Its permission and feature are the report's."""
    filters: tuple[Filter, ...]
    columns: tuple[Column, ...]
    source: Source


def report(
    category: str,
    title: str,
    feed: Operation[Any, Any],
    filters: Sequence[Filter],
    *columns: Column,
) -> Callable[[Source], Source]:
    """The function's name gives the report's code, and its docstring the description."""

    def declare(source: Source) -> Source:
        code, about = source.__name__.replace("_", "-"), source.__doc__ or ""
        REPORTS[code] = Report(code, title, category, about, feed, tuple(filters), columns, source)
        return source

    return declare
