import {
  Checkbox,
  Group,
  MultiSelect,
  NumberInput,
  SimpleGrid,
  Switch,
  TagsInput,
  TextInput,
} from "@mantine/core";
import { type Answer, ask, type CommandOf, change, graphql, type RowOf } from "../api/graphql";
import { AddButton, deletion, showOnce, tell } from "../parts/actions";
import { Choose, ChooseSeveral } from "../parts/choices";
import { type Bound, openForm } from "../parts/Form";
import { UrlSelect } from "../parts/inputs";
import { Note, Status } from "../parts/layout";
import { PagedTable } from "../parts/Table";
import { base64, randomBytes } from "../session/oauth";
import { can, session } from "../session/session";
import { useUrlParam } from "../shell/address";
import { optionsOf, plural, time, words } from "../shell/format";

const RULES = graphql(
  `query ($query: ListQueryInput!) { notificationRules(query: $query) { totalCount items { id name triggerEvent enabled channels userIds roles addresses webhookUrl dedupeWindowMinutes maxPerHour thresholdMinutes hasWebhookSecret appriseServices } } }`,
);
const DELIVERIES = graphql(
  `query ($query: NotificationDeliveriesQueryInput!) { notificationDeliveries(query: $query) { totalCount items { id subject ruleName channel recipient status lastError createdAt } } }`,
);
const CHANNELS = graphql(`{ notificationChannels { channels appriseServices } }`);
const CREATE = graphql(
  `mutation ($command: CreateNotificationRuleInput!) { createNotificationRule(command: $command) { id } }`,
);
const UPDATE = graphql(
  `mutation ($command: UpdateNotificationRuleInput!) { updateNotificationRule(command: $command) { id } }`,
);
const DELETE = graphql(`mutation ($id: UUID!) { deleteNotificationRule(id: $id) }`);
const TEST = graphql(`mutation ($id: UUID!) { testNotificationRule(id: $id) { id } }`);

const CHANNEL_NAMES = {
  IN_APP: "In the portal",
  EMAIL: "Email",
  WEBHOOK: "Webhook",
  APPRISE: "Chat or SMS",
};
const SILENCE = "CommunicationLoss";

type Settings = CommandOf<typeof CREATE>;

async function edit({
  id,
  hasWebhookSecret,
  appriseServices,
  ...settings
}: Partial<RowOf<typeof RULES>> = {}) {
  const offered = await ask(CHANNELS);
  openForm<Settings>({
    title: id ? `Edit ${settings.name}` : "New rule",
    initial: {
      enabled: true,
      channels: ["IN_APP"],
      userIds: [session.user.id],
      dedupeWindowMinutes: 60,
      ...settings,
    },
    fields: (form) => fields(form, offered, appriseServices),
    async submit(given) {
      const hasWebhook = given.channels.includes("WEBHOOK");
      const webhookSecret =
        hasWebhook && !hasWebhookSecret ? `whsec_${base64(randomBytes())}` : null;
      const command = {
        ...given,
        webhookSecret,
        webhookUrl: hasWebhook ? given.webhookUrl : null,
        thresholdMinutes: given.triggerEvent === SILENCE ? given.thresholdMinutes : null,
      };
      await (id ? change(UPDATE, { command: { ...command, id } }) : change(CREATE, { command }));
      if (webhookSecret) showOnce("The webhook's secret", "It signs each message", webhookSecret);
    },
  });
}

