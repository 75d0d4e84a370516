import { allPages } from "../api/client";
import { ask } from "../api/graphql";
import { readStream } from "../api/stream";
import { byName } from "../shell/format";
import { LATEST, type Position, timed, type Vehicle } from "./vehicle";

const PUBLISH_MS = 1000;
const RECONNECT_MS = 2000;
/** Backfills, renames and removals do not pass through the stream. */
const RELOAD_MS = 30_000;

export interface FleetState {
  /** By name. Null until first loaded. */
  vehicles: Vehicle[] | null;
  /** Why the vehicles may be out of date. */
  problem: string | null;
  now: number;
}

/** Each vehicle's newest fix. It publishes once a second, however fast fixes arrive. */
export class LiveFleet {
  private latest = new Map<string, Vehicle>();
  private order: string[] | null = null;
  private state: FleetState = { vehicles: null, problem: null, now: Date.now() };
  private streamProblem: string | null = null;
  private loadProblem: string | null = null;
  private heardDuringLoad = new Set<string>();
  private loading: Promise<void> = Promise.resolve();
  private subscribers = new Set<() => void>();
  private watchers = new Set<(fix: Vehicle) => void>();

  getState = () => this.state;

  subscribe = (subscriber: () => void) => {
    this.subscribers.add(subscriber);
    return () => void this.subscribers.delete(subscriber);
  };

  /** Calls back with every streamed fix, late ones included. */
  watch(watcher: (fix: Vehicle) => void) {
    this.watchers.add(watcher);
    return () => void this.watchers.delete(watcher);
  }

  /** Follows the hub until the returned function is called. */
  start() {
    const stopped = new AbortController();
    const timers = [setInterval(this.publish, PUBLISH_MS), setInterval(this.reload, RELOAD_MS)];
    this.follow(stopped.signal);
    return () => {
      stopped.abort();
      timers.forEach(clearInterval);
    };
  }

  /** One load at a time, or an old answer could undo a newer one. */
  reload = () => {
    this.loading = this.loading.then(this.load);
  };

  private async follow(signal: AbortSignal) {
    // Loading only once the stream is open leaves no gap for a fix to fall into.
    const onOpen = () => {
      this.streamProblem = null;
      this.reload();
    };
    while (!signal.aborted) {
      await readStream({ onOpen, onPosition: this.receive }, signal).catch(() => null);
      if (signal.aborted) return;
      this.streamProblem = "The connection to the hub is lost";
      await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
    }
  }

  private receive = (position: Position) => {
    const fix = timed(position);
    const known = this.latest.get(fix.transporterId);
    if (!known || fix.time >= known.time) this.latest.set(fix.transporterId, fix);
    if (this.order && known?.deviceName !== fix.deviceName) this.order = [];
    this.heardDuringLoad.add(fix.transporterId);
    for (const watcher of this.watchers) watcher(fix);
  };

  private load = async () => {
    this.heardDuringLoad.clear();
    try {
      const loaded = new Map<string, Vehicle>();
      for (const fix of await allPages((cursor) => ask(LATEST, { cursor })))
        loaded.set(fix.transporterId, timed(fix));
      for (const id of this.heardDuringLoad) {
        const heard = this.latest.get(id) as Vehicle;
        if (heard.time > (loaded.get(id)?.time ?? 0)) loaded.set(id, heard);
      }
      const isKept = (id: string) => loaded.get(id)?.deviceName === this.latest.get(id)?.deviceName;
      if (this.order?.length !== loaded.size || !this.order.every(isKept)) this.order = [];
      this.latest = loaded;
      this.loadProblem = null;
    } catch (error) {
      this.loadProblem = (error as Error).message;
    }
    this.publish();
  };

  private publish = () => {
    // An emptied order asks for a sort, which is too slow to repeat every second.
    if (this.order?.length === 0) {
      this.order = [...this.latest.values()]
        .sort((a, b) => byName(a.deviceName, b.deviceName))
        .map((vehicle) => vehicle.transporterId);
    }
    this.state = {
      vehicles: this.order?.map((id) => this.latest.get(id) as Vehicle) ?? null,
      problem: this.streamProblem ?? this.loadProblem,
      now: Date.now(),
    };
    for (const subscriber of this.subscribers) subscriber();
  };
}
