import { Select, TextInput } from "@mantine/core";
import { randomId } from "@mantine/hooks";
import { useState } from "react";
import { refresh } from "../api/graphql";
import { useFleetPlaces } from "../fleet/useFleetPlaces";
import { type Place, placeOf } from "../map/geometry";
import { MapView, OnClick } from "../map/MapView";
import { Choose } from "../parts/choices";
import { Form } from "../parts/Form";
import { Note, Panel, Split, Subtitle } from "../parts/layout";
import { TimeInput } from "../parts/TimeInput";
import { can } from "../session/session";
import { go } from "../shell/address";
import { fromNow, MINUTE_MS } from "../shell/format";
import { ZoneLayer } from "../zones/ZoneLayer";
import { placesOf, useZones } from "../zones/zones";
import { DraftList } from "./DraftList";
import { createTrip, type Draft, draftsOf, type Heading, headingOf, updateTrip } from "./draft";
import { PlanLayer } from "./PlanLayer";
import { BOARD, linkToTrip, type Trip } from "./trip";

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

  function addZone(centre: Place, geofenceId: string, name: string) {
    add(centre, { geofenceId, name });
    setAddedZone(geofenceId);
  }

  async function submit(heading: Heading) {
    const [origin, ...stops] = drafts;
    if (!origin) throw new Error("Choose the origin: click the map, or add a zone");
    // Saving must not remove a stop that somebody else added meanwhile.
    const known = new Set([...(opened?.stops ?? []), ...stops].map(({ stopId }) => stopId));
    if (trip) stops.push(...draftsOf(trip).filter(({ stopId }) => stopId && !known.has(stopId)));
    const saving = trip
      ? updateTrip(trip, heading, origin, stops, (key, stopId) => edit(key, { stopId }))
      : createTrip(heading, origin, stops);
    go(linkToTrip(await saving.finally(refresh)));
  }

  return (
    <Split>
      <Panel title={trip ? "Edit trip" : "New trip"} back={back}>
        <Form<Heading>
          initial={trip ? headingOf(trip) : { plannedStartAt: fromNow(5 * MINUTE_MS) }}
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
              <TextInput label="Customer" {...form.text("customerName")} />
              {can("Drivers/Read") && (
                <Choose of="drivers" label="Driver" {...form.choice("driverId")} />
              )}
              <Subtitle>Origin and stops</Subtitle>
              <DraftList drafts={drafts} onChange={setDrafts} onEdit={edit} />
              <Note>
                Click the map to {drafts.length ? "add a stop" : "set the origin"}.
                {trip &&
                  !trip.actualStartAt &&
                  " To change the origin, add the new one, move it to the top, and remove the old."}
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
        <OnClick onClick={(place) => add(place)} />
      </MapView>
    </Split>
  );
}

function AddZone({ onAdd }: { onAdd(centre: Place, id: string, name: string): void }) {
  const { zones, error } = useZones();
  const [search, setSearch] = useState("");
  const data = zones
    ?.filter(({ properties }) => properties.active)
    .map(({ properties }) => ({ value: properties.geofenceId, label: properties.name }));
  function choose(id: string | null) {
    const zone = zones?.find(({ properties }) => properties.geofenceId === id);
    if (!zone) return;
    const corners = placesOf(zone);
    const middle = (axis: 0 | 1) =>
      corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
    onAdd(
      [((middle(0) + 540) % 360) - 180, middle(1)],
      zone.properties.geofenceId,
      zone.properties.name,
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
