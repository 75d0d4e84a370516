import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from fleetmux.core.database import metadata
from fleetmux.core.errors import SetupError
from fleetmux.host.opening import open_hub


async def test_the_migrations_build_the_declared_tables(hub):
    async with hub.db.read() as db:
        drift = await db.run_sync(
            lambda sync: compare_metadata(MigrationContext.configure(sync), metadata)
        )
    assert drift == []


async def test_a_newer_database_is_refused_untouched(hub, settings):
    async with hub.db.write() as db:
        await db.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(SetupError, match="newer fleetmux"):
        async with open_hub(settings):
            pass
