import { Text, UnstyledButton } from "@mantine/core";
import { useVirtualizer } from "@tanstack/react-virtual";
import { useEffect, useEffectEvent, useRef } from "react";
import { age, speed } from "../shell/format";
import classes from "./fleet.module.css";
import { StatusIcon } from "./StatusIcon";
import { statusOf, type Vehicle } from "./vehicle";

const ROW_HEIGHT = 56;

interface Props {
  vehicles: Vehicle[];
  now: number;
  selectedId: string;
  onSelect(id: string): void;
}

export function VehicleList({ vehicles, now, selectedId, onSelect }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: vehicles.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
  });

  const reveal = useEffectEvent((id: string) => {
    const index = vehicles.findIndex((vehicle) => vehicle.transporterId === id);
    if (index >= 0) rows.scrollToIndex(index);
  });
  useEffect(() => reveal(selectedId), [selectedId]);

  return (
    <div ref={scroller} className={classes.scroller}>
      <ul aria-label="Vehicles" style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => {
          const vehicle = vehicles[index] as Vehicle;
          const id = vehicle.transporterId;
          return (
            <li
              key={id}
              aria-posinset={index + 1}
              aria-setsize={vehicles.length}
              style={{ top: start, height: ROW_HEIGHT }}
            >
              <UnstyledButton
                className={classes.row}
                aria-current={id === selectedId}
                onClick={() => onSelect(id)}
              >
                <Summary vehicle={vehicle} now={now} />
              </UnstyledButton>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function Summary({ vehicle, now }: { vehicle: Vehicle; now: number }) {
  const status = statusOf(vehicle, now);
  return (
    <>
      <StatusIcon status={status} course={vehicle.course} />
      <div className={classes.grow}>
        <Text size="sm" fw={550} truncate>
          {vehicle.deviceName}
        </Text>
        <Text size="xs" c="dimmed" truncate>
          <span className={classes.capital}>{status}</span> · {age(vehicle.time, now)}
        </Text>
      </div>
      {status === "moving" && (
        <Text size="sm" c="dimmed">
          {speed(vehicle.speed)}
        </Text>
      )}
    </>
  );
}
