"""How a period of history is put to an API, so that its reply covers all of it."""

from datetime import UTC, datetime

from fleetmux.providers.connector.fields import TICKS_PER_SECOND
from fleetmux.providers.connector.schema import History
from fleetmux.providers.quirks import named_zone
from fleetmux.providers.stretches import DAY, MINUTE, SECOND, rfc3339

HOUR = 60 * MINUTE


class Period:
    def __init__(self, history: History) -> None:
        self._format = history.time_format
        self._zone = named_zone(history.time_zone) if "%" in self._format else UTC
        midnight = datetime(2001, 1, 1, tzinfo=self._zone)
        steps = SECOND, MINUTE, HOUR
        seen = (step for step in steps if self.spelt(midnight + step) != self.spelt(midnight))
        self._step = next(seen, DAY + HOUR)  # the longest day

    def widened(self, start: datetime, end: datetime) -> tuple[datetime, datetime]:
        """APIs differ on whether the bounds are included, and a format may round them down."""
        start, end = start - SECOND, end + self._step
        first, last = start.astimezone(self._zone), end.astimezone(self._zone)
        if first.utcoffset() != last.utcoffset():  # the end could read as before the start
            start, end = start - HOUR * _comes_twice(first), end + HOUR * _comes_twice(last)
        return start, end

    def spelt(self, time: datetime) -> str | int:
        if self._format in TICKS_PER_SECOND:
            return int(time.timestamp()) * TICKS_PER_SECOND[self._format]
        if self._format == "iso":
            return rfc3339(time)
        return time.astimezone(self._zone).strftime(self._format)


def _comes_twice(time: datetime) -> bool:
    return time.replace(fold=0).utcoffset() != time.replace(fold=1).utcoffset()
