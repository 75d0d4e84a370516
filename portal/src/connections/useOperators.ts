import { useQuery } from "@tanstack/react-query";
import { allPages } from "../api/client";
import type { Operator } from "../api/types";

const REFRESH_MS = 5000;

export const useOperators = () =>
  useQuery({
    queryKey: ["operators"],
    queryFn: () => allPages<Operator>("operators"),
    refetchInterval: REFRESH_MS,
  });

export const isFailing = ({ health }: Operator) => health === "DEGRADED" || health === "OFFLINE";
