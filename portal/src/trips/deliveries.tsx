import { FileInput, Select, TextInput } from "@mantine/core";
import { randomId } from "@mantine/hooks";
import { upload } from "../api/files";
import { type CommandOf, change, graphql } from "../api/graphql";
import { openForm } from "../parts/Form";
import { can } from "../session/session";
import { fromNow, optionsOf } from "../shell/format";
import type { Stop, Trip } from "./trip";

const ADD = graphql(
  `mutation ($command: CreateDeliveryInput!) { createDelivery(command: $command) { tripId } }`,
);
const OUTCOME = graphql(
  `mutation ($command: UpdateDeliveryOutcomeInput!) { updateDeliveryOutcome(command: $command) { tripId } }`,
);
const PROVE = graphql(
  `mutation ($command: RecordProofOfDeliveryInput!) { recordProofOfDelivery(command: $command) { tripId } }`,
);

export const addDelivery = (tripId: string, { stopId }: Stop) =>
  openForm<CommandOf<typeof ADD>>({
    title: "Add a delivery",
    initial: { tripId, stopId },
    fields: (form) => (
      <>
        <TextInput label="Reference" required data-autofocus {...form.text("reference")} />
        <TextInput label="Description" {...form.text("description")} />
      </>
    ),
    submit: (command) => change(ADD, { command }),
  });

export const setOutcome = (
  tripId: string,
  { stopId }: Stop,
  { deliveryId, reference, status, notes }: Stop["deliveries"][number],
) =>
  openForm<CommandOf<typeof OUTCOME>>({
    title: `Outcome of ${reference}`,
    initial: {
      tripId,
      stopId,
      deliveryId,
      notes,
      status: status === "PENDING" ? "DELIVERED" : status,
    },
    fields: (form) => (
      <>
        <Select
          label="Outcome"
          required
          allowDeselect={false}
          data={optionsOf<string>(["DELIVERED", "PARTIALLY_DELIVERED", "REJECTED", "PENDING"])}
          {...form.choice("status")}
        />
        <TextInput label="Notes" {...form.text("notes")} />
      </>
    ),
    submit: (command) => change(OUTCOME, { command }),
  });

export const recordProof = ({ tripId, transporterId }: Trip, { stopId, deliveries }: Stop) =>
  openForm<CommandOf<typeof PROVE> & { file?: File }>({
    title: "Record a proof of delivery",
    initial: { tripId, stopId, clientEventId: randomId("portal-") },
    fields: (form) => (
      <>
        <TextInput label="Received by" required data-autofocus {...form.text("receiverName")} />
        {deliveries.length > 1 && (
          <Select
            label="Delivery"
            placeholder="All of this stop's"
            clearable
            data={deliveries.map((it) => ({ value: it.deliveryId, label: it.reference }))}
            {...form.choice("deliveryId")}
          />
        )}
        <TextInput label="Notes" {...form.text("notes")} />
        {can("Documents/Write") && (
          <FileInput
            label="Photo or signature"
            placeholder="Choose a file"
            clearable
            {...form.file("file")}
          />
        )}
      </>
    ),
    async submit({ file, ...proof }) {
      const stored =
        file &&
        (await upload<{ id: string }>("documents", file, {
          ownerType: "PROOF_OF_DELIVERY",
          ownerId: transporterId,
          category: "Proof of delivery",
        }));
      await change(PROVE, {
        command: { ...proof, capturedAt: fromNow(0), documentIds: stored ? [stored.id] : [] },
      });
    },
  });
