import { ActionIcon, Center, Text } from "@mantine/core";
import { DashIcon, PlusIcon, ScreenFullIcon } from "@primer/octicons-react";
import { useQuery } from "@tanstack/react-query";
import type { Feature, Point } from "geojson";
import type { GeoJSONSource, MapLibreMap, MapMouseEvent } from "maplibre-gl";
import { useEffect, useMemo, useRef } from "react";
import { shapeOf } from "../fleet/symbols";
import { placeOf, statusOf, type Vehicle } from "../fleet/vehicle";
import type { Track } from "../vehicle/useTrack";
import { CLICKABLE } from "./layers";
import classes from "./map.module.css";
import { frame, useCamera } from "./useCamera";
import { type Styled, useMap, useSource } from "./useMap";
import { useStreets } from "./useStreets";
import { loadWorld, unwrap } from "./world";

const STALE_OPACITY = 0.45;

interface Props {
  vehicles: Vehicle[];
  /** Changes when the user asks for other vehicles, which the map then frames. */
  filter: string;
  /** Undefined until the fleet has loaded. */
  fleetSize: number | undefined;
  selected: Vehicle | undefined;
  track: Track;
  now: number;
  stale: boolean;
  onSelect(id: string): void;
}

export default function FleetMap(props: Props) {
  const { vehicles, fleetSize, selected, track, now, stale, onSelect } = props;
  const container = useRef<HTMLDivElement>(null);
  const { map, styled, unsupported } = useMap(container);
  const streetsFailed = useStreets(styled);
  const world = useQuery({
    queryKey: ["world"],
    queryFn: loadWorld,
    staleTime: Number.POSITIVE_INFINITY,
  });

  const others = useMemo(
    () => vehicles.filter((each) => each !== selected).map((each) => marker(each, now)),
    [vehicles, selected, now],
  );
  const chosen = useMemo(() => (selected ? [marker(selected, now)] : []), [selected, now]);
  const line = useMemo(() => trackLine(track.places), [track.places]);
  useSource(styled, "fleet", others);
  useSource(styled, "selected", chosen);
  useSource(styled, "track", line);
  // Drawing the whole world before the camera has found the fleet would only delay the markers.
  useSource(styled, "world", fleetSize !== undefined || stale ? world.data : undefined);
  useCamera(map, props);
  useClicks(styled, onSelect);

  useEffect(() => {
    for (const layer of CLICKABLE) {
      styled?.map.setPaintProperty(layer, "icon-opacity", stale ? STALE_OPACITY : 1);
    }
  }, [styled, stale]);

  if (unsupported) {
    return (
      <Center h="100%" p="xl" c="dimmed">
        The map needs WebGL, which this browser does not offer.
      </Center>
    );
  }
  const control = (label: string, act: (map: MapLibreMap) => void) =>
    ({
      title: label,
      "aria-label": label,
      variant: "default",
      size: "lg",
      onClick: () => map && act(map),
    }) as const;
  return (
    <div className={classes.frame}>
      <div ref={container} className={classes.canvas} />
      <ActionIcon.Group orientation="vertical" className={classes.controls}>
        <ActionIcon
          {...control("Show all vehicles", (map) =>
            frame(map, vehicles.map(placeOf), Boolean(selected)),
          )}
        >
          <ScreenFullIcon />
        </ActionIcon>
        <ActionIcon {...control("Zoom in", (map) => map.zoomIn())}>
          <PlusIcon />
        </ActionIcon>
        <ActionIcon {...control("Zoom out", (map) => map.zoomOut())}>
          <DashIcon />
        </ActionIcon>
      </ActionIcon.Group>
      {streetsFailed && (
        <Text size="xs" c="dimmed" className={classes.note}>
          Street tiles did not load
        </Text>
      )}
    </div>
  );
}

function marker(vehicle: Vehicle, now: number): Feature {
  const status = statusOf(vehicle, now);
  const shape = shapeOf(status, vehicle.course);
  const course = shape === "arrow" ? vehicle.course : 0;
  return {
    type: "Feature",
    geometry: { type: "Point", coordinates: placeOf(vehicle) },
    properties: { id: vehicle.transporterId, name: vehicle.deviceName, status, shape, course },
  };
}

function trackLine(places: Track["places"]): Feature[] {
  if (!places || places.length < 2) return [];
  return [
    {
      type: "Feature",
      properties: {},
      geometry: { type: "LineString", coordinates: unwrap(places) },
    },
  ];
}

/** A marker selects its vehicle; a cluster opens onto its members. */
function useClicks(styled: Styled | null, onSelect: (id: string) => void) {
  useEffect(() => {
    if (!styled) return;
    const { map } = styled;
    const under = ({ point }: MapMouseEvent) =>
      map.queryRenderedFeatures(point, { layers: CLICKABLE })[0]?.properties;
    const subscriptions = [
      map.on("mousemove", (event) => {
        map.getCanvas().style.cursor = under(event) ? "pointer" : "";
      }),
      map.on("click", async (event) => {
        const target = under(event);
        if (!target) return;
        if (!target.cluster) return onSelect(target.id);
        const members = await (map.getSource("fleet") as GeoJSONSource)
          .getClusterLeaves(target.cluster_id, target.point_count, 0)
          .catch(() => []); // an update may have just dissolved the cluster
        const places = members.map(({ geometry }) => (geometry as Point).coordinates);
        frame(map, places as [number, number][], false);
      }),
    ];
    return () => {
      for (const subscription of subscriptions) subscription.unsubscribe();
    };
  }, [styled, onSelect]);
}
