import {
  Anchor,
  Button,
  CloseButton,
  Group,
  SegmentedControl,
  Stack,
  Switch,
  Title,
} from "@mantine/core";
import { useHotkeys } from "@mantine/hooks";
import { modals } from "@mantine/modals";
import { useState } from "react";
import { ask, graphql } from "../api/graphql";
import { StatusIcon } from "../fleet/StatusIcon";
import { statusOf, type Vehicle } from "../fleet/vehicle";
import { ActionMenu, attempt } from "../parts/actions";
import { Facts, Note } from "../parts/layout";
import { Failure } from "../parts/States";
import { go, linkTo } from "../shell/address";
import { duration, plural, speed, words, zonedTime } from "../shell/format";
import { Attributes, readings } from "./Attributes";
import { PERIODS, type Track } from "./useTrack";

const ADDRESS = graphql(
  `query ($query: ReverseGeocodeQueryInput!) { reverseGeocode(query: $query) { address city } }`,
);

interface Props {
  vehicle: Vehicle;
  now: number;
  track: Track;
  hours: number;
  following: boolean;
  onHours(hours: string): void;
  onFollow(following: boolean): void;
  onClose(): void;
}

export function VehicleCard({
  vehicle,
  now,
  track,
  hours,
  following,
  onHours,
  onFollow,
  onClose,
}: Props) {
  useHotkeys([["Escape", () => document.querySelector("[role=dialog], [role=menu]") ?? onClose()]]);
  const status = statusOf(vehicle, now);
  const { transporterId: id, deviceName: name, latitude, longitude } = vehicle;
  const outside = `https://www.openstreetmap.org/?mlat=${latitude}&mlon=${longitude}&zoom=16`;
  return (
    <Stack component="section" aria-label="Selected vehicle" gap="sm" p="md">
      <Group gap="sm" wrap="nowrap">
        <StatusIcon status={status} course={vehicle.course} size={28} />
        <Stack gap={0} flex={1} miw={0}>
          <Title order={2} size="h5" lineClamp={2}>
            {name}
          </Title>
          <Note>
            {words(status)} · {duration((now - vehicle.time) / 1000)} ago
          </Note>
        </Stack>
        <CloseButton aria-label="Close" onClick={onClose} />
      </Group>
      <Facts
        wide={["Address", "Last fix"]}
        facts={{
          Speed: speed(vehicle.speed),
          ...readings(vehicle.attributes),
          Address: vehicle.address || vehicle.city || (
            <LookUp key={`${latitude.toFixed(2)} ${longitude.toFixed(2)}`} vehicle={vehicle} />
          ),
          "Last fix": zonedTime(vehicle.time),
        }}
      />
      <Stack gap={6}>
        <SegmentedControl
          aria-label="Trail"
          size="xs"
          value={`${hours}`}
          onChange={onHours}
          data={PERIODS.map((each) => ({
            value: `${each}`,
            label: each ? `${each} h` : "No trail",
          }))}
        />
        {hours > 0 && <TrackState track={track} />}
      </Stack>
      <Group gap="xs" wrap="nowrap">
        <Switch
          label="Follow"
          mr="auto"
          checked={following}
          onChange={() => onFollow(!following)}
        />
        <Button component="a" href={linkTo("replay", { vehicle: id })} variant="default" size="xs">
          Replay
        </Button>
        <ActionMenu
          label="More"
          actions={[
            {
              label: "All attributes",
              run: () => modals.open({ title: name, children: <Attributes id={id} /> }),
            },
            {
              label: "Make a zone here",
              needs: "Geofences/Write",
              run: () => go(linkTo("zones", { zone: "new", at: `${longitude},${latitude}` })),
            },
            {
              label: "Open in OpenStreetMap",
              run: () => void open(outside, "_blank", "noreferrer"),
            },
          ]}
        />
      </Group>
    </Stack>
  );
}

function LookUp({ vehicle: { latitude, longitude, transporterId } }: { vehicle: Vehicle }) {
  const [found, setFound] = useState("");
  async function lookUp() {
    const { address, city } = await ask(ADDRESS, { query: { latitude, longitude, transporterId } });
    setFound(address ?? city ?? "None is known");
  }
  return (
    found || (
      <>
        {latitude.toFixed(5)}, {longitude.toFixed(5)}{" "}
        <Anchor component="button" inherit onClick={() => attempt(lookUp)}>
          Look up
        </Anchor>
      </>
    )
  );
}

function TrackState({ track: { places, partial, error, retry } }: { track: Track }) {
  if (error) return <Failure title="The trail did not load" error={error} retry={retry} />;
  if (!places) return <Note>Loading the trail…</Note>;
  return (
    <Note>
      {places.length
        ? `Trail of ${plural(places.length, "fix", "fixes")}`
        : "No fix in this period"}
      {partial && " so far: history is still being read"}
    </Note>
  );
}
