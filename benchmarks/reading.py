"""Job 1: read and normalise 20,000 fixes over HTTP, beside clients that only parse them."""

import json
from datetime import datetime, timedelta
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import aiohttp
import mygeotab
from pytraccar import ApiClient
from samsara import AsyncSamsara
from yarl import URL

from benchmarks.recording import REPORT_SECONDS, START, recording
from benchmarks.results import Result, race
from fleetmux.providers.registry import provider_for
from fleetmux.providers.transport import http_client
from fleetmux.simulator import VENDORS


async def run(options):
    fixes, rounds = (2000, 3) if options.quick else (20_000, 15)
    cases = [traccar, geotab, samsara]
    if find_spec("fleetpull") and not options.quick:  # it needs Python 3.12
        cases.append(fleetpull)
    async with http_client() as http:
        for case in cases:
            name, peer, target, seconds, ours, theirs = await case(http, fixes, rounds)
            assert len(ours) == fixes
            assert sorted((it.device_id, it.at, it.lat, it.lon) for it in ours) == sorted(theirs)
            yield Result(1, name, peer, fixes / seconds[0], fixes / seconds[1], target)


async def traccar(http, fixes, rounds):
    with recording("traccar", fixes) as tape:
        fleet = provider_for("traccar")(tape.credentials, http, now=tape.now)
        url, user = URL(tape.credentials["url"]), VENDORS["traccar"]
        async with aiohttp.ClientSession() as session:
            peer = ApiClient(url.host, user.username, user.password, session, port=url.port)
            seconds, (ours, rows) = await race(fleet.latest, peer.get_positions, rounds=rounds)
    theirs = [
        (
            str(row["deviceId"]),
            datetime.fromisoformat(row["fixTime"]),
            row["latitude"],
            row["longitude"],
        )
        for row in rows
    ]
    return "Traccar, latest", "pytraccar", 2, seconds, ours, theirs


async def geotab(http, fixes, rounds):
    with recording("geotab", fixes // 20) as tape:
        given = tape.credentials
        fleet = provider_for("geotab")(given, http, now=tape.now)
        user = given["username"], given["password"], given["database"]
        peer = mygeotab.API(*user, server=given["url"] + "/apiv1")
        cursor = await opened(fleet)
        tape.seconds.value = 200

        async def feed():
            """The two feeds that the adapter reads, though only it joins them."""
            peer.call("GetFeed", type_name="StatusData", from_version=cursor["status"])
            return peer.call("GetFeed", type_name="LogRecord", from_version=cursor["feed"])

        seconds, (ours, page) = await race(lambda: polled(fleet, cursor), feed, rounds=rounds)
    theirs = [
        (row["device"]["id"], row["dateTime"], row["latitude"], row["longitude"])
        for row in page["data"]
    ]
    return "Geotab, feed", "mygeotab", 2, seconds, ours, theirs


async def samsara(http, fixes, rounds):
    with recording("samsara", fixes // 20, page_size=1000, fixes_per_page=fixes) as tape:
        fleet = provider_for("samsara")(tape.credentials, http, now=tape.now)
        peer = AsyncSamsara(token=tape.credentials["token"], base_url=tape.credentials["url"])
        cursor = await opened(fleet)
        tape.seconds.value = 200

        def feed():
            return peer.vehicle_stats.get_vehicle_stats_feed(
                types="gps", decorations="engineStates,obdOdometerMeters", after=cursor["feed"]
            )

        seconds, (ours, page) = await race(
            lambda: polled(fleet, cursor), feed, rounds=rounds // 5 or 1
        )
    theirs = [
        (vehicle.id, datetime.fromisoformat(gps.time), gps.latitude, gps.longitude)
        for vehicle in page.data
        for gps in vehicle.gps
    ]
    return "Samsara, feed", "samsara-api", 20, seconds, ours, theirs


async def fleetpull(http, fixes, rounds):
    """Only its `Sync` reads fixes and takes a URL, so its time includes writing them as Parquet."""
    import polars
    from fleetpull import Sync

    switches = {"fixes_per_page": fixes, "geocodes": True}
    with recording("samsara", 2, **switches) as tape, TemporaryDirectory() as folder:
        fleet = provider_for("samsara")(tape.credentials, http, now=tape.now)
        start = START - timedelta(days=1)
        tape.seconds.value = fixes // 2 * REPORT_SECONDS - 86_400 - 1
        ids = [device.id for device in await fleet.devices()]
        source = {
            "endpoints": ["gps_readings"],
            "api_key": tape.credentials["token"],
            "base_url": tape.credentials["url"],
            "rate_limit": {
                "requests_per_period": 100_000,
                "period_seconds": 1,
                "burst": 100_000,
                "max_concurrency": 4,
            },
        }

        async def history():
            return [
                fix
                for id in ids
                async for batch in fleet.history(id, start, tape.now())
                for fix in batch.positions
            ]

        async def sync():
            root = Path(mkdtemp(dir=folder))
            settings = {
                "sync": {"default_start_date": f"{start:%F}", "backfill_chunk_days": 36_500},
                "storage": {"dataset_root": str(root)},
                "logging": {"console_level": "ERROR"},
                "providers": {"samsara": source},
            }
            (root / "settings.yaml").write_text(json.dumps(settings))
            Sync(root / "settings.yaml").run()
            return root

        seconds, (ours, root) = await race(history, sync, rounds=rounds // 3)
        table = polars.read_parquet(root / "samsara/gps_readings/*/*.parquet")
    theirs = table.select("vehicle_id", "time", "latitude", "longitude").rows()
    return "Samsara, history", "fleetpull", 2, seconds, ours, theirs


async def opened(fleet):
    return {name: value async for batch in fleet.poll({}) for name, value in batch.cursor.items()}


async def polled(fleet, cursor):
    return [fix async for batch in fleet.poll(cursor) for fix in batch.positions]
