import { Anchor, Group } from "@mantine/core";
import { change, graphql, type RowOf, useAsk } from "../api/graphql";
import { ActionButton, ActionMenu, deletion, tell } from "../parts/actions";
import { openForm } from "../parts/Form";
import { Facts, Note, Panel, Status, Subtitle } from "../parts/layout";
import { Loaded } from "../parts/States";
import { TimeInput } from "../parts/TimeInput";
import { linkToReplay } from "../replay/history";
import { go, linkTo } from "../shell/address";
import { count, DAY_MS, duration, fromNow, plural, quantity, speed, time } from "../shell/format";
import { typeOf, type Zone } from "./zones";

const VISITS = graphql(
  `query ($query: GeofenceEventsQueryInput!) { geofenceEvents(query: $query) { totalCount items { geofenceEventId transporterId transporterName datetimeIn datetimeOut } } }`,
);
const DELETE = graphql(`mutation ($id: UUID!) { deleteGeofence(id: $id) }`);
const REBUILD = graphql(
  `mutation ($command: RebuildGeofenceEventsInput!) { rebuildGeofenceEvents(command: $command) }`,
);
const REFRESH_MS = 5000;

export const useOccupants = (geofenceId: string | undefined) =>
  useAsk(
    VISITS,
    { query: { geofenceId, openOnly: true } },
    { enabled: Boolean(geofenceId), refetchInterval: REFRESH_MS },
  );

const findPastVisits = () =>
  openForm<{ from: string }>({
    title: "Find past visits",
    button: "Find",
    initial: { from: fromNow(-7 * DAY_MS) },
    fields: (form) => (
      <TimeInput
        label="From"
        description="Stored history since then is judged anew by all of today's zones. No alert is raised."
        required
        {...form.choice("from")}
      />
    ),
    async submit(command) {
      tell(`Going through the history of ${plural(await change(REBUILD, { command }), "vehicle")}`);
    },
  });

export function ZoneDetail({ zone }: { zone: Zone }) {
  const { geofenceId: id, name, dwellThresholdMinutes: dwell } = zone;
  const occupants = useOccupants(id);
  const visits = useAsk(
    VISITS,
    { query: { geofenceId: id, take: 20 } },
    { refetchInterval: REFRESH_MS },
  );
  const inside = occupants.data?.totalCount;
  const alerts = [
    zone.alertOnEntry && "entering",
    zone.alertOnExit && "leaving",
    dwell && `staying ${duration(dwell * 60)}`,
  ].filter(Boolean);
  const actions = [
    {
      label: "Report of visits",
      run: () => go(linkTo("reports", { report: "geofence-visits", zones: id })),
    },
    { label: "Find past visits", needs: "Geofences/Edit", run: findPastVisits },
    deletion(
      name,
      `${inside ? `It has ${plural(inside, "vehicle")} in it now. ` : ""}Its past visits are kept.`,
      () => change(DELETE, { id }),
      "Geofences/Delete",
    ),
  ];
  return (
    <Panel
      title={name}
      back={["Zones", linkTo("zones")]}
      buttons={
        <>
          <ActionButton
            label="Edit"
            size="xs"
            needs="Geofences/Edit"
            run={() => go(linkTo("zones", { zone: id, edit: 1 }))}
          />
          <ActionMenu label="More" actions={actions} />
        </>
      }
    >
      <Facts
        facts={{
          Type: typeOf(zone),
          Status: <Status of={zone.active ? "ACTIVE" : "INACTIVE"} />,
          Radius: zone.circleRadiusMeters != null && quantity(zone.circleRadiusMeters, "m"),
          "Speed limit": zone.speedLimit != null && speed(zone.speedLimit),
          Alerts: alerts.length ? `On ${alerts.join(", ")}` : "None",
          Description: zone.description ?? false,
        }}
        wide={["Description"]}
      />
      <Subtitle>In it now{inside ? `: ${count(inside)}` : ""}</Subtitle>
      <Loaded query={occupants}>{({ items }) => <Visits visits={items} />}</Loaded>
      <Subtitle>Recent visits</Subtitle>
      <Loaded query={visits}>
        {({ items }) => <Visits visits={items.filter((each) => each.datetimeOut)} />}
      </Loaded>
    </Panel>
  );
}

function Visits({ visits }: { visits: RowOf<typeof VISITS>[] }) {
  if (!visits.length) return <Note>None</Note>;
  return visits.map(
    ({ geofenceEventId, transporterId: vehicle, transporterName, datetimeIn, datetimeOut }) => {
      const [at, left] = [
        Date.parse(datetimeIn),
        datetimeOut ? Date.parse(datetimeOut) : Date.now(),
      ];
      return (
        <Group key={geofenceEventId} justify="space-between" gap="xs" wrap="nowrap">
          <Anchor
            href={datetimeOut ? linkToReplay(vehicle, at) : linkTo("", { vehicle })}
            size="sm"
            truncate
          >
            {transporterName}
          </Anchor>
          <Note>
            {time(at)} · {duration((left - at) / 1000)}
          </Note>
        </Group>
      );
    },
  );
}
