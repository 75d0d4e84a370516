import { MultiSelect, type MultiSelectProps, Select, type SelectProps } from "@mantine/core";
import type { UseQueryResult } from "@tanstack/react-query";
import { useMemo } from "react";
import { graphql, useAll, useAsk } from "../api/graphql";
import { useOperators } from "../connections/useOperators";
import { byName, words } from "../shell/format";

const VEHICLES = graphql(`{ visibleTransporters { id name } }`);
const VEHICLE_TYPES = graphql(`{ transporterTypes { id: transporterTypeId type } }`);
const EVENT_TYPES = graphql(`{ alertEventTypes { id: eventType } }`);
const GROUPS = graphql(
  `query ($query: ListQueryInput!) { groupsByAccount(query: $query) { totalCount items { id name } } }`,
);
const DRIVERS = graphql(
  `query ($query: ListQueryInput!) { driversByAccount(query: $query) { totalCount items { id name } } }`,
);
const USERS = graphql(
  `query ($query: ListQueryInput!) { usersByAccount(query: $query) { totalCount items { id name: username } } }`,
);
const ZONES = graphql(`{ geofenceOutlines { id: geofenceId name } }`);

type Named = { id: string | number; name?: string; type?: string };

/** What can be chosen from. Each is a hook. */
const CHOICES = {
  vehicles: () => useAsk(VEHICLES),
  vehicleTypes: () => useAsk(VEHICLE_TYPES),
  eventTypes: () => useAsk(EVENT_TYPES),
  groups: () => useAll(GROUPS),
  drivers: () => useAll(DRIVERS),
  users: () => useAll(USERS),
  zones: () => useAsk(ZONES),
  connections: useOperators,
};

type Source = { of: keyof typeof CHOICES };

function useChoices(of: Source["of"]) {
  const { data, error, isPending } = CHOICES[of]() as UseQueryResult<Named[]>;
  const options = useMemo(
    () =>
      (data ?? [])
        .map(({ id, name, type }) => ({ value: `${id}`, label: name ?? words(type ?? `${id}`) }))
        .sort((a, b) => byName(a.label, b.label)),
    [data],
  );
  const nothingFoundMessage = error?.message ?? (isPending ? "Loading…" : "Nothing found");
  return { data: options, nothingFoundMessage, searchable: true, limit: 100 };
}

/** By id. */
export function useNames(of: Source["of"]) {
  const { data } = useChoices(of);
  return useMemo(
    () => new Map<unknown, string>(data.map(({ value, label }) => [value, label])),
    [data],
  );
}

export function Choose({ of, ...props }: Source & SelectProps) {
  return <Select {...useChoices(of)} clearable={!props.required} {...props} />;
}

export function ChooseSeveral({
  of,
  where,
  ...props
}: Source & MultiSelectProps & { where?(id: string): boolean }) {
  const choices = useChoices(of);
  const data = where ? choices.data.filter(({ value }) => where(value)) : choices.data;
  return <MultiSelect {...choices} data={data} hidePickedOptions {...props} />;
}
