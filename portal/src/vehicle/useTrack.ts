import { useQuery } from "@tanstack/react-query";
import { useEffect, useMemo, useRef, useSyncExternalStore } from "react";
import { useOperators } from "../connections/useOperators";
import type { LiveFleet } from "../fleet/LiveFleet";
import { type Place, placeOf } from "../map/geometry";
import { type Fix, storedFixes } from "../replay/history";
import { can } from "../session/session";
import { fromNow, HOUR_MS } from "../shell/format";

export const PERIODS = [0, 1, 6, 24] as const;
const BACKFILL_REFRESH_MS = 5000;

export interface Track {
  /** Which vehicle and period this is. */
  key: string;
  /** When its stored part was last read. */
  loadedAt: number;
  /** Oldest first. Null until loaded. */
  places: Place[] | null;
  /** Whether a backfill may still add to it. */
  partial: boolean;
  error: Error | null;
  retry(): void;
}

async function loadHistory(transporterId: string, hours: number) {
  if (!hours || !can("PositionHistory/Read")) return [];
  return storedFixes({ transporterId, from: fromNow(-hours * HOUR_MS), to: fromNow(HOUR_MS) });
}

/** A vehicle's stored fixes over the last hours, joined by those that stream in. */
export function useTrack(fleet: LiveFleet, id: string | undefined, hours: number): Track {
  const { now, problem } = useSyncExternalStore(fleet.subscribe, fleet.getState);
  const backfilling = useOperators().data?.some((operator) => operator.backfillPending > 0);
  const {
    data: stored,
    dataUpdatedAt,
    error,
    refetch,
  } = useQuery({
    queryKey: ["track", id, hours],
    queryFn: () => loadHistory(id as string, hours),
    enabled: id !== undefined,
    gcTime: 0,
    refetchInterval: backfilling && BACKFILL_REFRESH_MS,
  });

  // What was stored during an outage, or by a backfill, never came through the stream.
  const missing = Boolean(problem || backfilling);
  const wasMissing = useRef(missing);
  useEffect(() => {
    if (id && wasMissing.current && !missing) refetch();
    wasMissing.current = missing;
  }, [id, missing, refetch]);

  const streamed = useRef<(Fix & { transporterId?: string })[]>([]);
  useEffect(() => {
    streamed.current = [];
    return fleet.watch((fix) => {
      if (fix.transporterId === id) streamed.current.push(fix);
    });
  }, [fleet, id]);

  const places = useMemo(() => {
    if (!stored) return null;
    const from = now - hours * HOUR_MS;
    return stored
      .concat(streamed.current.filter((fix) => fix.transporterId === id))
      .filter((fix) => hours && fix.time >= from)
      .sort((a, b) => a.time - b.time)
      .filter((fix, index, fixes) => fix.time !== fixes[index + 1]?.time)
      .map(placeOf);
  }, [stored, id, hours, now]);

  return {
    key: `${id} ${hours}`,
    loadedAt: dataUpdatedAt,
    places,
    partial: Boolean(backfilling),
    error,
    retry: refetch,
  };
}
