import {
  Anchor,
  CloseButton,
  Group,
  SegmentedControl,
  SimpleGrid,
  Stack,
  Text,
  Title,
} from "@mantine/core";
import { useHotkeys } from "@mantine/hooks";
import { StatusIcon } from "../fleet/StatusIcon";
import { statusOf, type Vehicle } from "../fleet/vehicle";
import { duration, formatTime, plural, quantity, UNKNOWN } from "../shell/format";
import { PERIODS, type Track } from "./useTrack";

interface Props {
  vehicle: Vehicle;
  now: number;
  track: Track;
  hours: number;
  onHours(hours: string): void;
  onClose(): void;
}

export function VehicleCard({ vehicle, now, track, hours, onHours, onClose }: Props) {
  useHotkeys([["Escape", onClose]]);
  const status = statusOf(vehicle, now);
  const { ignition, odometerKm, hourmeter, temperature } = vehicle.attributes ?? {};
  return (
    <Stack component="section" aria-label="Selected vehicle" gap="sm" p="md">
      <Group gap="sm" wrap="nowrap">
        <StatusIcon status={status} course={vehicle.course} size={28} />
        <Stack gap={0} flex={1} miw={0}>
          <Title order={2} size="h5" lineClamp={2}>
            {vehicle.deviceName}
          </Title>
          <Text size="xs" c="dimmed">
            <Text span inherit tt="capitalize">
              {status}
            </Text>{" "}
            · {duration((now - vehicle.time) / 1000)} ago
          </Text>
        </Stack>
        <CloseButton aria-label="Close" onClick={onClose} />
      </Group>
      <SimpleGrid component="dl" cols={2} spacing="xs" verticalSpacing={8} m={0}>
        <Fact label="Speed" value={quantity(vehicle.speed, "km/h")} />
        <Fact label="Ignition" value={ignition == null ? UNKNOWN : ignition ? "On" : "Off"} />
        <Fact label="Odometer" value={quantity(odometerKm, "km")} />
        <Fact label="Engine hours" value={quantity(hourmeter, "h")} />
        {temperature != null && <Fact label="Temperature" value={`${temperature.toFixed(1)} °C`} />}
        <Fact wide label="Address" value={vehicle.address || vehicle.city || UNKNOWN} />
        <Fact wide label="Last fix" value={formatTime(vehicle.time)} />
      </SimpleGrid>
      <Stack gap={6}>
        <SegmentedControl
          aria-label="Track period"
          size="xs"
          value={String(hours)}
          onChange={onHours}
          data={PERIODS.map((each) => ({
            value: String(each),
            label: each === 1 ? "Last hour" : `${each} h`,
          }))}
        />
        <TrackState track={track} />
      </Stack>
    </Stack>
  );
}

function Fact({ label, value, wide }: { label: string; value: string; wide?: boolean }) {
  return (
    <div style={{ gridColumn: wide ? "1 / -1" : undefined, overflowWrap: "anywhere" }}>
      <Text component="dt" size="xs" c="dimmed">
        {label}
      </Text>
      <Text component="dd" size="sm" fw={500}>
        {value}
      </Text>
    </div>
  );
}

function TrackState({ track: { places, partial, error, retry } }: { track: Track }) {
  if (error) {
    return (
      <Text size="xs" c="var(--mantine-color-error)" role="alert">
        The track did not load. {error.message}.{" "}
        <Anchor component="button" inherit onClick={() => retry()}>
          Try again
        </Anchor>
      </Text>
    );
  }
  return (
    <Text size="xs" c="dimmed">
      {!places
        ? "Loading the track…"
        : places.length
          ? `Track of ${plural(places.length, "fix", "fixes")}`
          : "No fix in this period"}
      {places && partial && " so far: history is still being read"}
    </Text>
  );
}
