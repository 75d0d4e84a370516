import { lazy, Suspense, useMemo } from "react";
import { useUrlParam } from "../shell/useUrlParam";
import { PERIODS, useTrack } from "../vehicle/useTrack";
import { VehicleCard } from "../vehicle/VehicleCard";
import { Filters } from "./Filters";
import classes from "./fleet.module.css";
import { Empty, Loading, NoVehicles, Warnings } from "./Notices";
import { useFleet } from "./useFleet";
import { VehicleList } from "./VehicleList";
import { matcher, statusOf } from "./vehicle";

// The map is most of the code, so the list does not wait for it.
const FleetMap = lazy(() => import("../map/FleetMap"));

export function LivePage() {
  const { fleet, vehicles, problem, now } = useFleet();
  const [search, setSearch] = useUrlParam("q");
  const [status, setStatus] = useUrlParam("status");
  const [selectedId, select] = useUrlParam("vehicle");
  const [period, setPeriod] = useUrlParam("hours");

  const found = useMemo(() => vehicles?.filter(matcher(search)) ?? [], [vehicles, search]);
  const shown = useMemo(
    () => (status ? found.filter((vehicle) => statusOf(vehicle, now) === status) : found),
    [found, status, now],
  );
  const selected = vehicles?.find((vehicle) => vehicle.transporterId === selectedId);
  const hours = PERIODS.find((each) => each === Number(period)) ?? PERIODS[0];
  const track = useTrack(fleet, selected?.transporterId, hours);

  return (
    <div className={classes.page} data-stale={problem !== null}>
      <section className={classes.panel} aria-label="Fleet">
        {!vehicles ? (
          <Loading />
        ) : !vehicles.length ? (
          <NoVehicles />
        ) : (
          <>
            <Filters
              {...{ now, search, status }}
              vehicles={found}
              onSearch={setSearch}
              onStatus={setStatus}
            />
            {shown.length ? (
              <VehicleList vehicles={shown} now={now} selectedId={selectedId} onSelect={select} />
            ) : (
              <Empty title="No vehicle matches">Try another name, address or status.</Empty>
            )}
          </>
        )}
      </section>
      <div className={classes.map}>
        <Suspense>
          <FleetMap
            {...{ selected, track, now }}
            vehicles={shown}
            fleetSize={vehicles?.length}
            filter={`${status} ${search}`}
            stale={problem !== null}
            onSelect={select}
          />
        </Suspense>
        <Warnings problem={problem} loaded={Boolean(vehicles?.length)} />
      </div>
      {selected && (
        <div className={classes.card}>
          <VehicleCard
            {...{ now, track, hours }}
            vehicle={selected}
            onHours={setPeriod}
            onClose={() => select("")}
          />
        </div>
      )}
    </div>
  );
}
