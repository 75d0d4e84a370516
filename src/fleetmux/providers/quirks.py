"""Habits that several vendors' replies share."""

import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

from msgspec import Raw

from fleetmux.providers.errors import BadConfiguration
from fleetmux.providers.records import decode, number
from fleetmux.providers.stretches import MINUTE, SECOND

MIXED_CASE_KEY = re.compile(rb'"[a-z]*+[A-Z][A-Za-z]*+"(?=\s*:)')


def may_be_cut(rows: int) -> bool:
    """Whether a reply may have met a cap that its vendor does not publish: caps are round."""
    return rows > 0 and rows % 500 == 0


async def uncut(
    read: Callable[[datetime, datetime], Awaitable[bytes]], start: datetime, end: datetime
) -> list[bytes]:
    """A period's JSON arrays of rows, read again in halves wherever one may be cut."""
    array = await read(start, end)
    rows = 0 if array.strip() == b"null" else len(decode(array, list[Raw]))
    if not may_be_cut(rows) or end - start < MINUTE:
        return [array]
    middle = (start + (end - start) / 2).replace(microsecond=0)
    return await uncut(read, start, middle + SECOND) + await uncut(read, middle, end)


def loose_time(value: object, local: "LocalTimes | None" = None) -> datetime | None:
    """ISO 8601 or Unix seconds; UTC if neither it nor `local` has a zone. None for "never"."""
    if isinstance(value, str) and value and number(value) is None:
        time = datetime.fromisoformat(value)
        if time.year <= 1970:
            return None
        return time if time.tzinfo else local(time) if local else time.replace(tzinfo=UTC)
    return datetime.fromtimestamp(seconds, UTC) if (seconds := number(value)) else None


def named_zone(name: str) -> tzinfo:
    with suppress(KeyError, ValueError, OSError):
        if name != "localtime":  # which is the machine's own
            return UTC if name == "UTC" else ZoneInfo(name)
    raise BadConfiguration(f"This machine knows no time zone {name!r}")


def lower_keys(body: bytes) -> bytes:
    """JSON with its keys in lower case, for a vendor whose spelling of them varies."""
    return MIXED_CASE_KEY.sub(lambda key: key[0].lower(), body)


class LocalTimes:
    """Puts one device's zoneless times, read oldest first from `start` on, in a zone.

    When clocks go back an hour comes twice. The first is meant unless it has already passed.
    """

    def __init__(self, zone: tzinfo, start: datetime) -> None:
        self._zone = zone
        self._passed = start

    @classmethod
    def of_latest(cls, zone: tzinfo, now: datetime) -> "LocalTimes":
        """For a single time, which is the later of two unless that is still to come."""
        return cls(zone, now - timedelta(minutes=59))

    def __call__(self, time: datetime) -> datetime:
        moment = time.replace(tzinfo=self._zone).astimezone(UTC)
        if moment < self._passed:
            moment = time.replace(tzinfo=self._zone, fold=1).astimezone(UTC)
        self._passed = moment
        return moment
