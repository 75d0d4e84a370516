import { Alert, Anchor, Group, Paper, Progress, SimpleGrid, Text } from "@mantine/core";
import { AlertIcon } from "@primer/octicons-react";
import type { ReactNode } from "react";
import { ActionButton, ActionMenu } from "../parts/actions";
import { Note, Sections, Sheet, Status } from "../parts/layout";
import { linkTo } from "../shell/address";
import { age, count, duration, plural, time, UNKNOWN } from "../shell/format";
import { actionsOf, editConnection } from "./actions";
import { Devices } from "./Devices";
import { Gaps, Quarantine, SyncRuns } from "./logs";
import { Pace, usePace } from "./Pace";
import { remedyFor } from "./remedies";
import type { Operator, Provider } from "./useOperators";

/** Whether every fix is arriving, and what to do if not. */
export function Connection({ operator, provider }: { operator: Operator; provider?: Provider }) {
  const {
    id,
    name,
    health,
    errorCode,
    errorMessage,
    lagSeconds,
    backfillPending,
    since,
    gaps,
    quarantined,
  } = operator;
  const actions = actionsOf(operator, provider);
  const pace = usePace(id);
  const toTab = (tab: string, text: string) => (
    <Anchor href={linkTo("connections", { connection: id, tab })} inherit>
      {text}
    </Anchor>
  );
  return (
    <Sheet
      back={["Connections", linkTo("connections")]}
      title={
        <Group component="span" gap="sm">
          {name} <Status of={health} />
        </Group>
      }
      buttons={
        <>
          {actions.slice(0, 2).map((action) => (
            <ActionButton key={action.label} {...action} />
          ))}
          <ActionMenu label="More" actions={actions.slice(2)} />
        </>
      }
    >
      {errorMessage && (
        <Alert color="orange" icon={<AlertIcon />} title={errorMessage}>
          {remedyFor(errorCode)} The hub keeps trying, and goes on from where it stopped.
        </Alert>
      )}
      <SimpleGrid cols={{ base: 2, sm: 3, md: 5 }} spacing="sm">
        <Figure label="Lag" value={lagSeconds === null ? UNKNOWN : duration(lagSeconds)}>
          Last success: {age(operator.lastSuccessAt)}
        </Figure>
        <Figure label="Fixes a minute" value={pace.rate === null ? UNKNOWN : count(pace.rate)}>
          <Pace minutes={pace.minutes} />
          {pace.error?.message ?? `${count(operator.fixesStored)} stored in all`}
        </Figure>
        <Figure
          label="Backfill"
          value={backfillPending ? `${operator.backfillPercent ?? 0}%` : since ? "Done" : "None"}
        >
          {backfillPending > 0 && (
            <Progress aria-label="Backfill" value={operator.backfillPercent ?? 0} my={6} />
          )}
          <div>
            {backfillPending
              ? `${plural(backfillPending, "device")} to go`
              : since && `From ${time(since)}`}
          </div>
          {provider?.positionHistory ? (
            <Anchor component="button" inherit onClick={() => editConnection(operator)}>
              Read older history
            </Anchor>
          ) : (
            "This provider keeps no history"
          )}
        </Figure>
        <Figure label="Gaps" value={count(gaps)}>
          {gaps ? toTab("gaps", "See how to fill them") : "No period is missing"}
        </Figure>
        <Figure label="Quarantined" value={count(quarantined)}>
          {quarantined ? toTab("quarantine", "See why") : "No bad record"}
        </Figure>
      </SimpleGrid>
      <Sections
        kept={{ connection: id }}
        sections={[
          { title: "Devices", view: <Devices operatorId={id} /> },
          { title: "Sync runs", view: <SyncRuns operatorId={id} /> },
          { title: "Gaps", view: <Gaps operatorId={id} /> },
          { title: "Quarantine", view: <Quarantine operatorId={id} /> },
        ]}
      />
    </Sheet>
  );
}

function Figure({ label, value, children }: { label: string; value: string; children: ReactNode }) {
  return (
    <Paper withBorder p="md" role="group" aria-label={label}>
      <Note>{label}</Note>
      <Text fz={26} fw={600} lh={1.4}>
        {value}
      </Text>
      <Note>{children}</Note>
    </Paper>
  );
}
