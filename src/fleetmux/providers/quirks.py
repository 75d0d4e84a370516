"""Habits that several vendors' replies share."""

import re
from datetime import UTC, datetime, timedelta, tzinfo

from msgspec import Raw

from fleetmux.providers.records import NULL, decode

MIXED_CASE_KEY = re.compile(rb'"[a-z]*+[A-Z][A-Za-z]*+"(?=\s*:)')


def rows_in(array: bytes | Raw) -> int:
    """The length of a JSON array, counting the records that are unreadable or no fixes."""
    return 0 if Raw(array) == NULL else len(decode(array, list[Raw]))


def may_be_cut(rows: int) -> bool:
    """Whether a reply may have met a cap that its vendor does not publish: caps are round."""
    return rows > 0 and rows % 500 == 0


def lower_keys(body: bytes) -> bytes:
    """JSON with its keys in lower case, for a vendor whose spelling of them varies."""
    return MIXED_CASE_KEY.sub(lambda key: key[0].lower(), body)


class LocalTimes:
    """Puts one device's zoneless times, read oldest first from `start` on, in a zone.

    When clocks go back an hour comes twice. The first is meant unless it has already passed.
    """

    def __init__(self, zone: tzinfo | None, start: datetime) -> None:
        self._zone = zone
        self._passed = start

    @classmethod
    def of_latest(cls, zone: tzinfo | None, now: datetime) -> "LocalTimes":
        """For a single time, which is the later of two unless that is still to come."""
        return cls(zone, now - timedelta(minutes=59))

    def __call__(self, time: datetime) -> datetime:
        if time.tzinfo or not self._zone:
            return time
        moment = time.replace(tzinfo=self._zone).astimezone(UTC)
        if moment < self._passed:
            moment = time.replace(tzinfo=self._zone, fold=1).astimezone(UTC)
        self._passed = moment
        return moment
