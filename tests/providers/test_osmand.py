from datetime import UTC, datetime
from urllib.parse import urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import json

from fleetmux.providers.osmand import read_report
from tests.clock import NOON

HERE = "id=7&lat=59.91&lon=10.75"


def fix_of(query="", body=""):
    _, fixes = read_report(query, body, NOON)
    assert fixes.rejected == []
    return fixes[0] if fixes else None


@pytest.mark.parametrize(
    "timestamp",
    ["1772449200", "1772449200000", "2026-03-02T11:00:00Z", "2026-03-02T12:00:00+01:00",
     "2026-03-02T12:00:00%2B01:00", "2026-03-02+11:00:00"],
)  # fmt: skip
def test_each_form_of_time(timestamp):
    assert fix_of(f"{HERE}&timestamp={timestamp}").at == NOON.replace(hour=11)


@pytest.mark.parametrize(
    ("unit", "kmh"), [("", 18.52), ("mps", 36), ("kmh", 10), ("mph", 16.09344)]
)
def test_speed_is_in_knots_unless_the_url_says_otherwise(unit, kmh):
    assert fix_of(f"speedunit={unit}", f"{HERE}&speed=10").speed_kmh == pytest.approx(kmh, abs=1e-9)


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("id=7&lat=59.91", "a coordinate is missing"),
        ("id=7&lat=0&lon=0", "coordinates are 0, 0"),
        (f"{HERE}&valid=false", "not valid"),
        (f"{HERE}&speedunit=fps", "speedunit must be one of"),
        (f"{HERE}&timestamp=%TIME", "Invalid isoformat"),
    ],
)
def test_an_unusable_fix_is_set_aside_without_the_push_token(query, reason):
    _, fixes = read_report(f"{query}&notificationToken=hunter2", "", NOON)
    [bad] = fixes.rejected
    assert (fixes, bad.device_id, reason in bad.reason) == ([], "7", True)
    assert "hunter2" not in bad.raw


def test_the_sample_bodies(samples):
    still, moving, unknown = (
        fix_of(body=(samples / f"osmand/{name}.json").read_text())
        for name in ("client9", "moving", "unknown-values")
    )
    assert (still.device_id, still.lat, still.lon) == ("12345678", 37.4219983, -122.084)
    assert still.at == datetime(2025, 6, 15, 13, 45, 12, 862_000, UTC)
    assert (still.speed_kmh, still.course, still.altitude_m) == (0, None, 5)
    assert (round(moving.speed_kmh, 3), moving.course, moving.extra["batt"]) == (67.212, 63, 79)
    assert (unknown.speed_kmh, unknown.course, unknown.extra["mock"]) == (None, None, True)
    assert "batt" not in unknown.extra


def test_the_sample_queries(samples):
    heartbeat, nameless, *rest = (samples / "osmand/queries.txt").read_text().split()
    assert fix_of(heartbeat[2:]) is None
    with pytest.raises(ValueError, match="needs an id"):
        fix_of(nameless[2:])
    fixes = [fix_of(line[2:]) for line in rest]
    assert [(f"{fix.at:%F %T}", fix.lat, fix.lon, fix.speed_kmh) for fix in fixes] == [
        ("2016-01-27 18:55:47", 42, -88.2, 0),
        ("2015-09-12 14:38:06", 42, -88.2, 0),
        ("2014-06-04 09:10:11", 49.6, 6.1, 0),
        ("2013-08-22 13:14:27", 60, 30, 0),
        ("2013-08-22 13:14:27", 60, 30, None),
        ("2026-03-02 12:00:00", 60, 30, 0),
        ("2026-03-02 12:00:00", 41.6, -0.8, 0),
        ("2013-08-22 13:14:27", 60, 30, None),
        ("2017-09-07 05:56:50", 40.7, -74, 74.08),
    ]
    assert (fixes[-1].ignition, fixes[-1].extra) == (True, {"rpm": "933", "fuel": "24"})


KEYS = "timestamp", "speed", "speedunit", "bearing", "altitude", "sat", "valid", "odometer"
ODD = st.floats() | st.integers() | st.text(max_size=8) | st.sampled_from([None, [], {}, "1e999"])


@given(st.dictionaries(st.sampled_from(KEYS), ODD))
def test_whatever_comes_with_coordinates_is_one_fix_or_one_record_set_aside(odd):
    location = odd | {"coords": odd | {"latitude": 1, "longitude": 2}, "extras": odd}
    body = json.encode({"device_id": 7, "location": location}).decode()
    for request in ((f"id=7&lat=1&lon=2&{urlencode(odd)}", ""), ("", body)):
        phone, fixes = read_report(*request, NOON)
        assert (phone, len(fixes) + len(fixes.rejected)) == ("7", 1)
        assert all((fix.lat, fix.lon) == (1, 2) for fix in fixes)
