from collections import Counter
from contextlib import suppress

import asyncpg
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import json

from fleetmux.core.errors import Invalid
from fleetmux.services.geofencing.exchange import (
    ZoneFile,
    _read,
    export_geofences,
    import_geofences,
)
from fleetmux.services.geofencing.zones import GeofencesQuery, list_geofences
from fleetmux.tracks.reading import read_positions
from tests.hubs import another_tenant
from tests.postgres import new_database

pytestmark = pytest.mark.parametrize("engine", [None])
TRIANGLE = [[[0, 0], [1, 0], [1, 1], [0, 0]]]
KML = """<kml xmlns="http://www.opengis.net/kml/2.2"><Folder><name>Sites</name><Placemark>
  <name> Yard
    Ñ </name>
  <ExtendedData><Data name="Speed limit"><value>20</value></Data></ExtendedData>
  <MultiGeometry><Point><coordinates>0.7,0.2</coordinates></Point>
    <Polygon><outerBoundaryIs><LinearRing><coordinates>0,0,9 1, 0,9
      1,1,9</coordinates></LinearRing></outerBoundaryIs></Polygon></MultiGeometry>
</Placemark></Folder></kml>"""


def feature(type, coordinates, /, **properties):
    geometry = {"type": type, "coordinates": coordinates}
    return {"type": "Feature", "geometry": geometry, "properties": properties}


async def load(tenant, content):
    content = content if isinstance(content, bytes) else json.encode(content)
    return await tenant.user.call(import_geofences, ZoneFile(content))


async def zones(tenant):
    return (await tenant.user.call(list_geofences, GeofencesQuery())).items


async def test_bad_features_are_listed_and_the_rest_saved(tenant):
    outcome = await load(tenant, {"type": "FeatureCollection", "features": [
        feature("Polygon", TRIANGLE, Name="Yard", type="warehouse", alert_on_entry="true"),
        feature("Polygon", [[[0, 0], [1, 1], [1, 0], [0, 1]]], name="Bow"),
        feature("Polygon", TRIANGLE),
        feature("Point", [1, 2], name="Tiny", circleRadiusMeters=9),
        feature("Polygon", TRIANGLE, name="Both", circleRadiusMeters=50),
        feature("LineString", TRIANGLE[0], name=7, type="residential"),
        None,
    ]})  # fmt: skip
    assert [(it.feature, it.name, it.reason) for it in outcome.rejected] == [
        (2, "Bow", "geometry: crosses itself, or has no area"),
        (3, None, "name: is missing"),
        (4, "Tiny", "circleRadiusMeters: Expected `float` >= 10.0"),
        (5, "Both", "geometry: must be left out of a circle: a zone has one shape"),
        (7, None, "name: is missing"),
    ]
    assert [
        (it.name, it.type, it.alert_on_entry, it.half_width_meters) for it in await zones(tenant)
    ] == [
        ("7", 1, False, 25),
        ("Yard", 14, True, None),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_kml(tenant, encoding):
    await load(tenant, KML.encode(encoding))
    [zone] = await zones(tenant)
    assert (zone.name, zone.speed_limit, zone.geometry["coordinates"]) == ("Yard Ñ", 20, TRIANGLE)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"zones", "neither GeoJSON nor KML"),
        (b"<gpx/>", "it is XML, but not KML"),
        (b'<!DOCTYPE kml [<!ENTITY a "b">]><kml>&a;</kml>', "it declares XML entities"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"crs": {"properties": {"name": "EPSG:3857"}}, "features": []}', "are in .EPSG:3857"),
        (b'{"features": []}', "must hold from 1 to 100,000 features"),
    ],
    ids=range(6),
)
def test_a_file_that_cannot_be_read_says_why(engine, content, cause):
    with pytest.raises(Invalid, match=cause):
        _read(content)


JUNK = st.recursive(
    st.none() | st.integers(-200, 200) | st.floats() | st.text(max_size=3), st.lists, max_leaves=12
)


@given(st.sampled_from(["Point", "LineString", "Polygon", "MultiPolygon"]), JUNK, JUNK)
def test_any_feature_is_read_or_refused(engine, type, coordinates, name):
    geometry = {
        "type": "GeometryCollection",
        "geometries": [{"type": type, "coordinates": coordinates}],
    }
    for each in (feature(type, coordinates, name=name), {"type": "Feature", "geometry": geometry}):
        with suppress(Invalid):
            assert len(_read(json.encode(each))[0]) == 1


