import { NumberInput, TextInput } from "@mantine/core";
import { ask, type CommandOf, change, graphql } from "../api/graphql";
import { type Action, attempt, confirm, deletion, tell } from "../parts/actions";
import { openForm } from "../parts/Form";
import { TimeInput } from "../parts/TimeInput";
import { pick } from "../shell/format";
import { CredentialFields, type Credentials } from "./CredentialFields";
import { issuePhoneUrl } from "./phones";
import type { Operator, Provider } from "./useOperators";

const PING = graphql(`query ($id: UUID!) { pingOperator(query: { operatorId: $id }) }`);
const SYNC = graphql(
  `mutation ($id: UUID!) { triggerOperatorDeviceSync(command: { operatorId: $id }) }`,
);
const ENABLE = graphql(
  `mutation ($command: SetOperatorEnabledInput!) { setOperatorEnabled(command: $command) }`,
);
const UPDATE = graphql(
  `mutation ($command: UpdateOperatorInput!) { updateOperator(command: $command) }`,
);
const DELETE = graphql(`mutation ($id: UUID!) { deleteOperator(id: $id) }`);
const REVOKE = graphql(`mutation ($id: UUID!) { revokePhoneUrl(id: $id) }`);
const SAVED = graphql(
  `query ($id: UUID!) { operatorCredentialMetadata(id: $id) { url fieldsSet } }`,
);
const SET_CREDENTIAL = graphql(
  `mutation ($command: SetCredentialInput!) { setCredential(command: $command) }`,
);

async function test({ id, name }: Operator) {
  if (!(await change(PING, { id }))) throw new Error(`${name} is disabled, or has no credentials`);
  tell(`${name} answers`);
}

async function sync({ id, name }: Operator) {
  if (!(await change(SYNC, { id }))) throw new Error("The sync failed: its run says why");
  tell(`The devices of ${name} are up to date`);
}

export function editConnection(operator: Operator) {
  openForm<CommandOf<typeof UPDATE>>({
    title: `Edit ${operator.name}`,
    initial: {
      ...pick(operator, "id", "name", "pollSeconds", "syncIntervalMinutes", "since"),
      ...pick(operator, "description", "contactName", "email", "phone", "address"),
    },
    submit: (command) => change(UPDATE, { command }),
    fields: (form) => (
      <>
        <TextInput label="Name" required {...form.text("name")} />
        <NumberInput
          label="Seconds between polls"
          placeholder="The usual"
          {...form.number("pollSeconds")}
        />
        <NumberInput label="Minutes between device syncs" {...form.number("syncIntervalMinutes")} />
        <TimeInput
          label="Read history from"
          description="An earlier time starts a backfill. No fix is stored twice."
          {...form.choice("since")}
        />
      </>
    ),
  });
}

async function editCredentials(operator: Operator, provider: Provider) {
  const saved = operator.hasCredential ? await ask(SAVED, { id: operator.id }) : null;
  openForm<{ fields: Credentials }>({
    title: `Credentials of ${operator.name}`,
    initial: { fields: saved ? { url: saved.url } : {} },
    async submit({ fields }) {
      await change(SET_CREDENTIAL, { command: { operatorId: operator.id, fields } });
      if (provider.connectivityPing && operator.enabled) attempt(() => test(operator));
    },
    fields: ({ values, set }) => (
      <CredentialFields
        provider={provider}
        saved={saved?.fieldsSet}
        value={values.fields ?? {}}
        onChange={(fields) => set({ fields })}
      />
    ),
  });
}

export function actionsOf(operator: Operator, provider: Provider | undefined): Action[] {
  const { id, name, enabled } = operator;
  const forPhones = { needs: "Credentials/Write", when: provider?.receives === true };
  return [
    {
      label: "Test",
      needs: "Operators/Custom",
      when: enabled && provider?.connectivityPing === true,
      run: () => test(operator),
    },
    {
      label: "Sync now",
      needs: "SynchronizedDevices/Execute",
      when: enabled && provider?.deviceCatalog === true,
      run: () => sync(operator),
    },
    { label: "Edit", needs: "Operators/Edit", run: () => editConnection(operator) },
    {
      label: "Change credentials",
      needs: "Credentials/Write",
      when: provider?.receives === false,
      run: () => provider && editCredentials(operator, provider),
    },
    {
      label: "Renew the address",
      ...forPhones,
      run: () =>
        confirm("Renew the address", "Each phone needs the new one.", () => issuePhoneUrl(name)),
    },
    {
      label: "Revoke the address",
      ...forPhones,
      run: () =>
        confirm("Revoke the address", "No phone can report until it is renewed.", () =>
          change(REVOKE, { id }),
        ),
    },
    {
      label: enabled ? "Disable" : "Enable",
      needs: "Operators/Edit",
      run: () => change(ENABLE, { command: { id, enabled: !enabled } }),
    },
    deletion(
      name,
      "Its credentials and devices go. Vehicles and their history stay.",
      () => change(DELETE, { id }),
      "Operators/Delete",
    ),
  ];
}
