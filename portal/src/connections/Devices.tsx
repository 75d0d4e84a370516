import { Checkbox, TextInput } from "@mantine/core";
import { useSet } from "@mantine/hooks";
import { ask, change, graphql, type RowOf, refresh } from "../api/graphql";
import { ActionButton, confirm } from "../parts/actions";
import { Choose, useNames } from "../parts/choices";
import { openForm } from "../parts/Form";
import { UrlSelect } from "../parts/inputs";
import { Status } from "../parts/layout";
import { PagedTable } from "../parts/Table";
import { useUrlParam } from "../shell/address";
import { age, words } from "../shell/format";

const DEVICES = graphql(
  `query ($query: DevicesQueryInput!) { synchronizedDevices(query: $query) { totalCount items { id name identifier serial transporterId detectedStatus lastSeenAt } } }`,
);
const IGNORE = graphql(
  `mutation ($command: SetDeviceIgnoredInput!) { setSynchronizedDeviceIgnored(command: $command) { id } }`,
);
const ASSIGN = graphql(
  `mutation ($command: AssignDeviceInput!) { assignDeviceToTransporter(command: $command) { id } }`,
);
const NEW_VEHICLE = graphql(
  `mutation ($name: String!) { createTransporter(command: { name: $name }) { id } }`,
);

type Device = RowOf<typeof DEVICES>;
type DeviceStatus = Device["detectedStatus"];

const STATUSES: DeviceStatus[] = ["ASSIGNED", "NEW", "AVAILABLE", "IGNORED", "REMOVED"];
const plainly = (status: DeviceStatus) => (status === "AVAILABLE" ? "UNASSIGNED" : status);
const nameOf = (device: Device) => device.name ?? device.identifier;

const ASSIGNMENTS = graphql(
  `query ($id: UUID!) { deviceAssignments(query: { deviceId: $id, take: 500 }) { items { id status } } }`,
);
const END = graphql(`mutation ($id: UUID!) { endDeviceTransporterAssignment(id: $id) { id } }`);

function unassign(device: Device) {
  confirm(
    `Unassign ${nameOf(device)}`,
    "No fix of it is stored until it is assigned again. The vehicle keeps its history.",
    async () => {
      const { items } = await ask(ASSIGNMENTS, { id: device.id });
      for (const { id, status } of items) if (status === "ACTIVE") await change(END, { id });
    },
  );
}

function assign(device: Device) {
  let made: string; // so that a second try makes no second vehicle
  openForm<{ transporterId?: string; name: string }>({
    title: `Assign ${nameOf(device)}`,
    button: "Assign",
    initial: { name: nameOf(device) },
    async submit({ transporterId, name }) {
      if (!transporterId) made ??= (await change(NEW_VEHICLE, { name })).id;
      await change(ASSIGN, {
        command: { deviceId: device.id, transporterId: transporterId ?? made },
      });
    },
    fields: (form) => (
      <>
        <Choose
          of="vehicles"
          label="Vehicle"
          placeholder="A new one"
          {...form.choice("transporterId")}
        />
        {!form.values.transporterId && (
          <TextInput label="Its name" required {...form.text("name")} />
        )}
      </>
    ),
  });
}

export function Devices({ operatorId }: { operatorId: string }) {
  const [status] = useUrlParam<DeviceStatus>("status");
  const ticked = useSet<string>();
  const vehicles = useNames("vehicles");

  async function ignoreTicked() {
    for (const id of [...ticked]) await ask(IGNORE, { command: { id, ignored: true } });
    ticked.clear();
  }

  return (
    <PagedTable
      label="Devices"
      empty="Devices come from the provider's own list, at each sync."
      document={DEVICES}
      filter={{ operatorId, detectedStatus: status || null }}
      filters={
        <UrlSelect
          name="status"
          label="Status"
          data={STATUSES.map((value) => ({ value, label: words(plainly(value)) }))}
        />
      }
      buttons={
        <ActionButton
          label={`Ignore ${ticked.size}`}
          when={ticked.size > 0}
          run={() => ignoreTicked().finally(refresh)}
        />
      }
      columns={{
        Device: (row) => (
          <Checkbox
            label={nameOf(row)}
            checked={ticked.has(row.id)}
            onChange={() => ticked.delete(row.id) || ticked.add(row.id)}
          />
        ),
        "Provider's ID": (row) => row.identifier,
        Serial: (row) => row.serial,
        Status: (row) => <Status of={plainly(row.detectedStatus)} />,
        Vehicle: (row) => vehicles.get(row.transporterId),
        "Last listed": (row) => age(row.lastSeenAt),
      }}
      actions={(row) => {
        const ignored = row.detectedStatus === "IGNORED";
        return [
          {
            label: "Assign to a vehicle",
            when: !row.transporterId && !ignored && row.detectedStatus !== "REMOVED",
            run: () => assign(row),
          },
          { label: "Unassign", when: Boolean(row.transporterId), run: () => unassign(row) },
          {
            label: ignored ? "Stop ignoring" : "Ignore",
            run: () => change(IGNORE, { command: { id: row.id, ignored: !ignored } }),
          },
        ];
      }}
    />
  );
}
