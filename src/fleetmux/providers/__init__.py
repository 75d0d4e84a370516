"""One module per GPS platform, over one HTTP path. These names are for writing another."""

from fleetmux.providers.arrivals import Arrivals
from fleetmux.providers.contacts import Contacts
from fleetmux.providers.declaration import Capability, Declaration, Field, Quota
from fleetmux.providers.errors import DeviceRefused, SessionExpired, TooMuch
from fleetmux.providers.feeds import catch_up
from fleetmux.providers.per_device import PerDevice
from fleetmux.providers.quirks import uncut
from fleetmux.providers.records import Cursor, Fixes, Records, decode
from fleetmux.providers.sessions import Session
from fleetmux.providers.stretches import rfc3339
from fleetmux.providers.transport import Reply

__all__ = [
    "Arrivals",
    "Capability",
    "Contacts",
    "Cursor",
    "Declaration",
    "DeviceRefused",
    "Field",
    "Fixes",
    "PerDevice",
    "Quota",
    "Records",
    "Reply",
    "Session",
    "SessionExpired",
    "TooMuch",
    "catch_up",
    "decode",
    "rfc3339",
    "uncut",
]
