"""Circles, polygons and corridors on the globe, and which of them many fixes are in."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from math import cos, radians
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

import msgspec
import numpy as np
import shapely
from msgspec import Meta, Struct
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from fleetmux.tracks.distance import EARTH_RADIUS_M, METRES_PER_DEGREE, distance_m

K = TypeVar("K", bound=Hashable)
Numbers = NDArray[np.float64]
Corner = Annotated[list[float], Meta(min_length=2, max_length=4)]

MOST_VERTICES, MOST_PARTS = 100_000, 1000
PAIRS_AT_ONCE = 50_000
ON_THE_EDGE_M = 0.001
SLIP = 1e-4
"""Boundaries traced by hand cross themselves by a few metres. So small a share leaves no doubt."""


class BadShape(ValueError):
    """The message says why, and follows "the shape"."""


class Point(Struct, tag=True):
    coordinates: Corner


class LineString(Struct, tag=True):
    coordinates: list[Corner]


class MultiLineString(Struct, tag=True):
    coordinates: list[list[Corner]]


class Polygon(Struct, tag=True):
    coordinates: list[list[Corner]]


class MultiPolygon(Struct, tag=True):
    coordinates: list[list[list[Corner]]]


Geometry = Point | LineString | MultiLineString | Polygon | MultiPolygon
LEAST_VERTICES: dict[type, int] = {Point: 1, LineString: 2, Polygon: 3}


class Part(NamedTuple):
    """Its longitudes run on past 180, and are scaled so that a unit is as long each way."""

    shape: BaseGeometry | None
    """None for a point."""
    lat: float
    lon: float
    """These two are of a vertex."""
    box: tuple[float, float, float, float]
    scale: float

    def point(self, lat: float, lon: float) -> shapely.Point:
        middle = (self.box[0] + self.box[2]) / 2
        return shapely.Point((lon + 360 * round((middle - lon) / 360)) * self.scale, lat)

    def is_within(self, lat: float, lon: float, metres: float) -> bool:
        if (is_near := distance_m(lat, lon, self.lat, self.lon) <= metres) or self.shape is None:
            return is_near
        way = shapely.shortest_line(self.shape, self.point(lat, lon))
        x, y = shapely.get_coordinates(way)[0].tolist()
        return distance_m(lat, lon, y, x / self.scale) <= metres


class Area:
    """All that lies within `reach_m` of a GeoJSON geometry: of a point, a circle."""

    def __init__(
        self, geometry: Mapping[str, Any], reach_m: float = 0, margin_m: float = 0
    ) -> None:
        self.reach_m = reach_m
        self.margin_m = margin_m
        """So much further out is still *near*."""
        self.parts = [_part(kind, lines) for kind, lines in _pieces(_parsed(geometry))]

    def middle(self) -> tuple[float, float]:
        """The latitude and longitude of a point well within it."""
        part = self.parts[0]
        if part.shape is None:
            return part.lat, part.lon
        point = part.shape.point_on_surface()
        return round(point.y, 6), round((point.x / part.scale + 180) % 360 - 180, 6)

    def is_beyond(self, lat: float, lon: float, metres: float) -> bool:
        """Whether a place is further than this from the area."""
        return not any(part.is_within(lat, lon, metres + self.reach_m) for part in self.parts)


class AreaIndex(Generic[K]):
    def __init__(self, areas: Mapping[K, Area]) -> None:
        self._keys = [key for key, area in areas.items() for _ in area.parts]
        self._parts = _Parts([part for area in areas.values() for part in area.parts])
        self._reach = np.array([areas[key].reach_m for key in self._keys]) + ON_THE_EDGE_M
        self._outer = np.array([areas[key].margin_m for key in self._keys]) + self._reach
        self._part_of_box, boxes = self._parts.boxes(self._outer)
        self._tree = shapely.STRtree(boxes)

    def locate(self, lats: Sequence[float], lons: Sequence[float]) -> dict[int, dict[K, bool]]:
        """By each place's number, the areas that it is in (True) or near (False), if any."""
        if not (self._keys and lats):
            return {}
        lat, lon = np.array(lats, float), np.array(lons, float)
        found: dict[int, dict[K, bool]] = {}
        for places, parts in self._candidates(shapely.points(lon, lat)):
            gaps = self._parts.gaps_m(parts, lat[places], lon[places])
            close = gaps <= self._outer[parts]
            columns = places[close], parts[close], (gaps <= self._reach[parts])[close]
            for place, part, is_in in zip(*(each.tolist() for each in columns), strict=True):
                here, key = found.setdefault(place, {}), self._keys[part]
                here[key] = is_in or here.get(key, False)
        return found

    def _candidates(self, points: Any) -> Iterator[tuple[NDArray[np.intp], NDArray[np.intp]]]:
        """Pairs of a place and a part. Few at a time, however many zones lie on each other."""
        size = max(64, PAIRS_AT_ONCE * 200 // len(self._part_of_box))
        for first in range(0, len(points), size):
            pairs = self._tree.query(points[first : first + size])
            for start in range(0, pairs.shape[1], PAIRS_AT_ONCE):
                places, boxes = pairs[:, start : start + PAIRS_AT_ONCE]
                yield places + first, self._part_of_box[boxes]


class _Parts:
    """Parts as columns, so that NumPy and Shapely take a whole batch at once."""

    def __init__(self, parts: Sequence[Part]) -> None:
        self._shapes = np.array([part.shape for part in parts], object)
        self._is_drawn = np.array([part.shape is not None for part in parts], bool)
        rows = [(part.lat, part.lon, part.scale, *part.box) for part in parts]
        self._lat, self._lon, self._scale, *self._box = np.array(rows, float).reshape(-1, 7).T

    def boxes(self, grown_m: Numbers) -> tuple[NDArray[np.intp], Any]:
        """Each box's part, and the boxes. One that crosses 180 has a copy on the other side."""
        west, south, east, north = self._box
        rise = grown_m / METRES_PER_DEGREE
        furthest = np.minimum(np.maximum(abs(south), abs(north)) + rise, 90)
        run = np.minimum(rise / np.cos(np.radians(furthest)), 180)
        turns = np.array([[-360], [0], [360]])
        wests, easts = west - run + turns, east + run + turns
        copy, part = np.nonzero((wests <= 180) & (easts >= -180))
        edges = wests[copy, part], (south - rise)[part], easts[copy, part], (north + rise)[part]
        return part, shapely.box(*edges)

    def gaps_m(self, parts: NDArray[np.intp], lat: Numbers, lon: Numbers) -> Numbers:
        """From each place to the part of the same rank, by great circle. Within a polygon, 0."""
        lon = _turned_towards((self._box[0] + self._box[2])[parts] / 2, lon)
        near_lat, near_lon, scale = self._lat[parts], self._lon[parts], self._scale[parts]
        drawn, x = np.flatnonzero(self._is_drawn[parts]), lon * scale
        within = shapely.intersects_xy(self._shapes[parts[drawn]], x[drawn], lat[drawn])
        inner, outer = drawn[within], drawn[~within]
        near_lat[inner], near_lon[inner] = lat[inner], lon[inner]
        ways = shapely.shortest_line(
            self._shapes[parts[outer]], shapely.points(x[outer], lat[outer])
        )
        nearest = shapely.get_coordinates(ways)[::2]
        near_lat[outer], near_lon[outer] = nearest[:, 1], nearest[:, 0] / scale[outer]
        lat, near_lat, across = np.radians(lat), np.radians(near_lat), np.radians(lon - near_lon)
        haversine = np.sin((lat - near_lat) / 2) ** 2
        haversine += np.cos(lat) * np.cos(near_lat) * np.sin(across / 2) ** 2
        metres: Numbers = 2 * EARTH_RADIUS_M * np.arcsin(np.sqrt(np.minimum(haversine, 1)))
        return metres


def checked(geometry: object) -> dict[str, Any]:
    """The geometry with its rings closed and no altitudes, or `BadShape`."""
    parsed = _parsed(geometry)
    pieces = list(_pieces(parsed))
    lines = [(kind, line) for kind, its in pieces for line in its]
    if not pieces or not all(its for _, its in pieces):
        raise BadShape("is empty")
    if sum(len(line) for _, line in lines) > MOST_VERTICES or len(pieces) > MOST_PARTS:
        raise BadShape(f"has over {MOST_VERTICES:,} vertices, or {MOST_PARTS:,} parts")
    for kind, line in lines:
        for corner in line:
            del corner[2:]
            if not (-180 <= corner[0] <= 180 and -90 <= corner[1] <= 90):
                raise BadShape(f"has {corner} out of range: longitude comes first, in degrees")
        if len(set(map(tuple, line))) < (least := LEAST_VERTICES[kind]):
            raise BadShape(f"needs {least} distinct vertices")
        if kind is Polygon and line[0] != line[-1]:
            line.append(line[0])
    for kind, its in pieces:
        if kind is Polygon:
            _check_polygon(its)
    plain: dict[str, Any] = msgspec.to_builtins(parsed)
    return plain


def _check_polygon(rings: list[list[Corner]]) -> None:
    if any(abs((ring := _unwrapped(each))[0][0] - ring[-1][0]) > 180 for each in rings):
        raise BadShape("goes round a pole")
    drawn = _part(Polygon, rings).shape
    if drawn is None or drawn.is_valid:
        return
    if str(shapely.is_valid_reason(drawn)).startswith("Hole lies outside"):
        raise BadShape("has a hole outside its shell")
    meant = shapely.make_valid(drawn).area
    if abs(meant - drawn.area) >= SLIP * meant:
        raise BadShape("crosses itself, or has no area")


def _parsed(geometry: object) -> Geometry:
    try:
        parsed: Geometry = msgspec.convert(geometry, Geometry)
    except msgspec.ValidationError as error:
        raise BadShape(f"is not a GeoJSON point, line or polygon: {error}") from None
    return parsed


def _pieces(geometry: Geometry) -> Iterator[tuple[type, list[list[Corner]]]]:
    match geometry:
        case Point(corner):
            yield Point, [[corner]]
        case LineString(line):
            yield LineString, [line]
        case MultiLineString(lines):
            yield from ((LineString, [line]) for line in lines)
        case Polygon(rings):
            yield Polygon, rings
        case MultiPolygon(polygons):
            yield from ((Polygon, rings) for rings in polygons)


def _part(kind: type, lines: list[list[Corner]]) -> Part:
    lon, lat = lines[0][0]
    if kind is Point:
        return Part(None, lat, lon, (lon, lat, lon, lat), 1.0)
    outline, *holes = map(_unwrapped, lines)
    lons, lats = zip(*outline, strict=True)
    west, south, east, north = min(lons), min(lats), max(lons), max(lats)
    scale = max(cos(radians((south + north) / 2)), 0.01)
    shell, *inner = (np.array(line, float) for line in (outline, *holes))
    for hole in inner:
        hole[:, 0] = _turned_towards((west + east) / 2, hole[:, 0]) * scale
    shell[:, 0] *= scale
    rings: Any = list(map(shapely.linearrings, inner)) or None
    shape: Any = shapely.polygons(shell, rings) if kind is Polygon else shapely.linestrings(shell)
    shapely.prepare(shape)
    return Part(shape, lat, lon, (west, south, east, north), scale)


def _unwrapped(line: list[Corner]) -> list[Corner]:
    """Each edge takes the short way round."""
    lon = line[0][0]
    return [[lon := x + 360 * round((lon - x) / 360), y] for x, y in line]


def _turned_towards(middle: Numbers | float, lon: Numbers) -> Numbers:
    turned: Numbers = lon + 360 * np.round((middle - lon) / 360)
    return turned
