import { Anchor, Group, Paper, Stack, Text } from "@mantine/core";
import { PencilIcon } from "@primer/octicons-react";
import { download } from "../api/files";
import { ActionButton, ActionMenu, attempt, IconButton } from "../parts/actions";
import { Facts, Note, Status } from "../parts/layout";
import { can } from "../session/session";
import { time, words } from "../shell/format";
import { addDelivery, recordProof, setOutcome } from "./deliveries";
import { stopOverrides } from "./overrides";
import { etaOf, isOpen, type Stop, type Trip, windowOf } from "./trip";

export function StopCard({ trip, stop, number }: { trip: Trip; stop: Stop; number: number }) {
  const { tripId } = trip;
  const isDue = isOpen(trip) && stop.status === "PENDING";
  const takesOutcomes = can("Trips/Edit") && (isOpen(trip) || trip.status === "COMPLETED");
  const name = [stop.name, stop.city].filter(Boolean).join(", ");
  const facts = {
    Activity: stop.activity !== "OTHER" && words(stop.activity),
    "Proof of delivery": stop.requiresPod && !stop.proofs.length && "Needed",
    Planned: windowOf(stop) ?? false,
    ETA: (isDue && etaOf(stop)) || false,
    Arrived: stop.actualArrivalAt !== null && time(stop.actualArrivalAt),
    Departed: stop.actualDepartureAt !== null && time(stop.actualDepartureAt),
  };
  return (
    <Paper role="group" aria-label={`Stop ${number}`} withBorder p="sm">
      <Stack gap={8}>
        <Group gap={6} wrap="nowrap">
          <Text size="sm" fw={600} flex={1}>
            {name ? `${number}. ${name}` : `Stop ${number}`}
          </Text>
          <Status of={isDue && stop.delayed ? "DELAYED" : stop.status} />
          <ActionMenu label={`Override stop ${number}`} actions={stopOverrides(trip, stop)} />
        </Group>
        {Object.values(facts).some(Boolean) && <Facts facts={facts} wide={["Planned", "ETA"]} />}
        {stop.deliveries.map((delivery) => (
          <Group key={delivery.deliveryId} gap={6} wrap="nowrap">
            <Text component="div" size="sm" flex={1}>
              {delivery.reference}
              <Note>{[delivery.description, delivery.notes].filter(Boolean).join(" · ")}</Note>
            </Text>
            <Status of={delivery.status} />
            {takesOutcomes && (
              <IconButton
                label={`Outcome of ${delivery.reference}`}
                onClick={() => setOutcome(tripId, stop, delivery)}
              >
                <PencilIcon />
              </IconButton>
            )}
          </Group>
        ))}
        {stop.proofs.map(({ proofId, receiverName, capturedAt, notes, attachments }) => (
          <Text key={proofId} component="div" size="sm">
            Received by {receiverName}
            <Note>
              {time(capturedAt)}
              {notes && ` · ${notes}`}
            </Note>
            {attachments.map(({ id, fileName }) => (
              <Anchor
                key={id}
                component="button"
                display="block"
                size="sm"
                onClick={() => attempt(() => download(`documents/${id}`, {}, fileName))}
              >
                {fileName}
              </Anchor>
            ))}
          </Text>
        ))}
        {isOpen(trip) && (
          <Group gap={6}>
            <ActionButton
              size="compact-xs"
              label="Add a delivery"
              needs="Trips/Write"
              run={() => addDelivery(tripId, stop)}
            />
            <ActionButton
              size="compact-xs"
              label="Record proof"
              needs="Trips/Edit"
              run={() => recordProof(trip, stop)}
            />
          </Group>
        )}
      </Stack>
    </Paper>
  );
}
