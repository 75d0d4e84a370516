from pathlib import Path

from fleetmux.cli.options import Storage
from fleetmux.cli.running import run


def backup(file: Path, /, *, storage: Storage | None = None) -> None:
    """Write all of a hub's data, with its secret.key, to a new file. The hub may be running."""
    from fleetmux.host.backup import back_up

    async def write() -> None:
        settings = (storage or Storage()).settings(services="")
        fixes = await back_up(settings, file)
        care = "Restoring it needs FLEETMUX_SECRET" if settings.secret else "It holds the hub's key"
        print(f"Backed up {fixes:,} fixes, with all other data, to {file}. {care}.")

    run(write())


def restore(file: Path, /, *, storage: Storage | None = None) -> None:
    """Fill a new data folder, or an empty PostgreSQL database, from a backup."""
    from fleetmux.host import backup

    async def read() -> None:
        fixes = await backup.restore((storage or Storage()).settings(services=""), file)
        print(f"Restored {fixes:,} fixes, with all other data.")

    run(read())
