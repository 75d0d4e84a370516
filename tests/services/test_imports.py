import zipfile
from datetime import datetime
from io import BytesIO

import openpyxl
import pytest
from msgspec import json

from fleetmux.contracts.chores import once_a_period
from fleetmux.contracts.files import DateOrder, RefusedRow
from fleetmux.core.errors import Invalid
from fleetmux.services.manager.silence import find_silent_vehicles
from fleetmux.services.manager.transporters import update_transporter
from tests.driving import Road, drive, spans, time, track
from tests.hubs import another_tenant, service
from tests.reports import exported, imported, table

on_sqlite = pytest.mark.parametrize("engine", [None])
EVERYTHING = {"start": "2020-01-01", "end": "2027-01-01"}


def workbook(*rows):
    book, file = openpyxl.Workbook(), BytesIO()
    book.active.append(["Notes"])
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(file)
    return file.getvalue()


def zipped(**parts):
    with zipfile.ZipFile(file := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


async def test_imported_positions_give_trips_and_visits_once_and_no_alert(road, tmp_path):
    await road.zone(
        alert_on_entry=True, alert_on_exit=True, dwell_threshold_minutes=1, speed_limit=1
    )
    road.clock.advance(days=2)
    rows = [
        f"Van 7,{it.at},{it.lat},{it.lon},5"
        for it in drive("0:0 600:0 900:3000 1200:3000 1500:0 1600:0")
    ]
    rows[3:3] = [
        "Van 7,2026-03-02 00:00:25Z,0,0,",
        "Van 7,soon,48,11,",
        ",2026-03-02 00:00:26Z,48,11,",
        "Van 7,2026-03-02 00:00:27Z,10,11,",
    ]
    content = "vehicle,time,lat,lon,speed (mph)\n" + "\n".join(rows)
    first, again = [await imported(road, tmp_path / "old.csv", content) for _ in "ab"]
    assert (first.stored, first.skipped, first.spikes, again.stored, again.skipped) == (
        161,
        0,
        1,
        0,
        161,
    )
    assert [(it.line, it.reason[:30]) for it in first.rejected] == [
        (5, "no fix: coordinates are 0, 0"),
        (6, "'soon' is not a date and time "),
        (7, "the vehicle is missing"),
    ]
    assert await road.stays() == [(0, 620), (1490, None)]
    assert spans(await road.trips(name="Van 7"))[1] == (2, 600, 900)
    assert (await road.tenant.latest())[0].speed == 8.04672
    await once_a_period(service(road.hub, "manager"), find_silent_vehicles, 300)
    await road.settle(minutes=5)
    assert (await road.alerts(""), (await road.tenant.changes(with_backfill=False)).items) == (
        [],
        [],
    )


@on_sqlite
@pytest.mark.parametrize("format", ["csv", "xlsx", "gpx", "kml", "geojson"])
async def test_an_export_imports_again_with_no_difference(road, tmp_path, format):
    readings = {
        "speed_kmh": 1.234,
        "course": 90,
        "ignition": True,
        "odometer_km": 123.456,
        "address": "-1, Ñ Street",
    }
    readings = {"altitude_m": -2.5} | ({} if format in ("gpx", "kml") else readings)
    await road.push(
        [
            it
            for name in ("=1+1", "Грузовик Ñ")
            for it in track("0.25:0 60:500", device=name, **readings)
        ]
    )
    before, content = (
        await table(road, "positions"),
        await exported(road, "positions", format, time_zone="Asia/Tokyo"),
    )
    other = Road(await another_tenant(road.hub), road.clock)
    outcomes = [
        await imported(each, tmp_path / f"export.{format}", content)
        for each in (road, other, other)
    ]
    assert [(it.stored, it.skipped, it.rejected) for it in outcomes] == [
        (0, 4, []),
        (4, 0, []),
        (0, 4, []),
    ]
    assert await table(road, "positions") == before
    assert [row[:-1] for row in await table(other, "positions")] == [row[:-1] for row in before]


@on_sqlite
async def test_every_real_file_imports(road, samples):
    folder, outcomes = samples / "tracks", {}
    with pytest.raises(Invalid, match=r"line 2: the time .* has no zone: .*--time-zone"):
        await imported(road, folder / "liverpool-route14-buses.csv")
    for path in sorted(set(folder.iterdir()) - {folder / "SOURCES.md"}):
        outcome = await imported(road, path, time_zone="UTC")
        outcomes[path.suffix] = outcome.kind, outcome.stored, outcome.rejected
    assert outcomes == {
        ".csv": ("positions", 1533, []),
        ".geojson": ("zones", 6, []),
        ".kml": ("zones", 12, []),
        ".gpx": ("positions", 104, []),
    }
    trips = await table(road, "trips", columns=["vehicle", "distance"], **EVERYTHING)
    assert [round(float(km), 1) for name, km in trips if name == "visnjan-car"] == [2.7]


@on_sqlite
async def test_options_name_columns_units_and_the_vehicle(road, tmp_path):
    await road.push(track("9000:0"))
    content, path = "Wann;Breite;Länge;Tempo\n02/03/2026 01:00;48,0;11,0;10", tmp_path / "fahrt.csv"
    options = {"column": ["time=Wann", "latitude=Breite", "longitude=Länge", "speed=Tempo"]}
    for cause, remedy in [
        ("is ambiguous: .*--date-order", {"date_order": DateOrder.DAY_FIRST}),
        ("has no zone: .*--time-zone", {"time_zone": "Europe/Berlin"}),
    ]:
        with pytest.raises(Invalid, match=cause):
            await imported(road, path, content, **options)
        options |= remedy
    await imported(road, path, **options, speed_unit="knots", vehicle="VAN")
    [fix, _] = await road.tenant.history()
    assert (fix.device_name, fix.device_date_time, fix.speed) == ("van", time(0), 18.52)


@on_sqlite
async def test_workbooks_of_positions_and_of_trips_and_a_kmz(road, tmp_path):
    day, noon = datetime(2026, 3, 1), datetime(2026, 3, 1, 12)  # noqa: DTZ001
    positions = workbook(
        ["Week 9"], [], ["Unit", "Date", "Time", "Lat", "Lon"], [7, day, noon.time(), 48.123, 11]
    )
    assert (await imported(road, tmp_path / "a", positions, time_zone="UTC")).stored == 1
    [fix] = await road.tenant.latest()
    assert (fix.device_name, fix.device_date_time, fix.latitude) == ("7", time(-43_200), 48.123)
    yard = "<name>Yard</name><LineString><coordinates>1,1 2,2</coordinates></LineString>"
    yard = f"<kml><Placemark>{yard}</Placemark></kml>"
    zones = await imported(road, tmp_path / "b", zipped(**{"doc.kml": yard}))
    trips = await imported(
        road,
        tmp_path / "c",
        workbook(["Code", "Vehicle", "Start", "Origin"], [1, 7, noon, "yard"]),
        time_zone="UTC",
    )
    assert [(it.kind, it.stored) for it in (zones, trips)] == [("zones", 1), ("trips", 1)]


ENTITY = '<!DOCTYPE gpx [<!ENTITY a "b">]><gpx>&a;</gpx>'


@on_sqlite
async def test_files_that_are_refused(road, tmp_path):
    with zipfile.ZipFile(BytesIO(workbook())) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    for content, cause in [
        ("", "it is empty"),
        ("time,lat,lon\n", "it holds no positions"),
        ("time,lat,east\n1,2,3", "no column is named for the longitude: name it, as in --column"),
        ("time,lat,lon\nsoon,1,1", "no row is good; line 2: 'soon' is not"),
        ("time,lat,lon,speed (furlongs)\n", "the unit in 'speed .furlongs.' is unknown"),
        ('time,lat,lon\n1,1,"1' + "\n1,1,1" * 99, "line 2: a quote is not closed"),
        (ENTITY, "it declares XML entities"),
        (zipped(**parts | {"xl/workbook.xml": ENTITY}), "it declares XML entities"),
        (zipped(**parts | {"xl/sharedStrings.xml": " " * 2**26}), "too large once unpacked"),
        (zipped(readme="Hello"), "not a whole XLSX workbook"),
        (workbook()[:200], "damaged archive"),
        (b"\xd0\xcf\x11\xe0", "old or locked Excel file"),
        ("<gpx>" + "<a>" * 99, "nested too deeply"),
        (json.encode([{"time": 1772409600, "lat": 1, "lon": 1}] * 30)[:-9], "it is not JSON"),
    ]:
        with pytest.raises(Invalid, match=cause):
            await imported(road, tmp_path / "file", content)
    assert await road.tenant.transporters() == []


@on_sqlite
async def test_a_file_goes_by_todays_names_and_changes_no_stored_fix(road, tenant, tmp_path):
    async def send(*rows, **options):
        content = "\n".join(["vehicle,time,lat,lon,speed", *rows])
        return await imported(road, tmp_path / "a.csv", content, **options)

    first = await send("A,2026-03-01T10:00Z,48,11,36", "B,2026-03-01T10:00Z,48,11,0")
    for old, name in zip(await tenant.transporters(), ("Sold", "A"), strict=True):
        await tenant.user.call(
            update_transporter, {"id": old.id, "name": name, "transporterTypeId": 1}
        )
    second = await send("A,2026-03-01T11:00Z,48,11,5", "A,2026-03-01T11:00Z,48.1,11,5")
    third = await send(",2026-03-01T10:00Z,48,11,72", vehicle="Sold")
    assert (first.new_vehicles, second.new_vehicles, third.skipped) == (["A", "B"], [], 1)
    assert second.rejected == [RefusedRow(3, "line 2 has another place for the same time")]
    assert {it.device_name: it.speed for it in await tenant.latest()} == {"Sold": 36, "A": 5}


@on_sqlite
async def test_each_sheet_is_imported_and_a_bad_reading_costs_no_position(road, tenant, tmp_path):
    road.clock.advance(days=30)
    book = openpyxl.load_workbook(BytesIO(workbook(["time", "lat", "lon"], ["1773500645", 48, 11])))
    for row in (
        ["lon", "latitude", "time", "Speed (mph)", "ignition"],
        [12, 49, "1773500645", 10, "idle"],
        [0, 0, "1773500646", "fast"],
    ):
        (book["Van 2"] if "Van 2" in book else book.create_sheet("Van 2")).append(row)
    book.save(file := BytesIO())
    done = await imported(road, tmp_path / "a.xlsx", file.getvalue())
    assert (done.stored, done.new_vehicles) == (2, ["Sheet1", "Van 2"])
    assert (done.rejected, done.unread) == (
        [RefusedRow(3, "on the sheet 'Van 2', no fix: coordinates are 0, 0")],
        [RefusedRow(2, "on the sheet 'Van 2', 'idle' is neither on nor off, in 'ignition'")],
    )
    stored = {it.device_name: (it.latitude, it.speed) for it in await tenant.latest()}
    assert stored == {"Sheet1": (48, None), "Van 2": (49, 16.09344)}


@on_sqlite
async def test_a_workbook_comes_back_exactly_in_the_hour_that_comes_twice(road, tenant, tmp_path):
    await imported(road, tmp_path / "van.csv", "time,lat,lon\n2025-10-26T01:30:00.123456Z,48,11")
    book = await exported(road, "positions", "xlsx", time_zone="Europe/Berlin", **EVERYTHING)
    again = await imported(road, tmp_path / "out.xlsx", book)
    assert (again.stored, again.skipped, again.rejected) == (0, 1, [])
    with pytest.raises(Invalid, match="eventTypes: 'Overspeeed'"):
        await exported(road, "events", "csv", event_types=["Overspeeed"])
