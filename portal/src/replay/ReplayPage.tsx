import { Select, SimpleGrid } from "@mantine/core";
import { DownloadIcon } from "@primer/octicons-react";
import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import type { HubError } from "../api/client";
import { download, save } from "../api/files";
import { ActionButton } from "../parts/actions";
import { Choose } from "../parts/choices";
import { Panel, Split } from "../parts/layout";
import { Empty, Loaded } from "../parts/States";
import { TimeInput } from "../parts/TimeInput";
import { can } from "../session/session";
import { setParameters, useUrlParam } from "../shell/address";
import { DAY_MS, fromNow, optionsOf } from "../shell/format";
import { midnight } from "../shell/localTime";
import { type Fix, loadFixes, loadSegments, type Period } from "./history";
import { Playback } from "./Playback";
import { Segments } from "./Segments";

const PRESETS: Record<string, () => [string, string]> = {
  "last-24-hours": () => [fromNow(-DAY_MS), fromNow(0)],
  today: () => [midnight(0), midnight(1)],
  yesterday: () => [midnight(-1), midnight(0)],
  "last-7-days": () => [fromNow(-7 * DAY_MS), fromNow(0)],
};
const NONE: never[] = [];

export default function ReplayPage() {
  const [transporterId] = useUrlParam("vehicle");
  const preset = useUrlParam("period")[0] || "last-24-hours";
  const source = useUrlParam("source")[0] || (can("PositionHistory/Read") ? "stored" : "provider");
  const [[typedFrom], [typedTo]] = [useUrlParam("from"), useUrlParam("to")];
  const [chosenId, choose] = useUrlParam("segment");
  const period = useMemo(() => {
    const [from, to] = PRESETS[preset]?.() ?? [typedFrom, typedTo];
    return { transporterId, from, to };
  }, [transporterId, preset, typedFrom, typedTo]);
  const set = (changes: Record<string, string | null>) =>
    setParameters({ ...changes, segment: null, at: null });

  const fromProvider = source === "provider";
  const options = {
    enabled: Boolean(transporterId && period.from && period.to),
    gcTime: 0,
    refetchOnReconnect: false,
  };
  const fixes = useQuery({
    queryKey: ["fixes", period, source],
    queryFn: () => loadFixes(period, fromProvider),
    ...options,
  });
  const segments = useQuery({
    queryKey: ["segments", period, source],
    queryFn: () => loadSegments(period, fromProvider),
    ...options,
    refetchInterval: !fromProvider && 5000, // trips are found a little after their fixes are stored
  });
  const chosen = segments.data?.find((each) => each.tripId === chosenId);

  return (
    <Split>
      <Panel
        title="Replay"
        buttons={
          <ActionButton
            label="CSV"
            size="xs"
            leftSection={<DownloadIcon />}
            when={Boolean(fixes.data?.length)}
            run={() => saveCsv(period, fromProvider ? fixes.data : undefined)}
          />
        }
      >
        <Choose
          of="vehicles"
          label="Vehicle"
          placeholder="Choose one"
          clearable={false}
          value={transporterId || null}
          onChange={(vehicle) => set({ vehicle })}
        />
        <SimpleGrid cols={2} spacing="xs">
          <Select
            label="Period"
            data={optionsOf([...Object.keys(PRESETS), "custom"])}
            value={preset}
            onChange={(next) =>
              set({
                period: next,
                ...(next === "custom"
                  ? { from: period.from, to: period.to }
                  : { from: null, to: null }),
              })
            }
          />
          <Select
            label="Source"
            data={optionsOf(["stored", "provider"])}
            value={source}
            onChange={(source) => set({ source })}
          />
        </SimpleGrid>
        {preset === "custom" && (
          <>
            <TimeInput label="From" value={typedFrom} onChange={(from) => set({ from })} />
            <TimeInput label="To" value={typedTo} onChange={(to) => set({ to })} />
          </>
        )}
        {!options.enabled ? (
          <Empty title="Choose a vehicle and a period">
            Its trips, stops and speed appear here.
          </Empty>
        ) : (fixes.error as HubError | null)?.code === "PROVIDER_CAPABILITY_NOT_SUPPORTED" ? (
          <Empty title="This provider keeps no history">Choose what is stored here instead.</Empty>
        ) : (
          <Loaded query={fixes}>
            {({ length }) =>
              length ? (
                <Loaded query={segments}>
                  {(all) => <Segments {...{ all, chosen, choose }} fixes={length} />}
                </Loaded>
              ) : (
                <Empty title="No fix in this period">
                  Try a longer one{!fromProvider && ", or ask the provider"}.
                </Empty>
              )
            }
          </Loaded>
        )}
      </Panel>
      <Playback fixes={fixes.data ?? NONE} segments={segments.data ?? NONE} chosen={chosen} />
    </Split>
  );
}

/** A provider's fixes are not in the hub's reports. */
function saveCsv({ transporterId, from, to }: Period, unstored: Fix[] | undefined) {
  if (!unstored) return download("reports/positions", { transporterIds: transporterId, from, to });
  const rows = unstored.map((it) =>
    [new Date(it.time).toISOString(), it.latitude, it.longitude, it.speed, it.course].join(),
  );
  return save(
    new Blob([["Time,Latitude,Longitude,Speed (km/h),Course", ...rows].join("\r\n")]),
    "positions.csv",
  );
}
