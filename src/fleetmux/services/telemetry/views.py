"""Stored fixes as clients see them. They are made column by column, which keeps the loops in C."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import UTC, datetime
from itertools import repeat
from operator import attrgetter
from typing import Any

from msgspec import json

from fleetmux.contracts.manager import Transporter
from fleetmux.contracts.telemetry import TransporterPosition
from fleetmux.core.bulk import Columns
from fleetmux.core.context import Fields
from fleetmux.services.telemetry.rows import only
from fleetmux.tracks.view import AttributesVm, extra_text

# Each view's fields in order, by wire name, and the column of each.
REQUIRED = "device_id", "at", "lat", "lon"
OPTIONAL = {
    "speed": "speed_kmh",
    "course": "course",
    "altitude": "altitude_m",
    "serverDateTime": "received_at",
    "eventId": "event_id",
    **{name: name for name in ("address", "city", "state", "country")},
}
ATTRIBUTES = {
    **{name: name for name in ("ignition", "satellites", "mileage")},
    "odometerKm": "odometer_km",
    "hourmeter": "engine_hours",
    "temperature": "temperature_c",
    "extra": "extra",
}


def columns_for(fields: Fields) -> tuple[str, ...]:
    wanted = (c for name, c in (OPTIONAL | ATTRIBUTES).items() if fields is None or name in fields)
    return "transporter_key", *REQUIRED, *wanted


def to_positions(columns: Columns, visible: Mapping[int, Transporter]) -> list[TransporterPosition]:
    """The fixes of visible transporters. A column that is not given reads null."""
    found: list[Any] = list(map(visible.get, columns.get("transporter_key", ())))
    readable = {
        name: READERS[name](values) if name in READERS else values
        for name, values in only(columns, found).items()
    }
    owners = list(filter(None, found))

    def of(*names: str) -> Iterable[Iterable[Any]]:
        return (readable.get(name, repeat(None)) for name in names)

    return list(
        map(
            TransporterPosition,
            *of(*REQUIRED, *OPTIONAL.values()),
            map(AttributesVm, *of(*ATTRIBUTES.values())),
            *(map(attrgetter(name), owners) for name in ("id", "name", "type")),
        )
    )


def _times(numbers: Sequence[int | None]) -> Iterable[datetime | None]:
    times = {n: datetime.fromtimestamp(n / 1e6, UTC) for n in set(numbers) if n is not None}
    return map(times.get, numbers)  # type: ignore[arg-type]


def _extras(texts: Sequence[str | None]) -> Iterable[str | None]:
    return map(extra_text, json.decode(f"[{','.join([text or 'null' for text in texts])}]"))


READERS: dict[str, Callable[[Sequence[Any]], Iterable[Any]]] = {
    "at": _times,
    "received_at": _times,
    "extra": _extras,
}
