import { Button, Group, Text, Timeline } from "@mantine/core";
import { ChevronDownIcon } from "@primer/octicons-react";
import { useMemo } from "react";
import { graphql, useAsk } from "../api/graphql";
import { marker } from "../fleet/symbols";
import { line, placeOf } from "../map/geometry";
import { MapView, Source } from "../map/MapView";
import { ActionButton, ActionMenu } from "../parts/actions";
import { Facts, Note, Panel, Split, Subtitle } from "../parts/layout";
import { Failure, Loaded } from "../parts/States";
import { go } from "../shell/address";
import { distance, time, words } from "../shell/format";
import { tripOverrides } from "./overrides";
import { Phase } from "./Phase";
import { PlanLayer, routePlaces } from "./PlanLayer";
import { planRoute } from "./routing";
import { StopCard } from "./StopCard";
import { Links, share } from "./sharing";
import { BOARD, isOpen, isRunning, linkToTrip, REFRESH_MS, type Trip } from "./trip";

const TRACK = graphql(
  `query ($id: UUID!) { tripRouteReplay(query: { tripId: $id }) { points { latitude longitude } } }`,
);
const TIMELINE = graphql(
  `query ($id: UUID!) { tripTimeline(id: $id) { type occurredAt source stopId details } }`,
);

const metres = (length?: number | null) => distance(length && length / 1000);

export function Detail({ trip, error }: { trip: Trip; error: Error | null }) {
  const { tripId, origin, stops, route, routeLine, lastPosition } = trip;
  const replay = useAsk(
    TRACK,
    { id: tripId },
    {
      enabled: trip.actualStartAt !== null,
      refetchInterval: isOpen(trip) ? 2 * REFRESH_MS : undefined,
    },
  );
  const driven = useMemo(() => replay.data?.points.map(placeOf) ?? [], [replay.data]);
  const track = useMemo(() => line(driven), [driven]);
  const places = useMemo(() => [origin, ...stops], [origin, stops]);
  const here = isRunning(trip) && lastPosition;
  return (
    <Split>
      <Panel
        title={trip.code}
        back={BOARD}
        buttons={
          <ActionMenu actions={tripOverrides(trip)}>
            <Button size="xs" variant="default" rightSection={<ChevronDownIcon />}>
              Override
            </Button>
          </ActionMenu>
        }
      >
        {error && <Failure title="This may be out of date" error={error} />}
        <Phase trip={trip} />
        <Facts
          wide={["Reason", "Notes"]}
          facts={{
            Vehicle: trip.transporterName,
            Driver: trip.driverName,
            Customer: trip.customerName,
            Reference: trip.externalReference ?? false,
            Origin: origin.name ?? origin.city,
            "Planned start": time(trip.plannedStartAt),
            Started: time(trip.actualStartAt),
            "Planned end": time(trip.plannedEndAt ?? stops.at(-1)?.plannedArrivalTo),
            Ended: time(trip.actualEndAt),
            "Planned distance": metres(route?.distanceMeters),
            Driven: metres(trip.actualDistanceMeters),
            Reason: trip.endReason ?? false,
            Notes: trip.notes ?? false,
          }}
        />
        <Group gap="xs">
          <ActionButton
            size="xs"
            label="Edit"
            needs="Trips/Edit"
            when={isOpen(trip)}
            run={() => go(linkToTrip(tripId, 1))}
          />
          <ActionButton
            size="xs"
            label="Plan the route"
            needs="Trips/Edit"
            when={isOpen(trip)}
            run={() => planRoute(trip)}
          />
          <ActionButton size="xs" label="Share" needs="Trips/Custom" run={() => share(tripId)} />
        </Group>
        {route?.errorMessage && (
          <Failure title="The route was not planned" error={new Error(route.errorMessage)} />
        )}
        {route?.status === "OUTDATED" && (
          <Note>The places have changed since the route was planned.</Note>
        )}
        {replay.error && (
          <Failure title="The track did not load" error={replay.error} retry={replay.refetch} />
        )}
        <Subtitle>Stops</Subtitle>
        {!stops.length && <Note>This trip has no stops.</Note>}
        {stops.map((stop, index) => (
          <StopCard key={stop.stopId} trip={trip} stop={stop} number={index + 1} />
        ))}
        <Subtitle>Timeline</Subtitle>
        <Events trip={trip} />
        <Subtitle>Links</Subtitle>
        <Links tripId={tripId} />
      </Panel>
      <MapView
        places={() => [...places.map(placeOf), ...routePlaces(routeLine), ...driven]}
        subject={`${tripId} ${replay.isSuccess}`}
      >
        <PlanLayer places={places} route={routeLine} />
        <Source id="track" features={track} />
        <Source
          id="selected"
          features={
            here ? [marker({ ...here, deviceName: trip.transporterName }, "moving")] : undefined
          }
        />
      </MapView>
    </Split>
  );
}

function Events({ trip }: { trip: Trip }) {
  const query = useAsk(TIMELINE, { id: trip.tripId }, { refetchInterval: REFRESH_MS });
  const stopNames = new Map<unknown, string>(
    trip.stops.map(({ stopId, name }, index) => [stopId, name ?? `Stop ${index + 1}`]),
  );
  return (
    <Loaded query={query}>
      {(events) =>
        events.length ? (
          <Timeline bulletSize={12} lineWidth={2}>
            {events.map(({ type, occurredAt, source, stopId, details }, index) => (
              <Timeline.Item key={index} mt={index ? "sm" : 0}>
                <Text size="sm" lh={1.1} mb={2}>
                  {[words(type.replace(/^Trip/, "")), stopNames.get(stopId), details]
                    .filter(Boolean)
                    .join(" · ")}
                </Text>
                <Note>
                  {time(occurredAt)} · {words(source)}
                </Note>
              </Timeline.Item>
            ))}
          </Timeline>
        ) : (
          <Note>Nothing has happened yet.</Note>
        )
      }
    </Loaded>
  );
}
