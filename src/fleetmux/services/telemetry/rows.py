"""Fixes as they are stored, and back. Batches go column by column, which keeps the loops in C."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from itertools import chain, compress, repeat
from typing import Any

from msgspec import json
from msgspec.structs import astuple

from fleetmux.contracts.manager import Transporter
from fleetmux.contracts.telemetry import PositionBatch, TransporterPosition
from fleetmux.core.bulk import Columns
from fleetmux.core.database import storable
from fleetmux.tracks.fixes import microseconds
from fleetmux.tracks.position import Position
from fleetmux.tracks.view import AttributesVm, extra_text

TEXTS = ("device_id", "address", "city", "state", "country")

READ_COLUMNS = ("transporter_key", *Position.__struct_fields__)
"""What `to_positions` takes, in order."""


def to_columns(batch: PositionBatch) -> dict[str, Sequence[Any]]:
    """The batch's columns, less those that are unknown throughout.

    Rows are put in the tables' order, by transporter and then time, which writes far faster.
    """
    size, keys = len(batch.positions), batch.transporter_keys
    order = sorted(range(size), key=keys.__getitem__)
    flat = list(chain.from_iterable(map(astuple, map(batch.positions.__getitem__, order))))
    columns: dict[str, Sequence[Any]] = {"transporter_key": sorted(keys)}
    for place, name in enumerate(Position.__struct_fields__):
        values = flat[place :: len(Position.__struct_fields__)]
        if values[0] is None and values.count(None) == size:
            continue
        if name in ("at", "received_at"):
            columns[name] = [time and microseconds(time) for time in values]
        elif name == "extra":
            columns[name] = [signals and json.encode(signals).decode() for signals in values]
        elif name in TEXTS and "\0" in "".join(filter(None, values)):
            columns[name] = list(map(storable, values))
        else:
            columns[name] = values
    return columns


def only(columns: Columns, wanted: Sequence[bool]) -> Columns:
    if all(wanted):
        return columns
    return {name: list(compress(values, wanted)) for name, values in columns.items()}


def last_of_each(columns: Columns, keys: Sequence[Any]) -> Columns:
    """The last row for each key."""
    last = dict(zip(keys, range(len(keys)), strict=True))
    if len(last) == len(keys):
        return columns
    return {name: [values[row] for row in last.values()] for name, values in columns.items()}


def as_rows(columns: Columns) -> Iterable[Sequence[Any]]:
    return zip(*(columns.get(name, repeat(None)) for name in READ_COLUMNS), strict=False)


def to_positions(
    rows: Iterable[Sequence[Any]], visible: Mapping[int, Transporter]
) -> list[TransporterPosition]:
    """The rows of visible transporters, as clients see them."""
    time = datetime.fromtimestamp
    return [
        TransporterPosition(
            device_id, time(at / 1e6, UTC), lat, lon, speed, course, altitude,
            received_at and time(received_at / 1e6, UTC),
            event_id, address, city, state, country,
            AttributesVm(
                ignition, satellites, mileage, odometer, hours, temperature,
                extra and extra_text(json.decode(extra)),
            ),
            transporter.id, transporter.name, transporter.type,
        )
        for (
            key, device_id, at, lat, lon, speed, course, altitude, received_at,
            ignition, satellites, mileage, odometer, hours, temperature,
            event_id, address, city, state, country, extra,
        ) in rows
        if (transporter := visible.get(key))
    ]  # fmt: skip
