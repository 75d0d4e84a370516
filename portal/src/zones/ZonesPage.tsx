import { useMemo, useState } from "react";
import type { HubError } from "../api/client";
import { useAsk } from "../api/graphql";
import { useFleetPlaces } from "../fleet/useFleetPlaces";
import type { Place } from "../map/geometry";
import { MapView, OnClick, Source } from "../map/MapView";
import { Panel, Split } from "../parts/layout";
import { Loaded } from "../parts/States";
import { linkTo, useUrlParam } from "../shell/address";
import { type Draft, Sketch } from "./Sketch";
import { ZoneDetail } from "./ZoneDetail";
import { ZoneForm } from "./ZoneForm";
import { ZoneLayer } from "./ZoneLayer";
import { ZoneList } from "./ZoneList";
import { boxOf, DEFAULT_COLOR, drawn, ONE, outlineOf, useOutlines, type Zone } from "./zones";

const CLICKABLE = ["zones", "zones-corridors", "zones-dots"];

export default function ZonesPage() {
  const { error, outlines } = useOutlines();
  const [id, select] = useUrlParam("zone");
  const [[edit], [at]] = [useUrlParam("edit"), useUrlParam("at")];
  const spot = at ? (at.split(",").map(Number) as Place) : null;
  const one = useAsk(ONE, { id }, { enabled: Boolean(id) && id !== "new" });
  const isGone = (one.error as HubError | null)?.code === "NOT_FOUND";
  const zone = isGone ? undefined : (one.data as Zone | undefined);
  const isEditing = id === "new" || Boolean(zone && edit);
  const [draft, setDraft] = useDraft(isEditing ? id : "", zone, spot);
  const fleet = useFleetPlaces(outlines?.length === 0);
  const chosen = useMemo(() => zone && drawn(outlineOf(zone), true), [zone]);
  const places = () =>
    spot
      ? [spot]
      : zone
        ? boxOf(outlineOf(zone))
        : outlines?.length
          ? outlines.flatMap(boxOf)
          : (fleet ?? []);

  return (
    <Split>
      {isEditing ? (
        <ZoneForm key={id} zone={zone} draft={draft} onDraft={setDraft} />
      ) : zone ? (
        <ZoneDetail zone={zone} />
      ) : id && !isGone ? (
        <Panel title="Zone" back={["Zones", linkTo("zones")]}>
          <Loaded query={one}>{() => null}</Loaded>
        </Panel>
      ) : (
        <ZoneList mapError={error} onSelect={select} />
      )}
      {/* Starting a new zone leaves the view where the user has put it. */}
      <MapView
        places={places}
        subject={
          zone ? id : !one.isLoading && outlines && `${outlines.length} ${at} ${fleet?.length}`
        }
      >
        <ZoneLayer all except={zone && id} />
        {isEditing ? (
          <Sketch draft={draft} onChange={setDraft} />
        ) : (
          <>
            <Source id="draft" features={chosen} />
            <OnClick layers={CLICKABLE} onClick={(_, target) => select(target?.id)} />
          </>
        )}
      </MapView>
    </Split>
  );
}

/** The shape that is being edited. It starts anew with each `key`. */
function useDraft(key: string, zone: Zone | undefined, spot: Place | null) {
  const [state, setState] = useState<{ key: string; changes: Partial<Draft> }>({
    key,
    changes: {},
  });
  if (state.key !== key) setState({ key, changes: {} });
  const type = zone?.geometry.type ?? "Point";
  const draft: Draft = {
    kind: type === "Point" ? "circle" : type.endsWith("Polygon") ? "polygon" : "corridor",
    geometry: zone?.geometry ?? (spot && { type: "Point", coordinates: spot }),
    circleRadiusMeters: zone?.circleRadiusMeters ?? 200,
    halfWidthMeters: zone?.halfWidthMeters ?? 25,
    color: zone?.color ?? DEFAULT_COLOR,
    ...state.changes,
  };
  return [
    draft,
    (more: Partial<Draft>) =>
      setState(({ changes }) => ({ key, changes: { ...changes, ...more } })),
  ] as const;
}
