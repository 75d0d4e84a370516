"""The real commands, in their own processes."""

import json
import re
import shlex
import time
from collections import Counter
from datetime import UTC, datetime, timedelta
from operator import itemgetter
from urllib.parse import urlencode
from urllib.request import Request, urlopen

import pytest

from fleetmux.cli.sandbox import brisk_vendors
from tests.processes import eventually, fleetmux, running

ADDRESS = r"running at (\S+)"


@pytest.fixture
def storage(settings):
    return [
        "--data",
        settings.data,
        *(["--database", settings.database] if settings.database else []),
    ]


def get(url, token="", **query):
    request = Request(f"{url}?{urlencode(query)}", headers={"Authorization": f"Bearer {token}"})
    with urlopen(request) as response:
        return json.load(response)


def connect_arguments(simulator, name):
    return shlex.split(simulator.printed(rf"fleetmux (connect {name} .*)\n"))


def succeeds(*arguments):
    result = fleetmux(*arguments)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def history(address, token, **period):
    """Every stored fix, by transporter."""
    return {
        latest["deviceName"]: get(
            f"{address}/api/v1/transporters/{latest['transporterId']}/positions", token, **period
        )["items"]
        for latest in get(f"{address}/api/v1/positions", token)["items"]
    }


def tally(positions):
    return Counter(
        (each["externalId"], each["deviceDateTime"], each["latitude"], each["longitude"])
        for each in positions
    )


@pytest.mark.parametrize("engine", [None])
def test_real_buses_replayed_and_backfilled(samples, storage):
    track = samples / "tracks" / "liverpool-route14-buses.csv"
    with running("simulate", "traccar", "--port", 0, "--replay", track) as simulator:
        connect = connect_arguments(simulator, "traccar")
        assert "with 8 devices" in succeeds(*connect, "--since", "1d", *storage)
        token = succeeds("token", *storage).removesuffix("\n")
        with running("serve", "--port", 0, *storage) as hub:
            address = hub.printed(ADDRESS)
            eventually(lambda: sum(map(len, history(address, token).values())) >= 1533)
            buses = history(address, token)
            status = succeeds("status", *storage)
        produced = get(f"{connect[3].removesuffix('/traccar')}/_control/traccar/produced")
    assert (len(buses), len(produced)) == (8, 1533)
    assert tally(fix for fixes in buses.values() for fix in fixes) == tally(produced)
    assert re.search(r"Traccar +traccar +healthy +8 +\d+ s", status)


def test_every_fix_is_stored_once_across_a_kill(storage):
    names = ["traccar", "samsara", "wialon"]
    with running("simulate", *names, "--port", 0, "--vehicles", 3, "--interval", 1) as simulator:
        with running("serve", "--port", 0, *storage) as hub:
            address = hub.printed(ADDRESS)
            token = succeeds("token", *storage).strip()
            for name in names:
                succeeds(*connect_arguments(simulator, name), "--interval", 5, *storage)
            eventually(lambda: len(get(f"{address}/api/v1/positions", token)["items"]) == 9)
            start = datetime.now(UTC)
            time.sleep(6)
            hub.process.kill()
        time.sleep(3)
        with running("serve", "--port", 0, *storage) as hub:
            address = hub.printed(ADDRESS)
            end = datetime.now(UTC) + timedelta(seconds=3)

            def all_past(time):
                latest = get(f"{address}/api/v1/positions", token)["items"]
                return all(datetime.fromisoformat(each["deviceDateTime"]) > time for each in latest)

            eventually(lambda: all_past(end))
            # A poll may store its newest fixes before older ones. The next begins after it ends.
            seen_at = datetime.now(UTC)
            eventually(lambda: all_past(seen_at + timedelta(seconds=1)))
            period = {"from": start.isoformat(), "to": end.isoformat()}
            vehicles = history(address, token, **period)
            assert "Traceback" not in hub.output
        assert hub.process.returncode == 0
        control = connect_arguments(simulator, "traccar")[3].replace("/traccar", "/_control")
        produced = [fix for name in names for fix in get(f"{control}/{name}/produced", **period)]
    assert len(produced) >= 9 * 12
    assert tally(fix for fixes in vehicles.values() for fix in fixes) == tally(produced)


def test_the_demo_moves_vehicles_of_every_provider_and_leaves_nothing(tmp_path):
    vehicles = len(brisk_vendors()) + 1
    with running("demo", "--port", 0, "--vehicles", vehicles, TMPDIR=str(tmp_path)) as demo:
        address, token = demo.printed(ADDRESS), demo.printed(r"API key: (\S+)\n")

        def times():
            latest = get(f"{address}/api/v1/positions", token)["items"]
            return {each["transporterId"]: each["deviceDateTime"] for each in latest}

        first = eventually(lambda: len(now := times()) == vehicles and now)
        eventually(lambda: all(time > first[vehicle] for vehicle, time in times().items()))
        operators = get(f"{address}/api/v1/operators", token)["items"]
        assert {each["protocol"]: each["errorCode"] for each in operators} == dict.fromkeys(
            brisk_vendors()
        )
        backfilling = itemgetter("backfillPending")
        eventually(
            lambda: any(map(backfilling, get(f"{address}/api/v1/operators", token)["items"]))
        )
    assert (demo.process.returncode, list(tmp_path.iterdir())) == (0, [])
