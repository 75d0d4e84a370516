"""The features of a GeoJSON or KML file."""

import re
from functools import partial
from io import BytesIO
from json import loads
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from defusedxml import ElementTree

from fleetmux.tracks.files import Form, UnreadableFile, archive_of, form_of, reading_xml
from fleetmux.tracks.tables import plain

NAMES = "name", "title", "label"
MULTIPLES = {"LineString": "MultiLineString", "Polygon": "MultiPolygon"}


class Feature(NamedTuple):
    geometry: Any
    properties: dict[str, Any]
    """By their names in lower case, with only letters and digits. None is blank."""

    @property
    def name(self) -> Any:
        others = (name for name in self.properties if "name" in name)
        return next(filter(None, map(self.properties.get, (*NAMES, *others))), None)


def read_features(content: bytes) -> list[Feature]:
    form = form_of(opener := partial(BytesIO, content))
    if form is Form.ARCHIVE:  # KMZ
        with archive_of(opener) as archive:
            names = [name for name in archive.namelist() if name.lower().endswith(".kml")]
            content, form = archive.read(names[0]) if names else b"<none/>", Form.XML
    if form is Form.XML:
        with reading_xml():
            return _kml(content)
    try:
        document = loads(content)
    except RecursionError:
        raise UnreadableFile("it is nested too deeply") from None
    except ValueError as error:
        raise UnreadableFile(f"it is neither GeoJSON nor KML: {error}") from None
    return _geojson(document)


def _geojson(document: Any) -> list[Feature]:
    match document:
        case {"crs": {"properties": {"name": str(crs)}}} if not re.search("CRS84|:4326", crs):
            raise UnreadableFile(
                f"its coordinates are in {crs[:80]!a}: save it in WGS84 (EPSG:4326)"
            )
        case {"features": list(features)} | list(features):
            return list(map(_feature, features))
        case {"type": "Feature"}:
            return [_feature(document)]
    raise UnreadableFile("it is not a GeoJSON Feature or FeatureCollection")


def _feature(given: Any) -> Feature:
    given = given if isinstance(given, dict) else {}
    properties, geometry = given.get("properties"), given.get("geometry")
    match geometry:
        case {"type": "GeometryCollection", "geometries": list(parts)}:
            geometry = _joined([part for part in parts if isinstance(part, dict)])
    return Feature(geometry, _tidied(properties if isinstance(properties, dict) else {}))


def _kml(content: bytes) -> list[Feature]:
    root = ElementTree.fromstring(content.lstrip(b" \t\r\n"))
    if root.tag.rpartition("}")[2].lower() not in ("kml", "document", "folder", "placemark"):
        raise UnreadableFile("it is XML, but not KML")
    return list(
        map(_placemark, [root] if "Placemark" in root.tag else root.iterfind(".//{*}Placemark"))
    )


def _placemark(mark: Element) -> Feature:
    if mark.find(".//{*}Placemark") is not None:
        raise UnreadableFile("it has a placemark inside another")
    extended = {each.get("name", ""): each.text for each in mark.iterfind(".//{*}SimpleData")}
    for each in mark.iterfind(".//{*}Data"):
        extended[each.get("name", "")] = each.findtext("{*}value")
    own = {name: mark.findtext(f"{{*}}{name}") for name in ("name", "description")}
    parts: list[dict[str, Any]] = [
        {
            "type": "Polygon",
            "coordinates": _lines(each, "{*}outerBoundaryIs/*")
            + _lines(each, "{*}innerBoundaryIs/*"),
        }
        for each in mark.iterfind(".//{*}Polygon")
    ]
    parts += [
        {"type": "LineString", "coordinates": line} for line in _lines(mark, ".//{*}LineString")
    ]
    parts += [
        {"type": "Point", "coordinates": line[0]} for line in _lines(mark, ".//{*}Point") if line
    ]
    return Feature(_joined(parts), _tidied(extended) | _tidied(own))


def _lines(parent: Element, path: str) -> list[list[list[Any]]]:
    texts = (each.text or "" for each in parent.iterfind(f"{path}/{{*}}coordinates"))
    return [
        [list(map(_number, corner.split(","))) for corner in re.sub(r",\s+", ",", text).split()]
        for text in texts
    ]


def _number(text: str) -> float | str:
    """Text that is none stays text, so that only its own feature is refused."""
    try:
        return float(text)
    except ValueError:
        return text


def _joined(parts: list[dict[str, Any]]) -> dict[str, Any] | None:
    """A polygon often comes with a point for its label. The parts of the widest kind count."""
    for kind in ("Polygon", "LineString"):
        found = [each.get("coordinates") for each in parts if each.get("type") == kind]
        for each in parts:
            if each.get("type") == MULTIPLES[kind] and isinstance(each.get("coordinates"), list):
                found += each["coordinates"]
        if len(found) == 1:
            return {"type": kind, "coordinates": found[0]}
        if found:
            return {"type": MULTIPLES[kind], "coordinates": found}
    return parts[0] if len(parts) == 1 else None


def _tidied(properties: dict[str, Any]) -> dict[str, Any]:
    stripped = ((k, v.strip() if isinstance(v, str) else v) for k, v in properties.items())
    return {plain(name): v for name, v in stripped if v not in (None, "")}
