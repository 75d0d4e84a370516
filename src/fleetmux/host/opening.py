"""Opening a hub's data and connections."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from datetime import UTC, datetime
from functools import partial

import filelock

from fleetmux.core.addresses import AddressGuard
from fleetmux.core.database import Database
from fleetmux.core.errors import SetupError
from fleetmux.core.keys import Keys, SecretFile
from fleetmux.core.settings import Settings
from fleetmux.host.hub import Hub
from fleetmux.host.migrations import migrate
from fleetmux.providers.sessions import Clock
from fleetmux.providers.transport import http_client

SQLITE_FILE, LOCK_FILE = "fleetmux.db", "hub.lock"


@asynccontextmanager
async def open_hub(
    settings: Settings,
    *,
    now: Clock = partial(datetime.now, UTC),  # noqa: B008
    alone: bool = False,
    first_secrets: Sequence[str] = (),
) -> AsyncIterator[Hub]:
    """The database is made, or migrated, first.

    On SQLite only one process at a time can be `alone`. A new `secret.key` gets `first_secrets`.
    """
    guard, folder = AddressGuard(settings.allowed_networks), settings.folder
    given = list(filter(None, (settings.secret, settings.former_secret)))
    async with AsyncExitStack() as stack:
        try:
            if not (settings.database and settings.secret):
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if alone and not settings.database:
                stack.enter_context(filelock.FileLock(folder / LOCK_FILE, timeout=1))
            keys = Keys(given.copy if settings.secret else SecretFile(folder, first_secrets))
            db = Database(settings.database or folder / SQLITE_FILE)
        except filelock.Timeout:
            raise SetupError(f"A hub is running on {folder}; several need PostgreSQL") from None
        except OSError as error:
            is_file = isinstance(error, FileExistsError)
            cause = "it is a file" if is_file else str(error.strerror).lower()
            raise SetupError(f"Cannot write to the data folder {folder}: {cause}") from None
        await stack.enter_async_context(aclosing(db))
        http = await stack.enter_async_context(http_client())
        guarded = await stack.enter_async_context(http_client(socket_factory=guard.open_socket))
        hub = Hub(settings, db, keys, guard, http, guarded, now)
        await migrate(db)
        yield hub
