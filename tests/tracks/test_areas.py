import pytest
from hypothesis import given
from hypothesis import strategies as st

from fleetmux.tracks.areas import Area, AreaIndex, BadShape, checked
from fleetmux.tracks.distance import distance_m
from fleetmux.tracks.fixes import SECOND, fixes_of, moment
from fleetmux.tracks.rules import TripRules
from fleetmux.tracks.visits import Crossing, Move, Presence, Zone
from tests.driving import LAT, LON, fix, second, track

SQUARE = [[0, 0], [1, 0], [1, 1], [0, 1]]
HOLE = [[0.4, 0.4], [0.6, 0.4], [0.6, 0.6], [0.4, 0.6]]


def shape(type, coordinates):
    return {"type": type, "coordinates": coordinates}


def side(geometry, lon, lat, reach=0):
    found = AreaIndex({"it": Area(checked(geometry), reach, 30)}).locate([lat], [lon])
    return {True: "in", False: "near", None: "out"}[found.get(0, {}).get("it")]


DONUT = shape("Polygon", [SQUARE, HOLE])
PACIFIC = shape(
    "Polygon",
    [[[179, 0], [-179, 0], [-179, 1], [179, 1]], [[-179.6, 0.4], [-179.4, 0.4], [-179.5, 0.6]]],
)
CUT = shape(
    "MultiPolygon",
    [[[[179, 0], [180, 0], [180, 1], [179, 1]]], [[[-180, 0], [-179, 0], [-179, 1], [-180, 1]]]],
)
ROAD = shape("LineString", [[179.9, 60], [-179.9, 60]])


@pytest.mark.parametrize(
    ("geometry", "reach", "lon", "lat", "expected"),
    [
        (DONUT, 0, 0.2, 0.2, "in"),
        (DONUT, 0, 1, 0.5, "in"),
        (DONUT, 0, 0.4, 0.5, "in"),
        (DONUT, 0, 0.5, 0.5, "out"),
        (DONUT, 0, -0.00026, 0.5, "near"),
        (DONUT, 0, -0.00028, 0.5, "out"),
        (shape("Polygon", [[[10, 60], [11, 61], [10, 61]][::-1]]), 0, 10.3, 60.3, "in"),
        (PACIFIC, 0, 180, 0.5, "in"),
        (PACIFIC, 0, -179.2, 0.5, "in"),
        (PACIFIC, 0, -179.5, 0.5, "out"),
        (PACIFIC, 0, 0, 0.5, "out"),
        (CUT, 0, -180, 0.5, "in"),
        (CUT, 0, -179.5, 0.5, "in"),
        (CUT, 0, 179.5, 0.5, "in"),
        (ROAD, 25, -179.95, 60.00022, "in"),
        (ROAD, 25, -179.8991, 60, "near"),
        (ROAD, 25, -179.899, 60, "out"),
        (ROAD, 25, 0, 60, "out"),
        (shape("Point", [179.9999, 0]), 100, -179.9993, 0, "in"),
        (shape("Point", [0, 89.9]), 30_000, 180, 89.9, "in"),
    ],
)
def test_sides(geometry, reach, lon, lat, expected):
    assert side(geometry, lon, lat, reach) == expected


@given(
    st.floats(-90, 90),
    st.floats(-180, 180),
    st.floats(-1, 1),
    st.floats(-20, 20),
    st.floats(10, 100_000),
)
def test_a_circle_is_judged_by_great_circle_distance(lat, lon, north, east, radius):
    there = max(-90, min(90, lat + north)), (lon + east + 180) % 360 - 180
    gap = distance_m(lat, lon, *there) - radius
    expected = "in" if gap <= 0 else "near" if gap <= 30 else "out"
    assert side(shape("Point", [lon, lat]), there[1], there[0], radius) == expected


