import { storedToken, storeToken } from "./token";

/** The hub itself waits two minutes for a provider. */
const TIMEOUT_MS = 130_000;

/** Its message can be shown. */
export class HubError extends Error {
  constructor(
    message: string,
    readonly code = "",
    readonly fields: Record<string, string[]> = {},
  ) {
    super(message);
  }
}

interface Options {
  body?: object;
  anonymous?: boolean;
  signal?: AbortSignal | null;
}

export type Parameters = Record<string, string | number | boolean | unknown[] | null | undefined>;

export function withQuery(path: string, parameters: Parameters): string {
  const given = Object.entries(parameters).flatMap(([name, value]) =>
    [value].flat().flatMap((each) => (each == null || each === "" ? [] : [[name, `${each}`]])),
  );
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

/** A body makes it a POST. A refused session signs the user out. */
export async function request(path: string, options: Options = {}): Promise<Response> {
  const { body, anonymous, signal = AbortSignal.timeout(TIMEOUT_MS) } = options;
  const token = anonymous ? null : storedToken();
  const isRaw = body instanceof Blob || body instanceof URLSearchParams;
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && !isRaw && { "Content-Type": "application/json" }),
    },
    body: isRaw ? body : JSON.stringify(body),
    signal,
  }).catch(() => {
    throw new HubError("The hub does not answer");
  });
  if (response.ok) return response;
  if (response.status === 401 && token && token === storedToken()) storeToken(null);
  const problem = await response.json().catch(() => ({}));
  const message = problem.detail ?? problem.errors?.[0]?.message ?? problem.error_description;
  throw new HubError(message ?? `The hub answered with status ${response.status}`, problem.code);
}

export async function json<T>(path: string, options?: Options): Promise<T> {
  return (await request(path, options)).json();
}

/** Follows a list's cursors to its end. */
export async function allPages<T>(
  page: (cursor: string | null) => Promise<{ items: T[]; nextCursor: string | null }>,
): Promise<T[]> {
  let items: T[] = [];
  let cursor: string | null = null;
  do {
    const next = await page(cursor);
    items = items.concat(next.items);
    cursor = next.nextCursor;
  } while (cursor);
  return items;
}
