import { type CommandOf, change, graphql } from "../api/graphql";
import type { Stop, Trip } from "./trip";

const CREATE = graphql(
  `mutation ($command: CreateTripInput!) { createTrip(command: $command) { tripId } }`,
);
const UPDATE = graphql(
  `mutation ($command: UpdateTripInput!) { updateTrip(command: $command) { tripId } }`,
);

export type Heading = Omit<CommandOf<typeof CREATE>, "origin" | "stops">;

/** The origin or a stop, as it is being edited. A stop that the hub has is known by its id. */
export type Draft = Partial<Stop> & { key: string; fixed?: boolean; isMiddle?: boolean };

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
  isMiddle,
}: Draft) {
  return {
    name: name || null,
    address: address || null,
    city: city || null,
    geofenceId,
    // The hub finds a point that is within the zone, as its box's middle need not be.
    ...(!isMiddle && { latitude, longitude }),
    radiusMeters,
  };
}

function stopInput(stop: Draft) {
  const { activity, requiresPod, plannedArrivalFrom, plannedArrivalTo } = stop;
  return { ...placeInput(stop), activity, requiresPod, plannedArrivalFrom, plannedArrivalTo };
}

/** Returns the trip's id. */
export async function saveTrip(
  trip: Trip | undefined,
  heading: Heading,
  origin: Draft,
  drafts: Draft[],
) {
  const command = { ...heading, origin: placeInput(origin) };
  if (!trip)
    return (await change(CREATE, { command: { ...command, stops: drafts.map(stopInput) } })).tripId;
  const stops = drafts.map((stop) => ({ ...stopInput(stop), stopId: stop.stopId }));
  return (await change(UPDATE, { command: { ...command, tripId: trip.tripId, stops } })).tripId;
}
