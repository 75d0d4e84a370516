import { Anchor, Group, SimpleGrid, Stack, UnstyledButton } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { AlertIcon, FilterIcon } from "@primer/octicons-react";
import { graphql, useAsk } from "../api/graphql";
import { IconButton } from "../parts/actions";
import { Choose } from "../parts/choices";
import { Search, UrlSelect } from "../parts/inputs";
import { linkTo, useUrlParam } from "../shell/address";
import { count, optionsOf, plural, UNKNOWN, words } from "../shell/format";
import classes from "./fleet.module.css";
import { StatusIcon } from "./StatusIcon";
import type { Filtered } from "./useFilters";
import { STATUSES, type Vehicle } from "./vehicle";

const CRITICAL = graphql(
  `{ alertEvents(query: { severity: CRITICAL, status: OPEN, take: 1 }) { totalCount } }`,
);

export function Filters({ counts, vehicles }: { counts: Filtered["counts"]; vehicles: Vehicle[] }) {
  const [status, setStatus] = useUrlParam("status");
  const [group, setGroup] = useUrlParam("group");
  const [connection, setConnection] = useUrlParam("connection");
  const [type] = useUrlParam("type");
  const isNarrowed = Boolean(group || connection || type);
  const [opened, { toggle }] = useDisclosure(isNarrowed);
  const critical = useAsk(CRITICAL, {}, { refetchInterval: 30_000 }).data?.totalCount;
  return (
    <Stack gap="xs" className={classes.filters}>
      <Group gap={6} wrap="nowrap">
        <Search label="Search vehicles" flex={1} />
        <IconButton
          label="Filter and sort"
          variant={isNarrowed ? "filled" : "default"}
          color="indigo"
          size={36}
          aria-expanded={opened}
          onClick={toggle}
        >
          <FilterIcon />
        </IconButton>
      </Group>
      {opened && (
        <SimpleGrid cols={2} spacing={6}>
          <Choose
            of="groups"
            aria-label="Group"
            placeholder="Group"
            value={group || null}
            onChange={setGroup}
          />
          <Choose
            of="connections"
            aria-label="Connection"
            placeholder="Connection"
            value={connection || null}
            onChange={setConnection}
          />
          <UrlSelect
            name="type"
            label="Type"
            data={optionsOf([...new Set(vehicles.map((each) => each.transporterType))].sort())}
          />
          <UrlSelect
            name="sort"
            label="Order"
            placeholder="By name"
            data={[{ value: "newest", label: "By last update" }]}
          />
        </SimpleGrid>
      )}
      <SimpleGrid cols={5} spacing={2}>
        {(["all", ...STATUSES, "zone"] as const).map((name) => (
          <UnstyledButton
            key={name}
            className={classes.counter}
            aria-pressed={name === (status || "all")}
            onClick={() => setStatus(name === status || name === "all" ? "" : name)}
          >
            <b>{counts[name] === null ? UNKNOWN : count(counts[name])}</b>
            <span>
              {name !== "all" && name !== "zone" && <StatusIcon status={name} size={11} />}
              {name === "zone" ? "In a zone" : words(name)}
            </span>
          </UnstyledButton>
        ))}
      </SimpleGrid>
      {critical ? (
        <Anchor
          href={linkTo("alerts", { severity: "CRITICAL", status: "OPEN" })}
          size="sm"
          c="var(--mantine-color-error)"
        >
          <AlertIcon size={14} /> {plural(critical, "critical alert")}
        </Anchor>
      ) : null}
    </Stack>
  );
}
