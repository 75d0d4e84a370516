import { ColorSwatch, SimpleGrid, Text } from "@mantine/core";
import { download } from "../api/files";
import { graphql } from "../api/graphql";
import { ActionMenu, AddButton } from "../parts/actions";
import { openImport } from "../parts/importing";
import { Search, UrlSelect } from "../parts/inputs";
import { ListButton, ListOf, Note, Panel, Status } from "../parts/layout";
import { Empty, Failure, Loaded } from "../parts/States";
import { usePaged } from "../parts/Table";
import { go, linkTo, useUrlParam } from "../shell/address";
import { optionsOf } from "../shell/format";
import { DEFAULT_COLOR, TYPES, typeOf } from "./zones";

const LIST = graphql(
  `query ($query: GeofencesQueryInput!) { geofencesByAccount(query: $query) { totalCount items { geofenceId name type color active } } }`,
);
const FILE_ACTIONS = [
  {
    label: "Import a file",
    needs: "Geofences/Write",
    run: () => openImport("zones", "GeoJSON, KML or KMZ. Importing twice makes no copies."),
  },
  { label: "Export as GeoJSON", run: () => download("geofences", {}, "zones.geojson") },
];

export function ZoneList({
  mapError,
  onSelect,
}: {
  mapError: Error | null;
  onSelect(id: string): void;
}) {
  const [[type], [status]] = [useUrlParam("type"), useUrlParam("status")];
  const { query, pager, search } = usePaged(LIST, {
    type: Number(type) || null,
    active: status ? status === "active" : null,
  });
  return (
    <Panel
      title="Zones"
      buttons={
        <>
          <AddButton
            label="New zone"
            size="xs"
            needs="Geofences/Write"
            run={() => go(linkTo("zones", { zone: "new" }))}
          />
          <ActionMenu label="More" actions={FILE_ACTIONS} />
        </>
      }
    >
      <Search label="Search zones" />
      <SimpleGrid cols={2} spacing="xs">
        <UrlSelect name="type" label="Type" data={TYPES} />
        <UrlSelect name="status" label="Status" data={optionsOf(["active", "inactive"])} />
      </SimpleGrid>
      {mapError && <Failure title="The map's zones did not load" error={mapError} />}
      <Loaded query={query}>
        {({ items }) =>
          items.length ? (
            <ListOf label="Zones">
              {items.map((each) => (
                <li key={each.geofenceId}>
                  <ListButton onClick={() => onSelect(each.geofenceId)}>
                    <ColorSwatch
                      component="span"
                      size={14}
                      withShadow={false}
                      color={
                        each.color && CSS.supports("color", each.color) ? each.color : DEFAULT_COLOR
                      }
                    />
                    <div>
                      <Text size="sm" fw={550}>
                        {each.name}
                      </Text>
                      <Note>{typeOf(each)}</Note>
                    </div>
                    {!each.active && <Status of="INACTIVE" />}
                  </ListButton>
                </li>
              ))}
            </ListOf>
          ) : search || type || status ? (
            <Empty title="No zone matches" />
          ) : (
            <Empty title="No zones yet">
              Draw a depot or a customer's site, to see who comes and goes.
            </Empty>
          )
        }
      </Loaded>
      {pager}
    </Panel>
  );
}
