import { ask, graphql, useHub } from "../api/graphql";
import { placeOf } from "../map/geometry";

const PLACES = graphql(`{ transporterPositionsByOperators { items { latitude longitude } } }`);

/** Where to open a map that has nothing of its own to show yet. */
export const useFleetPlaces = (enabled = true) =>
  useHub(["places"], async () => (await ask(PLACES)).items.map(placeOf), { enabled }).data;
