import type { Geometry } from "geojson";
import { useMemo } from "react";
import { cornersOf, line, placeOf, point } from "../map/geometry";
import { Source } from "../map/MapView";

type Located = Parameters<typeof placeOf>[0] & { name?: string | null };

export const routePlaces = (route: unknown) => (route ? cornersOf(route as Geometry) : []);

/** The origin is A, and the stops have numbers. */
const markOf = (index: number) => `${index || "A"}`;

/** The origin and the stops, joined by the route or else by straight links. */
export function PlanLayer({ places, route }: { places: Located[]; route?: unknown }) {
  const stops = useMemo(
    () =>
      places.map((it, index) => point(placeOf(it), { mark: markOf(index), name: it.name ?? "" })),
    [places],
  );
  const plan = useMemo(
    () => (route ? line(routePlaces(route)) : line(places.map(placeOf), { dashed: true })),
    [places, route],
  );
  return (
    <>
      <Source id="plan" features={plan} />
      <Source id="stops" features={stops} />
    </>
  );
}
