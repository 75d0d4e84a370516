import { print } from "@0no-co/graphql.web";
import { useQuery } from "@tanstack/react-query";
import { initGraphQLTada, type ResultOf, type TadaDocumentNode, type VariablesOf } from "gql.tada";
import type { introspection } from "../../generated/schema";
import { HubError, json } from "./client";
import { queries } from "./queries";

const LARGEST_PAGE = 500;

export const graphql = initGraphQLTada<{
  introspection: introspection;
  disableMasking: true;
  scalars: {
    DateTime: string;
    Duration: string;
    JSON: unknown;
    Long: number;
    Short: number;
    UUID: string;
  };
}>();

export interface Page<Row> {
  items: Row[];
  totalCount: number;
}

/** Every document asks for one field. This is its value. */
export type Answer<Document> = ResultOf<Document>[keyof ResultOf<Document>];
export type RowOf<Document> =
  Answer<Document> extends { items: (infer Row)[] } | (infer Row)[] ? Row : never;
export type CommandOf<Document> =
  VariablesOf<Document> extends { command: infer Command } ? Command : never;
export type Listing<Data, Query> = TadaDocumentNode<Data, { query: Query }>;

interface Reply<Data> {
  data: Data;
  errors?: { message: string; extensions: { code: string; errors?: HubError["fields"] } }[];
}

export async function ask<Data extends object, Variables>(
  document: TadaDocumentNode<Data, Variables>,
  variables?: NoInfer<Variables>,
): Promise<Data[keyof Data]> {
  const body = { query: print(document), variables };
  const { data, errors: [error] = [] } = await json<Reply<Data>>("graphql", { body });
  if (error) throw new HubError(error.message, error.extensions.code, error.extensions.errors);
  return Object.values(data)[0];
}

/** Reads again whatever is on the screen. It never fails. */
export const refresh = () => queries.invalidateQueries({ queryKey: ["hub"] });

/** It ends once the screen has what changed. */
export const change: typeof ask = (document, variables) =>
  ask(document, variables).finally(refresh);

interface Options {
  enabled?: boolean;
  refetchInterval?: number | ((query: { state: { data?: unknown } }) => number);
  refetchIntervalInBackground?: boolean;
  /** Whether the last answer stays while that for new variables loads. */
  keep?: boolean;
}

/** For data that any change may outdate. */
export function useHub<T>(key: unknown[], load: () => Promise<T>, options: Options = {}) {
  return useQuery({
    queryKey: ["hub", ...key],
    queryFn: load,
    placeholderData: (last) => (options.keep ? last : undefined),
    ...options,
  });
}

export function useAsk<Data extends object, Variables>(
  document: TadaDocumentNode<Data, Variables>,
  variables?: NoInfer<Variables>,
  options?: Options,
) {
  return useHub([print(document), variables], () => ask(document, variables), options);
}

/** All of a list, and not one page of it. */
export function useAll<Data extends Record<string, Page<unknown>>, Query>(
  document: Listing<Data, Query>,
  filter?: NoInfer<Query>,
  options?: Options,
) {
  async function load() {
    const page = (skip: number) =>
      ask(document, { query: { ...filter, skip, take: LARGEST_PAGE } as Query });
    const first = await page(0);
    const length = Math.ceil(first.totalCount / LARGEST_PAGE) - 1;
    const rest = await Promise.all(Array.from({ length }, (_, n) => page((n + 1) * LARGEST_PAGE)));
    return [first, ...rest].flatMap(({ items }) => items) as Data[keyof Data]["items"];
  }
  return useHub(["all", print(document), filter], load, options);
}
