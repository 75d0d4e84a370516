import { useCallback, useSyncExternalStore } from "react";
import { type Parameters, withQuery } from "../api/client";

/** The live map is "". */
export const currentPage = () => location.pathname.split("/").at(-1) ?? "";

export const linkTo = (page: string, parameters: Parameters = {}) =>
  withQuery(`./${page}`, parameters);

export function go(address: string) {
  history.pushState(null, "", address);
  dispatchEvent(new Event("popstate"));
}

/** Changes the address in place. An empty value removes its parameter. */
export function setParameters(changes: Parameters) {
  const kept = Object.fromEntries(new URLSearchParams(location.search));
  history.replaceState(null, "", linkTo(currentPage(), { ...kept, ...changes }));
  dispatchEvent(new Event("popstate"));
}

function subscribe(listener: () => void) {
  addEventListener("popstate", listener);
  return () => removeEventListener("popstate", listener);
}

export const usePage = () => useSyncExternalStore(subscribe, currentPage);

/** State that the address keeps, so that a view can be reloaded and shared. "" is unset. */
export function useUrlParam<Value extends string = string>(name: string) {
  const read = () => (new URLSearchParams(location.search).get(name) ?? "") as Value | "";
  const set = useCallback(
    // Another filter makes another list, which starts at its first page.
    (value: string | null) => setParameters({ page: null, [name]: value }),
    [name],
  );
  return [useSyncExternalStore(subscribe, read), set] as const;
}

export function useUrlList(name: string) {
  const [value, set] = useUrlParam(name);
  return {
    value: value ? value.split(",") : [],
    onChange: (values: string[]) => set(values.join()),
  };
}

/** Follows a plain click on a link that `linkTo` made, without loading the page again. */
export function followLink(event: MouseEvent) {
  const address = (event.target as Element).closest("a")?.getAttribute("href");
  if (!address?.startsWith("./") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(address);
}
