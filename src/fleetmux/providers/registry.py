"""Finding a provider by name: ours, and those that other packages add by entry point."""

from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import asynccontextmanager
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path

from fleetmux.providers.base import READERS, Provider
from fleetmux.providers.connector.adapter import load_connector
from fleetmux.providers.errors import BadConfiguration, ProtocolNotSupported
from fleetmux.providers.transport import http_client

ENTRY_POINTS = "fleetmux.providers"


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


def is_file(provider: str) -> bool:
    """Whether a provider is given as its connector's file. The hub never takes one so."""
    return provider.lower().endswith(".toml")


def with_connectors(folder: Path) -> dict[str, type[Provider]]:
    """The installed providers, and those that the TOML files in a folder describe."""
    installed, files = providers().values(), sorted(folder.glob("[!.]*.toml"))
    try:
        return registered([*installed, *map(load_connector, files)])
    except BadConfiguration as error:
        raise BadConfiguration(f"In {folder}: {error}") from None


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
        if not (written or declared.receives):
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
async def connect(
    provider: str | Path | type[Provider], /, **credentials: str | float | None
) -> AsyncIterator[Provider]:
    """Open a connection to a GPS platform, by its name or its connector's file.

    `fleetmux providers` lists each one's credentials.

    >>> async with connect("traccar", url="https://gps.example", token=token) as fleet:
    ...     latest = await fleet.latest()
    """
    if not isinstance(provider, type):
        name = str(provider)
        provider = load_connector(Path(name)) if is_file(name) else provider_for(name)
    async with http_client() as http:
        yield provider(credentials, http)
