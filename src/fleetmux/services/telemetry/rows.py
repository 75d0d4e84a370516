"""Fixes as they are stored. Batches go column by column, which keeps the loops in C."""

from collections.abc import Sequence
from itertools import chain, compress
from typing import Any

from msgspec import json
from msgspec.structs import astuple

from fleetmux.contracts.telemetry import PositionBatch
from fleetmux.core.bulk import Columns
from fleetmux.core.database import storable
from fleetmux.tracks.fixes import microseconds
from fleetmux.tracks.position import Position

TEXTS = ("device_id", "address", "city", "state", "country")


def to_columns(batch: PositionBatch) -> Columns:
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
    # Two devices on one transporter can report the same instant.
    return columns if len(set(keys)) == size else last_of_each(columns, identities(columns))


def identities(fixes: Columns) -> list[tuple[int, int]]:
    return list(zip(fixes["transporter_key"], fixes["at"], strict=True))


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
