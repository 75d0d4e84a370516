import { LngLatBounds, type MapLibreMap } from "maplibre-gl";
import type { Place } from "./geometry";

const CLOSEST_ZOOM = 15;
const CARD_WIDTH = 380;
/** Where the card lies over the map, as in the page's styles. */
const DESK = "(width >= 56em)";

/** How much of the map's right side the vehicle's card covers. */
export const cardWidth = (map: MapLibreMap) =>
  matchMedia(DESK).matches ? Math.min(CARD_WIDTH, map.getContainer().clientWidth / 2) : 0;

export function frame(
  map: MapLibreMap,
  places: Place[],
  { besideCard = false, animate = true } = {},
) {
  if (!places.length) return;
  const bounds = places.reduce((all, place) => all.extend(place), new LngLatBounds());
  const { clientWidth, clientHeight } = map.resize().getContainer();
  const margin = Math.min(clientWidth, clientHeight) / 5.5;
  const card = besideCard ? cardWidth(map) : 0;
  const padding = { top: margin, bottom: margin, left: margin, right: Math.max(margin, card + 40) };
  map.fitBounds(bounds, { padding, maxZoom: CLOSEST_ZOOM, duration: 700, animate });
}
