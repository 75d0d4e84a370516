"""Finding a provider by name: ours, and those that other packages add by entry point."""

from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import asynccontextmanager
from functools import cache
from importlib.metadata import entry_points

from fleetmux.providers.base import Provider
from fleetmux.providers.declaration import Capability
from fleetmux.providers.errors import BadConfiguration, ProtocolNotSupported
from fleetmux.providers.transport import http_client

ENTRY_POINTS = "fleetmux.providers"
RESERVED = {10: "Mettax"}
"""Protocols that have an id in the Router API, and no adapter here."""

READERS = {
    Capability.PING: "ping",
    Capability.DEVICES: "devices",
    Capability.LATEST: "latest",
    Capability.HISTORY: "read_history",
}


@cache
def providers() -> dict[str, type[Provider]]:
    """Every installed provider, by lower-case name, in the order of their ids."""
    adapters = []
    for entry in entry_points(group=ENTRY_POINTS):
        try:
            adapters.append(entry.load())
        except Exception as error:
            raise BadConfiguration(f"Provider {entry.name} cannot be loaded: {error}") from error
    return registered(adapters)


def registered(adapters: Iterable[type[Provider]]) -> dict[str, type[Provider]]:
    """Index adapters by name, refusing any that is not what it declares or repeats another."""
    by_name: dict[str, type[Provider]] = {}
    for adapter in adapters:
        if not hasattr(adapter, "declaration"):
            raise BadConfiguration(f"Provider {adapter.__name__} has no declaration")
        declared = adapter.declaration
        written = {
            capability
            for capability, reader in READERS.items()
            if getattr(adapter, reader) is not getattr(Provider, reader)
        }
        if not written:
            raise BadConfiguration(f"Provider {declared.protocol} implements no reader")
        if differing := written ^ declared.capabilities:
            raise BadConfiguration(
                f"Provider {declared.protocol} declares other capabilities than it implements: "
                + ", ".join(sorted(differing))
            )
        for other in (each.declaration for each in by_name.values()):
            if other.id == declared.id or other.name == declared.name:
                raise BadConfiguration(
                    f"Provider {declared.protocol} has the name or id of {other.protocol}"
                )
        by_name[declared.name] = adapter
    return dict(sorted(by_name.items(), key=lambda item: item[1].declaration.id))


def provider_for(
    protocol: str | int, among: Mapping[str, type[Provider]] | None = None
) -> type[Provider]:
    """The adapter with this name, in any letter case, or this id."""
    among = providers() if among is None else among
    for name, adapter in among.items():
        if str(protocol).lower() in (name, str(adapter.declaration.id)):
            return adapter
    known = ", ".join(among)
    raise ProtocolNotSupported(f"No provider {protocol!r}; there are {known}", str(protocol))


@asynccontextmanager
async def connect(provider: str, /, **credentials: str | float | None) -> AsyncIterator[Provider]:
    """Open a connection to a GPS platform. `fleetmux providers` lists each one's credentials.

    >>> async with connect("traccar", url="https://gps.example", token=token) as fleet:
    ...     latest = await fleet.latest()
    """
    adapter = provider_for(provider)
    async with http_client() as http:
        yield adapter(credentials, http)
