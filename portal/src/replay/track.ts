import type { Feature } from "geojson";
import { LngLat } from "maplibre-gl";
import { line, type Place, placeOf } from "../map/geometry";
import { MINUTE_MS } from "../shell/format";
import type { Fix, Segment } from "./history";

export const GAP_MS = 5 * MINUTE_MS;
const GAP_METRES = 300;

/** Each from its speed in km/h, which is a round number in mph too. */
export const BANDS = [
  { from: 0, color: "#4dabf7" },
  { from: 16, color: "#3b5bdb" },
  { from: 48, color: "#ae3ec9" },
  { from: 80, color: "#e8590c" },
];

/** A line for each run of one speed band. A silence in which the vehicle moved is dashed. */
export function trackLines(fixes: Fix[], chosen: Segment | undefined): Feature[] {
  const runs: { look: string; places: Place[] }[] = [];
  fixes.forEach((fix, index) => {
    const before = fixes[index - 1];
    if (!before) return;
    const [from, to] = [placeOf(before), placeOf(fix)];
    const isGap =
      fix.time - before.time > GAP_MS &&
      new LngLat(...from).distanceTo(new LngLat(...to)) > GAP_METRES;
    const look = JSON.stringify({
      color: BANDS.findLast((band) => band.from <= (fix.speed ?? 0))?.color,
      dashed: isGap || undefined,
      faint: (chosen && (before.time < chosen.from || fix.time > chosen.to)) || undefined,
    });
    if (runs.at(-1)?.look === look) runs.at(-1)?.places.push(to);
    else runs.push({ look, places: [from, to] });
  });
  return runs.flatMap(({ look, places }) => line(places, JSON.parse(look)));
}
