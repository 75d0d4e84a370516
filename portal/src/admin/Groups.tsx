import { Checkbox, TextInput } from "@mantine/core";
import { modals } from "@mantine/modals";
import { type CommandOf, change, graphql, type RowOf, useAll, useAsk } from "../api/graphql";
import { AddButton, deletion } from "../parts/actions";
import { ChooseSeveral } from "../parts/choices";
import { Form, openForm } from "../parts/Form";
import { Status } from "../parts/layout";
import { Loaded } from "../parts/States";
import { PagedTable } from "../parts/Table";

const LIST = graphql(
  `query ($query: ListQueryInput!) { groupsByAccount(query: $query) { totalCount items { id name description active } } }`,
);
const CREATE = graphql(
  `mutation ($command: CreateGroupInput!) { createGroup(command: $command) { id } }`,
);
const UPDATE = graphql(
  `mutation ($command: UpdateGroupInput!) { updateGroup(command: $command) { id } }`,
);
const DELETE = graphql(`mutation ($id: Long!) { deleteGroup(id: $id) }`);
const USERS = graphql(`query ($id: Long!) { usersByGroup(id: $id) }`);
const VEHICLES = graphql(
  `query ($query: TransportersQueryInput!) { transportersByUser(query: $query) { totalCount items { id } } }`,
);
const ADD_USER = graphql(
  `mutation ($command: UserGroupInput!) { createUserGroup(command: $command) }`,
);
const REMOVE_USER = graphql(
  `mutation ($command: UserGroupInput!) { deleteUserGroup(command: $command) }`,
);
const ADD_VEHICLE = graphql(
  `mutation ($command: TransporterGroupInput!) { createTransporterGroup(command: $command) }`,
);
const REMOVE_VEHICLE = graphql(
  `mutation ($command: TransporterGroupInput!) { deleteTransporterGroup(command: $command) }`,
);

function edit(initial?: RowOf<typeof LIST>) {
  openForm<CommandOf<typeof UPDATE>>({
    title: initial ? "Edit group" : "New group",
    initial: initial ?? { active: true },
    fields: (form) => (
      <>
        <TextInput label="Name" required data-autofocus {...form.text("name")} />
        <TextInput label="Description" {...form.text("description")} />
        <Checkbox label="Active" {...form.flag("active")} />
      </>
    ),
    submit: (command) => (initial ? change(UPDATE, { command }) : change(CREATE, { command })),
  });
}

const without = (ids: string[], others: string[]) => ids.filter((id) => !others.includes(id));

function Members({ groupId }: { groupId: number }) {
  const usersNow = useAsk(USERS, { id: groupId });
  const vehiclesNow = useAll(VEHICLES, { groupId });
  return (
    <Loaded query={usersNow}>
      {(users) => (
        <Loaded query={vehiclesNow}>
          {(rows) => {
            const vehicles = rows.map(({ id }) => id);
            return (
              <Form
                initial={{ users, vehicles }}
                onCancel={modals.closeAll}
                fields={(form) => (
                  <>
                    <ChooseSeveral of="users" label="Users" {...form.list("users")} />
                    <ChooseSeveral of="vehicles" label="Vehicles" {...form.list("vehicles")} />
                  </>
                )}
                submit={async (next) => {
                  for (const userId of without(next.users, users))
                    await change(ADD_USER, { command: { groupId, userId } });
                  for (const userId of without(users, next.users))
                    await change(REMOVE_USER, { command: { groupId, userId } });
                  for (const transporterId of without(next.vehicles, vehicles))
                    await change(ADD_VEHICLE, { command: { groupId, transporterId } });
                  for (const transporterId of without(vehicles, next.vehicles))
                    await change(REMOVE_VEHICLE, { command: { groupId, transporterId } });
                  modals.closeAll();
                }}
              />
            );
          }}
        </Loaded>
      )}
    </Loaded>
  );
}

export const Groups = () => (
  <PagedTable
    label="Groups"
    document={LIST}
    empty="A group decides which vehicles its users see."
    buttons={<AddButton label="New group" needs="Groups/Write" run={edit} />}
    columns={{
      Name: (row) => row.name,
      Description: (row) => row.description,
      Status: (row) => <Status of={row.active ? "ACTIVE" : "INACTIVE"} />,
    }}
    actions={(row) => [
      {
        label: "Members",
        needs: "Groups/Write",
        run: () =>
          modals.open({ title: `Members of ${row.name}`, children: <Members groupId={row.id} /> }),
      },
      { label: "Edit", needs: "Groups/Edit", run: () => edit(row) },
      deletion(
        row.name,
        "Its users no longer see its vehicles through it.",
        () => change(DELETE, { id: row.id }),
        "Groups/Delete",
      ),
    ]}
  />
);
