import { Checkbox, Select, Textarea, TextInput } from "@mantine/core";
import { randomId } from "@mantine/hooks";
import { useMemo, useState } from "react";
import { useFleetPlaces } from "../fleet/useFleetPlaces";
import { type Place, placeOf } from "../map/geometry";
import { Handle } from "../map/Handle";
import { MapView, OnClick } from "../map/MapView";
import { Choose } from "../parts/choices";
import { Form } from "../parts/Form";
import { Note, Panel, Split, Subtitle } from "../parts/layout";
import { TimeInput } from "../parts/TimeInput";
import { can } from "../session/session";
import { go } from "../shell/address";
import { fromNow, MINUTE_MS } from "../shell/format";
import { ZoneLayer } from "../zones/ZoneLayer";
import { boxOf, useOutlines } from "../zones/zones";
import { DraftList } from "./DraftList";
import { type Draft, draftsOf, type Heading, headingOf, saveTrip } from "./draft";
import { PlanLayer } from "./PlanLayer";
import { BOARD, linkToTrip, type Trip } from "./trip";

/** What the hub calls a point that has no name. */
const COORDINATES = /^-?\d+\.\d+, -?\d+\.\d+$/;

export function Planner({ trip }: { trip?: Trip }) {
  const [drafts, setDrafts] = useState(trip ? draftsOf(trip) : []);
  const [opened] = useState(trip);
  const [addedZone, setAddedZone] = useState<string>();
  const fleet = useFleetPlaces(!trip);
  const back: typeof BOARD = trip ? [trip.code, linkToTrip(trip.tripId)] : BOARD;
  const hasZones = can("Geofences/Read");

  const add = ([longitude, latitude]: Place, more?: Partial<Draft>) =>
    setDrafts((old) => [...old, { key: randomId(), longitude, latitude, ...more }]);
  const edit = (key: string, changes: Partial<Draft>) =>
    setDrafts((old) => old.map((it) => (it.key === key ? { ...it, ...changes } : it)));

  const move = ({ key, name }: Draft, [longitude, latitude]: Place) =>
    edit(key, { longitude, latitude, name: COORDINATES.test(name ?? "") ? null : name });

  function addZone(centre: Place, geofenceId: string, name: string) {
    add(centre, { geofenceId, name, isMiddle: true });
    setAddedZone(geofenceId);
  }

  async function submit(heading: Heading) {
    const [origin, ...stops] = drafts;
    if (!origin) throw new Error("Choose the origin: click the map, or add a zone");
    // Saving must not remove a stop that somebody else added meanwhile.
    const known = new Set([...(opened?.stops ?? []), ...stops].map(({ stopId }) => stopId));
    if (trip) stops.push(...draftsOf(trip).filter(({ stopId }) => stopId && !known.has(stopId)));
    go(linkToTrip(await saveTrip(trip, heading, origin, stops)));
  }

  return (
    <Split>
      <Panel title={trip ? "Edit trip" : "New trip"} back={back}>
        <Form<Heading>
          initial={
            trip ? headingOf(trip) : { plannedStartAt: fromNow(5 * MINUTE_MS), autoLifecycle: true }
          }
          submit={submit}
          onCancel={() => go(back[1])}
          fields={(form) => (
            <>
              <TextInput label="Code" required {...form.text("code")} />
              <Choose
                of="vehicles"
                label="Vehicle"
                required
                disabled={Boolean(trip?.actualStartAt)}
                {...form.choice("transporterId")}
              />
              <TimeInput label="Planned start" required {...form.choice("plannedStartAt")} />
              <TimeInput label="Planned end" {...form.choice("plannedEndAt")} />
              <TextInput label="Customer" {...form.text("customerName")} />
              {can("Drivers/Read") && (
                <Choose of="drivers" label="Driver" {...form.choice("driverId")} />
              )}
              <TextInput label="External reference" {...form.text("externalReference")} />
              <Textarea label="Notes" rows={2} {...form.text("notes")} />
              <Checkbox label="Start and complete by itself" {...form.flag("autoLifecycle")} />
              <Subtitle>Origin and stops</Subtitle>
              <DraftList drafts={drafts} onChange={setDrafts} onEdit={edit} />
              <Note>
                {drafts.length
                  ? "Click the map to add a stop. Drag a point to move it."
                  : "Click the map to set the origin."}
              </Note>
              {hasZones && <AddZone onAdd={addZone} />}
            </>
          )}
        />
      </Panel>
      <MapView
        places={() => (drafts.length ? drafts.map(placeOf) : (fleet ?? []))}
        subject={addedZone ?? Boolean(trip ?? fleet)}
      >
        {hasZones && <ZoneLayer />}
        <PlanLayer places={drafts} />
        {drafts
          .filter(({ fixed, geofenceId }) => !fixed && !geofenceId)
          .map((draft) => (
            <Handle key={draft.key} hollow at={placeOf(draft)} onDrag={(to) => move(draft, to)} />
          ))}
        <OnClick onClick={(place) => add(place)} />
      </MapView>
    </Split>
  );
}

function AddZone({ onAdd }: { onAdd(centre: Place, id: string, name: string): void }) {
  const { outlines: zones, error } = useOutlines();
  const [search, setSearch] = useState("");
  const data = useMemo(
    () => zones?.filter((it) => it.active).map((it) => ({ value: it.geofenceId, label: it.name })),
    [zones],
  );
  function choose(id: string | null) {
    const zone = zones?.find((it) => it.geofenceId === id);
    if (!zone) return;
    const [[west, south], [east, north]] = boxOf(zone);
    onAdd(
      [(((west + east) / 2 + 540) % 360) - 180, (south + north) / 2],
      zone.geofenceId,
      zone.name,
    );
    setSearch("");
  }
  const nothing = error?.message ?? (zones ? "Nothing found" : "Loading…");
  return (
    <Select
      label="Add a zone"
      searchable
      limit={100}
      data={data}
      value={null}
      onChange={choose}
      searchValue={search}
      onSearchChange={setSearch}
      nothingFoundMessage={nothing}
    />
  );
}
