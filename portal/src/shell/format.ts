export const UNKNOWN = "–";

const whole = new Intl.NumberFormat(undefined, { maximumFractionDigits: 0 });
const moment = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

export const formatCount = whole.format;
export const formatTime = moment.format;

export const quantity = (value: number | null | undefined, unit: string) =>
  value == null ? UNKNOWN : `${whole.format(value)} ${unit}`;

export const plural = (count: number, one: string, many = `${one}s`) =>
  quantity(count, count === 1 ? one : many);

export function duration(seconds: number): string {
  if (seconds < 60) return `${Math.max(0, Math.floor(seconds))} s`;
  if (seconds < 3600) return `${Math.floor(seconds / 60)} min`;
  if (seconds < 2 * 86_400) return `${Math.floor(seconds / 3600)} h`;
  return `${Math.floor(seconds / 86_400)} days`;
}

/** Coarse below a minute, so that a list of ages does not flicker. */
export const age = (time: number, now: number) =>
  now - time < 60_000 ? "just now" : `${duration((now - time) / 1000)} ago`;
