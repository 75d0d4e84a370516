import { Group, SegmentedControl, Slider, Text } from "@mantine/core";
import { PauseIcon, TriangleRightIcon } from "@primer/octicons-react";
import { useEffect, useMemo, useState } from "react";
import { marker } from "../fleet/symbols";
import { statusOf } from "../fleet/vehicle";
import { placeOf, point, unwrap } from "../map/geometry";
import { MapView, Source } from "../map/MapView";
import { IconButton } from "../parts/actions";
import { Note } from "../parts/layout";
import { can } from "../session/session";
import { useUrlParam } from "../shell/address";
import { count, dateAndTime, fromKm, speed, speedUnit } from "../shell/format";
import { ZoneLayer } from "../zones/ZoneLayer";
import { type Fix, indexAt, type Segment } from "./history";
import classes from "./replay.module.css";
import { SpeedChart } from "./SpeedChart";
import { BANDS, trackLines } from "./track";

/** At 1x, one fix a step. */
const STEP_MS = 200;

export function Playback({
  fixes,
  segments,
  chosen,
}: {
  fixes: Fix[];
  segments: Segment[];
  chosen: Segment | undefined;
}) {
  const [at] = useUrlParam("at");
  const start = chosen?.from ?? Number(at);
  const [index, setIndex] = useState(0);
  const [pace, setPace] = useState(1);
  const [playing, setPlaying] = useState(false);
  const [first, last, fix] = [fixes[0], fixes.at(-1), fixes[index]];
  const isAtEnd = fix === last;

  useEffect(() => setIndex(indexAt(fixes, start)), [fixes, start]);
  useEffect(() => {
    if (!playing) return;
    if (isAtEnd) return setPlaying(false);
    const timer = setInterval(
      () => setIndex((old) => Math.min(old + pace, fixes.length - 1)),
      STEP_MS,
    );
    return () => clearInterval(timer);
  }, [playing, isAtEnd, pace, fixes]);

  const lines = useMemo(() => trackLines(fixes, chosen), [fixes, chosen]);
  const stops = useMemo(
    () =>
      segments
        .filter((each) => each.isStop && each.endPoint.latitude != null)
        .map((each) => point(placeOf(each.endPoint), { mark: "P" })),
    [segments],
  );
  const cursor = useMemo(() => fix && [marker(fix, statusOf(fix, fix.time))], [fix]);
  const places = () =>
    unwrap(
      fixes
        .filter(({ time }) => !chosen || (chosen.from <= time && time <= chosen.to))
        .map(placeOf),
    );

  function toggle() {
    if (isAtEnd) setIndex(0);
    setPlaying(!playing);
  }

  return (
    <div className={classes.stage}>
      <MapView places={places} subject={(first && chosen?.tripId) ?? fixes}>
        {can("Geofences/Read") && <ZoneLayer />}
        <Source id="track" features={lines} />
        <Source id="stops" features={stops} />
        <Source id="selected" features={cursor} />
      </MapView>
      {first && last && fix && (
        <section className={classes.player} aria-label="Player">
          <Group gap="sm" wrap="nowrap">
            <IconButton
              label={playing ? "Pause" : "Play"}
              variant="filled"
              color="indigo"
              size="lg"
              radius="xl"
              onClick={toggle}
            >
              {playing ? <PauseIcon /> : <TriangleRightIcon size={24} />}
            </IconButton>
            <div className={classes.reading}>
              <Text size="sm" fw={600}>
                {speed(fix.speed)}
              </Text>
              <Note>
                <time>{dateAndTime(fix.time)}</time>
              </Note>
            </div>
            <SegmentedControl
              aria-label="Pace"
              size="xs"
              flex="none"
              value={`${pace}`}
              onChange={(next) => setPace(Number(next))}
              data={[1, 2, 4, 8].map((each) => ({ value: `${each}`, label: `${each}x` }))}
            />
          </Group>
          <Group className={classes.legend} gap="xs" fz="xs" role="group" aria-label="Speed legend">
            {BANDS.map(({ from, color }) => (
              <span key={from} className={classes.band} style={{ borderColor: color }}>
                {count(fromKm(from))}+
              </span>
            ))}
            {speedUnit()}
            <span className={classes.band} style={{ borderBottom: "2px dashed" }}>
              No signal
            </span>
          </Group>
          <SpeedChart
            fixes={fixes}
            at={fix.time}
            onScrub={(time) => setIndex(indexAt(fixes, time))}
          />
          <Slider
            size="xs"
            thumbSize={14}
            thumbLabel="Time"
            label={null}
            max={Math.max(1, last.time - first.time)}
            value={fix.time - first.time}
            // An arrow key moves by less than the time between two fixes.
            onChange={(past) =>
              setIndex(
                first.time + past === fix.time + 1
                  ? Math.min(index + 1, fixes.length - 1)
                  : indexAt(fixes, first.time + past),
              )
            }
          />
        </section>
      )}
    </div>
  );
}
