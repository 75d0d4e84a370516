import type { Feature, Geometry, Polygon, Position } from "geojson";

/** Longitude, then latitude. */
export type Place = [number, number];

const EARTH_RADIUS_M = 6_371_008.8;
const DEGREE = Math.PI / 180;
const CIRCLE_CORNERS = 64;

export const placeOf = (it: { longitude?: number | null; latitude?: number | null }) =>
  [it.longitude, it.latitude] as Place;

export const feature = (geometry: Geometry, properties = {}): Feature => ({
  type: "Feature",
  geometry,
  properties,
});

export const point = (coordinates: Place, properties = {}) =>
  feature({ type: "Point", coordinates }, properties);

export const line = (places: Place[], properties = {}) =>
  places.length < 2
    ? []
    : [feature({ type: "LineString", coordinates: unwrap(places) }, properties)];

/** Continues a line past 180°, where it would otherwise leap across the whole map. */
export function unwrap(line: Position[]): Place[] {
  let previous = line[0]?.[0] ?? 0;
  return line.map(([longitude = 0, latitude = 0]) => {
    previous = longitude + 360 * Math.round((previous - longitude) / 360);
    return [previous, latitude];
  });
}

export function cornersOf(geometry: Geometry): Place[] {
  const flatten = (nested: unknown[]): Place[] =>
    typeof nested[0] === "number" ? [nested as Place] : (nested as unknown[][]).flatMap(flatten);
  return "coordinates" in geometry ? flatten(geometry.coordinates) : [];
}

/** Along a great circle. The bearing is in radians from north. */
export function travel([longitude, latitude]: Place, metres: number, bearing: number): Place {
  const { sin, cos, asin, atan2 } = Math;
  const [from, arc] = [latitude * DEGREE, metres / EARTH_RADIUS_M];
  const to = asin(sin(from) * cos(arc) + cos(from) * sin(arc) * cos(bearing));
  const turn = atan2(sin(bearing) * sin(arc) * cos(from), cos(arc) - sin(from) * sin(to));
  return [longitude + turn / DEGREE, to / DEGREE];
}

export function circle(centre: Place, metres: number, corners = CIRCLE_CORNERS): Polygon {
  const corner = (_: unknown, n: number) =>
    travel(centre, metres, (2 * Math.PI * (n % corners)) / corners);
  return { type: "Polygon", coordinates: [Array.from({ length: corners + 1 }, corner)] };
}

/** How many pixels a length takes at zoom 0, where the world is 512 wide. */
export const pixelsOf = (metres: number, latitude: number) =>
  (512 * metres) / (2 * Math.PI * EARTH_RADIUS_M * Math.cos(latitude * DEGREE));
