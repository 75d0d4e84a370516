import { useMove } from "@mantine/hooks";
import { useMemo } from "react";
import { speed, time } from "../shell/format";
import type { Fix } from "./history";
import classes from "./replay.module.css";
import { GAP_MS } from "./track";

const WIDTH = 800;

/** The top speed in each of `WIDTH` columns, so that no peak is lost. A silence drops to the floor. */
function outline(fixes: Fix[], columnOf: (time: number) => number, top: number): string {
  const corners: [number, number][] = [];
  fixes.forEach((fix, index) => {
    const [x, y, last] = [columnOf(fix.time), 100 - (85 * (fix.speed ?? 0)) / top, corners.at(-1)];
    if (last?.[0] === x) last[1] = Math.min(last[1], y);
    else if (last && fix.time - (fixes[index - 1] as Fix).time > GAP_MS)
      corners.push([last[0], 100], [x, 100], [x, y]);
    else corners.push([x, y]);
  });
  return `M0,100 ${corners.join(" ")} V100`;
}

export function SpeedChart({
  fixes,
  at,
  onScrub,
}: {
  fixes: Fix[];
  at: number;
  onScrub(time: number): void;
}) {
  const [from, to] = [fixes[0]?.time ?? 0, fixes.at(-1)?.time ?? 0];
  const { top, path, columnOf } = useMemo(() => {
    const top = fixes.reduce((most, fix) => Math.max(most, fix.speed ?? 0), 0);
    const columnOf = (time: number) => Math.round((WIDTH * (time - from)) / (to - from || 1));
    return { top, columnOf, path: outline(fixes, columnOf, top || 1) };
  }, [fixes, from, to]);
  const { ref } = useMove<HTMLDivElement>(({ x }) => onScrub(from + x * (to - from)));
  return (
    <div ref={ref} className={classes.chart}>
      <svg
        viewBox={`0 0 ${WIDTH} 100`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`Speed over time, up to ${speed(top)}`}
      >
        <path className={classes.rule} d={`M0,15 H${WIDTH}`} />
        <path className={classes.area} d={path} />
        <path className={classes.cursor} d={`M${columnOf(at)},0 V100`} />
      </svg>
      <div className={classes.axis}>
        <span>{time(from)}</span>
        <span>Top {speed(top)}</span>
        <span>{time(to)}</span>
      </div>
    </div>
  );
}
