import { Group } from "@mantine/core";
import { Note, Status } from "../parts/layout";
import { time } from "../shell/format";
import { exceptionsOf, nextStop, type Summary } from "./trip";

export function Phase({ trip }: { trip: Summary }) {
  const eta = nextStop(trip)?.etaAt;
  return (
    <Group gap={6}>
      {[...new Set([trip.phase, ...exceptionsOf(trip)])].map((name) => (
        <Status key={name} of={name} />
      ))}
      {eta && <Note>ETA {time(eta)}</Note>}
    </Group>
  );
}