@pytest.mark.parametrize(
    ("geometry", "cause"),
    [
        (shape("Polygon", [[[0, 0], [1, 1], [0, 0], [1, 1]]]), "needs 3 distinct vertices"),
        (shape("Polygon", [[[0, 0], [1, 1], [1, 0], [0, 1]]]), "crosses itself"),
        (shape("Polygon", [[[0, 0], [1, 0], [1, 91]]]), "out of range: longitude comes first"),
        (shape("Polygon", [SQUARE, [[2, 2], [3, 2], [3, 3]]]), "has a hole outside its shell"),
        (shape("Polygon", [[[0, 80], [120, 80], [-120, 80]]]), "goes round a pole"),
        (shape("LineString", [[0, 0], [0, 0]]), "needs 2 distinct vertices"),
        (shape("MultiPolygon", [[]]), "is empty"),
        (shape("Point", [float("nan"), 0]), "out of range"),
        (shape("MultiPoint", []), "is not a GeoJSON point, line or polygon"),
    ],
)
def test_bad_shapes_say_why(geometry, cause):
    with pytest.raises(BadShape, match=cause):
        checked(geometry)


def test_a_ring_is_closed_and_loses_its_altitude():
    given = shape("Polygon", [[[*corner, 12] for corner in SQUARE]])
    assert checked(given) == shape("Polygon", [[*SQUARE, SQUARE[0]]])


def judged(fixes, *zones, limit=None):
    fixes, zones = list(fixes_of(fixes)), dict(enumerate(zones))
    index = AreaIndex({key: zone.area for key, zone in zones.items()})
    located = index.locate([each[1] for each in fixes], [each[2] for each in fixes])
    return Presence().advance(fixes, range(len(fixes)), located, zones, TripRules(), limit)


def circle(radius=100, **options):
    return Zone(Area(shape("Point", [LON, LAT]), radius, 30), **options)


def told(found):
    times = {Move.ENTERED: lambda it: it.stay.since, Move.EXITED: lambda it: it.stay.leaving}
    return ", ".join(
        f"{it.move.name.lower()} {second(moment(times.get(it.move, lambda it: it.decided_at)(it)))}"
        for it in found
        if isinstance(it, Crossing)
    )


@pytest.mark.parametrize(
    ("text", "events"),
    [
        ("0:300 10:90 40:110 70:95 100:140 110:120 200:150 230:400", "entered 10, exited 200"),
        ("0:300 5:0 10:-300 100:-900", ""),
        ("0:300 100:-300", ""),
        ("0:0 59:0", ""),
        ("0:0 60:125", "entered 0"),
        ("0:110 60:110 900:110", ""),
        ("0:0 30:140 60:0 100:0", ""),
        ("0:0 60:0 70:140 99:599", "entered 0"),
        ("0:0 60:0 70:601", "entered 0, exited 70"),
        ("0:0 60:0 70:140 9000:0", "entered 0"),
        # A tracker that slept in the yard, and one that drove on unheard.
        ("0:0 3600:700", "entered 0, exited 3600"),
        ("0:0 3600:70000", ""),
        ("0:0 60:0 70:900 80:0 140:0", "entered 0, exited 70, entered 80"),
    ],
)
def test_visits(text, events):
    assert told(judged(track(text), circle())) == events


def test_an_hour_of_jitter_is_one_visit():
    jitter = [fix(at, 110 if at % 20 else 95) for at in range(600, 4200, 10)]
    assert told(judged([fix(0, 0), *jitter], circle())) == "entered 0"


def test_no_minimum_stay_makes_entry_immediate():
    assert told(judged(track("0:300 5:0 10:-700"), circle(min_stay=0))) == "entered 5, exited 10"


def test_dwelling_is_told_once_and_not_while_leaving():
    fixes = track("0:0 60:0 295:140 310:140 320:0 400:0")
    assert told(judged(fixes, circle(dwell=300 * SECOND))) == "entered 0, dwelt 320"


def test_the_lowest_zones_limit_overrides_the_vehicles():
    course = (
        (2000, 95),
        (1500, 99),
        (1200, 90),
        (900, 100),
        (800, 125),
        (50, 20),
        (40, None),
        (0, 31),
    )
    fixes = [fix(at, north, speed_kmh=kmh) for at, (north, kmh) in enumerate(course)]
    found = judged(fixes, circle(speed_limit_kmh=30), circle(1000, speed_limit_kmh=120), limit=90)
    assert [(it.fix[3], it.limit_kmh, it.zone) for it in found] == [
        (95, 90, None),
        (125, 120, 1),
        (31, 30, 0),
    ]
