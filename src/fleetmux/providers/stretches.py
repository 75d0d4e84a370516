"""Reading history for many devices and long periods, in pieces of a sensible size."""

from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING, TypeVar

from msgspec import Struct

from fleetmux.providers.errors import DeviceRefused, TooMuch
from fleetmux.providers.records import Batch, Fixes
from fleetmux.tracks.cleaning import in_order_once
from fleetmux.tracks.position import Rejected

if TYPE_CHECKING:
    from fleetmux.providers.base import Provider

T = TypeVar("T")

TICK = timedelta(microseconds=1)
SECOND = timedelta(seconds=1)
MINUTE = timedelta(minutes=1)
DAY = timedelta(days=1)
SMALL_REPLY = 5_000
LARGE_REPLY = 50_000


class Span(Struct, gc=False, order=True):
    """A period of one device's history, both ends included."""

    device_id: str
    start: datetime
    end: datetime


def chunks(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[first : first + size] for first in range(0, len(items), size))


def grouped(spans: Iterable[Span], size: int) -> Iterator[list[Span]]:
    """Spans that are worth one request, oldest first: a month's does not join a minute's."""
    group: list[Span] = []
    lead, slack = None, MINUTE
    by_end = sorted(spans, key=attrgetter("end"))  # two plain sorts are quicker than one of pairs
    for span in sorted(by_end, key=attrgetter("start")):
        if lead and (
            len(group) == size or abs(span.end - lead.end) + (span.start - lead.start) > slack
        ):
            yield group
            group = []
        if not group:
            lead, slack = span, (span.end - span.start) / 2 + MINUTE
        group.append(span)
    if group:
        yield group


def first_stretch(devices: int) -> timedelta:
    """About 17,000 fixes, from devices that report every 10 seconds."""
    return min(DAY, 2 * DAY / devices)


async def read_spans(
    provider: "Provider", group: Sequence[Span], *, skip_refused: bool = True
) -> AsyncIterator[tuple[Batch, datetime]]:
    """The group's fixes, stretch by stretch, each with the time that it is complete through."""
    spans = {span.device_id: span for span in group}
    start = min(span.start for span in group).astimezone(UTC)
    end = max(span.end for span in group).astimezone(UTC)
    stretch, longest = first_stretch(len(spans)), DAY
    read = partial(_read_around_refusals, provider) if skip_refused else provider.read_history
    while start <= end:
        first = start.replace(microsecond=0)
        through = min(first + stretch - SECOND, end)
        last = (through + SECOND - TICK).replace(microsecond=0)
        bounds = (start, through) if provider.exact_history else (first, last)
        try:
            fixes = await read(list(spans), *bounds)
        except TooMuch:
            if through - first <= MINUTE:
                raise
            stretch = longest = (through - first) // 2
            continue
        wanted = in_order_once(
            fix
            for fix in fixes
            if start <= fix.at <= through
            and (span := spans.get(fix.device_id))
            and span.start <= fix.at <= span.end
        )
        yield Batch(wanted, fixes.rejected), through
        start = through + TICK
        if len(fixes) < SMALL_REPLY:
            stretch = min(stretch * 4, longest)
        elif len(fixes) > LARGE_REPLY:
            stretch = max(stretch / 2, MINUTE)


async def _read_around_refusals(
    provider: "Provider", device_ids: Sequence[str], start: datetime, end: datetime
) -> Fixes:
    """Halve the group until each refused device stands alone, and report it as set aside."""
    try:
        return await provider.read_history(device_ids, start, end)
    except DeviceRefused as error:
        fixes = Fixes(provider.now())
        if len(device_ids) == 1:
            fixes.rejected.append(Rejected(str(error), "", device_ids[0]))
            return fixes
    middle = len(device_ids) // 2
    for half in (device_ids[:middle], device_ids[middle:]):
        part = await _read_around_refusals(provider, half, start, end)
        fixes += part
        fixes.rejected += part.rejected
    return fixes


def rfc3339(time: datetime, precision: str = "seconds") -> str:
    """A UTC time, cut to `precision`, spelt with Z: a plus sign does not survive every server."""
    return time.astimezone(UTC).isoformat(timespec=precision).replace("+00:00", "Z")
