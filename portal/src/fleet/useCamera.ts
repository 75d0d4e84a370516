import type { MapLibreMap } from "maplibre-gl";
import { useEffect, useEffectEvent, useRef } from "react";
import { cardWidth, frame } from "../map/frame";
import { placeOf } from "../map/geometry";
import type { Track } from "../vehicle/useTrack";
import type { Vehicle } from "./vehicle";

const TYPING_PAUSE_MS = 300;

export interface Scene {
  vehicles: Vehicle[];
  /** Changes when the user asks for other vehicles, which the map then frames. */
  filter: string;
  /** Undefined until the fleet has loaded. */
  fleetSize: number | undefined;
  selected: Vehicle | undefined;
  track: Track;
  following: boolean;
  onFollow(following: boolean): void;
}

/** Frames the selected track, or else the listed vehicles, until the user moves the map. */
export function useCamera(map: MapLibreMap, scene: Scene) {
  const { vehicles, filter, fleetSize, selected, track, following, onFollow } = scene;
  const framed = useRef(false);
  const automatic = useRef(true);

  const reframe = useEffectEvent(() => {
    if (
      !automatic.current ||
      (selected && following) ||
      (selected && !track.places && !track.error)
    )
      return;
    const places = selected ? [...(track.places ?? []), placeOf(selected)] : vehicles.map(placeOf);
    frame(map, places, { besideCard: Boolean(selected), animate: framed.current });
    framed.current ||= places.length > 0;
    automatic.current = true; // that move was not the user's
  });

  useEffect(() => {
    const yieldCamera = () => {
      automatic.current = false;
    };
    // A resize starts a move too, but without an input event or a zoom.
    const moves = map.on("movestart", ({ originalEvent }) => originalEvent && yieldCamera());
    const zooms = map.on("zoomstart", yieldCamera);
    return () => {
      moves.unsubscribe();
      zooms.unsubscribe();
    };
  }, [map]);

  // A new selection or filter takes the camera back. Closing the card leaves the view as it is.
  const trackKey = selected ? track.key : null;
  const previous = useRef({ trackKey, filter });
  useEffect(() => {
    const before = previous.current;
    if (trackKey !== before.trackKey) automatic.current = trackKey !== null;
    else if (!trackKey && filter !== before.filter) automatic.current = true;
    previous.current = { trackKey, filter };
  }, [trackKey, filter]);

  const subject = selected
    ? `${trackKey} ${track.loadedAt} ${track.error}`
    : `${filter} ${fleetSize}`;
  useEffect(() => {
    if (!subject) return;
    const timer = setTimeout(() => reframe(), framed.current && !trackKey ? TYPING_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [subject, trackKey]);

  useEffect(() => {
    if (!selected || map.isMoving()) return;
    if (following)
      map.easeTo({ center: placeOf(selected), offset: [-cardWidth(map) / 2, 0], duration: 700 });
    else if (!map.getBounds().contains(placeOf(selected))) reframe(); // it drove out of sight
  }, [map, selected, following]);

  useEffect(() => map.on("dragstart", () => onFollow(false)).unsubscribe, [map, onFollow]);
}
