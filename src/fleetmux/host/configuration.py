"""What the settings mean for this process. A mistake in them stops the start, and not a request."""

import asyncio
import pkgutil
from contextlib import suppress
from importlib import import_module

import structlog

from fleetmux import services
from fleetmux.contracts.calls import AS_CALLER, AS_SERVICE
from fleetmux.core.context import Runtime
from fleetmux.core.errors import SetupError
from fleetmux.core.operation import OPERATIONS
from fleetmux.core.settings import Settings, listed
from fleetmux.providers.base import Provider
from fleetmux.providers.errors import BadConfiguration, ProtocolNotSupported
from fleetmux.providers.registry import provider_for, registered, with_connectors

WATCH_SECONDS = 0.5
SERVICES = frozenset(module.name for module in pkgutil.iter_modules(services.__path__))

# Importing a service declares its tables, operations and jobs.
for module in pkgutil.walk_packages(services.__path__, f"{services.__name__}."):
    import_module(module.name)


def hosted_services(settings: Settings) -> frozenset[str]:
    hosted = frozenset(name.lower() for name in listed(settings.services)) or SERVICES
    if unknown := hosted - SERVICES:
        known = ", ".join(sorted(SERVICES))
        raise SetupError(f"There is no service {min(unknown)!r}; there are {known}")
    if hosted != SERVICES and not (settings.database and settings.secret):
        raise SetupError("A part of a hub needs PostgreSQL (FLEETMUX_DATABASE) and FLEETMUX_SECRET")
    called = {
        operation.service
        for calls in (AS_CALLER, AS_SERVICE)
        for consumer in (*hosted, "host")
        for operation in calls.get(consumer, ())
        # Those of its routes fail one by one, as any call that has no URL does.
        if consumer != "host" or operation.service in ("security", "manager")
    }
    if missing := [
        name for name in sorted(called - hosted) if not getattr(settings, f"{name}_url")
    ]:
        names = ", ".join(f"FLEETMUX_{name.upper()}_URL" for name in missing)
        raise SetupError(f"These services call others that run elsewhere: set {names}")
    return hosted


def enabled_providers(settings: Settings) -> dict[str, type[Provider]]:
    known = with_connectors(settings.connector_folder)
    if not (names := listed(settings.protocols)):
        return known
    try:
        return registered({provider_for(name, known) for name in names})
    except ProtocolNotSupported as error:
        raise SetupError(f"FLEETMUX_PROTOCOLS: {error}") from None


async def watch_connectors(runtime: Runtime) -> None:
    """Take up files that are added or changed. A bad one leaves the providers as they were."""
    seen, folder = None, runtime.settings.connector_folder
    while True:
        with suppress(OSError):  # a file went while it was being looked at
            found = {each: each.stat().st_mtime_ns for each in folder.glob("*.toml")}
            try:
                if found != seen and (found or seen):
                    runtime.providers = enabled_providers(runtime.settings)
            except (BadConfiguration, SetupError) as error:
                structlog.get_logger().error("Connectors were not reloaded", cause=str(error))
            seen = found
        await asyncio.sleep(WATCH_SECONDS)


def rate_limits(settings: Settings) -> dict[str, int]:
    limits = {name: each.per_minute for name, each in OPERATIONS.items() if each.per_minute}
    for entry in listed(settings.rate_limits):
        name, _, number = entry.partition("=")
        if name not in limits or not number.isdecimal() or not int(number):
            known = ", ".join(sorted(limits))
            raise SetupError(f"FLEETMUX_RATE_LIMITS takes NAME=NUMBER, above 0, for {known}")
        limits[name] = int(number)
    return limits