function fields(form: Bound<Settings>, offered: Answer<typeof CHANNELS>, saved: string[] = []) {
  const uses = (channel: keyof typeof CHANNEL_NAMES) => form.values.channels?.includes(channel);
  return (
    <>
      <TextInput label="Name" required {...form.text("name")} />
      <Choose of="eventTypes" label="Event" required {...form.choice("triggerEvent")} />
      {form.values.triggerEvent === SILENCE && (
        <NumberInput
          label="Minutes of silence"
          placeholder="60"
          {...form.number("thresholdMinutes")}
        />
      )}
      <Checkbox.Group
        label="Send"
        description={
          !offered.channels.includes("EMAIL") && "Email needs FLEETMUX_MAIL_URL on the hub."
        }
        {...form.list("channels")}
      >
        <Group gap="sm" my={6}>
          {offered.channels.map((channel) => (
            <Checkbox key={channel} value={channel} label={CHANNEL_NAMES[channel]} />
          ))}
        </Group>
      </Checkbox.Group>
      {(uses("IN_APP") || uses("EMAIL")) && can("Users/Read") && (
        <>
          <ChooseSeveral of="users" label="To these users" {...form.list("userIds")} />
          <MultiSelect
            label="And to these roles"
            data={optionsOf(["USER", "MANAGER", "ADMINISTRATOR", "OWNER"])}
            {...form.list("roles")}
          />
        </>
      )}
      {uses("EMAIL") && <TagsInput label="Other email addresses" {...form.list("addresses")} />}
      {uses("WEBHOOK") && (
        <TextInput label="Webhook URL" type="url" required {...form.text("webhookUrl")} />
      )}
      {uses("APPRISE") && (
        <TagsInput
          label="Apprise URLs"
          description={`For ${offered.appriseServices.join(", ")}`}
          placeholder={saved.length ? `Saved: ${saved.join(", ")}` : undefined}
          {...form.list("appriseUrls")}
        />
      )}
      <SimpleGrid cols={2} spacing="sm">
        <NumberInput label="Remind after (min)" {...form.number("dedupeWindowMinutes")} />
        <NumberInput
          label="At most, an hour"
          placeholder="No limit"
          {...form.number("maxPerHour")}
        />
      </SimpleGrid>
      <Switch label="Enabled" {...form.flag("enabled")} />
    </>
  );
}

export function Rules() {
  return (
    <PagedTable
      label="Rules"
      empty="A rule tells people of one type of event: in the portal, by email, or by webhook."
      document={RULES}
      buttons={<AddButton label="New rule" needs="Notifications/Write" run={edit} />}
      columns={{
        Name: (rule) => rule.name,
        Event: (rule) => words(rule.triggerEvent),
        Channels: (rule) => rule.channels.map((each) => CHANNEL_NAMES[each]).join(", "),
        Recipients: ({ userIds, roles, addresses }) =>
          [
            userIds.length && plural(userIds.length, "user"),
            ...roles.map((role) => `${words(role)}s`),
            ...addresses,
          ]
            .filter(Boolean)
            .join(", ") || null,
        Status: (rule) => <Status of={rule.enabled ? "ACTIVE" : "DISABLED"} />,
      }}
      actions={(rule) => [
        { label: "Edit", run: () => edit(rule) },
        {
          label: "Send a test",
          run: async () =>
            tell(
              `${plural((await change(TEST, { id: rule.id })).length, "test")} on the way: see Deliveries`,
            ),
        },
        deletion(rule.name, "Its deliveries go with it.", () => change(DELETE, { id: rule.id })),
      ]}
    />
  );
}

export function Deliveries() {
  const [status] = useUrlParam<RowOf<typeof DELIVERIES>["status"]>("status");
  return (
    <PagedTable
      label="Deliveries"
      empty="Each message that a rule sends is listed here for 90 days."
      document={DELIVERIES}
      refetchInterval={5000}
      filter={{ status: status || null }}
      filters={
        <UrlSelect
          name="status"
          label="Status"
          data={optionsOf(["PENDING", "SENT", "FAILED", "THROTTLED"])}
        />
      }
      columns={{
        Message: (row) => row.subject,
        Rule: (row) => row.ruleName,
        Channel: (row) => CHANNEL_NAMES[row.channel],
        To: (row) => row.recipient,
        When: (row) => time(row.createdAt),
        Status: (row) => (
          <>
            <Status of={row.status} />
            <Note>{row.lastError}</Note>
          </>
        ),
      }}
    />
  );
}
