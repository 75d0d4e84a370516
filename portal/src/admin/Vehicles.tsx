import { TextInput } from "@mantine/core";
import { type CommandOf, change, graphql } from "../api/graphql";
import { ActionButton, AddButton, deletion } from "../parts/actions";
import { Choose } from "../parts/choices";
import { openForm } from "../parts/Form";
import { openImport } from "../parts/importing";
import { SpeedInput } from "../parts/inputs";
import { PagedTable } from "../parts/Table";
import { speed, words } from "../shell/format";

const LIST = graphql(
  `query ($query: TransportersQueryInput!) { transportersByUser(query: $query) { totalCount items { id name transporterTypeId transporterType speedLimit } } }`,
);
const CREATE = graphql(
  `mutation ($command: CreateTransporterInput!) { createTransporter(command: $command) { id } }`,
);
const UPDATE = graphql(
  `mutation ($command: UpdateTransporterInput!) { updateTransporter(command: $command) { id } }`,
);
const DELETE = graphql(`mutation ($id: UUID!) { deleteTransporter(id: $id) }`);

function edit(initial?: CommandOf<typeof UPDATE>) {
  openForm<CommandOf<typeof UPDATE>>({
    title: initial ? "Edit vehicle" : "New vehicle",
    initial,
    fields: (form) => (
      <>
        <TextInput label="Name" required data-autofocus {...form.text("name")} />
        <Choose
          of="vehicleTypes"
          label="Type"
          required={Boolean(initial)}
          {...form.code("transporterTypeId")}
        />
        <SpeedInput label="Speed limit" min={1} {...form.number("speedLimit")} />
      </>
    ),
    submit: (command) => (initial ? change(UPDATE, { command }) : change(CREATE, { command })),
  });
}

export const Vehicles = () => (
  <PagedTable
    label="Vehicles"
    document={LIST}
    empty="Connect a provider, or add a vehicle by hand."
    buttons={
      <>
        <ActionButton
          label="Import history"
          needs="Positions/Write"
          run={() =>
            openImport("positions", "Adds a file of past positions to the stored history.")
          }
        />
        <AddButton label="New vehicle" needs="Transporters/Write" run={edit} />
      </>
    }
    columns={{
      Name: (row) => row.name,
      Type: (row) => words(row.transporterType),
      "Speed limit": (row) => speed(row.speedLimit),
    }}
    actions={({ transporterType, ...row }) => [
      { label: "Edit", needs: "Transporters/Edit", run: () => edit(row) },
      deletion(
        row.name,
        "The vehicle and its history leave the portal. This cannot be undone.",
        () => change(DELETE, { id: row.id }),
        "Transporters/Delete",
      ),
    ]}
  />
);
