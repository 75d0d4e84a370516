import { QueryClient } from "@tanstack/react-query";
import type { HubError } from "./client";

export const queries = new QueryClient({
  defaultOptions: {
    // A hub on this machine answers even while the browser thinks that it is offline.
    queries: {
      networkMode: "always",
      // A refusal with a code would only come again.
      retry: (failures, error) => failures < 1 && !(error as HubError).code,
      refetchOnWindowFocus: false,
      staleTime: 2000,
    },
    mutations: { networkMode: "always" },
  },
});
