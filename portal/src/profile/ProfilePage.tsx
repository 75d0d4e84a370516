import { PasswordInput, Select, Stack, TextInput, useMantineColorScheme } from "@mantine/core";
import { passwordField, personFields, UNITS } from "../admin/fields";
import { ask, type CommandOf, change, graphql } from "../api/graphql";
import { AddButton, confirm, showOnce, tell } from "../parts/actions";
import { Form, openForm } from "../parts/Form";
import { TimeZoneSelect } from "../parts/inputs";
import { Card, Note, Sheet } from "../parts/layout";
import { PagedTable } from "../parts/Table";
import { signOut } from "../session/oauth";
import { session } from "../session/session";
import { optionsOf, time } from "../shell/format";

const DETAILS = graphql(
  `mutation ($command: UpdateProfileInput!) { updateProfile(command: $command) { id } }`,
);
const PASSWORD = graphql(
  `mutation ($command: ChangePasswordInput!) { changePassword(command: $command) }`,
);
const SETTINGS = graphql(
  `mutation ($command: UserSettingsInput!) { updateUserSettings(command: $command) { units } }`,
);
const KEYS = graphql(
  `query ($query: ListQueryInput!) { apiKeys(query: $query) { totalCount items { id name createdAt } } }`,
);
const CREATE_KEY = graphql(
  `mutation ($command: NewApiKeyInput!) { createApiKey(command: $command) { key } }`,
);
const REVOKE_KEY = graphql(`mutation ($id: UUID!) { revokeApiKey(id: $id) }`);

function addKey() {
  openForm<{ name: string }>({
    title: "Add API key",
    fields: (form) => <TextInput label="Name" required data-autofocus {...form.text("name")} />,
    submit: (command) =>
      change(CREATE_KEY, { command }).then(({ key }) => showOnce("Your new key", "API key", key)),
  });
}

export default function ProfilePage() {
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  const { username, email, firstName, lastName } = session.user;
  return (
    <Sheet narrow title="Profile">
      <Card title="Details">
        <Form<CommandOf<typeof DETAILS>>
          initial={{ username, email: email ?? "", firstName, lastName }}
          fields={personFields}
          submit={(command) => change(DETAILS, { command }).then(() => tell("Saved"))}
        />
      </Card>
      <Card title="Display">
        <Form<CommandOf<typeof SETTINGS>>
          initial={session.own ?? {}}
          submit={(command) => change(SETTINGS, { command }).then(() => tell("Saved"))}
          fields={(form) => (
            <>
              <Select
                label="Theme"
                data={optionsOf(["light", "dark", "auto"])}
                value={colorScheme}
                onChange={(scheme) => scheme && setColorScheme(scheme as typeof colorScheme)}
              />
              <TimeZoneSelect
                clearable
                placeholder="Same as the account"
                {...form.choice("timeZone")}
              />
              <Select
                label="Units"
                clearable
                placeholder="Same as the account"
                data={UNITS}
                {...form.choice("units")}
              />
            </>
          )}
        />
      </Card>
      <Card title="Password">
        <Form<CommandOf<typeof PASSWORD>>
          button="Change password"
          submit={(command) => ask(PASSWORD, { command }).then(signOut)}
          fields={(form) => (
            <>
              <PasswordInput
                label="Current password"
                description="Leave it empty if you have none yet."
                autoComplete="current-password"
                {...form.text("currentPassword")}
              />
              {passwordField(form, "New password")}
              <Note>Changing it signs you out.</Note>
            </>
          )}
        />
      </Card>
      <Card title="API keys">
        <Stack gap="sm">
          <PagedTable
            label="API keys"
            document={KEYS}
            empty="A key lets a program act as you."
            buttons={<AddButton label="Add API key" run={addKey} />}
            columns={{ Name: (row) => row.name, Created: (row) => time(row.createdAt) }}
            actions={({ id, name }) => [
              {
                label: "Revoke",
                danger: true,
                run: () =>
                  confirm(`Revoke ${name}`, "Programs that use it lose access.", () =>
                    change(REVOKE_KEY, { id }),
                  ),
              },
            ]}
          />
        </Stack>
      </Card>
    </Sheet>
  );
}
