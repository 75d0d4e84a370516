import { useCallback, useState } from "react";

/** State that the address keeps, so that a view can be reloaded and shared. "" is unset. */
export function useUrlParam(name: string): [string, (value: string) => void] {
  const [value, setValue] = useState(() => new URLSearchParams(location.search).get(name) ?? "");
  const set = useCallback(
    (next: string) => {
      setValue(next);
      const url = new URL(location.href);
      if (next) url.searchParams.set(name, next);
      else url.searchParams.delete(name);
      history.replaceState(null, "", url);
    },
    [name],
  );
  return [value, set];
}
