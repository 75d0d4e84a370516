import { useSyncExternalStore } from "react";

// Hubs under different paths of one origin share its storage.
const KEY = `fleetmux-token:${new URL(".", location.href).pathname}`;

export const storedToken = () => localStorage.getItem(KEY);

export function storeToken(token: string | null) {
  if (token) localStorage.setItem(KEY, token);
  else localStorage.removeItem(KEY);
  dispatchEvent(new Event("storage")); // the browser tells only the other tabs
}

function subscribe(listener: () => void) {
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

export const useToken = () => useSyncExternalStore(subscribe, storedToken);
