import { Anchor, NumberInput, Paper, Select, SimpleGrid, Text, TextInput } from "@mantine/core";
import { HubError } from "../api/client";
import { ask, change, graphql } from "../api/graphql";
import { tell } from "../parts/actions";
import { Form } from "../parts/Form";
import { Sheet } from "../parts/layout";
import { Loaded } from "../parts/States";
import { go, linkTo } from "../shell/address";
import { DAY_MS, fromNow, plural } from "../shell/format";
import { CredentialFields, type Credentials } from "./CredentialFields";
import { issuePhoneUrl } from "./phones";
import { remedyFor } from "./remedies";
import { type Provider, useProviders } from "./useOperators";

const TEST = graphql(`query ($query: TrialInput!) { testConnection(query: $query) }`);
const CONNECT = graphql(
  `mutation ($command: ConnectionInput!) { connectOperator(command: $command) { name } }`,
);
const HISTORY = [
  { value: "0", label: "From now on" },
  { value: "1", label: "The last day" },
  { value: "7", label: "The last week" },
  { value: "31", label: "The last month" },
];

interface Wanted {
  provider: Provider;
  credentials: Credentials;
  name?: string;
  pollSeconds?: number;
  days?: number;
}

async function connect({ provider: { protocol, receives }, days, ...wanted }: Wanted) {
  if (receives) return issuePhoneUrl(wanted.name);
  const devices = await ask(TEST, { query: { protocol, credentials: wanted.credentials } }).catch(
    (error: HubError) => {
      throw new HubError(`${error.message.replace(/\.?$/, ".")} ${remedyFor(error.code)}`.trim());
    },
  );
  const since = days ? fromNow(-days * DAY_MS) : null;
  const { name } = await change(CONNECT, { command: { ...wanted, protocol, since } });
  tell(`Connected ${name}${devices === null ? "" : `, with ${plural(devices, "device")}`}`);
}

export default function ConnectPage({ first }: { first?: boolean }) {
  return (
    <Sheet
      narrow
      title={first ? "Connect your first provider" : "Connect a provider"}
      back={first ? undefined : ["Connections", linkTo("connections")]}
    >
      <Text c="dimmed" size="sm">
        Choose the GPS platform that your trackers report to. The hub tests the credentials, stores
        them encrypted, and puts your vehicles on the map.
      </Text>
      <Paper withBorder p="lg">
        <Loaded query={useProviders()}>
          {(all) => (
            <ConnectForm providers={all.filter((each) => each.signIn.length || each.receives)} />
          )}
        </Loaded>
      </Paper>
      {first && (
        <Text c="dimmed" size="sm">
          Only have files?{" "}
          <Anchor href={linkTo("admin")} inherit underline="always">
            Import history
          </Anchor>{" "}
          from CSV, XLSX or GPX.
        </Text>
      )}
    </Sheet>
  );
}

function ConnectForm({ providers }: { providers: Provider[] }) {
  const options = providers
    .map((each) => ({ value: each.protocol, label: each.displayName }))
    .sort((a, b) => a.label.localeCompare(b.label));
  return (
    <Form<Wanted>
      button="Connect"
      submit={(wanted) => connect(wanted).then(() => go(linkTo("")))}
      fields={(form) => {
        const { provider, credentials = {} } = form.values;
        const choose = (protocol: string | null) =>
          form.set({
            provider: providers.find((each) => each.protocol === protocol),
            credentials: {},
            days: 0,
          });
        return (
          <>
            <Select
              label="Platform"
              placeholder="Choose one"
              required
              searchable
              data={options}
              value={provider?.protocol ?? null}
              onChange={choose}
            />
            {provider && !provider.receives && (
              <CredentialFields
                key={provider.protocol}
                provider={provider}
                value={credentials}
                onChange={(credentials) => form.set({ credentials })}
              />
            )}
            {provider && (
              <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="sm">
                <TextInput label="Name" placeholder={provider.displayName} {...form.text("name")} />
                {!provider.receives && (
                  <NumberInput
                    label="Seconds between polls"
                    placeholder="The usual"
                    {...form.number("pollSeconds")}
                  />
                )}
                {provider.positionHistory && (
                  <Select label="History" data={HISTORY} {...form.code("days")} />
                )}
              </SimpleGrid>
            )}
          </>
        );
      }}
    />
  );
}
