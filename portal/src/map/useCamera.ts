import { LngLatBounds, type MapLibreMap } from "maplibre-gl";
import { useEffect, useEffectEvent, useRef } from "react";
import { placeOf, type Vehicle } from "../fleet/vehicle";
import type { Track } from "../vehicle/useTrack";

const CLOSEST_ZOOM = 15;
const CARD_WIDTH = 340;
/** Where the card lies over the map, as in the page's styles. */
const DESK = "(width >= 56em)";
const TYPING_PAUSE_MS = 300;

export function frame(
  map: MapLibreMap,
  places: [number, number][],
  besideCard: boolean,
  animate = true,
) {
  if (!places.length) return;
  const bounds = places.reduce((all, place) => all.extend(place), new LngLatBounds());
  const { clientWidth, clientHeight } = map.getContainer();
  const margin = Math.min(clientWidth, clientHeight) / 5.5;
  const card = besideCard && matchMedia(DESK).matches ? Math.min(CARD_WIDTH, clientWidth / 2) : 0;
  const padding = { top: margin, bottom: margin, left: margin, right: Math.max(margin, card + 40) };
  map.fitBounds(bounds, { padding, maxZoom: CLOSEST_ZOOM, duration: 700, animate });
}

interface Scene {
  vehicles: Vehicle[];
  filter: string;
  fleetSize: number | undefined;
  selected: Vehicle | undefined;
  track: Track;
}

/** Frames the selected track, or else the listed vehicles, until the user moves the map. */
export function useCamera(map: MapLibreMap | null, scene: Scene) {
  const { vehicles, filter, fleetSize, selected, track } = scene;
  const framed = useRef(false);
  const automatic = useRef(true);

  const reframe = useEffectEvent(() => {
    if (!map || !automatic.current || (selected && !track.places && !track.error)) return;
    const places = selected ? [...(track.places ?? []), placeOf(selected)] : vehicles.map(placeOf);
    frame(map, places, Boolean(selected), framed.current);
    framed.current ||= places.length > 0;
    automatic.current = true; // that move was not the user's
  });

  useEffect(() => {
    const yieldCamera = () => {
      automatic.current = false;
    };
    // A resize starts a move too, but without an input event or a zoom.
    const moves = map?.on("movestart", ({ originalEvent }) => originalEvent && yieldCamera());
    const zooms = map?.on("zoomstart", yieldCamera);
    return () => {
      moves?.unsubscribe();
      zooms?.unsubscribe();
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
    if (!map || !subject) return;
    const timer = setTimeout(() => reframe(), framed.current && !trackKey ? TYPING_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [map, subject, trackKey]);

  // The selected vehicle may drive out of sight.
  useEffect(() => {
    if (selected && map && !map.isMoving() && !map.getBounds().contains(placeOf(selected)))
      reframe();
  }, [map, selected]);
}
