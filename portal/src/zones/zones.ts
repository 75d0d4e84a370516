import type { Feature, Geometry } from "geojson";
import { type Answer, type CommandOf, graphql, type RowOf, useAsk } from "../api/graphql";
import { circle, cornersOf, feature, type Place, pixelsOf, point, unwrap } from "../map/geometry";
import { words } from "../shell/format";

const ALL = graphql(`{ geofenceOutlines { geofenceId name color active geometry reachMeters } }`);
export const ONE = graphql(
  `query ($id: UUID!) { geofence(id: $id) { geofenceId name description color type active alertOnEntry alertOnExit dwellThresholdMinutes minStaySeconds exitMarginMeters speedLimit geometry circleRadiusMeters halfWidthMeters } }`,
);
export const CREATE = graphql(
  `mutation ($command: CreateGeofenceInput!) { createGeofence(command: $command) { geofenceId } }`,
);

export type Settings = Omit<CommandOf<typeof CREATE>, "geometry" | "circleCenter">;
export type Zone = Answer<typeof ONE> & { geometry: Geometry };
/** A circle is a point that reaches its radius, and a corridor a line that reaches its half width. */
export type Outline = Partial<RowOf<typeof ALL>> & { geometry: Geometry; reachMeters: number };

export const TYPES =
  "ClientLocation ConstructionSite DangerZone FuelStation Garage Hospital Hotel Office Park ParkingLot RestrictedArea RetailStore School Warehouse"
    .split(" ")
    .map((name, index) => ({ value: `${index + 1}`, label: words(name) }));

export const typeOf = ({ type }: Settings) => TYPES[(type ?? 1) - 1]?.label;

export const DEFAULT_COLOR = "#3b5bdb";

export function useOutlines() {
  const { data, error } = useAsk(ALL);
  return { error, outlines: data as Required<Outline>[] | undefined };
}

export const outlineOf = (
  it: Pick<Zone, "geometry" | "circleRadiusMeters" | "halfWidthMeters">,
): Outline => ({
  ...it,
  reachMeters: (it.geometry.type === "Point" ? it.circleRadiusMeters : it.halfWidthMeters) ?? 0,
});

function shapeOf({ geometry, reachMeters }: Outline, corners?: number): Geometry {
  const unwrapped = (nested: unknown[]): unknown[] =>
    typeof (nested[0] as unknown[])[0] === "number"
      ? unwrap(nested as Place[])
      : (nested as unknown[][]).map(unwrapped);
  if (geometry.type === "Point") return circle(geometry.coordinates as Place, reachMeters, corners);
  return "coordinates" in geometry
    ? ({ ...geometry, coordinates: unwrapped(geometry.coordinates) } as Geometry)
    : geometry;
}

const boxes = new WeakMap<Outline, [Place, Place]>();

/** The south-west and north-east corners. */
export function boxOf(outline: Outline): [Place, Place] {
  let box = boxes.get(outline);
  if (!box) {
    let [west, south, east, north] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const [longitude, latitude] of cornersOf(shapeOf(outline, 4))) {
      [west, east] = [Math.min(west, longitude), Math.max(east, longitude)];
      [south, north] = [Math.min(south, latitude), Math.max(north, latitude)];
    }
    box = [
      [west, south],
      [east, north],
    ];
    boxes.set(outline, box);
  }
  return box;
}

const lookOf = ({ geofenceId: id, color, active }: Outline) => ({
  id,
  color: color ?? undefined,
  ...(active === false && { faint: true }),
});

/** All that shows of it from afar. */
export const dotOf = (outline: Outline) =>
  point(boxOf(outline)[1], { ...lookOf(outline), dot: true });

/** Its shape, and its name at its northern edge. */
export function drawn(outline: Outline, withDot = false): Feature[] {
  const [shape, look] = [shapeOf(outline), lookOf(outline)];
  const north = cornersOf(shape).reduce((a, b) => (a[1] > b[1] ? a : b));
  const width = shape.type.endsWith("LineString") && {
    pixels: pixelsOf(2 * outline.reachMeters, north[1]),
  };
  return [
    feature(shape, { ...look, ...width }),
    point(north, { ...look, name: outline.name, ...(withDot && { dot: true }) }),
  ];
}
