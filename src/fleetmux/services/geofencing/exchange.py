"""Zones from GeoJSON and KML files, and as GeoJSON."""

import asyncio
from typing import Any
from uuid import UUID

from msgspec import json, structs, to_builtins

from fleetmux.contracts.detection import GEOFENCING
from fleetmux.core.context import Context
from fleetmux.core.errors import Invalid
from fleetmux.core.operation import Packed, Record, Scope, mutation, query
from fleetmux.core.records import validated
from fleetmux.services.geofencing.records import LEDGER
from fleetmux.services.geofencing.shapes import ZONE_TYPES, CreateGeofence, shown, stored
from fleetmux.services.geofencing.tables import zones
from fleetmux.services.geofencing.zones import MOST_ZONES, add_zones, change_zone, own_zones
from fleetmux.tracks.cells import identifier
from fleetmux.tracks.files import UnreadableFile
from fleetmux.tracks.tables import plain
from fleetmux.tracks.zone_files import Feature, read_features

FIELDS = {
    plain(each.name): each for each in structs.fields(CreateGeofence) if each.name != "geometry"
}
FIELDS["radius"] = FIELDS["circleradiusmeters"]
COMPARED = [column for column in zones.c if column.name != "geometry"]
TYPES_BY_NAME = {plain(name): number for number, name in ZONE_TYPES.items()}


class ZoneFile(Packed):
    content: bytes


class SavedZone(Record):
    geofence_id: UUID
    name: str


class RefusedFeature(Record):
    feature: int
    """Its number in the file, from 1."""
    name: str | None
    reason: str


class ImportedZones(Record):
    items: list[SavedZone]
    created: int
    updated: int
    rejected: list[RefusedFeature]


@mutation("importGeofences", needs="Geofences/Write", scope=Scope.OWN, feature=GEOFENCING)
async def import_geofences(ctx: Context, file: ZoneFile) -> ImportedZones:
    """`{content}`: GeoJSON or KML, in base64. Bad features are listed, the rest saved.

    A feature with a zone's `geofenceId`, or with its name and shape, sets the fields that it has.
    """
    good, rejected = await asyncio.to_thread(_read, file.content)
    items, new = list[SavedZone](), dict[str, dict[str, Any]]()
    async with ctx.db.read() as db:
        rows = (await db.execute(own_zones(ctx).with_only_columns(*COMPARED))).all()
    known = {key: row for row in rows for key in (str(row.geofence_id), row.fingerprint)}
    changes = []
    for id, values, given in good:
        if (row := known.get(id) or known.get(values["fingerprint"])) is None:
            new[values["fingerprint"]] = values
        else:
            items.append(SavedZone(row.geofence_id, values["name"]))
            if any(getattr(row, name) != values[name] for name in given - {"geometry"}):
                changes.append((row.geofence_id, {name: values[name] for name in given}))
    if changes:
        await ctx.require("Geofences/Edit")
    async with LEDGER.open(ctx) as entry:
        for zone_id, values in changes:
            await change_zone(entry, zone_id, values)
        ids = await add_zones(entry, list(new.values()))
    items += [SavedZone(id, values["name"]) for id, values in zip(ids, new.values(), strict=True)]
    return ImportedZones(items, len(new), len(changes), rejected)


@query("exportGeofences", needs="Geofences/Read", scope=Scope.OWN, feature=GEOFENCING)
async def export_geofences(ctx: Context, _: None) -> dict[str, Any]:
    """Every zone, as a GeoJSON FeatureCollection. A circle is a point with `circleRadiusMeters`."""
    async with ctx.db.read() as db:
        rows = (await db.execute(own_zones(ctx).order_by(zones.c.key))).all()
    features = await asyncio.to_thread(list, map(_feature, rows))
    return {"type": "FeatureCollection", "features": features}


def _feature(row: Any) -> dict[str, Any]:
    properties = to_builtins(shown(row))
    del properties["circleCenter"], properties["accountId"]
    return {"type": "Feature", "geometry": properties.pop("geometry"), "properties": properties}


def _read(
    content: bytes,
) -> tuple[list[tuple[str, dict[str, Any], set[str]]], list[RefusedFeature]]:
    """Each good feature's id, its values, and which of them it gave; and the others."""
    try:
        features = read_features(content)
    except UnreadableFile as error:
        raise Invalid.field("file", str(error)) from None
    if not 0 < len(features) <= MOST_ZONES:
        raise Invalid.field("file", f"must hold from 1 to {MOST_ZONES:,} features")
    good, rejected = [], []
    for number, feature in enumerate(features, 1):
        try:
            json.encode(given := _fields(feature))  # which refuses half of an emoji
            values = stored(validated(given, CreateGeofence, strict=False))
        except (Invalid, UnicodeError) as error:
            name = feature.name and str(feature.name)[:200].encode(errors="replace").decode()
            rejected.append(RefusedFeature(number, name, str(error)))
            continue
        named = {each.name for each in FIELDS.values() if each.encode_name in given} & values.keys()
        id = str(feature.properties.get("geofenceid"))
        good.append((id, values, named | {"geometry", "reach_m", "fingerprint"}))
    if not good:
        first = rejected[0]
        raise Invalid(
            f"Feature {first.feature}: {first.reason}", rejected=to_builtins(rejected[:100])
        )
    return good, rejected


def _fields(feature: Feature) -> dict[str, Any]:
    if feature.name is None:
        raise Invalid.field("name", "is missing")
    given = {FIELDS[k].encode_name: v for k, v in feature.properties.items() if k in FIELDS}
    given |= {"name": identifier(" ".join(str(feature.name).split())), "geometry": feature.geometry}
    if "color" in given:
        given["color"] = str(given["color"])
    # Other tools' files have a `type` of their own, such as "residential".
    if isinstance(kind := given.get("type"), str) and not kind.isdecimal():
        given["type"] = TYPES_BY_NAME.get(plain(kind), 1)
    return given
