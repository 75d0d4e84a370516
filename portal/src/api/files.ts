import { HubError, json, type Parameters, request, withQuery } from "./client";
import { refresh } from "./graphql";

export function save(content: Blob, name: string) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}

/** A plain link cannot carry the token. */
export async function download(path: string, parameters: Parameters = {}, name?: string) {
  const response = await request(withQuery(`api/v1/${path}`, parameters), { signal: null });
  const content = await response.blob().catch(() => {
    throw new HubError("The download broke off");
  });
  const offered = response.headers.get("Content-Disposition")?.match(/filename="(.*?)"/)?.[1];
  save(content, name ?? offered ?? "download");
}

export async function upload<T>(path: string, file: File | undefined, parameters: Parameters) {
  if (!file) throw new Error("Choose a file");
  const address = withQuery(`api/v1/${path}`, { ...parameters, fileName: file.name });
  return json<T>(address, { body: file, signal: null }).finally(refresh);
}
