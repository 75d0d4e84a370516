import { NumberInput, Select, TextInput } from "@mantine/core";
import { ask, change, graphql, useAsk } from "../api/graphql";
import { tell } from "../parts/actions";
import { Form } from "../parts/Form";
import { TimeZoneSelect } from "../parts/inputs";
import { Card } from "../parts/layout";
import { Loaded } from "../parts/States";
import { UNITS } from "./fields";

const ACCOUNT = graphql(
  `{ accountByUser { name description timeZone units offlineAfterMinutes } }`,
);
const DETAILS = graphql(
  `mutation ($command: AccountDetailsInput!) { updateAccount(command: $command) { id } }`,
);
const SETTINGS = graphql(
  `mutation ($command: AccountSettingsInput!) { updateAccountSettings(command: $command) { id } }`,
);

export const Account = () => (
  <Loaded query={useAsk(ACCOUNT)}>
    {(account) => (
      <Card title="Account settings">
        <Form
          initial={account}
          fields={(form) => (
            <>
              <TextInput label="Name" required {...form.text("name")} />
              <TimeZoneSelect required allowDeselect={false} {...form.choice("timeZone")} />
              <Select label="Units" data={UNITS} allowDeselect={false} {...form.choice("units")} />
              <NumberInput
                label="Minutes of silence before a vehicle is offline"
                required
                min={1}
                allowDecimal={false}
                {...form.number("offlineAfterMinutes")}
              />
            </>
          )}
          submit={async ({ name, description, ...command }) => {
            await ask(DETAILS, { command: { name, description } });
            await change(SETTINGS, { command });
            tell("Saved");
          }}
        />
      </Card>
    )}
  </Loaded>
);
