import { placeOf, point } from "../map/geometry";
import type { Status, Vehicle } from "./vehicle";

export const STATUS_COLORS: Record<Status, string> = {
  moving: "#0ca678",
  stopped: "#e8890c",
  offline: "#868e9c",
};

/** SVG paths in a 24-unit square, shared by the list and the map. The arrow points north. */
export const SHAPES = {
  arrow: "M12 2.5 20 21 12 16.8 4 21Z",
  dot: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14Z",
  square: "M8 5.5h8q2.5 0 2.5 2.5v8q0 2.5-2.5 2.5H8q-2.5 0-2.5-2.5V8q0-2.5 2.5-2.5Z",
  cross: "M7.5 4.5 12 9l4.5-4.5 3 3L15 12l4.5 4.5-3 3L12 15l-4.5 4.5-3-3L9 12 4.5 7.5Z",
};

export type Shape = keyof typeof SHAPES;

export function shapeOf(status: Status, course: number | null): Shape {
  if (status === "moving") return course === null ? "dot" : "arrow";
  return status === "stopped" ? "square" : "cross";
}

type Marked = Pick<Vehicle, "latitude" | "longitude"> & Partial<Vehicle>;

export function marker(vehicle: Marked, status: Status) {
  const { transporterId: id, deviceName: name, course = null } = vehicle;
  const shape = shapeOf(status, course);
  return point(placeOf(vehicle), {
    id,
    name,
    status,
    shape,
    course: shape === "arrow" ? course : 0,
  });
}
