import { type Answer, ask, graphql } from "../api/graphql";

const PROFILE = graphql(
  `{ profile { user { id accountId username email firstName lastName role } permissions } }`,
);
const ACCOUNT = graphql(`{ accountContext { features } }`);
const DISPLAY = graphql(
  `{ displaySettings { timeZone units offlineAfterMinutes own { timeZone units } } }`,
);

export type Session = Answer<typeof PROFILE> & Answer<typeof ACCOUNT> & Answer<typeof DISPLAY>;

const FEATURES: Record<string, string> = {
  Documents: "documents",
  Drivers: "workforce",
  Geofences: "geofencing",
  Geofencing: "geofencing",
  Notifications: "notifications",
  PositionHistory: "gps.positionHistory",
  PublicLinks: "public-links",
  Trips: "trip-management",
};

/** Whoever is signed in. The page is drawn anew when it changes. The public pages have none. */
export const session = {
  timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  units: "METRIC",
} as Session;

export async function loadSession(): Promise<string> {
  const parts = await Promise.all([ask(PROFILE), ask(ACCOUNT), ask(DISPLAY)]);
  return JSON.stringify(Object.assign(session, ...parts));
}

/** Whether the user has a permission such as `Trips/Write`, and the account its feature. */
export function can(permission: string): boolean {
  const feature = FEATURES[permission.split("/")[0] as string];
  return (
    session.permissions.includes(permission) && (!feature || session.features.includes(feature))
  );
}
