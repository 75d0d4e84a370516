import { useDeferredValue, useMemo } from "react";
import { graphql, useAll, useAsk } from "../api/graphql";
import { can } from "../session/session";
import { useUrlParam } from "../shell/address";
import { matcher, statusOf, type Vehicle } from "./vehicle";

const IN_GROUP = graphql(
  `query ($query: TransportersQueryInput!) { transportersByUser(query: $query) { totalCount items { id } } }`,
);
const OF_CONNECTION = graphql(
  `query ($id: UUID!) { visibleTransporters(query: { operatorIds: [$id] }) { id } }`,
);
const IN_ZONES = graphql(`{ transporterIdsInGeofences }`);

const useIds = (rows: { id: string }[] | undefined) =>
  useMemo(() => new Set(rows?.map(({ id }) => id)), [rows]);

/** The vehicles that the address asks for, which the list and the map both show. */
export function useFilters(vehicles: Vehicle[] | null, now: number) {
  const search = useDeferredValue(useUrlParam("q")[0]);
  const [[status], [group], [type], [connection]] = [
    useUrlParam("status"),
    useUrlParam("group"),
    useUrlParam("type"),
    useUrlParam("connection"),
  ];
  const members = useAll(IN_GROUP, { groupId: Number(group) }, { enabled: Boolean(group) });
  const connected = useAsk(OF_CONNECTION, { id: connection }, { enabled: Boolean(connection) });
  const occupants = useAsk(
    IN_ZONES,
    {},
    { enabled: can("Geofencing/Read"), refetchInterval: 30_000 },
  );
  const [inGroup, onConnection, inZone] = [
    useIds(members.data),
    useIds(connected.data),
    useMemo(() => new Set(occupants.data), [occupants.data]),
  ];

  const { shown, counts } = useMemo(() => {
    const counts = { all: 0, moving: 0, stopped: 0, offline: 0, zone: 0 };
    const matches = matcher(search);
    const shown = (vehicles ?? []).filter((vehicle) => {
      const id = vehicle.transporterId;
      if ((group && !inGroup.has(id)) || (connection && !onConnection.has(id))) return false;
      if ((type && vehicle.transporterType !== type) || !matches(vehicle)) return false;
      const [own, isInZone] = [statusOf(vehicle, now), inZone.has(id)];
      counts.all++;
      counts[own]++;
      counts.zone += Number(isInZone);
      return !status || status === own || (status === "zone" && isInZone);
    });
    return { shown, counts };
  }, [vehicles, now, search, status, group, type, connection, inGroup, onConnection, inZone]);

  return {
    shown,
    counts: { ...counts, zone: occupants.data ? counts.zone : null },
    /** Changes with the filters, and not as vehicles move. */
    key: [search, status, type, inGroup.size && group, onConnection.size && connection].join(),
    isLoading: members.isLoading || connected.isLoading,
    error: members.error ?? connected.error,
  };
}

export type Filtered = ReturnType<typeof useFilters>;
