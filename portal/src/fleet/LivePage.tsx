import { lazy, Suspense, useMemo, useState } from "react";
import { storedToken } from "../api/token";
import { useOperators } from "../connections/useOperators";
import { Empty, Failure, Loading } from "../parts/States";
import { can } from "../session/session";
import { currentPage, useUrlParam } from "../shell/address";
import { PERIODS, useTrack } from "../vehicle/useTrack";
import { VehicleCard } from "../vehicle/VehicleCard";
import { Filters } from "./Filters";
import classes from "./fleet.module.css";
import { NoVehicles, Warnings } from "./Notices";
import { useFilters } from "./useFilters";
import { useFleet } from "./useFleet";
import { VehicleList } from "./VehicleList";

// The map is most of the code, so the list does not wait for it.
const loadMap = () => import("./FleetMap");
const FleetMap = lazy(loadMap);
const ConnectPage = lazy(() => import("../connections/ConnectPage"));

// Nor does the map wait for the session. Should this fail, `lazy` says so.
if (!currentPage() && storedToken()) loadMap().catch(() => null);

export function LivePage() {
  const { fleet, vehicles, problem, now } = useFleet();
  const { shown, counts, key, isLoading, error } = useFilters(vehicles, now);
  const [selectedId, select] = useUrlParam("vehicle");
  const [period, setPeriod] = useUrlParam("hours");
  const [sort] = useUrlParam("sort");
  const [following, setFollowing] = useState(false);
  const listed = useMemo(
    () => (sort ? shown.toSorted((a, b) => b.time - a.time) : shown),
    [shown, sort],
  );
  const selected = vehicles?.find((vehicle) => vehicle.transporterId === selectedId);
  const hours = PERIODS.find((each) => `${each}` === period) ?? 1;
  const track = useTrack(fleet, selected?.transporterId, hours);
  const isFirstRun = useOperators().data?.length === 0 && vehicles?.length === 0;

  if (isFirstRun && can("Credentials/Write")) return <ConnectPage first />;
  return (
    <div className={classes.page} data-stale={problem !== null}>
      <section className={classes.panel} aria-label="Fleet">
        {!vehicles ? (
          <Loading />
        ) : !vehicles.length ? (
          <NoVehicles />
        ) : (
          <>
            <Filters counts={counts} vehicles={vehicles} />
            {error ? (
              <Failure title="The filter did not load" error={error} />
            ) : isLoading ? (
              <Loading />
            ) : listed.length ? (
              <VehicleList vehicles={listed} now={now} selectedId={selectedId} onSelect={select} />
            ) : (
              <Empty title="No vehicle matches">Try another name, address or filter.</Empty>
            )}
          </>
        )}
      </section>
      <Suspense>
        <FleetMap
          {...{ selected, track, now, following }}
          vehicles={shown}
          fleetSize={vehicles?.length}
          filter={key}
          stale={problem !== null}
          onSelect={select}
          onFollow={setFollowing}
        />
      </Suspense>
      <Warnings problem={problem} loaded={Boolean(vehicles?.length)} />
      {selected && (
        <div className={classes.card}>
          <VehicleCard
            key={selectedId}
            {...{ now, track, hours, following }}
            vehicle={selected}
            onHours={setPeriod}
            onFollow={setFollowing}
            onClose={() => select("")}
          />
        </div>
      )}
    </div>
  );
}
