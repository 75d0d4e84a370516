import {
  Alert,
  Anchor,
  Checkbox,
  ColorInput,
  NumberInput,
  SegmentedControl,
  Select,
  SimpleGrid,
  Switch,
  TextInput,
} from "@mantine/core";
import { change, graphql } from "../api/graphql";
import { Form } from "../parts/Form";
import { SpeedInput } from "../parts/inputs";
import { Note, Panel } from "../parts/layout";
import { go, linkTo } from "../shell/address";
import { optionsOf, plural } from "../shell/format";
import { type Draft, hasHandles } from "./Sketch";
import { useOccupants } from "./ZoneDetail";
import { CREATE, DEFAULT_COLOR, type Settings, TYPES, type Zone } from "./zones";

const UPDATE = graphql(
  `mutation ($command: UpdateGeofenceInput!) { updateGeofence(command: $command) { geofenceId } }`,
);
const SWATCHES = [DEFAULT_COLOR, "#1098ad", "#0ca678", "#f59f00", "#e8590c", "#e03131", "#9c36b5"];
/** Merely driving through one counts. */
const DANGER_ZONE = "3";
const HOW_TO_DRAW = {
  circle: "Click the map at its centre.",
  polygon: "Click each corner, and then the first again.",
  corridor: "Click along the road, and then the last point again.",
};

export function ZoneForm({
  zone,
  draft,
  onDraft,
}: {
  zone: Zone | undefined;
  draft: Draft;
  onDraft(changes: Partial<Draft>): void;
}) {
  const { kind, geometry, color } = draft;
  const { geofenceId, ...initial } = zone ?? {
    type: 1,
    active: true,
    minStaySeconds: 60,
    exitMarginMeters: 30,
    geofenceId: undefined,
  };
  const inside = useOccupants(geofenceId).data?.totalCount;
  const size =
    kind === "circle" ? "circleRadiusMeters" : kind === "corridor" ? "halfWidthMeters" : null;

  async function submit(settings: Settings) {
    if (!geometry) throw new Error(`It has no shape yet. ${HOW_TO_DRAW[kind]}`);
    const command = {
      ...settings,
      geometry,
      color,
      circleRadiusMeters: null,
      halfWidthMeters: null,
      ...(size && { [size]: draft[size] }),
    };
    const saved = await (geofenceId
      ? change(UPDATE, { command: { ...command, geofenceId } })
      : change(CREATE, { command }));
    go(linkTo("zones", { zone: saved.geofenceId }));
  }

  return (
    <Panel title={zone ? `Edit ${zone.name}` : "New zone"}>
      {inside ? (
        <Alert color="orange">
          This zone has {plural(inside, "vehicle")} in it now. Deactivating it ends their visits,
          and so does a shape that leaves them out.
        </Alert>
      ) : null}
      <Form<Settings>
        initial={initial}
        submit={submit}
        onCancel={() => go(linkTo("zones", { zone: geofenceId }))}
        fields={(form) => (
          <>
            <SegmentedControl
              aria-label="Shape"
              data={optionsOf(["circle", "polygon", "corridor"])}
              value={kind}
              onChange={(kind) => onDraft({ kind: kind as Draft["kind"], geometry: null })}
            />
            <Note>
              {!geometry
                ? HOW_TO_DRAW[kind]
                : hasHandles(geometry)
                  ? "Drag its handles to change it. "
                  : "It is too intricate for handles. "}
              {geometry && (
                <Anchor
                  component="button"
                  type="button"
                  inherit
                  underline="always"
                  onClick={() => onDraft({ geometry: null })}
                >
                  Draw it anew
                </Anchor>
              )}
            </Note>
            <TextInput label="Name" required {...form.text("name")} />
            <SimpleGrid cols={2} spacing="sm">
              <Select
                label="Type"
                data={TYPES}
                allowDeselect={false}
                {...form.code("type")}
                onChange={(type) =>
                  form.set({
                    type: Number(type),
                    ...(type === DANGER_ZONE && { minStaySeconds: 0 }),
                  })
                }
              />
              <ColorInput
                label="Colour"
                swatches={SWATCHES}
                withEyeDropper={false}
                withPicker={false}
                closeOnColorSwatchClick
                value={color}
                onChange={(color) => onDraft({ color })}
              />
              {size && (
                <NumberInput
                  label={kind === "circle" ? "Radius (m)" : "Half width (m)"}
                  required
                  error={form.number(size).error}
                  value={draft[size] || ""}
                  onChange={(metres) => onDraft({ [size]: Number(metres) })}
                />
              )}
              <NumberInput label="Shortest visit (s)" {...form.number("minStaySeconds")} />
              <NumberInput label="Exit margin (m)" {...form.number("exitMarginMeters")} />
              <NumberInput
                label="Alert after (min)"
                placeholder="Never"
                {...form.number("dwellThresholdMinutes")}
              />
              <SpeedInput label="Speed limit" placeholder="None" {...form.number("speedLimit")} />
            </SimpleGrid>
            <TextInput label="Description" {...form.text("description")} />
            <Checkbox label="Alert when a vehicle enters" {...form.flag("alertOnEntry")} />
            <Checkbox label="Alert when a vehicle leaves" {...form.flag("alertOnExit")} />
            <Switch label="Active" {...form.flag("active")} />
          </>
        )}
      />
    </Panel>
  );
}
