import { createParser } from "eventsource-parser";
import { request } from "./client";

/** Three of the hub's keep-alives. A connection can die without closing. */
const SILENCE_MS = 45_000;

interface Listener<Position> {
  onOpen(): void;
  onPosition(position: Position): void;
}

/** Reads the stream until it ends. EventSource cannot send a bearer token. */
export async function readStream<Position>(
  listener: Listener<Position>,
  signal: AbortSignal,
): Promise<void> {
  const silence = new AbortController();
  const startWatchdog = () => setTimeout(() => silence.abort(), SILENCE_MS);
  const parser = createParser({
    onEvent(event) {
      const change = JSON.parse(event.data);
      if (change.type === "position") listener.onPosition(change.data);
    },
  });
  let watchdog = startWatchdog();
  try {
    const response = await request("api/v1/stream", {
      signal: AbortSignal.any([signal, silence.signal]),
    });
    listener.onOpen();
    await response.body?.pipeThrough(new TextDecoderStream()).pipeTo(
      new WritableStream({
        write(text) {
          clearTimeout(watchdog);
          watchdog = startWatchdog();
          parser.feed(text);
        },
      }),
    );
  } finally {
    clearTimeout(watchdog);
  }
}
