import { session } from "../session/session";

export const UNKNOWN = "–";
export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;
const KM_PER_MILE = 1.609344;

type Moment = string | number | null | undefined;
type Amount = number | null | undefined;

export const count = new Intl.NumberFormat(undefined, { maximumFractionDigits: 0 }).format;

export function quantity(value: Amount, unit: string, digits = 0): string {
  if (value == null) return UNKNOWN;
  return `${digits ? value.toLocaleString(undefined, { maximumFractionDigits: digits }) : count(value)} ${unit}`;
}

export const plural = (number: number, one: string, many = `${one}s`) =>
  quantity(number, number === 1 ? one : many);

const inMiles = () => session.units === "IMPERIAL";
export const speedUnit = () => (inMiles() ? "mph" : "km/h");
/** Kilometres, or km/h, in the user's units; and back. */
export const fromKm = (km: number) => (inMiles() ? km / KM_PER_MILE : km);
export const toKm = (shown: number) => (inMiles() ? shown * KM_PER_MILE : shown);
export const speed = (kmh: Amount) => quantity(kmh && fromKm(kmh), speedUnit());
export const distance = (km: Amount) =>
  quantity(km && fromKm(km), inMiles() ? "mi" : "km", (km ?? 0) < 100 ? 1 : 0);

function clock(options: Intl.DateTimeFormatOptions) {
  let format: Intl.DateTimeFormat;
  let zone: string;
  return (moment: Moment) => {
    if (zone !== session.timeZone) {
      zone = session.timeZone;
      format = new Intl.DateTimeFormat(undefined, { ...options, timeZone: zone });
    }
    return moment == null ? UNKNOWN : format.format(new Date(moment));
  };
}

export const date = clock({ dateStyle: "medium" });
export const timeOfDay = clock({ timeStyle: "short" });
export const dateAndTime = clock({ dateStyle: "medium", timeStyle: "medium" });
export const zonedTime = clock({ dateStyle: "medium", timeStyle: "long" });
const withYear = clock({ dateStyle: "medium", timeStyle: "short" });
const withDay = clock({ day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });

/** To the minute, with a year only where that is in doubt. */
export function time(moment: Moment): string {
  const isNear = Math.abs(Date.now() - Number(new Date(moment ?? 0))) < 150 * DAY_MS;
  return (isNear ? withDay : withYear)(moment);
}

export function duration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (seconds < 60) return `${Math.max(0, Math.floor(seconds))} s`;
  if (minutes < 60) return `${minutes} min`;
  if (minutes >= 48 * 60) return `${Math.floor(minutes / (24 * 60))} days`;
  return `${Math.floor(minutes / 60)} h${minutes % 60 ? ` ${minutes % 60} min` : ""}`;
}

/** Coarse below a minute, so that a list of ages does not flicker. */
export function age(moment: Moment, now = Date.now()): string {
  if (moment == null) return "never";
  const elapsed = now - Number(new Date(moment));
  return elapsed < MINUTE_MS ? "just now" : `${duration(elapsed / 1000)} ago`;
}

/** "In progress", of `IN_PROGRESS` or `InProgress`. */
export function words(name: string): string {
  const spaced = name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[_.-]/g, " ")
    .toLowerCase();
  const sentence = spaced.charAt(0).toUpperCase() + spaced.slice(1);
  return sentence.replace(/\b(api|gps|id|url|eta)\b/gi, (short) => short.toUpperCase());
}

export const optionsOf = <Name extends string>(names: readonly Name[]) =>
  names.map((value) => ({ value, label: words(value) }));

export const fromNow = (milliseconds: number) => new Date(Date.now() + milliseconds).toISOString();

export const pick = <T, Name extends keyof T>(from: T, ...names: Name[]) =>
  Object.fromEntries(names.map((name) => [name, from[name]])) as Pick<T, Name>;

export const byName = new Intl.Collator(undefined, { numeric: true }).compare;
