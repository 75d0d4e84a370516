import { Checkbox, TextInput } from "@mantine/core";
import { modals } from "@mantine/modals";
import {
  ask,
  type CommandOf,
  change,
  graphql,
  type RowOf,
  refresh,
  useAll,
  useAsk,
} from "../api/graphql";
import { AddButton, deletion } from "../parts/actions";
import { ChooseSeveral } from "../parts/choices";
import { Form, openForm } from "../parts/Form";
import { Status } from "../parts/layout";
import { Loaded } from "../parts/States";
import { PagedTable } from "../parts/Table";
import { count } from "../shell/format";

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

const MOST_LISTED = 100;

type Ids = { users: string[]; vehicles: string[] };

function without(ids: string[], others: string[]) {
  const unwanted = new Set(others);
  return ids.filter((id) => !unwanted.has(id));
}

async function saveMembers(groupId: number, had: Ids, next: Ids) {
  for (const userId of without(next.users, had.users))
    await ask(ADD_USER, { command: { groupId, userId } });
  for (const userId of without(had.users, next.users))
    await ask(REMOVE_USER, { command: { groupId, userId } });
  for (const transporterId of without(next.vehicles, had.vehicles))
    await ask(ADD_VEHICLE, { command: { groupId, transporterId } });
  for (const transporterId of without(had.vehicles, next.vehicles))
    await ask(REMOVE_VEHICLE, { command: { groupId, transporterId } });
}

/** Too many to list, so only the changes are. */
function ManyVehicles({
  had,
  value,
  onChange,
}: {
  had: string[];
  value: string[];
  onChange(ids: string[]): void;
}) {
  const [members, added, removed] = [new Set(had), without(value, had), without(had, value)];
  return (
    <>
      <ChooseSeveral
        of="vehicles"
        label="Add vehicles"
        description={`It has ${count(had.length)}`}
        where={(id) => !members.has(id)}
        value={added}
        onChange={(ids) => onChange([...without(had, removed), ...ids])}
      />
      <ChooseSeveral
        of="vehicles"
        label="Remove vehicles"
        where={(id) => members.has(id)}
        value={removed}
        onChange={(ids) => onChange([...without(had, ids), ...added])}
      />
    </>
  );
}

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
                    {vehicles.length > MOST_LISTED ? (
                      <ManyVehicles had={vehicles} {...form.list("vehicles")} />
                    ) : (
                      <ChooseSeveral of="vehicles" label="Vehicles" {...form.list("vehicles")} />
                    )}
                  </>
                )}
                submit={(next) =>
                  saveMembers(groupId, { users, vehicles }, next)
                    .finally(refresh)
                    .then(modals.closeAll)
                }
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
