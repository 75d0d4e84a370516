import type { Geometry } from "geojson";
import { LngLat } from "maplibre-gl";
import { useEffect, useEffectEvent } from "react";
import {
  TerraDraw,
  TerraDrawLineStringMode,
  TerraDrawPolygonMode,
  TerraDrawSelectMode,
} from "terra-draw";
import { TerraDrawMapLibreGLAdapter } from "terra-draw-maplibre-gl-adapter";
import { cornersOf, type Place, travel } from "../map/geometry";
import { Handle } from "../map/Handle";
import { OnClick, Source, useStyled } from "../map/MapView";
import { drawn, outlineOf } from "./zones";

const MOST_HANDLES = 500;
const DECIMALS = 7;

export interface Draft {
  kind: "circle" | "polygon" | "corridor";
  geometry: Geometry | null;
  circleRadiusMeters: number;
  halfWidthMeters: number;
  color: string;
}

interface Props {
  draft: Draft;
  onChange(changes: Partial<Draft>): void;
}

/** One with holes, parts or very many corners can only be drawn anew. */
export const hasHandles = (geometry: Geometry) =>
  !geometry.type.startsWith("Multi") &&
  (geometry.type !== "Polygon" || geometry.coordinates.length === 1) &&
  cornersOf(geometry).length <= MOST_HANDLES;

export function Sketch({ draft, onChange }: Props) {
  const { kind, geometry, circleRadiusMeters: radius } = draft;
  const centre = geometry?.type === "Point" ? (geometry.coordinates as Place) : null;
  const moveTo = (coordinates: Place) => onChange({ geometry: { type: "Point", coordinates } });
  const stretchTo = (rim: Place) =>
    centre &&
    onChange({
      circleRadiusMeters: Math.round(new LngLat(...centre).distanceTo(new LngLat(...rim))),
    });
  return (
    <>
      <Source
        id="draft"
        features={geometry ? drawn(outlineOf({ ...draft, geometry })) : undefined}
      />
      {kind === "circle" && !centre && <OnClick onClick={moveTo} />}
      {centre && <Handle at={centre} onDrag={moveTo} />}
      {centre && <Handle at={travel(centre, radius, Math.PI / 2)} onDrag={stretchTo} />}
      {kind !== "circle" && (!geometry || hasHandles(geometry)) && (
        <Pen key={kind} draft={draft} onChange={onChange} />
      )}
    </>
  );
}

/** Terra Draw takes neither heights nor more decimals than its own. */
const rounded = (geometry: Geometry) =>
  JSON.parse(JSON.stringify(geometry), (_, value) =>
    typeof value?.[0] === "number"
      ? value.slice(0, 2).map((each: number) => Number(each.toFixed(DECIMALS)))
      : value,
  );

/** Draws a polygon or a line, and then gives it handles. */
function Pen({ draft, onChange }: Props) {
  const { map } = useStyled();
  const mode = draft.kind === "polygon" ? "polygon" : "linestring";
  const isBlank = !draft.geometry;
  const report = useEffectEvent((geometry: Geometry) => onChange({ geometry }));
  const current = useEffectEvent(() => draft.geometry as Geometry);

  useEffect(() => {
    const handles = {
      feature: {
        draggable: true,
        coordinates: { draggable: true, midpoints: { draggable: true }, deletable: true },
      },
    };
    const styles = {
      selectedPolygonFillOpacity: 0,
      selectedPolygonOutlineOpacity: 0,
      selectedLineStringOpacity: 0,
    };
    const pen = new TerraDraw({
      adapter: new TerraDrawMapLibreGLAdapter({ map, coordinatePrecision: DECIMALS }),
      modes: [
        new TerraDrawPolygonMode(),
        new TerraDrawLineStringMode(),
        new TerraDrawSelectMode({
          flags: { [mode]: handles },
          keyEvents: null,
          allowManualDeselection: false,
          styles,
        }),
      ],
    });
    const tell = (id: string | number) => {
      const shape = pen.getSnapshotFeature(id);
      if (shape) report(shape.geometry);
    };
    pen.start();
    if (isBlank) {
      pen.setMode(mode);
      pen.on("finish", tell);
    } else {
      const [{ valid, id } = {}] = pen.addFeatures([
        { type: "Feature", geometry: rounded(current()), properties: { mode } },
      ]);
      if (valid && id) {
        pen.selectFeature(id);
        pen.on("change", () => tell(id));
      }
    }
    // A change of theme, or leaving the page, has taken its layers away already.
    return () => (map.style && map.getLayer("td-polygon") ? pen.stop() : pen.setMode("static"));
  }, [map, mode, isBlank]);
  return null;
}