async def test_real_files_import_whole_and_their_export_changes_nothing(tenant, samples):
    files = [
        (samples / "tracks" / name).read_bytes()
        for name in ("louisville-slow-zones.geojson", "vadodara-wards.kml")
    ]
    city, wards = [await load(tenant, content) for content in files]
    assert (city.created, wards.created, city.rejected + wards.rejected) == (6, 12, [])
    assert (city.items[0].name, wards.items[0].name, wards.items[1].name) == (
        "Big Four Bridge",
        "Nyay Mandir",
        "Harni",
    )
    await load(tenant, feature("Point", [1, 2], name="Pump", radius=50, type=4, color="#f00"))
    exported = await tenant.user.call(export_geofences, None)
    vertices = [json.encode(each["geometry"]).count(b"],[") + 1 for each in exported["features"]]
    assert (sum(vertices[:6]), sum(vertices[6:18])) == (467, 1450)

    for content in (*files, exported):
        again = await load(tenant, content)
        assert (again.created, again.updated, again.rejected) == (0, 0, [])
    await load(other := await another_tenant(tenant.hub), exported)
    theirs = await other.user.call(export_geofences, None)
    exported["features"][0]["properties"]["name"] = "Bridge"
    assert (await load(tenant, exported)).updated == 1
    theirs["features"][0]["properties"]["name"] = "Bridge"
    for each in theirs["features"] + (
        ours := (await tenant.user.call(export_geofences, None))["features"]
    ):
        del each["properties"]["geofenceId"]
    assert theirs["features"] == ours


# With no margin, no minimum stay and no exit cancelled, a visit is a run of fixes inside.
RUNS_INSIDE = """
WITH sides AS (
  SELECT name, bus, at, ST_DWithin(shape, place, reach, false) AS inside FROM zones, fixes
), changes AS (
  SELECT *, inside <> lag(inside, 1, false) OVER (PARTITION BY name, bus ORDER BY at) AS changed
  FROM sides
), edges AS (
  SELECT *, lead(at) OVER (PARTITION BY name, bus ORDER BY at) AS until FROM changes WHERE changed
)
SELECT name, bus, at, until FROM edges WHERE inside
"""


async def test_postgis_supports_the_buses_visits(road, samples, postgres):
    fixes = read_positions(samples / "tracks/liverpool-route14-buses.csv")
    way = [[each.lon, each.lat] for each in fixes if each.device_id == "4716"]
    (x, y), exact = way[45], {"minStaySeconds": 0, "exitMarginMeters": 0}
    box = [
        [x - 0.004, y - 0.003],
        [x + 0.005, y - 0.002],
        [x + 0.003, y + 0.003],
        [x - 0.004, y + 0.002],
    ]
    drawn = [
        (feature("Point", way[10], name="circle", circleRadiusMeters=300, **exact), 300),
        (feature("LineString", way[22:34], name="corridor", halfWidthMeters=80, **exact), 80),
        (feature("Polygon", [[*box, box[0]]], name="polygon", **exact), 0),
    ]
    await load(road.tenant, [each for each, _ in drawn])
    await road.push(fixes)

    db = await asyncpg.connect(await new_database(postgres))
    await db.execute(
        "CREATE EXTENSION postgis; CREATE TABLE zones (name text, shape geography, reach float8);"
        "CREATE TABLE fixes (bus text, at timestamptz, place geography)"
    )
    shapes = [
        (it["properties"]["name"], json.encode(it["geometry"]).decode(), reach)
        for it, reach in drawn
    ]
    await db.executemany("INSERT INTO zones VALUES ($1, ST_GeomFromGeoJSON($2::text), $3)", shapes)
    rows = [(each.device_id, each.at, each.lon, each.lat) for each in fixes]
    await db.executemany("INSERT INTO fixes VALUES ($1, $2, ST_Point($3, $4))", rows)
    expected = sorted(map(tuple, await db.fetch(RUNS_INSIDE)))
    await db.close()

    ours = [
        (it.geofence_name, it.transporter_name, it.datetime_in, it.datetime_out)
        for it in await road.visits()
    ]
    assert sorted(ours) == expected
    assert Counter(name for name, *_ in ours) == {"circle": 11, "corridor": 10, "polygon": 13}
