import csv
import json

import gpxpy
import pytest

from fleetmux import Position
from fleetmux.tracks.view import view_of
from fleetmux.tracks.writing import WRITERS
from tests.clock import NOON

FULL = Position(
    "7", NOON, -33.9, -70.6, 42.5, 90.0, 520.0, NOON, False, 9, 1500.0, 1.5, 2.25, -4.0, 3,
    "=1+1", "Ñuñoa", "RM", "CL", {"fuel": 41.5, "door": True, "note": "ok"},
)  # fmt: skip
BARE = Position("<b>&", NOON, 1e-05, 2.0)
FULL_JSON = {
    "externalId": "7",
    "deviceDateTime": "2026-03-02T12:00:00Z",
    "latitude": -33.9,
    "longitude": -70.6,
    "speed": 42.5,
    "course": 90,
    "altitude": 520,
    "serverDateTime": "2026-03-02T12:00:00Z",
    "eventId": 3,
    "address": "=1+1",
    "city": "Ñuñoa",
    "state": "RM",
    "country": "CL",
    "attributes": {
        "ignition": False,
        "satellites": 9,
        "mileage": 1500,
        "odometerKm": 1.5,
        "hourmeter": 2.25,
        "temperature": -4,
        "extra": '{"fuel":"41.5","door":"true","note":"ok"}',
    },
}


def written(format, *parts):
    writer = WRITERS[format]()
    return (
        writer.head() + "".join(writer.part(list(map(view_of, it))) for it in parts) + writer.tail()
    )


def test_jsonl():
    full, bare = map(json.loads, written("jsonl", [FULL], [BARE]).splitlines())
    assert full == FULL_JSON
    assert (bare["speed"], bare["attributes"]["extra"]) == (None, None)


def test_csv_keeps_numbers_and_disarms_formulas():
    full, bare = csv.DictReader(written("csv", [FULL], [BARE]).splitlines())
    assert (full["latitude"], full["ignition"], full["address"]) == ("-33.9", "false", "'=1+1")
    assert (full["odometerKm"], bare["speed"], None in full) == ("1.5", "", False)


@pytest.mark.parametrize("parts", [[], [[FULL], [], [FULL, FULL]]])
def test_geojson(parts):
    point = {"type": "Point", "coordinates": [-70.6, -33.9]}
    feature = {"type": "Feature", "geometry": point, "properties": FULL_JSON}
    assert json.loads(written("geojson", *parts))["features"] == [feature] * sum(map(len, parts))


def test_gpx():
    tracks = gpxpy.parse(written("gpx", [FULL], [BARE, FULL])).tracks
    assert [
        (track.name, [(p.latitude, p.elevation, p.time) for p in track.segments[0].points])
        for track in tracks
    ] == [("7", [(-33.9, 520, NOON)] * 2), ("<b>&", [(1e-05, None, NOON)])]
