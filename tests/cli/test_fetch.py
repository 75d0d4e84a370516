import csv
import json
import re
import shlex
import time
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import gpxpy
import pytest

from fleetmux.simulator import VENDORS
from tests.processes import eventually, fleetmux, running


def fetched(provider, what, *more, **settings):
    result = fleetmux("fetch", provider[0], what, *provider[1:], *more, **settings)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def test_a_secret_can_come_from_the_environment(traccar):
    said = fetched(traccar[:3], "ping", FLEETMUX_PROVIDER_TOKEN=traccar[4])
    assert said == "Traccar accepts the credentials.\n"


@pytest.mark.parametrize("name", ["flespi", "navixy", "protrack", "gpsgate", "commandtrack"])
def test_the_line_that_the_simulator_prints_reads_its_history(name):
    with running("simulate", name, "--port", 0, "--vehicles", 1) as simulator:
        provider = shlex.split(simulator.printed(r"fleetmux connect (.*)\n"))
        end = datetime.now(UTC)
        period = "--from", (end - timedelta(hours=3)).isoformat(), "--to", end.isoformat()
        device = "--device", VENDORS[name].first_id
        text = fetched(provider, "history", *device, *period, "--format", "jsonl")
    times = [
        datetime.fromisoformat(json.loads(line)["deviceDateTime"]) for line in text.splitlines()
    ]
    assert [later - earlier for earlier, later in pairwise(times)] == [timedelta(seconds=10)] * 1079


def test_devices_and_latest(traccar):
    devices = map(json.loads, fetched(traccar, "devices", "--format", "jsonl").splitlines())
    assert [(each["externalId"], each["name"]) for each in devices] == [
        (str(n), f"Leeds Van 0{n}") for n in (1, 2, 3)
    ]
    assert re.findall(r"^(\d) +20\d\d-", fetched(traccar, "latest"), re.MULTILINE) == [
        "1",
        "2",
        "3",
    ]


@pytest.mark.parametrize(
    ("format", "times"),
    [
        ("jsonl", lambda text: [json.loads(line)["deviceDateTime"] for line in text.splitlines()]),
        ("csv", lambda text: [row["deviceDateTime"] for row in csv.DictReader(text.splitlines())]),
        (
            "geojson",
            lambda text: [f["properties"]["deviceDateTime"] for f in json.loads(text)["features"]],
        ),
        (
            "gpx",
            lambda text: [p.time.isoformat() for p in gpxpy.parse(text).walk(only_points=True)],
        ),
        ("table", lambda text: [f"{time}Z" for time in re.findall(r"20\d\d-\S+ \S+", text)]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_history_in_each_format(traccar, format, times):
    start = datetime.now(UTC).replace(microsecond=0) - timedelta(minutes=5)
    expected = [start + timedelta(seconds=n) for n in range(4)]
    period = "--from", start.isoformat(), "--to", f"{expected[-1]:%Y-%m-%d %H:%M:%S}"
    text = fetched(traccar, "history", "--device", 2, *period, "--format", format, TZ="Asia/Tokyo")
    assert list(map(datetime.fromisoformat, times(text))) == expected


def test_follow_resumes_from_its_cursor_file(traccar, tmp_path):
    options = "--device", 1, "--interval", 1, "--format", "geojson", "--cursor", tmp_path / "place"
    times = set()
    for _ in range(2):
        with running("fetch", "traccar", "follow", *traccar[1:], *options) as follow:
            eventually(lambda: follow.output.count("deviceDateTime") >= 2)
            follow.process.terminate()
            assert follow.process.wait() == 0
            features = json.loads(follow.output)["features"]
        times |= {datetime.fromisoformat(each["properties"]["deviceDateTime"]) for each in features}
        time.sleep(2)
    assert {later - earlier for earlier, later in pairwise(sorted(times))} == {timedelta(seconds=1)}
