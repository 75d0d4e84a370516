import { FileInput, NumberInput } from "@mantine/core";
import { change, graphql } from "../api/graphql";
import { openForm } from "../parts/Form";
import type { Trip } from "./trip";

const PLAN = graphql(
  `mutation ($command: PlanTripRouteInput!) { planTripRoute(command: $command) { route { errorMessage } } }`,
);

/** A bare line, or the first feature of a file. */
async function lineIn(file: File) {
  try {
    const content = JSON.parse(await file.text());
    const first = content.features?.[0] ?? content;
    return first.geometry ?? first;
  } catch {
    throw new Error("The file is not GeoJSON");
  }
}

export const planRoute = ({ tripId, route }: Trip) =>
  openForm<{ corridorMeters: number; file?: File; minutes?: number }>({
    title: "Plan the route",
    button: "Plan",
    initial: { corridorMeters: route?.corridorMeters ?? 500 },
    fields: (form) => (
      <>
        <NumberInput
          label="Corridor (m)"
          description="How far the vehicle may stray from the route"
          required
          {...form.number("corridorMeters")}
        />
        <FileInput
          label="GeoJSON line"
          description="Without one, the routing server is asked"
          placeholder="Choose a file"
          accept=".geojson,.json"
          clearable
          {...form.file("file")}
        />
        {form.values.file && (
          <NumberInput
            label="Driving time (min)"
            description="It gives an ETA along the line"
            min={1}
            {...form.number("minutes")}
          />
        )}
      </>
    ),
    async submit({ corridorMeters, file, minutes }) {
      const given = file && { line: await lineIn(file), durationSeconds: minutes && minutes * 60 };
      const { route } = await change(PLAN, { command: { tripId, corridorMeters, ...given } });
      if (route?.errorMessage) throw new Error(route.errorMessage);
    },
  });
