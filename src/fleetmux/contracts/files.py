"""What importing any table takes and gives."""

from datetime import tzinfo
from enum import StrEnum

from fleetmux.core.errors import Invalid
from fleetmux.core.operation import Record
from fleetmux.core.records import Name
from fleetmux.providers.errors import BadConfiguration
from fleetmux.providers.quirks import named_zone


class DateOrder(StrEnum):
    DAY_FIRST = "DAY_FIRST"
    MONTH_FIRST = "MONTH_FIRST"


class TimeOptions(Record, kw_only=True):
    time_zone: Name | None = None
    """For times that have no offset."""
    date_order: DateOrder | None = None
    """For a file whose dates could all be read either way."""

    @property
    def zone(self) -> tzinfo | None:
        return zone_named(self.time_zone) if self.time_zone else None

    @property
    def day_first(self) -> bool | None:
        return self.date_order is DateOrder.DAY_FIRST if self.date_order else None


class RefusedRow(Record):
    line: int
    reason: str


def zone_named(name: str) -> tzinfo:
    try:
        return named_zone(name)
    except BadConfiguration as error:
        raise Invalid.field("timeZone", str(error)) from None
