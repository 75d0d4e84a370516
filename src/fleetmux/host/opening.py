"""Opening a hub's data and connections."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from functools import partial

from fleetmux.core.addresses import AddressGuard
from fleetmux.core.database import Database
from fleetmux.core.errors import SetupError
from fleetmux.core.keys import Keys, SecretFile
from fleetmux.core.settings import Settings
from fleetmux.host.hub import Hub
from fleetmux.host.migrations import migrate
from fleetmux.providers.sessions import Clock
from fleetmux.providers.transport import http_client


@asynccontextmanager
async def open_hub(
    settings: Settings,
    *,
    now: Clock = partial(datetime.now, UTC),  # noqa: B008
) -> AsyncIterator[Hub]:
    """The database is made, or migrated, first."""
    guard = AddressGuard(settings.allowed_networks)
    given = list(filter(None, (settings.secret, settings.former_secret)))
    try:
        if not (settings.database and settings.secret):
            settings.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        keys = Keys(given.copy if settings.secret else SecretFile(settings.folder))
        db = Database(settings)
    except OSError as error:
        is_file = isinstance(error, FileExistsError)
        cause = "it is a file" if is_file else str(error.strerror).lower()
        raise SetupError(f"Cannot write to the data folder {settings.folder}: {cause}") from None
    try:
        async with http_client() as http, http_client(socket_factory=guard.open_socket) as guarded:
            hub = Hub(settings, db, keys, guard, http, guarded, now)
            await migrate(db)
            yield hub
    finally:
        await db.close()
