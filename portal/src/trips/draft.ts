import { type CommandOf, change, graphql } from "../api/graphql";
import { pick } from "../shell/format";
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

export const headingOf = (trip: Trip): Heading =>
  pick(
    trip,
    "code",
    "externalReference",
    "transporterId",
    "driverId",
    "customerName",
    "plannedStartAt",
    "plannedEndAt",
    "notes",
    "autoLifecycle",
  );

export const draftsOf = ({ origin, stops, actualStartAt }: Trip): Draft[] => [
  { ...origin, key: "origin", fixed: actualStartAt !== null },
  ...stops.map((stop) => ({ ...stop, key: stop.stopId, fixed: stop.status !== "PENDING" })),
];

const placeInput = (place: Draft) => ({
  ...pick(place, "address", "geofenceId", "radiusMeters"),
  name: place.name || null,
  city: place.city || null,
  // The hub finds a point that is within the zone, as its box's middle need not be.
  ...(!place.isMiddle && pick(place, "latitude", "longitude")),
});

const stopInput = (stop: Draft) => ({
  ...placeInput(stop),
  ...pick(stop, "activity", "requiresPod", "plannedArrivalFrom", "plannedArrivalTo"),
});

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
