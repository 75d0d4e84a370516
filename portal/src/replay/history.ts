import { allPages } from "../api/client";
import { ask, graphql } from "../api/graphql";
import { timed } from "../fleet/vehicle";
import { can } from "../session/session";
import { linkTo } from "../shell/address";
import { MINUTE_MS } from "../shell/format";

const STORED = graphql(
  `query ($query: HistoryRequestInput!) { positionHistoryRange(query: $query) { nextCursor items { deviceDateTime latitude longitude speed course } } }`,
);
const FROM_PROVIDER = graphql(
  `query ($query: GetPositionsRecordQueryInput!) { positionsByTransporter(query: $query) { deviceDateTime latitude longitude speed course } }`,
);
const STORED_TRIPS = graphql(
  `query ($query: PeriodInput!) { tripsAndStops(query: $query) { tripId type from to open totalDistance averageSpeed topSpeed endPoint { latitude longitude address } } }`,
);
const PROVIDER_TRIPS = graphql(
  `query ($query: GetPositionTripsQueryInput!) { tripsByTransporter(query: $query) { tripId type from to open totalDistance averageSpeed points { latitude longitude speed } } }`,
);
const STOP = 1;
const AROUND_MS = 30 * MINUTE_MS;

export type Period = { transporterId: string; from: string; to: string };
export type Fix = {
  time: number;
  latitude: number;
  longitude: number;
  speed: number | null;
  course: number | null;
};

/** To the vehicle as it was at that time. */
export function linkToReplay(vehicle: string, at: number) {
  const [from, to] = [at - AROUND_MS, at + AROUND_MS].map((each) => new Date(each).toISOString());
  return linkTo("replay", { vehicle, period: "custom", from, to, at });
}

export async function storedFixes(period: Period): Promise<Fix[]> {
  return (await allPages((cursor) => ask(STORED, { query: { ...period, cursor } }))).map(timed);
}

export async function loadFixes(period: Period, fromProvider: boolean): Promise<Fix[]> {
  if (!fromProvider) return storedFixes(period);
  return (await ask(FROM_PROVIDER, { query: { ...period, source: "PROVIDER" } })).map(timed);
}

async function providerSegments(period: Period) {
  const found = await ask(PROVIDER_TRIPS, { query: { ...period, source: "PROVIDER" } });
  return found.map(({ points, ...segment }) => ({
    ...segment,
    topSpeed: points.reduce((most, { speed }) => Math.max(most, speed), 0),
    endPoint: { ...points.at(-1), address: null },
  }));
}

/** Trips and stops, in order. */
export async function loadSegments(period: Period, fromProvider: boolean) {
  if (!can("Trips/Read")) return [];
  const found = await (fromProvider
    ? providerSegments(period)
    : ask(STORED_TRIPS, { query: period }));
  return found.map((each) => ({
    ...each,
    isStop: each.type === STOP,
    from: Date.parse(each.from),
    to: Date.parse(each.to),
  }));
}

export type Segment = Awaited<ReturnType<typeof loadSegments>>[number];

/** Of the last fix at or before this time; else of the first. */
export const indexAt = (fixes: Fix[], time: number) =>
  Math.max(
    0,
    fixes.findLastIndex((fix) => fix.time <= time),
  );
