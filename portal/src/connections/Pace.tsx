import { graphql, useAsk } from "../api/graphql";
import { MINUTE_MS } from "../shell/format";

const MINUTES = 20;
const RECENT = graphql(
  `query ($id: UUID!) { operatorSyncRuns(query: { operatorId: $id, take: 500 }) { items { activity finishedAt positionsAccepted } } }`,
);

/** Polled fixes in each recent minute, the newest first. A backfill's do not count. */
export function usePace(id: string) {
  const { data, error, dataUpdatedAt: now } = useAsk(RECENT, { id }, { refetchInterval: 10_000 });
  const polls = data?.items.filter((run) => run.activity === "POSITION_SYNC") ?? [];
  const minutes = Array<number>(MINUTES).fill(0);
  for (const { finishedAt, positionsAccepted } of polls) {
    const ago = Math.max(0, Math.floor((now - Date.parse(finishedAt)) / MINUTE_MS));
    if (ago < MINUTES) minutes[ago] = (minutes[ago] ?? 0) + positionsAccepted;
  }
  return { minutes, rate: polls.length ? (minutes[0] ?? 0) : null, error };
}

export function Pace({ minutes }: { minutes: number[] }) {
  const most = Math.max(1, ...minutes);
  const bars = minutes.map(
    (fixes, ago) => `M${MINUTES - ago - 0.5} 20V${19.5 - (19 * fixes) / most}`,
  );
  return (
    <svg
      viewBox={`0 0 ${MINUTES} 20`}
      preserveAspectRatio="none"
      width="100%"
      height={22}
      aria-hidden="true"
    >
      <path d={bars.join("")} stroke="var(--mantine-color-indigo-5)" strokeWidth={0.7} />
    </svg>
  );
}
