import {
  Checkbox,
  Group,
  NumberInput,
  Paper,
  Select,
  SimpleGrid,
  Stack,
  Text,
  TextInput,
} from "@mantine/core";
import { ArrowDownIcon, ArrowUpIcon, GrabberIcon, XIcon } from "@primer/octicons-react";
import { useState } from "react";
import { IconButton } from "../parts/actions";
import { TimeInput } from "../parts/TimeInput";
import { optionsOf } from "../shell/format";
import type { Draft } from "./draft";

const ACTIVITIES = optionsOf(["LOAD", "UNLOAD", "OTHER"] as const);

interface Props {
  drafts: Draft[];
  onChange(drafts: Draft[]): void;
  onEdit(key: string, changes: Partial<Draft>): void;
}

export function DraftList({ drafts, onChange, onEdit }: Props) {
  const [dragged, setDragged] = useState<number | null>(null);

  function canMove(from: number, to: number) {
    const [first, last] = [Math.min(from, to), Math.max(from, to)];
    const passed = drafts.slice(first, last + 1);
    // A saved stop may hold deliveries, which an origin cannot.
    return (
      first >= 0 &&
      last < drafts.length &&
      !passed.some(({ fixed, stopId }) => fixed || (first === 0 && stopId))
    );
  }
  function move(from: number, to: number) {
    const moved = [...drafts];
    moved.splice(to, 0, ...moved.splice(from, 1));
    onChange(moved);
  }

  return drafts.map((draft, index) => {
    const { key, fixed } = draft;
    const title = index ? `Stop ${index}` : "Origin";
    const isKept = fixed || (!index && Boolean(drafts[1]?.stopId));
    return (
      <Paper
        key={key}
        role="group"
        aria-label={title}
        withBorder
        p="xs"
        opacity={dragged === index ? 0.5 : 1}
        onDragOver={(event) =>
          dragged !== null && canMove(dragged, index) && event.preventDefault()
        }
        onDrop={(event) => {
          if (dragged === null) return;
          event.preventDefault();
          move(dragged, index);
        }}
      >
        <Stack gap={6}>
          <Group
            gap={4}
            draggable={!fixed}
            style={{ cursor: fixed ? undefined : "grab" }}
            onDragStart={({ dataTransfer }) => {
              dataTransfer.setData("text/plain", title);
              setDragged(index);
            }}
            onDragEnd={() => setDragged(null)}
          >
            {!fixed && <GrabberIcon />}
            <Text size="sm" fw={600} flex={1}>
              {title}
            </Text>
            {canMove(index, index - 1) && (
              <IconButton label="Move up" onClick={() => move(index, index - 1)}>
                <ArrowUpIcon />
              </IconButton>
            )}
            {canMove(index, index + 1) && (
              <IconButton label="Move down" onClick={() => move(index, index + 1)}>
                <ArrowDownIcon />
              </IconButton>
            )}
            {!isKept && (
              <IconButton
                label="Remove"
                onClick={() => onChange(drafts.filter((it) => it !== draft))}
              >
                <XIcon />
              </IconButton>
            )}
          </Group>
          <SimpleGrid cols={2} spacing={6}>
            <TextInput
              size="xs"
              label="Name"
              value={draft.name ?? ""}
              onChange={(event) => onEdit(key, { name: event.currentTarget.value })}
            />
            <TextInput
              size="xs"
              label="City"
              value={draft.city ?? ""}
              onChange={(event) => onEdit(key, { city: event.currentTarget.value })}
            />
            {!draft.geofenceId && (
              <NumberInput
                size="xs"
                label="Radius (m)"
                placeholder="150"
                min={50}
                max={5000}
                disabled={fixed}
                value={draft.radiusMeters ?? ""}
                onChange={(metres) => onEdit(key, { radiusMeters: Number(metres) || undefined })}
              />
            )}
            {index > 0 && (
              <>
                <Select
                  size="xs"
                  label="Activity"
                  allowDeselect={false}
                  data={ACTIVITIES}
                  value={draft.activity ?? "OTHER"}
                  onChange={(activity) => onEdit(key, { activity: activity ?? undefined })}
                />
                <TimeInput
                  style={{ gridColumn: "1 / -1" }}
                  size="xs"
                  label="Arrive from"
                  value={draft.plannedArrivalFrom ?? null}
                  onChange={(plannedArrivalFrom) => onEdit(key, { plannedArrivalFrom })}
                />
                <TimeInput
                  style={{ gridColumn: "1 / -1" }}
                  size="xs"
                  label="Arrive by"
                  value={draft.plannedArrivalTo ?? null}
                  onChange={(plannedArrivalTo) => onEdit(key, { plannedArrivalTo })}
                />
                <Checkbox
                  style={{ gridColumn: "1 / -1" }}
                  size="xs"
                  label="Needs a proof of delivery"
                  checked={draft.requiresPod ?? false}
                  onChange={(event) => onEdit(key, { requiresPod: event.currentTarget.checked })}
                />
              </>
            )}
          </SimpleGrid>
        </Stack>
      </Paper>
    );
  });
}
