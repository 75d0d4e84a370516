import asyncio
import sqlite3
from asyncio import to_thread
from contextlib import closing

import pytest
from msgspec.structs import replace

from fleetmux.core.database import metadata
from fleetmux.core.errors import CursorExpired
from fleetmux.core.settings import Settings
from fleetmux.host.opening import open_hub
from fleetmux.services.manager.transporters import (
    CreateTransporter,
    create_transporter,
    delete_transporter,
)
from fleetmux.services.manager.webhooks import WebhookSettings, create_webhook
from tests.clock import NOON
from tests.hubs import Tenant, announced, stored, taken
from tests.postgres import new_database
from tests.processes import fleetmux, running


def command(*arguments, of, **more):
    storage = "--data", of.data, *(["--database", of.database] if of.database else [])
    return to_thread(fleetmux, *arguments, *storage, **more)


async def contents(hub):
    async with hub.db.read() as db:
        return {
            name: sorted([str(list(map(str, row))) for row in await db.execute(table.select())])
            for name, table in metadata.tables.items()
            if not name.startswith("telemetry_change")  # a restore skips the log ahead
        }


async def test_a_backup_taken_during_sync_restores_on_both_engines(
    tenant, platform, settings, clock, postgres, tmp_path
):
    api, operator = await platform("samsara")
    await tenant.run(operator)
    await tenant.user.call(create_webhook, WebhookSettings(url="https://never-sent.example.test"))
    sold = await tenant.user.call(create_transporter, CreateTransporter(name="Sold"))
    await tenant.user.call(delete_transporter, sold.id)
    backing_up = asyncio.ensure_future(command("backup", tmp_path / "backup", of=settings))
    while not backing_up.done():
        clock.advance(seconds=10)
        await tenant.run(operator)
    assert (await backing_up).stdout.startswith("Backed up ")
    assert (tmp_path / "backup").stat().st_mode & 0o777 == 0o600

    restored = []
    for name, database in (("sqlite", None), ("postgresql", await new_database(postgres))):
        target = replace(settings, data=str(tmp_path / name), database=database)
        result = await command("restore", tmp_path / "backup", of=target)
        assert (result.returncode, result.stderr) == (0, "")
        async with open_hub(target, now=clock) as hub:
            restored.append(await contents(hub))
            again = Tenant(hub, await hub.owner())
            history = await again.history()
            assert announced(await again.changes()) == stored(history)
            await again.run(operator)
            assert await again.history() == await tenant.history()
            await again.user.call(create_transporter, CreateTransporter(name="Bought"))
            assert [each.key for each in await again.transporters()] == [1, 2, 3, 5]
    assert restored[0] == restored[1]
    assert stored(f for f in await tenant.history() if f.device_date_time >= NOON) == taken(
        api.produced(NOON)
    )


@pytest.mark.parametrize("engine", [None])
async def test_a_quiet_hub_comes_back_row_for_row_or_under_another_key(
    hub, tenant, platform, settings, clock, tmp_path
):
    await tenant.run(operator := (await platform())[1])
    await command("backup", tmp_path / "backup", of=settings)
    same, other = (replace(settings, data=str(tmp_path / name)) for name in "ab")
    await command("restore", tmp_path / "backup", of=same)
    async with open_hub(same, now=clock) as restored:
        assert await contents(restored) == await contents(hub)
        again = Tenant(restored, await restored.owner())
        for _ in range(3):
            clock.advance(seconds=10)
            await again.run(operator)
        assert len((await again.changes("1")).items) == 9
        with pytest.raises(CursorExpired):  # as a reader might have had from the lost hub
            await again.changes("2")
    await command("restore", tmp_path / "backup", of=other, FLEETMUX_SECRET="n" * 32)
    async with open_hub(replace(other, secret="n" * 32), now=clock) as restored:
        clock.advance(seconds=10)
        assert (
            await Tenant(restored, await restored.owner()).run(operator)
        ).positions_accepted == 12


async def test_what_backup_restore_and_a_second_hub_refuse(tmp_path, traccar):
    async def refusal(*arguments, of, **more):
        result = await command(*arguments, of=of, **more)
        assert (result.returncode, result.stderr.count("\n")) == (1, 1)
        return result.stderr

    hub, new, file = (
        Settings(data=str(tmp_path / "hub")),
        Settings(data=str(tmp_path / "new")),
        tmp_path / "b",
    )
    secret = {"FLEETMUX_SECRET": "kept apart from the data, in the environment"}
    assert "There is no hub" in await refusal("backup", file, of=hub)
    await command("connect", *traccar, of=hub, **secret)
    assert "no FLEETMUX_SECRET" in await refusal("backup", file, of=hub)
    assert "another secret" in await refusal("backup", file, of=hub, FLEETMUX_SECRET="x" * 32)
    await command("backup", file, of=hub, **secret)
    assert b"kept apart" not in file.read_bytes()
    assert "exists" in await refusal("backup", file, of=hub)
    assert "another secret" in await refusal("restore", file, of=new)
    assert "This hub has data" in await refusal("restore", file, of=hub, **secret)
    (tmp_path / "cut").write_bytes(file.read_bytes()[:-9000])
    assert "not a whole backup" in await refusal("restore", tmp_path / "cut", of=new)
    with closing(sqlite3.connect(tmp_path / "new/fleetmux.db")) as db:
        assert db.execute("SELECT count(*) FROM manager_accounts").fetchone() == (0,)
    with running("serve", "--port", 0, "--data", hub.data, **secret) as first:
        await to_thread(first.printed, r"(running at)")
        assert "A hub is running on" in await refusal("serve", "--port", 0, of=hub, **secret)
