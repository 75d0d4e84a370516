import { Text, TextInput } from "@mantine/core";
import { ask, change, graphql, refresh } from "../api/graphql";
import { type Action, deletion } from "../parts/actions";
import { openForm } from "../parts/Form";
import { TimeInput } from "../parts/TimeInput";
import { go } from "../shell/address";
import { BOARD, isDone, isOpen, isRunning, type Stop, type Trip } from "./trip";

const START = graphql(
  `mutation ($command: TripEventInput!) { startTrip(command: $command) { tripId } }`,
);
const PAUSE = graphql(
  `mutation ($command: TripEventInput!) { pauseTrip(command: $command) { tripId } }`,
);
const RESUME = graphql(
  `mutation ($command: TripEventInput!) { resumeTrip(command: $command) { tripId } }`,
);
const COMPLETE = graphql(
  `mutation ($command: CompleteTripInput!) { completeTrip(command: $command) { tripId } }`,
);
const CANCEL = graphql(
  `mutation ($command: EndTripInput!) { cancelTrip(command: $command) { tripId } }`,
);
const ABORT = graphql(
  `mutation ($command: EndTripInput!) { abortTrip(command: $command) { tripId } }`,
);
const DELETE = graphql(`mutation ($id: UUID!) { deleteTrip(id: $id) }`);
const ARRIVE = graphql(
  `mutation ($command: StopEventInput!) { recordStopArrival(command: $command) { tripId } }`,
);
const DEPART = graphql(
  `mutation ($command: StopEventInput!) { recordStopDeparture(command: $command) { tripId } }`,
);
const SKIP = graphql(
  `mutation ($command: SkipStopInput!) { skipStop(command: $command) { tripId } }`,
);

const needs = "Trips/Edit";

function withReason(
  label: string,
  when: boolean,
  required: boolean,
  send: (reason: string) => Promise<unknown>,
): Action {
  const run = () =>
    openForm<{ reason: string }>({
      title: label,
      button: label,
      danger: true,
      fields: (form) => (
        <TextInput label="Reason" required={required} data-autofocus {...form.text("reason")} />
      ),
      submit: ({ reason }) => send(reason),
    });
  return { label, needs, when, danger: true, run };
}

export function tripOverrides(trip: Trip): Action[] {
  const { tripId, status } = trip;
  const command = { tripId };
  const complete = () =>
    openForm({
      title: `Complete ${trip.code}?`,
      button: "Complete",
      fields: () => (
        <Text size="sm">
          {trip.stops.every(isDone) ? "" : "Its pending stops are skipped. "}It cannot be reopened.
        </Text>
      ),
      submit: () => change(COMPLETE, { command: { tripId, force: true } }),
    });
  async function remove() {
    await ask(DELETE, { id: tripId });
    go(BOARD[1]);
    refresh();
  }
  return [
    { label: "Start", needs, when: status === "CREATED", run: () => change(START, { command }) },
    {
      label: "Pause",
      needs,
      when: status === "IN_PROGRESS",
      run: () => change(PAUSE, { command }),
    },
    { label: "Resume", needs, when: status === "PAUSED", run: () => change(RESUME, { command }) },
    { label: "Complete", needs, when: isRunning(trip), run: complete },
    withReason("Cancel trip", isOpen(trip), true, (reason) =>
      change(CANCEL, { command: { tripId, reason } }),
    ),
    withReason("Abort trip", isRunning(trip), true, (reason) =>
      change(ABORT, { command: { tripId, reason } }),
    ),
    {
      ...deletion(trip.code, "Its stops and deliveries are deleted too.", remove, "Trips/Delete"),
      when: status === "CREATED" && trip.phase !== "ARMED",
    },
  ];
}

export function stopOverrides(trip: Trip, stop: Stop): Action[] {
  const ids = { tripId: trip.tripId, stopId: stop.stopId };
  const isDue = isRunning(trip) && stop.status === "PENDING";
  const isReached =
    (isRunning(trip) || trip.status === "COMPLETED") && stop.actualArrivalAt !== null;
  function timed(
    what: string,
    had: string | null,
    when: boolean,
    send: (occurredAt?: string) => Promise<unknown>,
  ): Action {
    const label = `${had ? "Correct" : "Record"} ${what}`;
    const run = () =>
      openForm<{ occurredAt?: string }>({
        title: label,
        initial: { occurredAt: had ?? undefined },
        fields: (form) => (
          <TimeInput label="Time" description="Empty means now" {...form.choice("occurredAt")} />
        ),
        submit: ({ occurredAt }) => send(occurredAt),
      });
    return { label, needs, when, run };
  }
  return [
    timed("arrival", stop.actualArrivalAt, isDue || isReached, (occurredAt) =>
      change(ARRIVE, { command: { ...ids, occurredAt } }),
    ),
    timed("departure", stop.actualDepartureAt, isReached, (occurredAt) =>
      change(DEPART, { command: { ...ids, occurredAt } }),
    ),
    withReason("Skip stop", isDue, false, (reason) =>
      change(SKIP, { command: { ...ids, reason } }),
    ),
  ];
}
