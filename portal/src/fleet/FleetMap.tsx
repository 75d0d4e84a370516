import { useLocalStorage } from "@mantine/hooks";
import { StackIcon } from "@primer/octicons-react";
import type { Feature, Point } from "geojson";
import type { GeoJSONSource } from "maplibre-gl";
import { useEffect, useMemo, useRef, useState } from "react";
import { frame } from "../map/frame";
import { line, type Place, placeOf } from "../map/geometry";
import { CLICKABLE } from "../map/layers";
import { MapView, OnClick, Source, Tool, useStyled } from "../map/MapView";
import { can } from "../session/session";
import { ZoneLayer } from "../zones/ZoneLayer";
import { marker } from "./symbols";
import { type Scene, useCamera } from "./useCamera";
import { statusOf } from "./vehicle";

const STALE_OPACITY = 0.45;

interface Props extends Scene {
  now: number;
  stale: boolean;
  onSelect(id: string): void;
}

export default function FleetMap(props: Props) {
  const [withZones, setWithZones] = useLocalStorage({ key: "fleetmux-zones", defaultValue: true });
  const [isDrawn, setDrawn] = useState(false);
  const hasZones = can("Geofences/Read");
  const toggle = (
    <Tool label="Show zones" aria-pressed={withZones} onClick={() => setWithZones(!withZones)}>
      <StackIcon />
    </Tool>
  );
  return (
    <MapView
      places={() => props.vehicles.map(placeOf)}
      busy={!isDrawn && !props.stale}
      tools={hasZones && toggle}
    >
      <Fleet {...props} />
      {props.fleetSize !== undefined && !isDrawn && <FirstFrame onDrawn={setDrawn} />}
      {hasZones && withZones && isDrawn && <ZoneLayer />}
    </MapView>
  );
}

function Fleet(props: Props) {
  const { selected, track, now, stale, onSelect } = props;
  const { map } = useStyled();
  const status = selected && statusOf(selected, now);
  const chosen = useMemo(
    () => selected && status && [marker(selected, status)],
    [selected, status],
  );
  const trail = useMemo(() => (track.places ? line(track.places) : undefined), [track.places]);
  useCamera(map, props);
  useMarkers(props);

  useEffect(() => {
    for (const layer of CLICKABLE)
      map.setPaintProperty(layer, "icon-opacity", stale ? STALE_OPACITY : 1);
  }, [map, stale]);

  /** A marker selects its vehicle; a cluster opens onto its members. */
  async function open(target: Feature["properties"] | undefined) {
    if (!target?.cluster) return onSelect(target?.id);
    const members = await (map.getSource("fleet") as GeoJSONSource)
      .getClusterLeaves(target.cluster_id, target.point_count, 0)
      .catch(() => []); // an update may have just dissolved the cluster
    frame(
      map,
      members.map(({ geometry }) => (geometry as Point).coordinates as Place),
    );
  }

  return (
    <>
      <Source id="selected" features={chosen} />
      <Source id="track" features={trail} />
      <OnClick layers={CLICKABLE} onClick={(_, target) => open(target)} />
    </>
  );
}

/** Tells when the fleet is on the map. Zones and outlines share its worker, so they wait for it. */
function FirstFrame({ onDrawn }: { onDrawn(isDrawn: true): void }) {
  const { map } = useStyled();
  useEffect(() => {
    const frames = map.on("render", () => {
      if (!map.queryRenderedFeatures({ layers: CLICKABLE }).length) return;
      performance.mark("first-markers");
      onDrawn(true);
    });
    const rests = map.on("idle", () => onDrawn(true)); // there may be no marker to show
    map.triggerRepaint();
    return () => {
      frames.unsubscribe();
      rests.unsubscribe();
    };
  }, [map, onDrawn]);
  return null;
}

/** Sends the map only the markers that differ, so that a parked fleet costs nothing. */
function useMarkers({ vehicles, selected, now }: Props) {
  const { map } = useStyled();
  const drawn = useRef(new Map<string, { time: number; name: string; status: string }>());
  useEffect(() => {
    const gone = drawn.current;
    const add = [];
    drawn.current = new Map();
    for (const vehicle of vehicles) {
      if (vehicle === selected) continue;
      const { transporterId: id, time, deviceName: name } = vehicle;
      const [before, status] = [gone.get(id), statusOf(vehicle, now)];
      const isSame = before?.time === time && before.name === name && before.status === status;
      if (!isSame) add.push(marker(vehicle, status));
      drawn.current.set(id, isSame ? before : { time, name, status });
      gone.delete(id);
    }
    if (add.length || gone.size)
      map.getSource<GeoJSONSource>("fleet")?.updateData({ add, remove: [...gone.keys()] });
  }, [map, vehicles, selected, now]);
}
