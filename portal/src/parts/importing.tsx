import { FileInput, List, Select, Stack, Text, TextInput } from "@mantine/core";
import { modals } from "@mantine/modals";
import type { ReactNode } from "react";
import { upload } from "../api/files";
import { session } from "../session/session";
import { count, optionsOf } from "../shell/format";
import { openForm } from "./Form";
import { TimeZoneSelect } from "./inputs";
import { Note } from "./layout";

interface Asked {
  file: File;
  timeZone: string;
  dateOrder: string;
  speedUnit: string;
  vehicle: string;
}

interface Problem {
  line: number;
  reason: string;
}

interface Imported {
  stored: number;
  skipped: number;
  spikes: number;
  rejectedCount: number;
  rejected: Problem[];
  unreadCount: number;
  unread: Problem[];
  newVehicles: string[];
}

export function openImport(kind: "positions" | "zones" | "trips", help: ReactNode) {
  openForm<Asked>({
    title: `Import ${kind}`,
    button: "Import",
    initial: { timeZone: session.timeZone },
    fields: (form) => (
      <>
        <Note>{help}</Note>
        <FileInput label="File" placeholder="Choose a file" required {...form.file("file")} />
        {kind !== "zones" && (
          <>
            <TimeZoneSelect
              description="For times that have no offset"
              {...form.choice("timeZone")}
            />
            <Select
              label="Dates such as 01/02"
              placeholder="As the other dates show"
              clearable
              data={optionsOf(["DAY_FIRST", "MONTH_FIRST"])}
              {...form.choice("dateOrder")}
            />
          </>
        )}
        {kind === "positions" && (
          <>
            <Select
              label="Speed unit"
              placeholder="As the file says, or km/h"
              clearable
              data={["km/h", "mph", "knots", "m/s"]}
              {...form.choice("speedUnit")}
            />
            <TextInput label="Vehicle" placeholder="As the file says" {...form.text("vehicle")} />
          </>
        )}
      </>
    ),
    async submit({ file, ...options }) {
      const done = await upload<Imported>("imports", file, { ...options, kind });
      modals.open({ title: `Imported ${kind}`, children: <Outcome {...done} /> });
    },
  });
}

function Outcome(done: Imported) {
  const { stored, skipped, spikes, rejectedCount, unreadCount, newVehicles } = done;
  const others = {
    "there already": skipped,
    "set aside as spikes": spikes,
    "left out": rejectedCount,
  };
  const notes = Object.entries(others).map(([what, many]) =>
    many ? `, ${count(many)} ${what}` : "",
  );
  return (
    <Stack gap="xs">
      <Text size="sm">
        {count(stored)} stored{notes}.
      </Text>
      {newVehicles.length > 0 && (
        <Text size="sm" lineClamp={4}>
          New vehicles: {newVehicles.join(", ")}
        </Text>
      )}
      <Problems of={done.rejected} />
      {unreadCount > 0 && <Text size="sm">Unreadable cells left blank: {count(unreadCount)}.</Text>}
      <Problems of={done.unread} />
    </Stack>
  );
}

const Problems = ({ of }: { of: Problem[] }) =>
  of.length > 0 && (
    <List size="sm">
      {of.map(({ line, reason }) => (
        <List.Item key={`${line} ${reason}`}>
          Line {line}: {reason}
        </List.Item>
      ))}
    </List>
  );
