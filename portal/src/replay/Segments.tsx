import { Box, Text } from "@mantine/core";
import { StatusIcon } from "../fleet/StatusIcon";
import { Facts, ListButton, ListOf, Note } from "../parts/layout";
import { distance, duration, plural, speed, time, timeOfDay } from "../shell/format";
import type { Segment } from "./history";

interface Props {
  all: Segment[];
  chosen: Segment | undefined;
  fixes: number;
  choose(id: string): void;
}

export function Segments({ all, chosen, fixes, choose }: Props) {
  const trips = all.filter((each) => !each.isStop);
  return (
    <>
      <Note>
        {plural(fixes, "fix", "fixes")} · {plural(trips.length, "trip")} ·{" "}
        {distance(trips.reduce((sum, each) => sum + each.totalDistance, 0))}
      </Note>
      <ListOf label="Trips and stops">
        {all.map((each) => {
          const lasted = duration((each.to - each.from) / 1000);
          const { address } = each.endPoint;
          return (
            <li key={each.tripId}>
              <ListButton
                aria-current={each === chosen}
                onClick={() => choose(each === chosen ? "" : each.tripId)}
              >
                <StatusIcon status={each.isStop ? "stopped" : "moving"} size={16} />
                <div>
                  <Text size="sm" fw={550} truncate>
                    {each.isStop
                      ? `Stop${address ? ` at ${address}` : ""}`
                      : `Trip of ${distance(each.totalDistance)}`}
                  </Text>
                  <Note>
                    {time(each.from)} – {each.open ? "still going on" : timeOfDay(each.to)}
                  </Note>
                </div>
                <Text size="xs" c="dimmed">
                  {lasted}
                </Text>
              </ListButton>
              {each === chosen && !each.isStop && (
                <Box p="xs" pl={38}>
                  <Facts
                    facts={{
                      Distance: distance(each.totalDistance),
                      Duration: lasted,
                      "Top speed": speed(each.topSpeed),
                      "Average speed": speed(each.averageSpeed),
                    }}
                  />
                </Box>
              )}
            </li>
          );
        })}
      </ListOf>
    </>
  );
}
