import { Checkbox, MultiSelect, TextInput } from "@mantine/core";
import { modals } from "@mantine/modals";
import { type CommandOf, change, graphql, useAsk } from "../api/graphql";
import { AddButton, confirm, deletion, showOnce } from "../parts/actions";
import { openForm } from "../parts/Form";
import { Status } from "../parts/layout";
import { Loaded } from "../parts/States";
import { PagedTable, Table } from "../parts/Table";
import { time } from "../shell/format";

const LIST = graphql(
  `query ($query: ListQueryInput!) { webhooks(query: $query) { totalCount items { id url description types withBackfill batchSize enabled failures lastError } } }`,
);
const CREATE = graphql(
  `mutation ($command: WebhookSettingsInput!) { createWebhook(command: $command) { secret } }`,
);
const UPDATE = graphql(
  `mutation ($command: UpdateWebhookInput!) { updateWebhook(command: $command) { id } }`,
);
const RENEW = graphql(`mutation ($id: UUID!) { renewWebhookSecret(id: $id) { secret } }`);
const REPLAY = graphql(
  `mutation ($command: ReplayWebhookInput!) { replayWebhook(command: $command) { id } }`,
);
const DELETE = graphql(`mutation ($id: UUID!) { deleteWebhook(id: $id) }`);
const DELIVERIES = graphql(
  `query ($id: UUID!) { webhookDeliveries(query: { webhookId: $id, take: 50 }) { items { id status fromCursor changes lastError createdAt } } }`,
);

const TYPES = [
  "position",
  "geofence.entered",
  "geofence.dwelled",
  "geofence.exited",
  "geofence.corrected",
  "geofence.removed",
  "trip.started",
  "trip.ended",
  "trip.corrected",
  "trip.removed",
  "overspeed",
  "plannedTrip.changed",
];

const reveal = ({ secret }: { secret: string }) => showOnce("Webhook secret", "Secret", secret);

function edit(initial?: CommandOf<typeof UPDATE>) {
  openForm<CommandOf<typeof UPDATE>>({
    title: initial ? "Edit webhook" : "New webhook",
    initial: initial ?? { enabled: true },
    fields: (form) => (
      <>
        <TextInput label="URL" type="url" required data-autofocus {...form.text("url")} />
        <TextInput label="Description" {...form.text("description")} />
        <MultiSelect
          label="Types of change"
          placeholder={form.values.types?.length ? undefined : "All"}
          data={TYPES}
          clearable
          {...form.list("types")}
        />
        <Checkbox label="Also send backfilled history" {...form.flag("withBackfill")} />
        <Checkbox label="Enabled" {...form.flag("enabled")} />
      </>
    ),
    submit: (command) =>
      initial ? change(UPDATE, { command }) : change(CREATE, { command }).then(reveal),
  });
}

const Deliveries = ({ id }: { id: string }) => (
  <Loaded query={useAsk(DELIVERIES, { id }, { refetchInterval: 2000 })}>
    {({ items }) => (
      <Table
        label="Deliveries"
        rows={items}
        columns={{
          Time: (row) => time(row.createdAt),
          Status: (row) => <Status of={row.status.toUpperCase()} />,
          Changes: (row) => row.changes,
          Error: (row) => row.lastError,
        }}
        actions={(row) => [
          {
            label: "Replay from here",
            needs: "Webhooks/Edit",
            run: () =>
              confirm("Replay from here", "This delivery and all later ones are sent again.", () =>
                change(REPLAY, { command: { id, cursor: row.fromCursor } }),
              ),
          },
        ]}
      />
    )}
  </Loaded>
);

export const Webhooks = () => (
  <PagedTable
    label="Webhooks"
    document={LIST}
    empty="A webhook sends changes to another system."
    buttons={<AddButton label="New webhook" needs="Webhooks/Write" run={edit} />}
    columns={{
      URL: (row) => row.url,
      Description: (row) => row.description,
      Types: (row) => row.types.join(", ") || "All",
      Status: (row) => (
        <Status of={row.enabled ? (row.failures ? "FAILING" : "ACTIVE") : "DISABLED"} />
      ),
      "Last error": (row) => row.lastError,
    }}
    actions={({ failures, lastError, ...row }) => [
      { label: "Edit", needs: "Webhooks/Edit", run: () => edit(row) },
      {
        label: "Deliveries",
        run: () =>
          modals.open({
            title: "Latest deliveries",
            size: "xl",
            children: <Deliveries id={row.id} />,
          }),
      },
      {
        label: "Renew secret",
        needs: "Webhooks/Edit",
        run: () =>
          confirm("Renew the secret", "The receiver will need the new one.", () =>
            change(RENEW, { id: row.id }).then(reveal),
          ),
      },
      deletion(
        "this webhook",
        `Nothing more is sent to ${row.url}.`,
        () => change(DELETE, { id: row.id }),
        "Webhooks/Delete",
      ),
    ]}
  />
);
