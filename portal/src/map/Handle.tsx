import { Marker } from "maplibre-gl";
import { useEffect, useEffectEvent, useState } from "react";
import type { Place } from "./geometry";
import { useStyled } from "./MapView";

interface Props {
  at: Place;
  /** A ring around what the map shows there. */
  hollow?: boolean;
  onDrag(place: Place): void;
}

export function Handle({ at, hollow, onDrag }: Props) {
  const { map, palette } = useStyled();
  const [marker] = useState(
    () => new Marker({ element: document.createElement("div"), draggable: true }),
  );
  const drag = useEffectEvent(() => onDrag(marker.getLngLat().wrap().toArray()));
  useEffect(() => void marker.setLngLat(at), [marker, at]);
  useEffect(() => {
    Object.assign(marker.getElement().style, {
      width: hollow ? "30px" : "18px",
      height: hollow ? "30px" : "18px",
      borderRadius: "50%",
      cursor: "move",
      background: hollow ? "none" : "#fff",
      border: `3px solid ${palette.accent}`,
    });
    const drags = marker.addTo(map).on("drag", () => drag());
    return () => {
      drags.unsubscribe();
      marker.remove();
    };
  }, [map, marker, palette, hollow]);
  return null;
}
