import "maplibre-gl/dist/maplibre-gl.css";
import { useComputedColorScheme } from "@mantine/core";
import { MapLibreMap, prewarm, ScaleControl, setWorkerUrl } from "maplibre-gl";
import workerUrl from "maplibre-gl/dist/maplibre-gl-worker.mjs?worker&url";
import { type RefObject, useEffect, useState } from "react";
import { FONT } from "../shell/theme";
import { addIcon } from "./icons";
import { mapStyle } from "./layers";
import { PALETTES, type Palette } from "./palette";

setWorkerUrl(workerUrl);
// The first marker needs both, so they start now. The worker outlives each page's map.
prewarm();
document.fonts.load(`12px "${FONT}"`).catch(() => null);

/** A map whose style has loaded. A change of theme gives a new one, with empty sources. */
export interface Styled {
  map: MapLibreMap;
  palette: Palette;
}

export function useMap(container: RefObject<HTMLDivElement | null>) {
  const palette = PALETTES[useComputedColorScheme("light", { getInitialValueInEffect: false })];
  const [map, setMap] = useState<MapLibreMap | null>(null);
  const [styled, setStyled] = useState<Styled | null>(null);
  const [unsupported, setUnsupported] = useState(false);

  useEffect(() => {
    try {
      const created = createMap(container.current as HTMLElement);
      setMap(created);
      return () => created.remove();
    } catch {
      setUnsupported(true);
    }
  }, [container]);

  useEffect(() => {
    if (!map) return;
    const loading = map.on("style.load", () => setStyled({ map, palette }));
    map.setMissingStyleImageResolver((name) => addIcon(map, name, palette));
    map.setStyle(mapStyle(palette), { diff: false });
    return () => {
      loading.unsubscribe();
      setStyled(null);
    };
  }, [map, palette]);

  return { map, styled: styled?.palette === palette ? styled : null, unsupported };
}

function createMap(container: HTMLElement) {
  const map = new MapLibreMap({
    container,
    center: [10, 30],
    zoom: 1.3,
    maxZoom: 18,
    fadeDuration: 0, // a moved marker counts as new, and would fade in again every second
    attributionControl: { compact: false },
    dragRotate: false,
    touchPitch: false,
  });
  map.touchZoomRotate.disableRotation();
  map.keyboard.disableRotation();
  return map.addControl(new ScaleControl(), "bottom-left");
}
