import type { ResultOf } from "gql.tada";
import { type Answer, graphql } from "../api/graphql";
import { linkTo } from "../shell/address";
import { MINUTE_MS, time } from "../shell/format";

export const REFRESH_MS = 15_000;
const STALLED_MS = 30 * MINUTE_MS;

export const SUMMARY = graphql(`fragment Summary on PlannedTripVm {
  tripId code customerName transporterName plannedStartAt status phase offRouteSince
  stops { status delayed etaAt etaSource actualArrivalAt }
}`);

export const DETAIL = graphql(`query ($id: UUID!) { tripDetail(id: $id) {
  tripId code externalReference customerName notes autoLifecycle status phase offRouteSince endReason
  transporterId transporterName driverId driverName
  plannedStartAt plannedEndAt actualStartAt actualEndAt actualDistanceMeters
  origin { name address city geofenceId latitude longitude radiusMeters }
  route { status corridorMeters distanceMeters errorMessage } routeLine
  lastPosition { latitude longitude }
  stops {
    stopId name address city geofenceId latitude longitude radiusMeters activity requiresPod
    status delayed plannedArrivalFrom plannedArrivalTo actualArrivalAt actualDepartureAt etaAt etaSource
    deliveries { deliveryId reference description status notes }
    proofs { proofId receiverName capturedAt notes attachments { id fileName } }
  }
} }`);

export type Summary = ResultOf<typeof SUMMARY>;
export type Trip = Answer<typeof DETAIL>;
export type Stop = Trip["stops"][number];

export const BOARD: [string, string] = ["Trips", linkTo("trips")];
export const linkToTrip = (trip: string, edit?: 1) => linkTo("trips", { trip, edit });

export const isRunning = ({ status }: Summary) => status === "IN_PROGRESS" || status === "PAUSED";
export const isOpen = (trip: Summary) => trip.status === "CREATED" || isRunning(trip);
export const isDone = ({ status }: { status: string }) =>
  status === "DEPARTED" || status === "SKIPPED";
export const nextStop = (trip: Summary) =>
  isRunning(trip) ? trip.stops.find(({ status }) => status === "PENDING") : undefined;

/** What a dispatcher should look at. */
export const EXCEPTIONS: Record<string, (trip: Summary) => boolean> = {
  OVERDUE: ({ phase }) => phase === "OVERDUE",
  DELAYED: ({ stops }) => stops.some(({ delayed, status }) => delayed && status === "PENDING"),
  OFF_CORRIDOR: ({ offRouteSince }) => offRouteSince !== null,
  STALLED({ stops }) {
    const last = stops.at(-1);
    return (
      last?.status === "ARRIVED" && Date.now() - Date.parse(last.actualArrivalAt ?? "") > STALLED_MS
    );
  },
};

export const exceptionsOf = (trip: Summary) =>
  Object.keys(EXCEPTIONS).filter((name) => isOpen(trip) && EXCEPTIONS[name]?.(trip));

export const etaOf = ({ etaAt, etaSource }: Pick<Stop, "etaAt" | "etaSource">) =>
  etaAt && `${time(etaAt)}, ${etaSource === "ROUTED" ? "by the route" : "as planned"}`;

export function windowOf({
  plannedArrivalFrom: from,
  plannedArrivalTo: to,
}: Pick<Stop, "plannedArrivalFrom" | "plannedArrivalTo">) {
  if (from && to) return `${time(from)} to ${time(to)}`;
  return from ? `From ${time(from)}` : to && `By ${time(to)}`;
}
