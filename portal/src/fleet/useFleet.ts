import { useEffect, useState, useSyncExternalStore } from "react";
import { useOperators } from "../connections/useOperators";
import { LiveFleet } from "./LiveFleet";

export function useFleet() {
  const [fleet] = useState(() => new LiveFleet());
  useEffect(() => fleet.start(), [fleet]);
  const state = useSyncExternalStore(fleet.subscribe, fleet.getState);

  // A new provider's parked vehicles may never reach the stream: look whenever the count grows.
  const expected = useOperators().data?.reduce((sum, each) => sum + each.vehicles, 0);
  useEffect(() => {
    const { vehicles } = fleet.getState();
    if (vehicles && expected && expected > vehicles.length) fleet.reload();
  }, [fleet, expected]);

  return { fleet, ...state };
}
