import { Alert, Group, Paper, SimpleGrid, Stack, Text, Title } from "@mantine/core";
import { json } from "../api/client";
import { graphql, useAsk, useHub } from "../api/graphql";
import { storedToken } from "../api/token";
import { Note, Status } from "../parts/layout";
import { Failure } from "../parts/States";
import { Table } from "../parts/Table";
import { Brand } from "../shell/Brand";
import { dateAndTime, MINUTE_MS, time, words } from "../shell/format";

const PROFILE = graphql(`{ profile { permissions } }`);
const SYNCS = graphql(`{ operatorStatuses { checkedAt } }`);
const JOBS = graphql(
  `{ backgroundJobRuns(query: { take: 20 }) { items { jobKey status startedAt error } } }`,
);
const EACH_MINUTE = { refetchInterval: MINUTE_MS };
const SERVICES = {
  security: "Sign-in",
  manager: "Fleet records",
  telemetry: "Positions",
  router: "Provider connections",
  geofencing: "Zones",
  trips: "Trips",
  reporting: "Reports",
  worker: "Background work",
};

type Check = { services: Record<string, boolean | null>; checkedAt: string; version: string };

const Tile = ({ name, works }: { name: string; works?: boolean | null }) => (
  <Paper withBorder p="md">
    <Group justify="space-between">
      <Text fw={500}>{name}</Text>
      <Status of={works == null ? "UNKNOWN" : works ? "WORKING" : "NOT_WORKING"} />
    </Group>
  </Paper>
);

/** What fails to load is left out, since sign-in itself may be down. */
function ForStaff() {
  const permissions = useAsk(PROFILE).data?.permissions ?? [];
  const syncs = useAsk(
    SYNCS,
    {},
    { ...EACH_MINUTE, enabled: permissions.includes("Operators/Read") },
  );
  const jobs = useAsk(
    JOBS,
    {},
    { ...EACH_MINUTE, enabled: permissions.includes("BackgroundJobs/Read") },
  );
  return (
    <>
      {syncs.isSuccess && syncs.data.length > 0 && (
        <Tile
          name="Sync in the last 5 minutes"
          works={syncs.data.some(
            ({ checkedAt }) => syncs.dataUpdatedAt - Date.parse(checkedAt ?? "") < 5 * MINUTE_MS,
          )}
        />
      )}
      {jobs.isSuccess && (
        <Table
          label="Background jobs"
          rows={jobs.data.items}
          columns={{
            "Background job": (row) => words(row.jobKey),
            Started: (row) => time(row.startedAt),
            Status: (row) => <Status of={row.status} />,
            Error: (row) => row.error,
          }}
        />
      )}
    </>
  );
}

function verdict(states: (boolean | null | undefined)[]) {
  if (states.includes(false)) return { color: "red", title: "Some functions are not working" };
  return states.every(Boolean)
    ? { color: "teal", title: "Everything is working" }
    : { color: "yellow", title: "Some functions could not be checked" };
}

export default function StatusPage() {
  const { data, error, isPending } = useHub(
    ["status"],
    () => json<Check>("status.json", { anonymous: true }),
    EACH_MINUTE,
  );
  const services = error ? undefined : data?.services;
  return (
    <Stack component="main" maw={720} mx="auto" px="md" py="xl">
      <Brand />
      <Title order={1} size="h3">
        System status
      </Title>
      {error ? (
        <Failure title="The status could not be checked" error={error} />
      ) : (
        <Alert
          role="status"
          {...(isPending
            ? { color: "gray", title: "Checking…" }
            : verdict(Object.keys(SERVICES).map((key) => services?.[key])))}
        />
      )}
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
        {Object.entries(SERVICES).map(([key, name]) => (
          <Tile key={key} name={name} works={services?.[key]} />
        ))}
      </SimpleGrid>
      {data && (
        <Note>
          Last check: {dateAndTime(data.checkedAt)}. Version {data.version}.
        </Note>
      )}
      {storedToken() && <ForStaff />}
    </Stack>
  );
}
