"""Job 1: read and normalise 20,000 fixes over HTTP, beside clients that only parse them."""

from datetime import datetime

import aiohttp
import mygeotab
from pytraccar import ApiClient
from samsara import AsyncSamsara
from yarl import URL

from benchmarks.recording import recording
from benchmarks.results import Result, race
from fleetmux.providers.registry import provider_for
from fleetmux.providers.transport import http_client
from fleetmux.simulator import VENDORS

FIXES = 20_000
ROUNDS = 15


async def run(options):
    async with http_client() as http:
        for case in (traccar, geotab, samsara):
            yield await case(http)


def compared(case, peer, target, seconds, ours, theirs):
    assert len(ours) == FIXES
    assert sorted((fix.device_id, fix.at, fix.lat, fix.lon) for fix in ours) == sorted(theirs)
    return Result(1, case, peer, FIXES / seconds[0], FIXES / seconds[1], target)


async def traccar(http):
    with recording("traccar", FIXES) as tape:
        fleet = provider_for("traccar")(tape.credentials, http, now=tape.now)
        url, user = URL(tape.credentials["url"]), VENDORS["traccar"]
        async with aiohttp.ClientSession() as session:
            peer = ApiClient(url.host, user.username, user.password, session, port=url.port)
            seconds, (ours, rows) = await race(fleet.latest, peer.get_positions, rounds=ROUNDS)
    theirs = [
        (
            str(row["deviceId"]),
            datetime.fromisoformat(row["fixTime"]),
            row["latitude"],
            row["longitude"],
        )
        for row in rows
    ]
    return compared("Traccar, latest", "pytraccar", 2, seconds, ours, theirs)


async def geotab(http):
    with recording("geotab", 1000) as tape:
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

        seconds, (ours, page) = await race(lambda: polled(fleet, cursor), feed, rounds=ROUNDS)
    theirs = [
        (row["device"]["id"], row["dateTime"], row["latitude"], row["longitude"])
        for row in page["data"]
    ]
    return compared("Geotab, feed", "mygeotab", 2, seconds, ours, theirs)


async def samsara(http):
    with recording("samsara", 1000, page_size=1000, fixes_per_page=FIXES) as tape:
        fleet = provider_for("samsara")(tape.credentials, http, now=tape.now)
        peer = AsyncSamsara(token=tape.credentials["token"], base_url=tape.credentials["url"])
        cursor = await opened(fleet)
        tape.seconds.value = 200

        def feed():
            return peer.vehicle_stats.get_vehicle_stats_feed(
                types="gps", decorations="engineStates,obdOdometerMeters", after=cursor["feed"]
            )

        seconds, (ours, page) = await race(lambda: polled(fleet, cursor), feed, rounds=3)
    theirs = [
        (vehicle.id, datetime.fromisoformat(gps.time), gps.latitude, gps.longitude)
        for vehicle in page.data
        for gps in vehicle.gps
    ]
    return compared("Samsara, feed", "samsara-api", 20, seconds, ours, theirs)


async def opened(fleet):
    return {name: value async for batch in fleet.poll({}) for name, value in batch.cursor.items()}


async def polled(fleet, cursor):
    return [fix async for batch in fleet.poll(cursor) for fix in batch.positions]
