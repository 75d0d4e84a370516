import type {
  ExpressionSpecification as Expression,
  LayerSpecification as Layer,
  LineLayerSpecification as LineLayer,
} from "maplibre-gl";
import { FONT } from "../shell/theme";
import type { Palette } from "./palette";

const ROUND = { "line-join": "round", "line-cap": "round" } as const;
const TEXT = { "text-font": [FONT], "text-size": 12 };

export const labelPaint = (palette: Palette) => ({
  "text-color": palette.text,
  "text-halo-color": palette.land,
  "text-halo-width": 1.5,
});

/** A feature's own colour, which a file may have given as any text. */
const colorOf = (palette: Palette): Expression => [
  "to-color",
  ["coalesce", ["get", "color"], palette.accent],
  palette.accent,
];
const ifFaint = (faint: number, usual: number): Expression => [
  "case",
  ["has", "faint"],
  faint,
  usual,
];

/** Areas, corridors that are `pixels` wide at zoom 0, and a point for each name. */
export function zoneLayers(source: string, palette: Palette): Layer[] {
  const [color, opacity] = [colorOf(palette), ifFaint(0.04, 0.15)];
  const isA = (type: string): Expression => ["==", ["geometry-type"], type];
  const width: Expression = [
    "interpolate",
    ["exponential", 2],
    ["zoom"],
    0,
    ["get", "pixels"],
    20,
    ["*", 2 ** 20, ["get", "pixels"]],
  ];
  return [
    {
      id: source,
      type: "fill",
      source,
      filter: isA("Polygon"),
      paint: { "fill-color": color, "fill-opacity": opacity },
    },
    {
      id: `${source}-corridors`,
      type: "line",
      source,
      filter: ["has", "pixels"],
      layout: ROUND,
      paint: { "line-color": color, "line-opacity": opacity, "line-width": width },
    },
    {
      id: `${source}-edges`,
      type: "line",
      source,
      layout: ROUND,
      paint: {
        "line-color": color,
        "line-width": source === "draft" ? 3 : 1.5,
        "line-opacity": ifFaint(0.35, 0.9),
      },
    },
    // From afar, a zone is smaller than a pixel.
    {
      id: `${source}-dots`,
      type: "circle",
      source,
      maxzoom: 10,
      filter: ["has", "dot"],
      paint: {
        "circle-color": color,
        "circle-radius": 4.5,
        "circle-stroke-color": palette.surface,
        "circle-stroke-width": 1.5,
      },
    },
    {
      id: `${source}-names`,
      type: "symbol",
      source,
      minzoom: 12,
      filter: isA("Point"),
      layout: {
        ...TEXT,
        "text-field": ["get", "name"],
        "text-anchor": "bottom",
        "text-offset": [0, -0.5],
      },
      paint: labelPaint(palette),
    },
  ];
}

/** A plan, the track that was driven, and numbered stops. */
export function routeLayers(palette: Palette): Layer[] {
  const dashes = { "line-color": palette.country, "line-width": 2, "line-dasharray": [1.5, 3] };
  const line = (id: string, source: string, paint?: LineLayer["paint"]): Layer => ({
    id,
    type: "line",
    source,
    filter: ["==", ["has", "dashed"], !paint],
    layout: ROUND,
    paint: paint ?? dashes,
  });
  const opacity = ifFaint(0.25, 1);
  return [
    line("plan", "plan", { "line-color": palette.country, "line-width": 9, "line-opacity": 0.35 }),
    line("plan-links", "plan"),
    line("track-gaps", "track"),
    line("track-casing", "track", {
      "line-color": palette.surface,
      "line-width": 7,
      "line-opacity": opacity,
    }),
    line("track", "track", {
      "line-color": colorOf(palette),
      "line-width": 3.5,
      "line-opacity": opacity,
    }),
    {
      id: "stops",
      type: "circle",
      source: "stops",
      paint: {
        "circle-radius": 11,
        "circle-color": palette.text,
        "circle-stroke-color": palette.surface,
        "circle-stroke-width": 2,
      },
    },
    {
      id: "stop-marks",
      type: "symbol",
      source: "stops",
      layout: { ...TEXT, "text-field": ["get", "mark"], "text-allow-overlap": true },
      paint: { "text-color": palette.surface },
    },
    {
      id: "stop-names",
      type: "symbol",
      source: "stops",
      layout: {
        ...TEXT,
        "text-field": ["get", "name"],
        "text-anchor": "top",
        "text-offset": [0, 1.4],
      },
      paint: labelPaint(palette),
    },
  ];
}
