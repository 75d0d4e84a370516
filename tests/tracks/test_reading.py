import csv
from contextlib import suppress
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fleetmux.tracks.position import Position
from fleetmux.tracks.reading import UnreadableFile, read_positions

AT = datetime(2026, 3, 14, 15, 4, 5, tzinfo=UTC)
GPX = '<gpx version="1.1" xmlns="http://www.topografix.com/GPX/1/1">{}</gpx>'
POINT = '<trkpt lat="53.5" lon="-2.25"><ele>12</ele><time>2026-03-14T16:04:05+01:00</time></trkpt>'


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("tracks") / "van.csv"


def read(path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_positions(path)


@pytest.mark.parametrize(
    "content",
    [
        "vehicle,time,lat,lon\n7,2026-03-14 15:04:05,53.5,-2.25",
        "id,trip_id,Vehicle ID,TIMESTAMP,Latitude,LNG\r\n1,2,7,2026-03-14T15:04:05Z,53.5,-2.25\r\n",
        "\ufeffWeek 11, all vans\n\nunit;time;lat;lon\n;;;\n7,0;14.03.2026 15:04:05;53,5;-2,25\n",
        "device\tdate\ttime\tlat\tlon\n7\t3/14/2026\t3:04:05 pm\t53.5\t-2.25".encode("utf-16"),
        "imei,time,lat,lon,speed\n7.0,1773500645,53.5,-2.25,N/A",
        "imei,time,lat,lon,speed\n7,1773500645000,53.5,-2.25",
        "vehicle,time,lat,lon\n7,14/03/2026 16:04:05 +01:00,53.5,-2.25",
    ],
)
def test_spellings_of_one_table(path, content):
    assert read(path, content) == [Position("7", AT, 53.5, -2.25)]


def test_optional_columns_and_the_default_name(path):
    table = "time,lat,lon,speed,heading,ele,ignition\n2026-03-14 15:04:05,53.5,-2.25,40,90,12,on"
    assert read(path, table) == [Position("van", AT, 53.5, -2.25, 40, 90, 12, ignition=True)]


def test_one_clear_date_settles_the_others(path):
    fixes = read(path, "time,lat,lon\n01/02/2026 10:00,1,1\n13/02/2026 10:00,1,1")
    assert [(fix.at.month, fix.at.day) for fix in fixes] == [(2, 1), (2, 13)]


@pytest.mark.parametrize(
    ("tracks", "names"),
    [(["<name>Monday</name>"], ["van"]), (["<name>Red</name>", ""], ["Red", "van 2"])],
)
def test_gpx_tracks_are_vehicles(path, tracks, names):
    content = GPX.format("".join(f"<trk>{name}<trkseg>{POINT}</trkseg></trk>" for name in tracks))
    assert read(path, content) == [Position(n, AT, 53.5, -2.25, altitude_m=12) for n in names]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "it holds no positions"),
        ("time,lat,lon\n", "it holds no positions"),
        ("time,x,y\n1,2,3", "no line names the columns for time, latitude and longitude"),
        ("time,lat,lon\n\n01/02/2026 10:00,1,1", "line 3: the date in '01/02/2026 10:00' is ambig"),
        ("time,lat,lon\n2026-03-14,1,1", "line 2: '2026-03-14' is not a date and time"),
        ("time,lat,lon\n2026-03-14 10:00,,1", "line 2: the latitude is missing"),
        ("time,lat,lon\n2026-03-14 10:00,north,1", "line 2: 'north' is not a number"),
        ("time,lat,lon\n2026-03-14 10:00,91,1", "line 2: latitude 91.0 and longitude 1.0 are out"),
        ("time,lat,lon\n2026-03-14 10:00,53,5,-2,25", "line 2: there are more cells than columns"),
        ('time,lat,lon,alt\n2026-03-14 10:00,1.5,1.5,"1,234"', "line 2: '1,234' is ambiguous"),
        (b"time,lat,lon\nK\xf6ln", "line 2: the text is not UTF-8"),
        ("<gpx>\n<trk>", "line 2"),
        (
            GPX.format('<trk><trkseg><trkpt lat="1" lon="1"/></trkseg></trk>'),
            "track 1, point 1: it has no valid time",
        ),
    ],
)
def test_errors_name_the_place_and_cause(path, content, cause):
    with pytest.raises(UnreadableFile, match=cause):
        read(path, content)


def test_missing_file(tmp_path):
    with pytest.raises(UnreadableFile, match=r"gone\.csv: No such file or directory"):
        read_positions(tmp_path / "gone.csv")


@given(
    fixes=st.lists(
        st.builds(
            Position,
            st.from_regex(r'[A-Z][a-zé,;" ]{0,6}\d', fullmatch=True),
            st.integers(0, 2**32).map(lambda seconds: datetime.fromtimestamp(seconds, UTC)),
            st.floats(-90, 90),
            st.floats(-180, 180),
        ),
        min_size=1,
        max_size=5,
    ),
    delimiter=st.sampled_from(",;\t"),
    point=st.sampled_from(".,"),
    case=st.sampled_from([str.lower, str.upper, str.title]),
    above=st.sampled_from(["", "\ufeff", "Fleet export\n\n"]),
)
def test_any_dialect_reads_back_exactly(path, fixes, delimiter, point, case, above):
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write(above)
        table = csv.writer(file, delimiter=delimiter)
        table.writerow(map(case, ["vehicle_id", "timestamp", "latitude", "longitude"]))
        for fix in fixes:
            place = (str(degrees).replace(".", point) for degrees in (fix.lat, fix.lon))
            table.writerows([[fix.device_id, fix.at, *place], []])
    assert read_positions(path) == fixes


@given(st.text('0123456789-/.:,;" TZ+\n\0', max_size=40) | st.text(max_size=20))
def test_any_text_gives_positions_or_a_one_line_error(path, text):
    with suppress(UnreadableFile):
        assert read(path, f"time,lat,lon\n{text}")
    with pytest.raises(UnreadableFile, match=r"\ACannot read [^\n]+\Z"):
        read(path, f"time,lat,lon\nsoon,1,1\n{text}")


def test_real_buses(samples):
    fixes = read_positions(samples / "tracks/liverpool-route14-buses.csv")
    assert (len(fixes), len({fix.device_id for fix in fixes})) == (1533, 8)
    at = datetime(2026, 1, 26, 15, 57, 24, tzinfo=UTC)
    assert fixes[1] == Position("4716", at, 53.445026, -2.923543, course=53)


def test_real_car(samples):
    fixes = read_positions(samples / "tracks/visnjan-car.gpx")
    assert (len(fixes), {fix.device_id for fix in fixes}) == (104, {"visnjan-car"})
    assert fixes[-1].at == datetime(2020, 12, 18, 6, 24, 24, tzinfo=UTC)
