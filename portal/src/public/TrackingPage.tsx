import { Container, Group, Paper, Stack, Text, Title } from "@mantine/core";
import { useHash } from "@mantine/hooks";
import { useQuery } from "@tanstack/react-query";
import { type HubError, json, withQuery } from "../api/client";
import { marker } from "../fleet/symbols";
import { line, placeOf } from "../map/geometry";
import { MapView, Source } from "../map/MapView";
import { Facts, Note, Status } from "../parts/layout";
import { Failure, Loading } from "../parts/States";
import { Brand } from "../shell/Brand";
import { time, timeOfDay } from "../shell/format";
import { routePlaces } from "../trips/PlanLayer";
import { etaOf, type Stop, windowOf } from "../trips/trip";

const REFRESH_MS = 30_000;

type Times =
  "plannedArrivalFrom" | "plannedArrivalTo" | "etaAt" | "actualArrivalAt" | "actualDepartureAt";

interface Shared {
  code: string;
  status: string;
  plannedStartAt: string;
  stops?: (Pick<Stop, "city" | "status" | "etaSource" | Times> & { sequence: number })[];
  route?: unknown;
  position?: { at: string; latitude: number; longitude: number } | null;
  vehicle?: string;
  driverName?: string | null;
  proofs?: { stop: number; capturedAt: string }[];
}

const INVALID = [
  "This link is not valid",
  "It may be incomplete, or its sender may have withdrawn it.",
];
const UNAVAILABLE = [
  "Tracking is unavailable",
  "The service did not answer. This page tries again by itself.",
];
const REFUSALS: Record<string, string[]> = {
  LINK_EXPIRED: ["This link has expired", "Ask its sender for a new one."],
  NOT_FOUND: INVALID,
};

export default function TrackingPage() {
  const token = useHash({ getInitialValueInEffect: false })[0].slice(1);
  const { data, error, dataUpdatedAt } = useQuery<Shared, HubError>({
    queryKey: ["tracking", token],
    queryFn: () => json(withQuery("public-trips", { token }), { anonymous: true }),
    enabled: token !== "",
    retry: false,
    refetchInterval: ({ state }) => !REFUSALS[state.error?.code ?? ""] && REFRESH_MS,
  });
  // A refusal hides what was shown before. An outage does not.
  const problem = token ? error && (REFUSALS[error.code] ?? (!data && UNAVAILABLE)) : INVALID;
  return (
    <Container component="main" size={720} py="xl">
      <Stack>
        <Brand />
        <Group justify="space-between" gap="xs" mt="md">
          <Title order={1} size="h2">
            {problem ? problem[0] : `Trip ${data?.code ?? "tracking"}`}
          </Title>
          {!problem && data && (
            <Status of={data.status === "CREATED" ? "SCHEDULED" : data.status} />
          )}
        </Group>
        {problem && <Text c="dimmed">{problem[1]}</Text>}
        {!problem && error && <Failure title="This may be out of date" error={error} />}
        {!problem && (data ? <Progress {...data} /> : <Loading />)}
        {!problem && data && (
          <Note>Updated at {timeOfDay(dataUpdatedAt)}. Times are in your time zone.</Note>
        )}
      </Stack>
    </Container>
  );
}

function Progress({
  code,
  status,
  plannedStartAt,
  stops,
  route,
  position,
  vehicle,
  driverName,
  proofs,
}: Shared) {
  const planned = routePlaces(route);
  const places = position ? [...planned, placeOf(position)] : planned;
  const isOpen = ["CREATED", "IN_PROGRESS", "PAUSED"].includes(status);
  const timeIf = (moment?: string | null) => (moment ? time(moment) : false);
  return (
    <>
      <Facts
        facts={{
          "Planned start": time(plannedStartAt),
          Vehicle: vehicle ?? false,
          Driver: driverName ?? false,
          "Last seen": timeIf(position?.at),
        }}
      />
      {places.length > 0 && (
        <Paper withBorder h="min(50vh, 400px)" style={{ overflow: "hidden" }}>
          <MapView places={() => places} subject={`${code} ${planned.length ? "" : position?.at}`}>
            <Source id="plan" features={line(planned)} />
            <Source
              id="selected"
              features={
                position
                  ? [marker({ ...position, deviceName: vehicle ?? code }, "moving")]
                  : undefined
              }
            />
          </MapView>
        </Paper>
      )}
      {stops?.map((stop, index) => (
        <Paper key={stop.sequence} withBorder p="md">
          <Group justify="space-between" gap="xs" mb={6}>
            <Title order={2} size="h5">
              Stop {index + 1}
              {stop.city && `: ${stop.city}`}
            </Title>
            <Status of={stop.status} />
          </Group>
          <Facts
            facts={{
              Planned: windowOf(stop) ?? false,
              ETA: isOpen && stop.status === "PENDING" && (etaOf(stop) ?? "Not known yet"),
              Arrived: timeIf(stop.actualArrivalAt),
              Departed: timeIf(stop.actualDepartureAt),
            }}
          />
        </Paper>
      ))}
      {proofs?.map(({ stop, capturedAt }) => (
        <Text key={`${stop} ${capturedAt}`} size="sm">
          Delivery at stop {stop} was confirmed on {time(capturedAt)}.
        </Text>
      ))}
    </>
  );
}
