import { Checkbox, TextInput } from "@mantine/core";
import { ask, type CommandOf, change, graphql } from "../api/graphql";
import { AddButton } from "../parts/actions";
import { openForm } from "../parts/Form";
import { Status, Subtitle } from "../parts/layout";
import { PagedTable } from "../parts/Table";
import { session } from "../session/session";
import { words } from "../shell/format";
import { passwordField, personFields } from "./fields";

const LIST = graphql(
  `query ($query: ListQueryInput!) { accountsMaster(query: $query) { totalCount items { id name status statusReason } } }`,
);
const CREATE = graphql(
  `mutation ($command: CreateAccountInput!) { createAccount(command: $command) { id } }`,
);
const STATUS = graphql(
  `mutation ($command: ChangeAccountStatusInput!) { changeAccountStatus(command: $command) { id } }`,
);
const FEATURES = graphql(
  `{ allAccountFeaturesMaster { accountId featureKey enabled effectiveFrom effectiveTo configurationJson } }`,
);
const SET_FEATURE = graphql(
  `mutation ($command: SetAccountFeatureInput!) { setAccountFeature(command: $command) { enabled } }`,
);

function add() {
  openForm<CommandOf<typeof CREATE>["administrator"] & { name: string }>({
    title: "New account",
    fields: (form) => (
      <>
        <TextInput label="Name" required {...form.text("name")} />
        <Subtitle>Its administrator</Subtitle>
        {personFields(form)}
        {passwordField(form)}
      </>
    ),
    submit: ({ name, ...administrator }) => change(CREATE, { command: { name, administrator } }),
  });
}

function suspend(accountId: string, name: string) {
  openForm<CommandOf<typeof STATUS>>({
    title: `Suspend ${name}?`,
    button: "Suspend",
    danger: true,
    initial: { accountId, status: "SUSPENDED" },
    fields: (form) => <TextInput label="Reason" required {...form.text("reason")} />,
    submit: (command) => change(STATUS, { command }),
  });
}

async function editFeatures(id: string, name: string) {
  const features = (await ask(FEATURES)).filter(({ accountId }) => accountId === id);
  openForm<Record<string, boolean>>({
    title: `Features of ${name}`,
    initial: Object.fromEntries(features.map((each) => [each.featureKey, each.enabled])),
    fields: (form) =>
      features.map(({ featureKey }) => (
        <Checkbox key={featureKey} label={words(featureKey)} {...form.flag(featureKey)} />
      )),
    async submit(wanted) {
      for (const each of features)
        if (wanted[each.featureKey] !== each.enabled)
          await change(SET_FEATURE, { command: { ...each, enabled: !each.enabled } });
    },
  });
}

export const Accounts = () => (
  <PagedTable
    label="Accounts"
    document={LIST}
    buttons={<AddButton label="New account" needs="AccountsMaster/Write" run={add} />}
    columns={{
      Name: (row) => row.name,
      Status: (row) => <Status of={row.status} />,
      Reason: (row) => row.statusReason,
    }}
    actions={({ id, name, status }) => [
      { label: "Features", run: () => editFeatures(id, name) },
      {
        label: "Resume",
        when: status === "SUSPENDED",
        run: () => change(STATUS, { command: { accountId: id, status: "ACTIVE" } }),
      },
      {
        label: "Suspend",
        danger: true,
        when: status === "ACTIVE" && id !== session.user.accountId,
        run: () => suspend(id, name),
      },
    ]}
  />
);
