import { ask, type CommandOf, graphql } from "../api/graphql";
import type { Stop, Trip } from "./trip";

const CREATE = graphql(
  `mutation ($command: CreateTripInput!) { createTrip(command: $command) { tripId } }`,
);
const UPDATE = graphql(
  `mutation ($command: UpdateTripInput!) { updateTrip(command: $command) { tripId } }`,
);
const ADD_STOP = graphql(
  `mutation ($command: AddTripStopInput!) { addTripStop(command: $command) { stops { stopId } } }`,
);
const UPDATE_STOP = graphql(
  `mutation ($command: UpdateTripStopInput!) { updateTripStop(command: $command) { tripId } }`,
);
const REMOVE_STOP = graphql(
  `mutation ($command: OfStopInput!) { removeTripStop(command: $command) { tripId } }`,
);
const REORDER = graphql(
  `mutation ($command: ReorderTripStopsInput!) { reorderTripStops(command: $command) { tripId } }`,
);

export type Heading = Omit<CommandOf<typeof CREATE>, "origin" | "stops">;

/** The origin or a stop, as it is being edited. A stop that the hub has is known by its id. */
export type Draft = Partial<Stop> & { key: string; fixed?: boolean };

export function headingOf(trip: Trip): Heading {
  const {
    code,
    externalReference,
    transporterId,
    driverId,
    customerName,
    plannedStartAt,
    plannedEndAt,
    notes,
    autoLifecycle,
  } = trip;
  return {
    code,
    externalReference,
    transporterId,
    driverId,
    customerName,
    plannedStartAt,
    plannedEndAt,
    notes,
    autoLifecycle,
  };
}

export const draftsOf = ({ origin, stops, actualStartAt }: Trip): Draft[] => [
  { ...origin, key: "origin", fixed: actualStartAt !== null },
  ...stops.map((stop) => ({ ...stop, key: stop.stopId, fixed: stop.status !== "PENDING" })),
];

function placeInput({
  name,
  address,
  city,
  geofenceId,
  latitude,
  longitude,
  radiusMeters,
}: Partial<Stop>) {
  return {
    name: name || null,
    address,
    city: city || null,
    geofenceId,
    latitude,
    longitude,
    radiusMeters,
  };
}

function stopInput(stop: Partial<Stop>) {
  const { activity, requiresPod, plannedArrivalFrom, plannedArrivalTo } = stop;
  return { ...placeInput(stop), activity, requiresPod, plannedArrivalFrom, plannedArrivalTo };
}

export async function createTrip(heading: Heading, origin: Draft, stops: Draft[]) {
  const command = { ...heading, origin: placeInput(origin), stops: stops.map(stopInput) };
  return (await ask(CREATE, { command })).tripId;
}

/** `onAdded` gives a new stop its id, so that saving again after a failure does not add it twice. */
export async function updateTrip(
  trip: Trip,
  heading: Heading,
  origin: Draft,
  stops: Draft[],
  onAdded: (key: string, stopId: string) => void,
) {
  const { tripId } = trip;
  const had = new Map(trip.stops.map((stop) => [stop.stopId, JSON.stringify(stopInput(stop))]));
  const stopIds: string[] = [];
  await ask(UPDATE, { command: { ...heading, tripId, origin: placeInput(origin) } });
  for (const stop of stops) {
    const plan = stopInput(stop);
    let { stopId } = stop;
    if (!stopId) {
      stopId = (await ask(ADD_STOP, { command: { ...plan, tripId } })).stops.at(-1)
        ?.stopId as string;
      onAdded(stop.key, stopId);
    } else if (had.get(stopId) !== JSON.stringify(plan))
      await ask(UPDATE_STOP, { command: { ...plan, tripId, stopId } });
    stopIds.push(stopId);
  }
  // Removing comes after adding, since a running trip completes when no stop is left to visit.
  for (const stopId of had.keys()) {
    if (!stopIds.includes(stopId)) await ask(REMOVE_STOP, { command: { tripId, stopId } });
  }
  const reached = trip.stops
    .filter(({ status }) => status !== "PENDING")
    .map(({ stopId }) => stopId);
  const pending = stopIds.filter((id) => !reached.includes(id));
  if (pending.length > 1) await ask(REORDER, { command: { tripId, stopIds: pending } });
  return tripId;
}
