"""What providers return, and how a reply becomes it without one record spoiling the rest."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from functools import cache
from math import isfinite
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Raw, Struct, field

from fleetmux.providers.errors import BadReply
from fleetmux.tracks.cleaning import CLOCK_TOLERANCE, clean
from fleetmux.tracks.position import Position, Rejected

T = TypeVar("T")
Row = TypeVar("Row")
Listed = TypeVar("Listed", bound="Records[Any]")

Cursor = Mapping[str, str]
"""Where following stands. It is plain text, fit for a JSON file or table rows."""

NULL = Raw(b"null")
"""The default for an array that a reply may leave out."""
UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)
RAW_LIMIT = 4096


class Device(Struct, frozen=True):
    """A tracker at a provider."""

    id: str
    name: str | None = None
    serial: str | None = None
    plate: str | None = None
    vin: str | None = None
    status: str | None = None
    """In the provider's own words."""


class Batch(Struct):
    positions: list[Position] = field(default_factory=list)
    """Fixes, oldest first."""
    rejected: list[Rejected] = field(default_factory=list)
    cursor: dict[str, str] = field(default_factory=dict)
    """Save it once the positions are safe, and following resumes from here."""
    snapshots: list[Position] = field(default_factory=list)
    """Where devices are now, for a live map only: their fixes come in later batches."""
    late: bool = False
    """Whether it comes from the search for fixes that arrived behind newer ones."""
    behind_since: datetime | None = None
    """Set when the provider's quota left fixes from this time on for a later round."""
    gap: tuple[datetime, datetime] | None = None
    """A pause in following whose fixes cannot be read, because the provider keeps no history."""


class Records(list[T], Generic[T]):
    """A list of what was read well, with the records that were not in `rejected`."""

    __slots__ = ("_not_after", "rejected")

    def __init__(self) -> None:
        super().__init__()
        self.rejected: list[Rejected] = []
        self._not_after: datetime | None = None

    def read(
        self, array: bytes | Raw, shape: type[Row], translate: Callable[[Row], T | None]
    ) -> int:
        """Add the records of a JSON array, and return its length.

        `translate` returns None for a record that is rightly nothing, such as a vehicle that
        never reported, and raises `ValueError` for one to set aside.
        """
        raws: list[Raw] = []
        rows: Sequence[Row | None]
        try:
            rows = _array_decoder(shape)(array) or ()  # type: ignore[arg-type]
        except UNREADABLE:
            raws = decode(array, list[Raw])
            rows = [self._read_one(raw, shape) for raw in raws]
        not_after = self._not_after
        for index, row in enumerate(rows):
            try:
                if row is not None and (record := translate(row)) is not None:
                    if not_after:  # `admit`, without the cost of calling it
                        clean(record, not_after)  # type: ignore[arg-type]
                    self.append(record)
            except (ValueError, OverflowError, OSError) as error:  # the last two: absurd times
                raws = raws or decode(array, list[Raw])
                self.reject(raws[index], error)
        return len(rows)

    def read_start(
        self, array: bytes, shape: type[Row], translate: Callable[[Row], T | None], joint: bytes
    ) -> bytes:
        """Add the whole records of an array that is still arriving, and return it without them.

        `joint` is what comes between two records, from the closing brace on.
        """
        if not (end := array.rfind(joint) + 1):
            return array
        try:
            self.read(b"".join((memoryview(array)[:end], b"]")), shape, translate)
        except BadReply:  # only a cut between two records leaves JSON: this was inside one
            return array
        return b"[" + array[end + 1 :]

    def admit(self, record: T) -> None:
        if self._not_after:
            clean(record, self._not_after)  # type: ignore[arg-type]
        self.append(record)

    def reject(self, raw: bytes | Raw, error: Exception) -> None:
        text = bytes(raw)[:RAW_LIMIT].decode(errors="replace")
        self.rejected.append(Rejected(str(error), text, getattr(error, "device_id", None)))

    def _read_one(self, raw: Raw, shape: type[Row]) -> Row | None:
        try:
            return msgspec.json.decode(raw, type=shape)
        except UNREADABLE as error:
            self.reject(raw, error)
            return None


class Fixes(Records[Position]):
    """Positions that passed cleaning."""

    __slots__ = ()

    def __init__(self, now: datetime) -> None:
        super().__init__()
        self._not_after = now + CLOCK_TOLERANCE


def once_each(records: Listed, key: Callable[[Any], str]) -> Listed:
    """Keep the last record of each key: a list can shift while its pages are being read."""
    records[:] = {key(record): record for record in records}.values()
    return records


@cache
def _array_decoder(shape: Any) -> Callable[[bytes | Raw], Any]:
    return msgspec.json.Decoder(list[shape] | None).decode


def decode(body: bytes | Raw, shape: type[T]) -> T:
    """Read a reply that is right as a whole or not at all, such as an envelope."""
    try:
        return msgspec.json.decode(body, type=shape)
    except UNREADABLE as error:
        raise BadReply(f"The provider's reply is cut off or not its API's: {error}") from None


def number(value: object) -> float | None:
    """An untyped reading as a number, or None if it is none."""
    if value is None:
        return None
    try:
        result = float(value)  # type: ignore[arg-type]
    except (TypeError, ValueError, OverflowError):
        return None
    return result if isfinite(result) else None


def whole(value: object) -> int | None:
    if value is None or type(value) is int:
        return value
    result = number(value)
    return None if result is None else round(result)


def flag(value: object) -> bool | None:
    """An untyped reading as on or off, or None if it is neither."""
    if value is None or type(value) is bool:
        return value
    if (level := number(value)) is not None:
        return level != 0
    return _FLAG_WORDS.get(str(value).lower())


_FLAG_WORDS = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}
