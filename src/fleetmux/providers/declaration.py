"""What a provider says of itself, once. Help texts, forms and docs derive from it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from math import inf

from yarl import URL

from fleetmux.providers.errors import BadConfiguration

PING_SECONDS = 60
PING_SHARE = 0.1
"""The most of a provider's quota that pings may use."""


class Capability(StrEnum):
    LATEST = "RealTimePositions"
    HISTORY = "PositionHistory"
    DEVICES = "DeviceCatalog"
    PING = "ConnectivityPing"


@dataclass(frozen=True)
class Field:
    """One credential or option of a connection."""

    name: str
    help: str
    secret: bool = False
    default: str | None = None
    choices: tuple[str, ...] = ()
    """The only values allowed, if there are few."""
    address: bool = False
    """Whether it is a further URL that is sent secrets, which the hub then guards as `url`."""


@dataclass(frozen=True)
class Quota:
    """At most `requests` in any `seconds`."""

    requests: float
    seconds: float = 1


TUNING = (
    Field(
        "lateness_hours", "How late a fix may reach the provider and still be found", False, "24"
    ),
    Field("requests_per_second", "Your request limit, if it is not the provider's usual one"),
)
"""Options that every provider takes."""


@dataclass(frozen=True, kw_only=True)
class Declaration:
    id: int
    """The protocol's number in the Router API. Other packages may use 100 to 999."""
    protocol: str
    display_name: str
    fields: tuple[Field, ...]
    sign_in: tuple[tuple[str, ...], ...]
    """The sets of fields that can sign in; the first is preferred."""
    quota: Quota
    capabilities: frozenset[Capability] = frozenset(Capability)
    min_poll_seconds: float = 1
    session_idle_seconds: float | None = None
    """How long an unused session stays good, where use prolongs it."""
    receives: bool = False
    """Whether devices report to the hub, so that there is nothing to poll or sign in to."""

    @property
    def name(self) -> str:
        return self.protocol.lower()

    @property
    def ping_seconds(self) -> float:
        """The time between health checks."""
        spacing = self.quota.seconds / self.quota.requests
        return max(PING_SECONDS, self.min_poll_seconds, spacing / PING_SHARE)

    def addresses(self, values: Mapping[str, str]) -> dict[str, str]:
        """Those of a connection's fields that say where its secrets go."""
        names = "url", *(field.name for field in self.fields if field.address)
        return {name: values[name] for name in names if name in values}

    def validated(self, given: Mapping[str, object]) -> dict[str, str]:
        """The given fields as text, with defaults filled in; or `BadConfiguration`."""
        fields = {field.name: field for field in (*self.fields, *TUNING)}
        values = {name: field.default for name, field in fields.items() if field.default}
        for name, value in given.items():
            if value is None or value == "":
                continue
            if name not in fields:
                known = ", ".join(fields)
                raise BadConfiguration(f"{self.display_name} takes no {name!r}; it takes {known}")
            # Pasted values often bring a space or line break. Only a password may mean it.
            values[name] = str(value) if name == "password" else str(value).strip()
            if not values[name].isprintable():
                raise BadConfiguration(f"The {name} holds a line break or control character")
            if (choices := fields[name].choices) and values[name] not in choices:
                raise BadConfiguration(f"{name} must be one of {', '.join(choices)}")
        if self.receives:
            return values | {"url": ""}
        if "url" not in values:
            raise BadConfiguration(f"{self.display_name} needs a url")
        if not any(values.keys() >= set(names) for names in self.sign_in):
            ways = ", or ".join(" and ".join(names) for names in self.sign_in)
            raise BadConfiguration(f"{self.display_name} needs {ways}")
        for field in TUNING:
            if field.name in values:
                _require_positive(field.name, values[field.name])
        for name, address in self.addresses(values).items():
            base_url(address, name)
        return values | {"url": base_url(values["url"])}


def _require_positive(name: str, text: str) -> None:
    try:
        number = float(text)
    except ValueError:
        number = inf
    if not 0.001 <= number <= 100_000:
        raise BadConfiguration(f"{name} must be a number from 0.001 to 100000, not {text!r}")


def base_url(text: str, name: str = "url") -> str:
    # The URL is never quoted back: people paste tokens into it.
    try:
        url = URL(text)
    except ValueError:
        raise BadConfiguration(f"The {name} is malformed") from None
    if url.scheme not in ("http", "https") or not url.host:
        raise BadConfiguration(f"The {name} must start with https:// or http:// and name a host")
    if url.user or url.password:
        raise BadConfiguration(f"Give the username and password as fields, not inside the {name}")
    return str(url.with_query(None).with_fragment(None)).rstrip("/")
