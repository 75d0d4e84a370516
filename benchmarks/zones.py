"""10,000 polygons over the simulator's cities, for fleetmux and for PostGIS."""

from contextlib import asynccontextmanager
from math import cos, radians, sin, tau
from random import Random

import asyncpg
from msgspec import json

from fleetmux.services.geofencing.exchange import ZoneFile, import_geofences
from fleetmux.simulator.driving import CITIES
from fleetmux.tracks.distance import METRES_PER_DEGREE
from tests.postgres import new_database

ZONES = 10_000
MIN_STAY = 20
"""Seconds. It is short, so that driving through makes many visits."""


def polygons(count):
    """Each is 100 to 300 m across. 10,000 cover about a tenth of where vehicles drive."""
    random, found = Random(4), []
    for number in range(count):
        city, radius = CITIES[number % len(CITIES)], random.uniform(50, 150)
        north, east = (random.uniform(-8000, 8000) for _ in "ne")
        ring = []
        for step in range(corners := random.randint(4, 16)):
            reach, angle = radius * random.uniform(0.8, 1.2), tau * step / corners
            lat = city.lat + (north + reach * sin(angle)) / METRES_PER_DEGREE
            lon = city.lon + (east + reach * cos(angle)) / METRES_PER_DEGREE / cos(radians(lat))
            ring.append([lon, lat])
        found.append({"type": "Polygon", "coordinates": [[*ring, ring[0]]]})
    return found


async def add_zones(tenant, count=ZONES):
    features = [
        {"geometry": shape, "properties": {"name": f"{number}", "minStaySeconds": MIN_STAY}}
        for number, shape in enumerate(polygons(count))
    ]
    await tenant.user.call(import_geofences, ZoneFile(json.encode(features)))


@asynccontextmanager
async def postgis(cluster, count=ZONES):
    db = await asyncpg.connect(await new_database(cluster))
    await db.execute("CREATE EXTENSION postgis; CREATE TABLE zones (id int, shape geometry)")
    rows = [(n, json.encode(it).decode()) for n, it in enumerate(polygons(count))]
    await db.executemany("INSERT INTO zones VALUES ($1, ST_GeomFromGeoJSON($2::text))", rows)
    await db.execute("CREATE INDEX ON zones USING gist (shape); ANALYZE zones")
    try:
        yield db
    finally:
        await db.close()
