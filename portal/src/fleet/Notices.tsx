import { Alert, Anchor, Paper, Stack } from "@mantine/core";
import { AlertIcon } from "@primer/octicons-react";
import type { ReactNode } from "react";
import { graphql, useAsk } from "../api/graphql";
import { type Health, isFailing, useOperators } from "../connections/useOperators";
import { Empty, Loaded } from "../parts/States";
import { can, session } from "../session/session";
import { linkTo } from "../shell/address";
import classes from "./fleet.module.css";

const MOST_WARNINGS = 2;
const VEHICLES = graphql(`{ transportersByUser(query: { take: 1 }) { totalCount } }`);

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
        failing.slice(0, MOST_WARNINGS).map((operator) => (
          <Warning key={operator.id} title={`${operator.name} is ${operator.health.toLowerCase()}`}>
            {operator.errorMessage} <Remedy operator={operator}>Open the connection</Remedy>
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

function Remedy({ operator, children }: { operator: Health; children: string }) {
  if (!can("OperatorHealth/Read")) return null;
  return (
    <Anchor
      href={linkTo("connections", { connection: operator.id })}
      inherit
      display="block"
      mt={4}
    >
      {children}
    </Anchor>
  );
}

/** Why there is no vehicle at all. */
export function NoVehicles() {
  const known = useAsk(VEHICLES, {}, { refetchInterval: 5000 });
  return (
    <Loaded query={useOperators()}>
      {(all) => <Loaded query={known}>{({ totalCount }) => explain(all, totalCount)}</Loaded>}
    </Loaded>
  );
}

function explain(operators: Health[], vehicles: number) {
  if (session.user.role === "USER" && !vehicles) {
    return (
      <Empty title="No vehicle is in your groups">
        Ask a manager to add you to a group that has some.
      </Empty>
    );
  }
  const causes: [(operator: Health) => boolean, string, string][] = [
    [isFailing, "A connection is failing", "Mend it"],
    [(it) => it.health === "UNKNOWN", "Waiting for the first position", "Watch the connection"],
    [(it) => it.vehicles > 0 && !vehicles, "No device has a vehicle", "Assign the devices"],
    [
      (it) => it.vehicles > 0 && it.enabled,
      "No assigned device has reported yet",
      "See the devices",
    ],
    [(it) => !it.enabled, "A connection is disabled", "Enable it"],
    [() => true, "The provider lists no device", "Check its credentials"],
  ];
  for (const [applies, title, remedy] of causes) {
    const operator = operators.find(applies);
    if (operator)
      return (
        <Empty title={title}>
          Vehicles appear here as soon as they report. <Remedy operator={operator}>{remedy}</Remedy>
        </Empty>
      );
  }
  return <Empty title="No provider is connected">Ask a manager to connect one.</Empty>;
}
