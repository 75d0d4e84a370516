import { useAsk } from "../api/graphql";
import { Sheet } from "../parts/layout";
import { Loaded } from "../parts/States";
import { useUrlParam } from "../shell/address";
import { Board } from "./Board";
import { Detail } from "./Detail";
import { Planner } from "./Planner";
import { BOARD, DETAIL, isOpen, REFRESH_MS } from "./trip";

export default function TripsPage() {
  const [id] = useUrlParam("trip");
  if (!id) return <Board />;
  return id === "new" ? <Planner /> : <OneTrip key={id} id={id} />;
}

function OneTrip({ id }: { id: string }) {
  const [edit] = useUrlParam("edit");
  const query = useAsk(DETAIL, { id }, { refetchInterval: REFRESH_MS });
  if (!query.data)
    return (
      <Sheet title="Trip" back={BOARD}>
        <Loaded query={query}>{() => null}</Loaded>
      </Sheet>
    );
  return edit && isOpen(query.data) ? (
    <Planner trip={query.data} />
  ) : (
    <Detail trip={query.data} error={query.error} />
  );
}
