import { Anchor } from "@mantine/core";
import { save } from "../api/files";
import { graphql, useAll } from "../api/graphql";
import { ActionButton, AddButton } from "../parts/actions";
import { openImport } from "../parts/importing";
import { Search, UrlSelect } from "../parts/inputs";
import { Sheet } from "../parts/layout";
import { Loaded } from "../parts/States";
import { type Layout, Table, Toolbar, usePaged } from "../parts/Table";
import { go, useUrlParam } from "../shell/address";
import { optionsOf, time } from "../shell/format";
import { Phase } from "./Phase";
import {
  EXCEPTIONS,
  exceptionsOf,
  isDone,
  linkToTrip,
  REFRESH_MS,
  SUMMARY,
  type Summary,
} from "./trip";

const TRIPS = graphql(
  `query ($query: TripsQueryInput!) { trips(query: $query) { totalCount items { ...Summary } } }`,
  [SUMMARY],
);

type Statuses = Summary["status"][];
const OPEN: Statuses = ["CREATED", "IN_PROGRESS", "PAUSED"];

const TEMPLATE = `code,vehicle,customer,planned start,origin,stop,city,latitude,longitude,arrival to
T-1,Van 7,Acme,2030-03-02 08:00,Depot,Market,Liverpool,,,2030-03-02 09:30
T-1,,,,,Corner shop,Stockport,53.41,-2.16,
`;

const IMPORT_HELP = (
  <>
    A CSV file with a row for each stop. Rows with the same code are one trip. Zones, vehicles and
    drivers go by name.{" "}
    <Anchor
      component="button"
      type="button"
      inherit
      underline="always"
      onClick={() => save(new Blob([TEMPLATE], { type: "text/csv" }), "trips.csv")}
    >
      Save a template
    </Anchor>
  </>
);

const COLUMNS: Layout<Summary>["columns"] = {
  Code: ({ tripId, code }) => (
    <Anchor href={linkToTrip(tripId)} inherit>
      {code}
    </Anchor>
  ),
  Customer: (trip) => trip.customerName,
  Vehicle: (trip) => trip.transporterName,
  "Planned start": (trip) => time(trip.plannedStartAt),
  "Stops done": ({ stops }) => `${stops.filter(isDone).length} of ${stops.length}`,
  Phase: (trip) => <Phase trip={trip} />,
};

export function Board() {
  const [status] = useUrlParam<Summary["status"]>("status");
  const [exception] = useUrlParam("exception");
  const buttons = (
    <>
      <ActionButton
        label="Import"
        needs="Trips/Write"
        run={() => openImport("trips", IMPORT_HELP)}
      />
      <AddButton label="New trip" needs="Trips/Write" run={() => go(linkToTrip("new"))} />
    </>
  );
  return (
    <Sheet title="Trips" buttons={buttons}>
      <Toolbar>
        <Search label="Search" />
        <UrlSelect
          name="status"
          label="Status"
          data={optionsOf([...OPEN, "COMPLETED", "CANCELLED", "ABORTED"])}
        />
        <UrlSelect
          name="exception"
          label="Exception"
          data={optionsOf(["ANY", ...Object.keys(EXCEPTIONS)])}
        />
      </Toolbar>
      {exception ? (
        <Exceptions name={exception} status={status} />
      ) : (
        <Trips statuses={status ? [status] : undefined} />
      )}
    </Sheet>
  );
}

function Trips({ statuses }: { statuses?: Statuses }) {
  const { query, pager, search } = usePaged(TRIPS, { statuses }, REFRESH_MS);
  const empty =
    search || statuses
      ? "Nothing matches the filters."
      : "Plan a trip on the map, or import a table of them.";
  return (
    <>
      <Loaded query={query}>
        {({ items }) => <Table label="Trips" columns={COLUMNS} rows={items} empty={empty} />}
      </Loaded>
      {pager}
    </>
  );
}

/** The hub has no such filter, so every open trip is read. */
function Exceptions({ name, status }: { name: string; status: string }) {
  const [search] = useUrlParam("q");
  const query = useAll(
    TRIPS,
    { statuses: OPEN, search: search || null },
    { keep: true, refetchInterval: REFRESH_MS },
  );
  const matches = (trip: Summary) =>
    (!status || trip.status === status) &&
    exceptionsOf(trip).some((each) => name === "ANY" || each === name);
  return (
    <Loaded query={query}>
      {(trips) => (
        <Table
          label="Trips"
          columns={COLUMNS}
          rows={trips.filter(matches)}
          empty="No open trip matches the filters."
        />
      )}
    </Loaded>
  );
}
