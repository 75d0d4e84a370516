import { Code, Text } from "@mantine/core";
import { ALERTS, factsOf, resolve } from "../alerts/alerts";
import { graphql, useAll } from "../api/graphql";
import { openImport } from "../parts/importing";
import { Note, Status } from "../parts/layout";
import { Loaded } from "../parts/States";
import { PagedTable, Table } from "../parts/Table";
import { count, dateAndTime, time, words } from "../shell/format";

const RUNS = graphql(
  `query ($query: RunsQueryInput!) { operatorSyncRuns(query: $query) { totalCount items { startedAt activity result latencyMs positionsRead positionsAccepted positionsRejected devicesSeen devicesAdded devicesRemoved errorMessage } } }`,
);
const QUARANTINE = graphql(
  `query ($query: RunsQueryInput!) { quarantinedRecords(query: $query) { totalCount items { seenAt externalId reason raw } } }`,
);

type Props = { operatorId: string };

export function SyncRuns({ operatorId }: Props) {
  return (
    <PagedTable
      label="Sync runs"
      empty="The first starts within seconds of connecting."
      document={RUNS}
      filter={{ operatorId }}
      refetchInterval={10_000}
      columns={{
        Started: (run) => dateAndTime(run.startedAt),
        Kind: (run) => words(run.activity),
        Result: (run) => <Status of={run.result} />,
        Counts: (run) =>
          run.activity === "DEVICE_SYNC"
            ? `${count(run.devicesSeen)} listed, ${count(run.devicesAdded)} added, ${count(run.devicesRemoved)} removed`
            : `${count(run.positionsRead)} read, ${count(run.positionsAccepted)} new, ${count(run.positionsRejected)} set aside`,
        Took: (run) => `${count(run.latencyMs)} ms`,
        Error: (run) => run.errorMessage,
      }}
    />
  );
}

export function Gaps({ operatorId }: Props) {
  return (
    <>
      <Note>
        A gap is a period whose fixes could not be read. To fill one, export it from the provider
        and import that file.
      </Note>
      <Loaded query={useAll(ALERTS, { eventTypes: ["GpsHistoryGap"] })}>
        {(alerts) => (
          <Table
            label="Gaps"
            rows={alerts.filter(
              (each) => each.resourceId === operatorId && each.status !== "RESOLVED",
            )}
            columns={{
              From: (gap) => time(factsOf(gap).from),
              To: (gap) => time(factsOf(gap).to),
              Cause: (gap) => factsOf(gap).errorMessage,
            }}
            actions={(gap) => [
              {
                label: "Import a file",
                needs: "Positions/Write",
                run: () =>
                  openImport("positions", "A file of that period, as the provider exports it."),
              },
              { label: "Mark as settled", needs: "Alerts/Edit", run: () => resolve(gap) },
            ]}
          />
        )}
      </Loaded>
    </>
  );
}

export function Quarantine({ operatorId }: Props) {
  return (
    <>
      <Note>
        These records reached no map or report. If one tracker keeps appearing, check its antenna
        and clock. If its jumps are real, as an aircraft's are, give its vehicle the right type.
      </Note>
      <PagedTable
        label="Quarantined records"
        document={QUARANTINE}
        filter={{ operatorId }}
        columns={{
          Seen: (row) => dateAndTime(row.seenAt),
          Device: (row) => row.externalId,
          Reason: (row) => row.reason,
          Record: (row) => (
            <details>
              <Text component="summary" size="sm">
                As it came
              </Text>
              <Code block style={{ whiteSpace: "pre-wrap" }}>
                {row.raw}
              </Code>
            </details>
          ),
        }}
      />
    </>
  );
}
