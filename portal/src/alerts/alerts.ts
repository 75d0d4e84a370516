import { change, graphql, type RowOf } from "../api/graphql";
import { linkToReplay } from "../replay/history";
import { can } from "../session/session";
import { linkTo } from "../shell/address";

export const ALERTS = graphql(
  `query ($query: AlertsQueryInput!) { alertEvents(query: $query) { totalCount items { id eventType summary severity status resourceType resourceId payloadJson createdAt: firstSeenAt } } }`,
);
const ACKNOWLEDGE = graphql(`mutation ($id: UUID!) { acknowledgeAlertEvent(id: $id) { id } }`);
const RESOLVE = graphql(`mutation ($id: UUID!) { resolveAlertEvent(id: $id) { id } }`);

export type Alert = RowOf<typeof ALERTS>;
/** A notification has these too. */
type Event = Pick<Alert, "resourceType" | "resourceId" | "payloadJson" | "createdAt">;

export const acknowledge = ({ id }: Alert) => change(ACKNOWLEDGE, { id });
export const resolve = ({ id }: Alert) => change(RESOLVE, { id });

/** The payload's texts. A client's own alert may carry anything. */
export function factsOf({ payloadJson }: Event): Record<string, string | undefined> {
  try {
    const entries = Object.entries<string>(JSON.parse(payloadJson));
    return Object.fromEntries(entries.filter(([, value]) => typeof value === "string"));
  } catch {
    return {};
  }
}

/** Where to see what happened. */
export function linkOf(event: Event): string | undefined {
  const { resourceType, resourceId, createdAt } = event;
  const { tripId, datetimeOut, datetimeIn, deviceDateTime } = factsOf(event);
  if (tripId && can("Trips/Read")) return linkTo("trips", { trip: tripId });
  if (resourceType === "OPERATOR" && can("OperatorHealth/Read"))
    return linkTo("connections", { connection: resourceId });
  const at = Date.parse(datetimeOut ?? datetimeIn ?? deviceDateTime ?? "") || Date.parse(createdAt);
  return resourceType === "TRANSPORTER" ? linkToReplay(resourceId, at) : undefined;
}
