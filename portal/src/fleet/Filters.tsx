import { CloseButton, SimpleGrid, Stack, TextInput, UnstyledButton } from "@mantine/core";
import { SearchIcon } from "@primer/octicons-react";
import { formatCount } from "../shell/format";
import classes from "./fleet.module.css";
import { StatusIcon } from "./StatusIcon";
import { STATUSES, statusOf, type Vehicle } from "./vehicle";

interface Props {
  /** Those that match the search, whatever their status. */
  vehicles: Vehicle[];
  now: number;
  search: string;
  status: string;
  onSearch(search: string): void;
  onStatus(status: string): void;
}

export function Filters({ vehicles, now, search, status, onSearch, onStatus }: Props) {
  const counts = { all: vehicles.length, moving: 0, stopped: 0, offline: 0 };
  for (const vehicle of vehicles) counts[statusOf(vehicle, now)]++;
  return (
    <Stack gap="xs" className={classes.filters}>
      <TextInput
        aria-label="Search vehicles"
        placeholder="Search vehicles"
        value={search}
        onChange={(event) => onSearch(event.currentTarget.value)}
        leftSection={<SearchIcon />}
        rightSection={
          search && <CloseButton aria-label="Clear search" onClick={() => onSearch("")} />
        }
      />
      <SimpleGrid cols={4} spacing={4}>
        {(["", ...STATUSES] as const).map((each) => (
          <UnstyledButton
            key={each}
            className={classes.counter}
            aria-pressed={each === status}
            onClick={() => onStatus(each === status ? "" : each)}
          >
            <b>{formatCount(counts[each || "all"])}</b>
            <span>
              {each && <StatusIcon status={each} size={12} />}
              {each || "all"}
            </span>
          </UnstyledButton>
        ))}
      </SimpleGrid>
    </Stack>
  );
}
