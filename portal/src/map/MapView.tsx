import { ActionIcon, Center, Text } from "@mantine/core";
import { DashIcon, PlusIcon, ScreenFullIcon } from "@primer/octicons-react";
import { useQuery } from "@tanstack/react-query";
import type { Feature } from "geojson";
import type { GeoJSONSource, MapMouseEvent } from "maplibre-gl";
import { createContext, type ReactNode, use, useEffect, useEffectEvent, useRef } from "react";
import { IconButton } from "../parts/actions";
import { frame } from "./frame";
import type { Place } from "./geometry";
import classes from "./map.module.css";
import { type Styled, useMap } from "./useMap";
import { useStreets } from "./useStreets";
import { loadWorld } from "./world";

const MapContext = createContext<Styled | null>(null);

/** For the children of a `MapView`, which exist only while it has a style. */
export const useStyled = () => use(MapContext) as Styled;

interface Props {
  /** What "Show all" shows. */
  places(): Place[];
  /** Each new value frames the places. */
  subject?: unknown;
  /** While this is true, the world's outlines wait for what matters more. */
  busy?: boolean;
  /** More controls. */
  tools?: ReactNode;
  children: ReactNode;
}

export function MapView({ places, subject, busy, tools, children }: Props) {
  const container = useRef<HTMLDivElement>(null);
  const { map, styled, unsupported } = useMap(container);
  const streetsFailed = useStreets(styled);
  const world = useQuery({
    queryKey: ["world"],
    queryFn: loadWorld,
    staleTime: "static",
    enabled: !busy,
  });

  const framed = useRef(false);
  const reframe = useEffectEvent(() => {
    const shown = places();
    if (map) frame(map, shown, { animate: framed.current });
    framed.current ||= shown.length > 0;
  });
  useEffect(() => {
    if (map && subject) reframe();
  }, [map, subject]);

  if (unsupported) {
    return (
      <Center className={classes.frame} p="xl" c="dimmed">
        The map needs WebGL, which this browser does not offer.
      </Center>
    );
  }
  return (
    <div className={classes.frame} aria-busy={!styled}>
      <div ref={container} className={classes.canvas} />
      {styled && (
        <MapContext value={styled}>
          {children}
          <Source id="world" features={world.data} />
        </MapContext>
      )}
      <ActionIcon.Group orientation="vertical" className={classes.controls}>
        {tools}
        <Tool label="Show all" onClick={() => map && frame(map, places())}>
          <ScreenFullIcon />
        </Tool>
        <Tool label="Zoom in" visibleFrom="xs" onClick={() => map?.zoomIn()}>
          <PlusIcon />
        </Tool>
        <Tool label="Zoom out" visibleFrom="xs" onClick={() => map?.zoomOut()}>
          <DashIcon />
        </Tool>
      </ActionIcon.Group>
      {streetsFailed && (
        <Text size="xs" c="dimmed" className={classes.note}>
          Street tiles did not load
        </Text>
      )}
    </div>
  );
}

export const Tool: typeof IconButton = (props) => (
  <IconButton variant="default" size="lg" {...props} />
);

/** Fills one of the style's sources. A new array means new content. */
export function Source({ id, features }: { id: string; features: Feature[] | undefined }) {
  const { map } = useStyled();
  const isFilled = useRef(false);
  const draw = useEffectEvent((features: Feature[] = []) => {
    if (!features.length && !isFilled.current) return; // it would cost a frame
    isFilled.current = features.length > 0;
    map.getSource<GeoJSONSource>(id)?.setData({ type: "FeatureCollection", features });
  });
  useEffect(() => draw(features), [features]);
  useEffect(() => () => map.style && draw(), [map]);
  return null;
}

interface Clicks {
  /** Without them, any click counts. */
  layers?: string[];
  onClick(place: Place, target: Feature["properties"] | undefined): void;
}

export function OnClick({ layers, onClick }: Clicks) {
  const { map } = useStyled();
  const under = useEffectEvent(
    ({ point }: MapMouseEvent) =>
      layers && map.queryRenderedFeatures(point, { layers })[0]?.properties,
  );
  const click = useEffectEvent((event: MapMouseEvent) => {
    const target = under(event);
    if (target || !layers) onClick(event.lngLat.wrap().toArray(), target);
  });
  const resting = layers ? "" : "crosshair";
  useEffect(() => {
    const { style } = map.getCanvas();
    const moves = map.on("mousemove", (event) => {
      style.cursor = under(event) ? "pointer" : resting;
    });
    const clicks = map.on("click", (event) => click(event));
    return () => {
      moves.unsubscribe();
      clicks.unsubscribe();
      style.cursor = "";
    };
  }, [map, resting]);
  return null;
}
