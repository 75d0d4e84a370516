import { storedToken, storeToken } from "./token";

const TIMEOUT_MS = 30_000;

interface Options {
  method?: "POST";
  body?: object;
  token?: string | null;
  signal?: AbortSignal;
}

/** Every failure is an Error whose message can be shown. A refused session signs the user out. */
export async function request(path: string, options: Options = {}): Promise<Response> {
  const { method, body, token = storedToken(), signal = AbortSignal.timeout(TIMEOUT_MS) } = options;
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (body) headers.set("Content-Type", "application/json");
  let response: Response;
  try {
    response = await fetch(`api/v1/${path}`, {
      method,
      headers,
      signal,
      body: JSON.stringify(body),
    });
  } catch (cause) {
    throw new Error("The hub does not answer", { cause });
  }
  if (response.ok) return response;
  if (response.status === 401 && token && token === storedToken()) storeToken(null);
  const problem = await response.json().catch(() => null);
  throw new Error(problem?.detail ?? `The hub answered with status ${response.status}`);
}

export async function json<T>(path: string, options?: Options): Promise<T> {
  return (await request(path, options)).json();
}

/** With a link's token, or a username and password. */
export async function signIn(proof: object) {
  const options = { method: "POST", body: proof, token: null } as const;
  storeToken((await json<{ token: string }>("sign-in", options)).token);
}

export async function allPages<T>(path: string, filter: Record<string, string> = {}): Promise<T[]> {
  const query = new URLSearchParams(filter);
  let items: T[] = [];
  for (;;) {
    const page = await json<{ items: T[]; nextCursor: string | null }>(`${path}?${query}`);
    items = items.concat(page.items);
    if (!page.nextCursor) return items;
    query.set("cursor", page.nextCursor);
  }
}
