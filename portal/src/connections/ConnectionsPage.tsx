import { Anchor } from "@mantine/core";
import type { HubError } from "../api/client";
import { graphql, useAsk } from "../api/graphql";
import { AddButton } from "../parts/actions";
import { Note, Sheet, Status } from "../parts/layout";
import { Loaded } from "../parts/States";
import { PagedTable } from "../parts/Table";
import { go, linkTo, useUrlParam } from "../shell/address";
import { age, count, duration } from "../shell/format";
import { actionsOf } from "./actions";
import { Connection } from "./Connection";
import ConnectPage from "./ConnectPage";
import { OPERATOR, type Operator, REFRESH_MS, useProviders } from "./useOperators";

const LIST = graphql(
  `query ($query: ListQueryInput!) { operatorsByUser(query: $query) { totalCount items { ...Operator } } }`,
  [OPERATOR],
);
const ONE = graphql(`query ($id: UUID!) { operator(id: $id) { ...Operator } }`, [OPERATOR]);

function useProviderOf() {
  const providers = useProviders().data;
  return (operator: Operator) =>
    providers?.find((each) => each.protocolTypeId === operator.protocolTypeId);
}

export default function ConnectionsPage() {
  const [id] = useUrlParam("connection");
  if (!id) return <Connections />;
  return id === "new" ? <ConnectPage /> : <OneConnection id={id} />;
}

function OneConnection({ id }: { id: string }) {
  const providerOf = useProviderOf();
  const query = useAsk(ONE, { id }, { refetchInterval: REFRESH_MS });
  if ((query.error as HubError | null)?.code === "NOT_FOUND") return <Connections />; // as once deleted
  if (query.data) return <Connection operator={query.data} provider={providerOf(query.data)} />;
  return (
    <Sheet title="Connection" back={["Connections", linkTo("connections")]}>
      <Loaded query={query}>{() => null}</Loaded>
    </Sheet>
  );
}

function Connections() {
  const providerOf = useProviderOf();
  return (
    <Sheet
      title="Connections"
      buttons={
        <AddButton
          label="Connect a provider"
          needs="Credentials/Write"
          run={() => go(linkTo("connections", { connection: "new" }))}
        />
      }
    >
      <PagedTable
        label="Connections"
        empty="Connect the platform that your trackers report to."
        document={LIST}
        refetchInterval={REFRESH_MS}
        actions={(row) => actionsOf(row, providerOf(row))}
        columns={{
          Name: (row) => (
            <Anchor href={linkTo("connections", { connection: row.id })} inherit>
              {row.name}
            </Anchor>
          ),
          Platform: (row) => providerOf(row)?.displayName,
          Health: (row) => (
            <>
              <Status of={row.health} />
              <Note>{row.errorMessage}</Note>
            </>
          ),
          "Last success": (row) => age(row.lastSuccessAt),
          Lag: (row) => (row.lagSeconds === null ? null : duration(row.lagSeconds)),
          Devices: (row) => count(row.vehicles),
          "Fixes stored": (row) => count(row.fixesStored),
        }}
      />
    </Sheet>
  );
}
