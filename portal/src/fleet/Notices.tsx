import { Alert, Code, Paper, Skeleton, Stack, Text } from "@mantine/core";
import { AlertIcon } from "@primer/octicons-react";
import type { ReactNode } from "react";
import { isFailing, useOperators } from "../connections/useOperators";
import classes from "./fleet.module.css";

const MOST_WARNINGS = 2;

/** Why the map may be out of date. */
export function Warnings({ problem, loaded }: { problem: string | null; loaded: boolean }) {
  const failing = useOperators().data?.filter(isFailing) ?? [];
  return (
    <Stack gap="xs" className={classes.warnings}>
      {problem ? (
        <Warning title={problem}>
          {loaded && "These are the last known positions. "}Trying again…
        </Warning>
      ) : (
        failing.slice(0, MOST_WARNINGS).map(({ id, name, health, errorMessage }) => (
          <Warning key={id} title={`${name} is ${health.toLowerCase()}`}>
            {errorMessage}
          </Warning>
        ))
      )}
    </Stack>
  );
}

function Warning({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Paper shadow="md">
      <Alert color="orange" py="xs" icon={<AlertIcon />} title={title}>
        {children}
      </Alert>
    </Paper>
  );
}

export function Loading() {
  return (
    <Stack p="md" role="status" aria-label="Loading vehicles">
      {[1, 2, 3, 4].map((row) => (
        <Skeleton key={row} height={40} />
      ))}
    </Stack>
  );
}

/** Why there is no vehicle at all. */
export function NoVehicles() {
  const { data: operators, error } = useOperators();
  if (!operators) return error ? <Empty title="No vehicles">{error.message}</Empty> : <Loading />;
  if (!operators.length) {
    return (
      <Empty title="Connect your first provider">
        Run this on the hub's machine. Your vehicles then appear here by themselves.
        <Code block my="sm" ta="left">
          {"fleetmux connect traccar \\\n  --url https://gps.example.com \\\n  --token YOUR_TOKEN"}
        </Code>
        For other platforms, see <Code>fleetmux connect --help</Code>
      </Empty>
    );
  }
  if (operators.some(isFailing)) {
    return (
      <Empty title="No vehicles yet">
        A provider is failing. To give it new credentials or another URL, run{" "}
        <Code>fleetmux connect</Code> again with the same name.
      </Empty>
    );
  }
  return (
    <Empty title="Waiting for the first position">
      {operators.some((operator) => operator.vehicles || operator.health === "UNKNOWN")
        ? "Vehicles appear as soon as they report."
        : "Your providers list no device for these credentials."}
    </Empty>
  );
}

export function Empty({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Stack gap={6} p="lg" className={classes.empty}>
      <Text fw={600}>{title}</Text>
      <Text component="div" size="sm" c="dimmed">
        {children}
      </Text>
    </Stack>
  );
}
