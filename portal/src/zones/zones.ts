import type { Feature, Geometry } from "geojson";
import { type CommandOf, graphql, useAsk } from "../api/graphql";
import { circle, cornersOf, feature, type Place, pixelsOf, point, unwrap } from "../map/geometry";
import { words } from "../shell/format";

const ALL = graphql(`{ exportGeofences }`);
export const CREATE = graphql(
  `mutation ($command: CreateGeofenceInput!) { createGeofence(command: $command) { geofenceId } }`,
);

export type Settings = Omit<CommandOf<typeof CREATE>, "geometry" | "circleCenter">;
/** A circle is a point with a radius, and a corridor a line with a half width. */
export type Zone = Feature<Geometry, Settings & { geofenceId: string }>;

export const TYPES =
  "ClientLocation ConstructionSite DangerZone FuelStation Garage Hospital Hotel Office Park ParkingLot RestrictedArea RetailStore School Warehouse"
    .split(" ")
    .map((name, index) => ({ value: `${index + 1}`, label: words(name) }));

export const typeOf = ({ type }: Settings) => TYPES[(type ?? 1) - 1]?.label;

export const DEFAULT_COLOR = "#3b5bdb";

/** All of them, as GeoJSON. */
export function useZones() {
  const { data, error } = useAsk(ALL);
  return { error, zones: (data as { features: Zone[] } | undefined)?.features };
}

function shapeOf(geometry: Geometry, { circleRadiusMeters }: Partial<Settings>): Geometry {
  const unwrapped = (nested: unknown[]): unknown[] =>
    typeof (nested[0] as unknown[])[0] === "number"
      ? unwrap(nested as Place[])
      : (nested as unknown[][]).map(unwrapped);
  if (geometry.type === "Point")
    return circle(geometry.coordinates as Place, circleRadiusMeters ?? 0);
  return "coordinates" in geometry
    ? ({ ...geometry, coordinates: unwrapped(geometry.coordinates) } as Geometry)
    : geometry;
}

export const placesOf = (zone: Zone) => cornersOf(shapeOf(zone.geometry, zone.properties));

/** Its shape, and its name at its northern edge. */
export function drawn(
  geometry: Geometry,
  settings: Partial<Zone["properties"]>,
  withDot = false,
): Feature[] {
  const { geofenceId: id, name, color, active, halfWidthMeters } = settings;
  const shape = shapeOf(geometry, settings);
  const north = cornersOf(shape).reduce((a, b) => (a[1] > b[1] ? a : b));
  const look = { id, color: color ?? undefined, ...(active === false && { faint: true }) };
  const width = shape.type.endsWith("LineString") && {
    pixels: pixelsOf(2 * (halfWidthMeters ?? 25), north[1]),
  };
  return [
    feature(shape, { ...look, ...width }),
    point(north, { ...look, name, ...(withDot && { dot: true }) }),
  ];
}
