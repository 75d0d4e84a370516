import type { Position } from "../api/types";

const OFFLINE_AFTER_MS = 60 * 60_000;
/** A parked receiver drifts at walking pace. */
const MOVING_FROM_KMH = 3;

export const STATUSES = ["moving", "stopped", "offline"] as const;
export type Status = (typeof STATUSES)[number];

/** A vehicle as of one of its fixes. */
export interface Vehicle extends Position {
  time: number;
}

export const toVehicle = (position: Position): Vehicle => ({
  ...position,
  time: Date.parse(position.deviceDateTime),
});

export function statusOf(vehicle: Vehicle, now: number): Status {
  if (now - vehicle.time > OFFLINE_AFTER_MS) return "offline";
  return (vehicle.speed ?? 0) >= MOVING_FROM_KMH ? "moving" : "stopped";
}

export const placeOf = (fix: Position): [number, number] => [fix.longitude, fix.latitude];

export function matcher(search: string): (vehicle: Vehicle) => boolean {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  if (!words.length) return () => true;
  return ({ deviceName, externalId, address, city }) => {
    const text = `${deviceName} ${address ?? ""} ${city ?? ""}`.toLowerCase();
    // Part of a long id would match almost any number typed.
    return words.every((word) => text.includes(word) || word === externalId.toLowerCase());
  };
}
