import { Temporal } from "temporal-polyfill";
import { session } from "../session/session";

/** As a `datetime-local` field holds it, in the user's zone and not the browser's. */
export const toLocal = (moment: string) =>
  Temporal.Instant.from(moment)
    .toZonedDateTimeISO(session.timeZone)
    .toPlainDateTime()
    .toString({ smallestUnit: "minute" });

export const fromLocal = (local: string) =>
  Temporal.PlainDateTime.from(local).toZonedDateTime(session.timeZone).toInstant().toString();

export const midnight = (daysAhead: number) =>
  fromLocal(Temporal.Now.plainDateISO(session.timeZone).add({ days: daysAhead }).toString());
