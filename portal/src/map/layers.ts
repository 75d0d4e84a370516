import type {
  ExpressionSpecification as Expression,
  GeoJSONSourceSpecification,
  LayerSpecification as Layer,
  StyleSpecification,
  SymbolLayerSpecification,
} from "maplibre-gl";
import { STATUSES } from "../fleet/vehicle";
import { FONT } from "../shell/theme";
import { labelPaint, routeLayers, zoneLayers } from "./overlays";
import type { Palette } from "./palette";

export const CLUSTER_MAX_ZOOM = 13;
export const CLICKABLE = ["selected", "vehicles", "clusters"];
/** Street layers go beneath this one. */
export const LOWEST_FLEET_LAYER = "zones";

const RING_STEPS = 12;
const isCluster: Expression = ["has", "point_count"];
const empty = (): GeoJSONSourceSpecification => ({
  type: "geojson",
  data: { type: "FeatureCollection", features: [] },
});

/** It names no glyph server, so MapLibre draws all text with the page's own font. */
export function mapStyle(palette: Palette): StyleSpecification {
  const countOf = (status: string) => ["+", ["case", ["==", ["get", "status"], status], 1, 0]];
  return {
    version: 8,
    transition: { duration: 0 }, // or each change of paint is redrawn for 300 ms
    sources: {
      world: empty(),
      zones: empty(),
      draft: empty(),
      plan: empty(),
      track: empty(),
      stops: empty(),
      selected: empty(),
      fleet: {
        ...empty(),
        promoteId: "id",
        cluster: true,
        clusterRadius: 48,
        clusterMinPoints: 4,
        clusterMaxZoom: CLUSTER_MAX_ZOOM,
        clusterProperties: Object.fromEntries(STATUSES.map((status) => [status, countOf(status)])),
      },
    },
    layers: [
      ...worldLayers(palette),
      ...zoneLayers("zones", palette),
      ...zoneLayers("draft", palette),
      ...routeLayers(palette),
      ...fleetLayers(palette),
    ],
  };
}

function worldLayers(palette: Palette): Layer[] {
  return [
    { id: "sea", type: "background", paint: { "background-color": palette.sea } },
    { id: "land", type: "fill", source: "world", paint: { "fill-color": palette.land } },
    {
      // Up close, bare land gives the eye nothing to judge movement by.
      id: "grid",
      type: "fill",
      source: "world",
      minzoom: 7,
      paint: {
        "fill-pattern": "grid",
        "fill-opacity": ["interpolate", ["linear"], ["zoom"], 7, 0, 9, 0.35],
      },
    },
    {
      id: "borders",
      type: "line",
      source: "world",
      paint: { "line-color": palette.border, "line-width": 0.8 },
    },
    {
      id: "countries",
      type: "symbol",
      source: "world",
      filter: [">", ["*", ["coalesce", ["get", "room"], 0], ["^", 2, ["zoom"]]], 9],
      layout: {
        "text-field": ["get", "name"],
        "text-font": [FONT],
        "text-size": 11,
        "text-transform": "uppercase",
        "text-letter-spacing": 0.1,
        "text-max-width": 7,
        "symbol-sort-key": ["-", ["get", "room"]],
      },
      paint: { "text-color": palette.country },
    },
  ];
}

function fleetLayers(palette: Palette): Layer[] {
  const label = labelPaint(palette);
  const vehicle: SymbolLayerSpecification["layout"] = {
    "icon-image": ["concat", "marker/", ["get", "status"], "/", ["get", "shape"]],
    "icon-rotate": ["get", "course"],
    "icon-allow-overlap": true,
    "icon-padding": 0,
    "text-field": ["get", "name"],
    "text-font": [FONT],
    "text-size": 12,
    "text-anchor": "top",
    "text-offset": [0, 1.4],
    "text-optional": true,
  };
  // Shares are rounded, so that a few images serve every cluster.
  const shares = STATUSES.flatMap((status): (string | Expression)[] => [
    "/",
    ["ceil", ["/", ["*", RING_STEPS, ["get", status]], ["get", "point_count"]]],
  ]);
  return [
    {
      id: "cluster-captions",
      maxzoom: 8, // closer in, clusters crowd and a caption could belong to either
      type: "symbol",
      source: "fleet",
      filter: [">", ["coalesce", ["get", "moving"], 0], 0],
      layout: {
        "text-field": ["concat", ["get", "moving"], " moving"],
        "text-font": [FONT],
        "text-size": 12,
        "text-anchor": "top",
        "text-offset": [0, 2.9],
      },
      paint: label,
    },
    {
      id: "vehicles",
      type: "symbol",
      source: "fleet",
      filter: ["!", isCluster],
      layout: vehicle,
      paint: label,
    },
    {
      id: "clusters",
      type: "symbol",
      source: "fleet",
      filter: isCluster,
      layout: {
        "icon-image": ["concat", "ring", ...shares],
        "icon-allow-overlap": true,
        "icon-padding": 0,
        "text-field": ["get", "point_count_abbreviated"],
        "text-font": [FONT],
        "text-size": 14,
        "text-allow-overlap": true,
      },
      paint: {
        "text-color": palette.text,
        "text-halo-color": palette.text,
        "text-halo-width": 0.2,
      },
    },
    {
      id: "selected-halo",
      type: "circle",
      source: "selected",
      paint: {
        "circle-radius": 19,
        "circle-color": palette.surface,
        "circle-stroke-color": palette.accent,
        "circle-stroke-width": 2.5,
      },
    },
    {
      id: "selected",
      type: "symbol",
      source: "selected",
      layout: { ...vehicle, "text-offset": [0, 2], "text-size": 13, "text-allow-overlap": true },
      paint: label,
    },
  ];
}
