import { useQuery } from "@tanstack/react-query";
import type { LayerSpecification, MapLibreMap, StyleSpecification } from "maplibre-gl";
import { useEffect } from "react";
import { json } from "../api/client";
import { FONT } from "../shell/theme";
import { blankCanvas } from "./icons";
import { LOWEST_FLEET_LAYER } from "./layers";
import type { Palette } from "./palette";
import type { Styled } from "./useMap";

async function loadStreets(): Promise<StyleSpecification | null> {
  const { mapStyleUrl } = await json<{ mapStyleUrl: string | null }>("portal.json", {
    anonymous: true,
  });
  if (!mapStyleUrl) return null;
  const style = await (await fetch(mapStyleUrl)).json();
  if (!Array.isArray(style.layers) || !style.sources) throw new Error("Not a MapLibre style");
  return style;
}

/** Lays the owner's street style over the outlines. Returns whether it failed to load. */
export function useStreets(styled: Styled | null): boolean {
  const { data: streets, isError } = useQuery({
    queryKey: ["streets"],
    queryFn: loadStreets,
    staleTime: Number.POSITIVE_INFINITY,
  });
  useEffect(() => {
    if (styled && streets) addStreets(styled.map, streets, styled.palette);
  }, [styled, streets]);
  return isError;
}

/** Layer by layer, so that a bad layer or a missing tile takes nothing else with it. */
function addStreets(map: MapLibreMap, streets: StyleSpecification, palette: Palette) {
  if (typeof streets.sprite === "string") map.setSprite(streets.sprite);
  for (const [id, source] of Object.entries(streets.sources))
    map.addSource(`streets/${id}`, source);
  for (const layer of streets.layers) {
    if (layer.type === "background") continue; // it would hide the outlines
    const ours = structuredClone({
      ...layer,
      id: `streets/${layer.id}`,
      source: `streets/${layer.source}`,
    });
    if (ours.type === "symbol") ours.layout = { ...ours.layout, "text-font": [FONT] };
    map.addLayer(
      palette.dark ? darkened(ours as LayerSpecification) : (ours as LayerSpecification),
      LOWEST_FLEET_LAYER,
    );
  }
  map.on("sourcedata", function makeWay({ sourceId, tile }) {
    if (!tile || !sourceId?.startsWith("streets/")) return;
    map.off("sourcedata", makeWay);
    // The streets have their own water and names, and truer coasts.
    map.setPaintProperty("sea", "background-color", palette.land);
    for (const id of ["grid", "borders", "countries"])
      map.setLayoutProperty(id, "visibility", "none");
  });
}

function darkened(layer: LayerSpecification): LayerSpecification {
  const paint = JSON.stringify(layer.paint ?? {}, (_, value) =>
    typeof value === "string" && /^(#|rgb|hsl)/.test(value) ? invertLightness(value) : value,
  );
  return { ...layer, paint: JSON.parse(paint) };
}

function invertLightness(color: string): string {
  const pen = blankCanvas(1);
  pen.fillStyle = color;
  pen.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = pen.getImageData(0, 0, 1, 1).data;
  const shift = 275 - Math.max(red, green, blue) - Math.min(red, green, blue);
  const channels = [red, green, blue].map((channel) => Math.min(255, channel + shift));
  return `rgba(${channels}, ${alpha / 255})`;
}
