"""A backup is one SQLite file, whichever engine it is of. So it restores into either."""

import shutil
from contextlib import aclosing
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace
from sqlalchemy import Column, LargeBinary, MetaData, Table, Text, func, insert, select, text
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.core.bulk import BulkInsert
from fleetmux.core.database import Database, metadata
from fleetmux.core.errors import SetupError
from fleetmux.core.keys import Keys, SecretFile
from fleetmux.core.settings import Settings
from fleetmux.host.hub import Hub
from fleetmux.host.migrations import migrate
from fleetmux.host.opening import SQLITE_FILE, open_hub
from fleetmux.services.manager.credentials import SEALED, reseal_credentials
from fleetmux.services.manager.tables import operators
from fleetmux.services.security.tables import users
from fleetmux.services.telemetry.changes import skip_ahead
from fleetmux.services.telemetry.tables import history

secrets = Table("backup_secrets", MetaData(), Column("secret", Text))
ROWS_PER_STEP, BLOBS_PER_STEP = 10_000, 20


async def back_up(settings: Settings, path: Path) -> int:
    """Return how many fixes it holds. A secret from the environment stays out of it."""
    if path.exists():  # noqa: ASYNC240 (a command has nothing else to do)
        raise SetupError(f"{path} exists: name a new file")
    if not (settings.database or (settings.folder / SQLITE_FILE).exists()):
        raise SetupError(f"There is no hub in {settings.folder}")
    if not (settings.secret or (settings.folder / SecretFile.NAME).exists()):
        raise SetupError(f"There is no secret.key in {settings.folder}, and no FLEETMUX_SECRET")
    try:
        with TemporaryDirectory(dir=path.parent, prefix=".fleetmux-") as folder:
            draft = Path(folder, SQLITE_FILE)
            async with open_hub(settings) as hub, aclosing(Database(draft)) as file:
                await _require_key(hub)
                await migrate(file)
                fixes = await copy_tables(hub.db, file)
                async with file.write() as db:
                    await db.run_sync(secrets.create)
                    for secret in () if settings.secret else hub.keys.source():
                        await db.execute(insert(secrets).values(secret=secret))
            draft.rename(path)  # noqa: ASYNC240
    except OSError as error:
        raise SetupError(f"Cannot write {path}: {str(error.strerror).lower()}") from None
    return fixes


async def restore(settings: Settings, path: Path) -> int:
    """All of it or none, into a hub that has no data. Return how many fixes it held."""
    with TemporaryDirectory(prefix="fleetmux-") as folder:
        # A copy, since it may have to be migrated, or sealed under this hub's key.
        try:
            shutil.copyfile(path, Path(folder, SQLITE_FILE))
        except OSError as error:
            raise SetupError(f"Cannot read {path}: {str(error.strerror).lower()}") from None
        theirs = await _secrets_in(Path(folder, SQLITE_FILE), path)
        staged = replace(settings, data=folder, database=None)
        async with open_hub(settings, alone=True, first_secrets=theirs) as hub:
            async with hub.db.read() as db:
                if await db.scalar(select(func.count()).select_from(users)):
                    raise SetupError("This hub has data: restore into a new folder or database")
            async with open_hub(staged) as backup:
                ours = list(hub.keys.source())
                backup.keys = Keys((ours + theirs).copy)
                if ours != theirs:
                    await (await backup.owner()).call(reseal_credentials, None)
                await _require_key(backup)
                async with backup.db.write() as db:
                    await skip_ahead(db, hub.now())
                return await copy_tables(backup.db, hub.db)


async def _require_key(hub: Hub) -> None:
    """Under another key than the hub's own, a backup's credentials would be of no use."""
    async with hub.db.read() as db:
        for column in (operators.c.credential, *SEALED):
            if sealed := await db.scalar(select(column).where(column.is_not(None)).limit(1)):
                hub.keys.decrypt(sealed)


async def _secrets_in(copy: Path, named: Path) -> list[str]:
    try:
        async with aclosing(Database(copy)) as file, file.read() as db:
            return list(await db.scalars(select(secrets)))
    except DBAPIError:
        raise SetupError(f"{named} is not a whole backup of fleetmux") from None


async def copy_tables(source: Database, target: Database) -> int:
    """As of one moment, while the source goes on being written."""
    fixes = 0
    async with source.read() as reading, target.write() as writing:
        if source.is_sqlite:
            await reading.exec_driver_sql("BEGIN")
        else:
            await reading.execution_options(isolation_level="REPEATABLE READ")
        for db in (reading, writing):
            if db.dialect.name == "postgresql":
                await db.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        for table in metadata.sorted_tables:
            has_blobs = any(isinstance(column.type, LargeBinary) for column in table.c)
            step = BLOBS_PER_STEP if has_blobs else ROWS_PER_STEP
            stream = await reading.stream(select(table).execution_options(yield_per=step))
            async for rows in stream.partitions():
                if table is history:
                    columns = dict(zip(table.c.keys(), zip(*rows, strict=True), strict=True))
                    known = {name: of for name, of in columns.items() if of.count(None) < len(rows)}
                    fixes += await BulkInsert(writing, table, {}, known, "").run()
                else:
                    await writing.execute(insert(table), [row._asdict() for row in rows])
            await _copy_counter(reading, writing, table)
    return fixes


async def _copy_counter(reading: AsyncConnection, writing: AsyncConnection, table: Table) -> None:
    """A deleted transporter's key must not be given out again: its fixes are still stored."""
    if (column := table.autoincrement_column) is None:
        return
    sequence = func.pg_get_serial_sequence(table.name, column.name)
    last = await reading.scalar(select(func.max(column))) or 0
    if reading.dialect.name == "sqlite":
        counter = text("SELECT seq FROM sqlite_sequence WHERE name = :name")
        last = max(last, await reading.scalar(counter, {"name": table.name}) or 0)
    else:
        last = max(last, await reading.scalar(select(func.pg_sequence_last_value(sequence))) or 0)
    if last and writing.dialect.name == "sqlite":
        given = {"name": table.name, "last": last}
        await writing.execute(text("DELETE FROM sqlite_sequence WHERE name = :name"), given)
        await writing.execute(text("INSERT INTO sqlite_sequence VALUES (:name, :last)"), given)
    elif last:
        await writing.execute(select(func.setval(sequence, last)))
