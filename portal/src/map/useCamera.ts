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
  const margin = Math.min(clientWidth, clientHeight) / 6;
  const card = besideCard && matchMedia(DESK).matches ? Math.min(CARD_WIDTH, clientWidth / 2) : 0;
  const padding = { top: margin, bottom: margin, left: margin, right: Math.max(margin, card + 40) };
  map.fitBounds(bounds, { padding, maxZoom: CLOSEST_ZOOM, duration: 700, animate });
}

interface Scene {
  vehicles: Vehicle[];
  filter: string;
  selected: Vehicle | undefined;
  track: Track;
}

/** Frames what the user asked for, once: positions that arrive later never move a chosen view. */
export function useCamera(map: MapLibreMap | null, { vehicles, filter, selected, track }: Scene) {
  const framed = useRef(false);
  const userMoved = useRef(false);
  const show = useEffectEvent((places: [number, number][]) => {
    if (!map || !places.length) return;
    frame(map, places, Boolean(selected), framed.current);
    framed.current = true;
    userMoved.current = false;
  });
  const showFleet = useEffectEvent(() => selected || show(vehicles.map(placeOf)));
  const showTrack = useEffectEvent(
    () => selected && show([...(track.places ?? []), placeOf(selected)]),
  );

  useEffect(() => {
    const moves = map?.on("movestart", ({ originalEvent }) => {
      if (originalEvent) userMoved.current = true;
    });
    return moves?.unsubscribe;
  }, [map]);

  const fleetView = map && vehicles.length ? filter : null;
  useEffect(() => {
    if (fleetView === null) return;
    const timer = setTimeout(() => showFleet(), framed.current ? TYPING_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [fleetView]);

  const trackView = map && selected && (track.places || track.error) ? track.key : null;
  useEffect(() => {
    if (trackView) showTrack();
  }, [trackView]);

  // Until the user takes the camera, it keeps the selected vehicle in sight.
  useEffect(() => {
    if (!map || !selected || !trackView || userMoved.current || map.isMoving()) return;
    if (!map.getBounds().contains(placeOf(selected))) map.panTo(placeOf(selected));
  }, [map, selected, trackView]);
}
