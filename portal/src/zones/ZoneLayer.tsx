import { useMemo } from "react";
import { Source } from "../map/MapView";
import { drawn, useZones } from "./zones";

/** The active zones; on their own page, all but the chosen one. */
export function ZoneLayer({ all = false, except }: { all?: boolean; except?: string }) {
  const { zones } = useZones();
  const features = useMemo(
    () =>
      zones
        ?.filter(({ properties }) => (all || properties.active) && properties.geofenceId !== except)
        .flatMap((zone) => drawn(zone.geometry, zone.properties, all)),
    [zones, all, except],
  );
  return <Source id="zones" features={features} />;
}
