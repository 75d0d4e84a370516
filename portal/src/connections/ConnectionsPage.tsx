import { Anchor } from "@mantine/core";
import { AddButton } from "../parts/actions";
import { Note, Sheet, Status } from "../parts/layout";
import { Loaded } from "../parts/States";
import { Table } from "../parts/Table";
import { go, linkTo, useUrlParam } from "../shell/address";
import { age, count, duration } from "../shell/format";
import { actionsOf } from "./actions";
import { Connection } from "./Connection";
import ConnectPage from "./ConnectPage";
import { type Operator, useOperators, useProviders } from "./useOperators";

export default function ConnectionsPage() {
  const [id] = useUrlParam("connection");
  const [operators, providers] = [useOperators(), useProviders().data];
  const providerOf = (operator: Operator) =>
    providers?.find((each) => each.protocolTypeId === operator.protocolTypeId);
  const open = operators.data?.find((each) => each.id === id);
  if (id === "new") return <ConnectPage />;
  if (open) return <Connection operator={open} provider={providerOf(open)} />;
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
      <Loaded query={operators}>
        {(rows) => (
          <Table
            label="Connections"
            empty="Connect the platform that your trackers report to."
            rows={rows}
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
        )}
      </Loaded>
    </Sheet>
  );
}
