import csv
from contextlib import suppress
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fleetmux.tracks.files import UnreadableFile
from fleetmux.tracks.position import Position
from fleetmux.tracks.reading import read_positions

AT = datetime(2026, 3, 14, 15, 4, 5, tzinfo=UTC)
HEAD, ROW = "time,lat,lon,address\n", "2026-03-14 10:00,48.1,11.1"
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
        "unit,time,lat,lon\n7,Sat 14 Mar 2026 15:04:05,53.5,-2.25",
        'unit,time,lat,lon\n7,"March 14th, 2026 3:04:05 PM",53.5,-2.25',
        "unit,time,lat,lon\n7,14-Mar-26 15:04:05 UTC,53.5,-2.25",
        "unit,Time (Europe/Berlin),Lat (°),Lon (°)\n7,2026/03/14 16:04:05,53.5,-2.25",
        '{"externalId": 7, "deviceDateTime": "2026-03-14T15:04:05Z", "lat": 53.5, "lon": -2.25}',
        "VIN,Time (UTC+02:00),lat,N/S,lon,E/W\n7,14th March 2026 17:04:05,53.5,N,2.25,W",
        'License Plate,time,lat,lon (W)\n7,"March 14, 2026 at 3:04:05 p.m.",53.5,2.25',
        "unit,Date (Europe/Berlin),Time,lat,lon\n7,14.03.2026,16:04:05,53.5,-2.25",
        "unit,time,lat,lon\n7,03.14.2026 15.04.05,53.5,-2.25",
        '{"items": [{"deviceName": "7", "at": "2026-03-14T15:04:05Z", "lat": 53.5, "lon": -2.25}]}',
        '{"geometry": {"type": "LineString", "coordinates": [[-2.25, 53.5]]}, "properties":'
        ' {"name": "7", "coordinateProperties": {"times": ["2026-03-14T15:04:05Z"]}}}',
        "imei,time,lat,lon\n7,46095.6278356481,53.5,-2.25",
        "imei,time,lat,lon,speed\n7,1773500645000,53.5,-2.25",
        "vehicle,time,lat,lon\n7,14/03/2026 16:04:05 +01:00,53.5,-2.25",
    ],
)
def test_spellings_of_one_table(path, content):
    assert read(path, content) == [Position("7", AT, 53.5, -2.25)]


def test_optional_columns_and_the_default_name(path):
    table = "time,lat,lon,speed,heading,ele,ignition\n2026-03-14 15:04:05,53.5,-2.25,40,90,12,on"
    assert read(path, table) == [Position("van", AT, 53.5, -2.25, 40, 90, 12, ignition=True)]


@pytest.mark.parametrize("step", [1, -1])
def test_the_order_of_rows_settles_the_hour_that_comes_twice(path, step):
    rows = [f"2026-10-25 {time},1,1" for time in ("01:50", "02:30", "02:10", "02:40", "03:10")][
        ::step
    ]
    fixes = read(path, "\n".join(["time (Europe/Berlin),lat,lon", *rows]))
    assert [f"{fix.at:%H:%M}" for fix in fixes][::step] == [
        "23:50",
        "00:30",
        "01:10",
        "01:40",
        "02:10",
    ]


@pytest.mark.parametrize(
    ("cells", "metres"),
    [("1.5;1,234", 1234), ("1,5;1,234", 1.234), ("1,5;1.234", 1234), ("1;1 234,5", 1234.5)],
)
def test_the_coordinates_settle_a_separator(path, cells, metres):
    assert read(path, f"time;lon;lat;alt\n2026-03-14 10:00;1;{cells}")[0].altitude_m == metres


def test_each_column_has_its_own_unit_and_zone(path):
    titles = "Time (Europe/Berlin),Server time (UTC),lat,lon,Temperature (°F),Engine hours (min)"
    [fix] = read(path, f"{titles}\n2026-03-14 16:04:05,2026-03-14 15:04:05,1,1,41,600")
    assert (fix.at, fix.received_at, fix.temperature_c, fix.engine_hours) == (AT, AT, 5, 10)


def test_dots_mean_day_first_unless_a_date_says_otherwise(path):
    first = "time,lat,lon\n03.04.2026 10:00,1,1\n"
    assert [read(path, first + more)[0].at.month for more in ("", "03.14.2026 10:00,1,1")] == [4, 3]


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
        ("", "it is empty"),
        ("time,lat,lon\n", "it holds no positions"),
        ("time,x,y\n1,2,3", "no column is named for the latitude or longitude"),
        ("time,lat,lon\n\n01/02/2026 10:00,1,1", "line 3: the date in '01/02/2026 10:00' is ambig"),
        ("time,lat,lon\n2026-03-14,1,1", "line 2: '2026-03-14' is not a date and time"),
        ("time,lat,lon\n2026-03-14 10:00,,1", "line 2: the latitude is missing"),
        ("time,lat,lon\n2026-03-14 10:00,north,1", "line 2: 'north' is not a number"),
        ("time,lat,lon\n2026-03-14 10:00,91,1", "line 2: latitude 91.0 and longitude 1.0 are out"),
        ("time,lat,lon\n2026-03-14 10:00,53,5,-2,25", "line 2: there are more cells than columns"),
        ('time,lat,lon,alt\n2026-03-14 10:00,1,1,"1,234"', "line 2: '1,234' is ambiguous"),
        (f'{HEAD}{ROW},"Main St\n{ROW},x\n', "line 2: a quote is not closed"),
        (f"{HEAD}{ROW},a\n{ROW},b\n2026-03-14 10:01,48.1,1", "line 4: the last row is cut short"),
        (f"{HEAD}{ROW},a\ntime,lon,lat,address", "line 3: the header comes again, in another"),
        ("date,lat,lon\n2026-03-14 00:00:00,1,1", "the dates have no time of day"),
        (
            f"time,lat,lon,vehicle,vehicle id\n{ROW},A,1\n{ROW},A,2",
            "'A' is also the name of vehicle 1",
        ),
        (b"time,lat,lon\nK\xf6ln", "the text is not UTF-8"),
        ("<gpx>\n<trk>", "line 2"),
        (
            GPX.format('<trk><trkseg><trkpt lat="1" lon="1"/></trkseg></trk>'),
            "line 1: the time is missing",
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
