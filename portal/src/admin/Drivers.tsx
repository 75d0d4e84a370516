import { Checkbox, TextInput } from "@mantine/core";
import { useState } from "react";
import { type CommandOf, change, graphql, type RowOf, useAll } from "../api/graphql";
import { AddButton, deletion } from "../parts/actions";
import { Choose } from "../parts/choices";
import { openForm } from "../parts/Form";
import { Status } from "../parts/layout";
import { PagedTable } from "../parts/Table";
import { TimeInput } from "../parts/TimeInput";
import { date, fromNow } from "../shell/format";

const LIST = graphql(
  `query ($query: ListQueryInput!) { driversByAccount(query: $query) { totalCount items { id name phone employeeCode licenseNumber licenseExpiresAt defaultTransporterId active } } }`,
);
const CREATE = graphql(
  `mutation ($command: CreateDriverInput!) { createDriver(command: $command) { id } }`,
);
const UPDATE = graphql(
  `mutation ($command: UpdateDriverInput!) { updateDriver(command: $command) { id } }`,
);
const DELETE = graphql(`mutation ($id: UUID!) { deleteDriver(id: $id) }`);
const ASSIGNMENTS = graphql(
  `query ($query: DriverAssignmentsQueryInput!) { driverAssignments(query: $query) { totalCount items { id driverId transporterName endsAt } } }`,
);
const ASSIGN = graphql(
  `mutation ($command: AssignDriverInput!) { assignDriverToTransporter(command: $command) { id } }`,
);
const END = graphql(`mutation ($id: UUID!) { endDriverAssignment(command: { id: $id }) { id } }`);

function edit(initial?: RowOf<typeof LIST>) {
  openForm<CommandOf<typeof UPDATE>>({
    title: initial ? "Edit driver" : "New driver",
    initial: initial ?? { active: true },
    fields: (form) => (
      <>
        <TextInput label="Name" required data-autofocus {...form.text("name")} />
        <TextInput label="Phone" type="tel" {...form.text("phone")} />
        <TextInput label="Employee code" {...form.text("employeeCode")} />
        <TextInput label="Licence number" {...form.text("licenseNumber")} />
        <TimeInput day label="Licence expires" {...form.choice("licenseExpiresAt")} />
        <Checkbox label="Active" {...form.flag("active")} />
      </>
    ),
    submit: (command) => (initial ? change(UPDATE, { command }) : change(CREATE, { command })),
  });
}

function assign(driverId: string) {
  openForm<CommandOf<typeof ASSIGN>>({
    title: "Assign a vehicle",
    initial: { driverId },
    fields: (form) => (
      <>
        <Choose of="vehicles" label="Vehicle" required {...form.choice("transporterId")} />
        <TimeInput label="Until" {...form.choice("endsAt")} />
      </>
    ),
    submit: (command) => change(ASSIGN, { command }),
  });
}

export function Drivers() {
  const [from] = useState(fromNow(0));
  const { data = [] } = useAll(ASSIGNMENTS, { from });
  const assigned = (id: string) =>
    data.filter(
      ({ driverId, endsAt }) => driverId === id && (!endsAt || Date.parse(endsAt) > Date.now()),
    );
  return (
    <PagedTable
      label="Drivers"
      empty="A driver can be given a vehicle, trips and documents."
      document={LIST}
      buttons={<AddButton label="New driver" needs="Drivers/Write" run={edit} />}
      columns={{
        Name: (row) => row.name,
        Phone: (row) => row.phone,
        Vehicle: (row) =>
          assigned(row.id)
            .map((each) => each.transporterName)
            .join(", ") || null,
        "Licence expires": (row) => date(row.licenseExpiresAt),
        Status: (row) => <Status of={row.active ? "ACTIVE" : "INACTIVE"} />,
      }}
      actions={(row) => [
        { label: "Edit", needs: "Drivers/Edit", run: () => edit(row) },
        { label: "Assign a vehicle", needs: "Drivers/Write", run: () => assign(row.id) },
        ...assigned(row.id).map(({ id, transporterName }) => ({
          label: `Take off ${transporterName}`,
          needs: "Drivers/Edit",
          run: () => change(END, { id }),
        })),
        deletion(
          row.name,
          "This cannot be undone.",
          () => change(DELETE, { id: row.id }),
          "Drivers/Delete",
        ),
      ]}
    />
  );
}
