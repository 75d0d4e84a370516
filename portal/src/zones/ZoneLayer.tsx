import type { LngLatBounds } from "maplibre-gl";
import { useEffect, useMemo, useState } from "react";
import { Source, useStyled } from "../map/MapView";
import { boxOf, dotOf, drawn, type Outline, useOutlines } from "./zones";

/** Up to so many are all drawn. Of more, only those near the view, and large enough to see. */
const FEW = 300;
/** Of the view's width. */
const SMALLEST = 1 / 400;

/** The active zones; on their own page, all but the chosen one. */
export function ZoneLayer({ all = false, except }: { all?: boolean; except?: string }) {
  const { outlines } = useOutlines();
  const view = useView((outlines?.length ?? 0) > FEW);
  const features = useMemo(
    () =>
      outlines
        ?.filter(
          (it) => (all || it.active) && it.geofenceId !== except && (!view || isNear(it, view)),
        )
        .flatMap((it) => (!view || isSeen(it, view) ? drawn(it, all) : all ? dotOf(it) : [])),
    [outlines, all, except, view],
  );
  return <Source id="zones" features={features} />;
}

const widthOf = (view: LngLatBounds) => view.getEast() - view.getWest();

/** It changes once the map's middle has left it, or the zoom differs by about a half. */
function useView(isNeeded: boolean) {
  const { map } = useStyled();
  const [view, setView] = useState(() => map.getBounds());
  useEffect(() => {
    const update = () => {
      const next = map.getBounds();
      const isLike = (old: LngLatBounds) =>
        old.contains(next.getCenter()) && Math.abs(Math.log2(widthOf(next) / widthOf(old))) < 0.5;
      setView((old) => (isLike(old) ? old : next));
    };
    update();
    return map.on("moveend", update).unsubscribe;
  }, [map]);
  return isNeeded ? view : null;
}

/** Within one view's size of the view. */
function isNear(outline: Outline, view: LngLatBounds) {
  const [[west, south], [east, north]] = boxOf(outline);
  const height = view.getNorth() - view.getSouth();
  const apart = (west + east) / 2 - view.getCenter().lng;
  return (
    Math.abs(apart - 360 * Math.round(apart / 360)) < (east - west) / 2 + 1.5 * widthOf(view) &&
    south < view.getNorth() + height &&
    north > view.getSouth() - height
  );
}

function isSeen(outline: Outline, view: LngLatBounds) {
  const [[west, south], [east, north]] = boxOf(outline);
  return Math.max(east - west, north - south) > SMALLEST * widthOf(view);
}
