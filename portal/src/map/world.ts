import type { Feature, FeatureCollection, MultiPolygon, Polygon, Position } from "geojson";
import polylabel from "polylabel";
import { feature } from "topojson-client";
import atlasUrl from "world-atlas/countries-50m.json?url";
import { unwrap } from "./geometry";

type Countries = FeatureCollection<Polygon | MultiPolygon, { name: string }>;

/** Each country's outline, and a point for its name. */
export async function loadWorld(): Promise<Feature[]> {
  const atlas = await (await fetch(atlasUrl)).json();
  const countries = feature(atlas, atlas.objects.countries) as unknown as Countries;
  // Antarctica's outline circles the pole, which a flat map cannot fill.
  const drawable = countries.features.filter(({ properties }) => properties.name !== "Antarctica");
  return drawable.flatMap(({ geometry, properties }): Feature[] => {
    const parts = geometry.type === "Polygon" ? [geometry.coordinates] : geometry.coordinates;
    const coordinates = parts.map((rings) => rings.map(unwrap));
    const extents = coordinates.map(extent);
    const mainland = coordinates[extents.indexOf(Math.max(...extents))];
    const centre = polylabel(mainland as [number, number][][], 0.5);
    return [
      { type: "Feature", properties: {}, geometry: { type: "MultiPolygon", coordinates } },
      {
        type: "Feature",
        properties: { ...properties, room: centre.distance },
        geometry: { type: "Point", coordinates: [...centre] },
      },
    ];
  });
}

function extent([outline = []]: Position[][]): number {
  const span = (axis: number) => {
    const values = outline.map((point) => point[axis] ?? 0);
    return Math.max(...values) - Math.min(...values);
  };
  return span(0) * span(1);
}
