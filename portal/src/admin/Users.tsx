import { Checkbox, Select } from "@mantine/core";
import { type CommandOf, change, graphql } from "../api/graphql";
import { AddButton, deletion, tell } from "../parts/actions";
import { openForm } from "../parts/Form";
import { Status } from "../parts/layout";
import { PagedTable } from "../parts/Table";
import { session } from "../session/session";
import { optionsOf, words } from "../shell/format";
import { passwordField, personFields } from "./fields";

const LIST = graphql(
  `query ($query: ListQueryInput!) { usersByAccount(query: $query) { totalCount items { id username email firstName lastName role active lockedUntil } } }`,
);
const CREATE = graphql(
  `mutation ($command: CreateUserInput!) { createUser(command: $command) { id } }`,
);
const UPDATE = graphql(
  `mutation ($command: UpdateUserInput!) { updateUser(command: $command) { id } }`,
);
const PASSWORD = graphql(
  `mutation ($command: ChangePasswordInput!) { changePassword(command: $command) }`,
);
const UNLOCK = graphql(`mutation ($id: UUID!) { unlockUser(id: $id) { id } }`);
const DELETE = graphql(`mutation ($id: UUID!) { deleteUser(id: $id) }`);
const ROLES = ["USER", "MANAGER", "ADMINISTRATOR", "OWNER"];

/** Nobody may change a user above themselves. */
const rolesInReach = () => ROLES.slice(0, ROLES.indexOf(session.user.role) + 1);
const isLocked = (until: string | null) => Date.parse(until ?? "") > Date.now();

function edit(initial?: CommandOf<typeof UPDATE>) {
  openForm<CommandOf<typeof UPDATE> & { password: string }>({
    title: initial ? "Edit user" : "New user",
    initial: initial ?? { role: "USER" },
    fields: (form) => (
      <>
        {personFields(form)}
        <Select
          label="Role"
          allowDeselect={false}
          data={optionsOf(
            rolesInReach().filter((role) => role !== "OWNER" || role === initial?.role),
          )}
          {...form.choice("role")}
        />
        {initial ? <Checkbox label="Active" {...form.flag("active")} /> : passwordField(form)}
      </>
    ),
    submit: (command) => (initial ? change(UPDATE, { command }) : change(CREATE, { command })),
  });
}

function setPassword(userId: string, name: string) {
  openForm<CommandOf<typeof PASSWORD>>({
    title: `Set a password for ${name}`,
    initial: { userId },
    fields: (form) => passwordField(form),
    submit: (command) => change(PASSWORD, { command }).then(() => tell("The password is set")),
  });
}

export const Users = () => (
  <PagedTable
    label="Users"
    document={LIST}
    buttons={<AddButton label="New user" needs="Users/Write" run={edit} />}
    columns={{
      Username: (row) => row.username,
      Email: (row) => row.email,
      Role: (row) => words(row.role),
      Status: (row) => (
        <Status of={isLocked(row.lockedUntil) ? "LOCKED" : row.active ? "ACTIVE" : "INACTIVE"} />
      ),
    }}
    actions={({ lockedUntil, ...row }) =>
      !rolesInReach().includes(row.role)
        ? []
        : [
            {
              label: "Edit",
              needs: "Users/Edit",
              run: () => edit({ ...row, email: row.email ?? "" }),
            },
            {
              label: "Set password",
              needs: "Users/Edit",
              when: row.id !== session.user.id,
              run: () => setPassword(row.id, row.username),
            },
            {
              label: "Unlock",
              needs: "Users/Edit",
              when: isLocked(lockedUntil),
              run: () => change(UNLOCK, { id: row.id }),
            },
            {
              ...deletion(
                row.username,
                "They can no longer sign in.",
                () => change(DELETE, { id: row.id }),
                "Users/Delete",
              ),
              when: row.id !== session.user.id,
            },
          ]
    }
  />
);
