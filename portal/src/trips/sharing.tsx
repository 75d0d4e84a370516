import { Checkbox, Group, Text, TextInput } from "@mantine/core";
import { change, graphql, useAsk } from "../api/graphql";
import { ActionButton, confirm, showOnce } from "../parts/actions";
import { openForm } from "../parts/Form";
import { Note, Status } from "../parts/layout";
import { Loaded } from "../parts/States";
import { TimeInput } from "../parts/TimeInput";
import { DAY_MS, fromNow, plural, time } from "../shell/format";

const SHARE = graphql(
  `mutation ($command: ShareTripInput!) { shareTrip(command: $command) { token } }`,
);
const LINKS = graphql(
  `query ($id: UUID!) { tripShares(id: $id) { id purpose scopes expiresAt revokedAt accessCount } }`,
);
const REVOKE = graphql(
  `mutation ($command: RevokeTripShareInput!) { revokeTripShare(command: $command) { id } }`,
);

const LABELS = {
  includeStopDetail: "Stops and ETA",
  includeRoute: "Route",
  includeLivePosition: "Live position",
  includeVehicle: "Vehicle",
  includeDriverName: "Driver's first name",
  includePodSummary: "Proofs of delivery",
};
type Flag = keyof typeof LABELS;
const FLAGS = Object.keys(LABELS) as Flag[];

export const share = (tripId: string) =>
  openForm<Record<Flag, boolean> & { expiresAt: string; purpose?: string }>({
    title: "Share this trip",
    button: "Create link",
    initial: { expiresAt: fromNow(2 * DAY_MS), includeStopDetail: true },
    fields: (form) => (
      <>
        <TextInput label="Purpose" placeholder="Who it is for" {...form.text("purpose")} />
        <TimeInput label="Expires" required {...form.choice("expiresAt")} />
        <Text size="sm">
          Anyone with the link sees the code, status and planned start, and also:
        </Text>
        {FLAGS.map((flag) => (
          <Checkbox key={flag} label={LABELS[flag]} {...form.flag(flag)} />
        ))}
      </>
    ),
    async submit({ expiresAt, purpose, ...fieldFlags }) {
      const { token } = await change(SHARE, {
        command: { tripId, expiresAt, purpose, fieldFlags },
      });
      showOnce("Tracking link", "Link", new URL(`track#${token}`, location.href).href);
    },
  });

export function Links({ tripId }: { tripId: string }) {
  const revoke = (shareId: string) =>
    confirm("Revoke this link", "It stops working at once.", () =>
      change(REVOKE, { command: { tripId, shareId } }),
    );
  return (
    <Loaded query={useAsk(LINKS, { id: tripId })}>
      {(links) =>
        links.length ? (
          links.map(({ id, purpose, scopes, expiresAt, revokedAt, accessCount }) => (
            <Group key={id} gap="xs" wrap="nowrap">
              <Text component="div" size="sm" flex={1}>
                {FLAGS.filter((flag) => scopes.includes(flag))
                  .map((flag) => LABELS[flag])
                  .join(", ") || "Status only"}
                <Note>
                  {purpose && `${purpose} · `}Until {time(revokedAt ?? expiresAt)} ·{" "}
                  {plural(accessCount, "view")}
                </Note>
              </Text>
              {revokedAt || Date.parse(expiresAt) < Date.now() ? (
                <Status of={revokedAt ? "REVOKED" : "EXPIRED"} />
              ) : (
                <ActionButton
                  size="xs"
                  label="Revoke"
                  needs="Trips/Custom"
                  run={() => revoke(id)}
                />
              )}
            </Group>
          ))
        ) : (
          <Note>A link lets a customer follow this trip without signing in.</Note>
        )
      }
    </Loaded>
  );
}
