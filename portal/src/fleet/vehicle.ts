import { graphql, type RowOf } from "../api/graphql";
import { session } from "../session/session";
import { MINUTE_MS } from "../shell/format";

/** A parked receiver drifts at walking pace. */
const MOVING_FROM_KMH = 3;

export const STATUSES = ["moving", "stopped", "offline"] as const;
export type Status = (typeof STATUSES)[number];

export const LATEST = graphql(
  `query ($cursor: String) { transporterPositionsByOperators(query: { cursor: $cursor }) { nextCursor items { transporterId transporterType deviceName externalId deviceDateTime latitude longitude speed course address city attributes { ignition odometerKm hourmeter temperature } } } }`,
);

/** The stream gives these fields too. */
export type Position = RowOf<typeof LATEST>;

/** A vehicle as of one of its fixes. */
export interface Vehicle extends Position {
  time: number;
}

export const timed = <Fix extends { deviceDateTime: string }>(fix: Fix) =>
  Object.assign(fix, { time: Date.parse(fix.deviceDateTime) });

export function statusOf(vehicle: Pick<Vehicle, "time" | "speed">, now: number): Status {
  if (now - vehicle.time > session.offlineAfterMinutes * MINUTE_MS) return "offline";
  return (vehicle.speed ?? 0) >= MOVING_FROM_KMH ? "moving" : "stopped";
}

export function matcher(search: string): (vehicle: Vehicle) => boolean {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  if (!words.length) return () => true;
  return ({ deviceName, externalId, address, city }) => {
    const text = `${deviceName} ${address ?? ""} ${city ?? ""}`.toLowerCase();
    // Part of a long id would match almost any number typed.
    return words.every((word) => text.includes(word) || word === externalId.toLowerCase());
  };
}
