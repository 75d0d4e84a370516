import { Table as Grid, Group, Pagination, Text, VisuallyHidden } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { type ReactNode, useEffect } from "react";
import { type Listing, type Page, useAsk } from "../api/graphql";
import { useUrlParam } from "../shell/address";
import { count, UNKNOWN } from "../shell/format";
import { type Action, ActionMenu } from "./actions";
import { Search } from "./inputs";
import classes from "./parts.module.css";
import { Empty, Loaded } from "./States";

const PAGE_SIZE = 50;
const TYPING_PAUSE_MS = 250;

export interface Layout<Row> {
  /** What the rows are, as in "Users". */
  label: string;
  /** By heading. */
  columns: Record<string, (row: Row) => ReactNode>;
  actions?(row: Row): Action[];
  /** What to do about having none. */
  empty?: ReactNode;
}

export function Table<Row>({
  label,
  columns,
  actions,
  empty,
  rows,
}: Layout<Row> & { rows: Row[] }) {
  if (!rows.length) {
    const title = `No ${label.replace(/^[A-Z][a-z]/, (start) => start.toLowerCase())}`;
    return (
      <div className={classes.table}>
        <Empty title={title}>{empty}</Empty>
      </div>
    );
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table must scroll by keyboard
    <div className={classes.table} tabIndex={0}>
      <Grid aria-label={label} highlightOnHover verticalSpacing={9} horizontalSpacing="md">
        <Grid.Thead>
          <Grid.Tr>
            {Object.keys(columns).map((heading) => (
              <Grid.Th key={heading}>{heading}</Grid.Th>
            ))}
            {actions && (
              <Grid.Th w={56}>
                <VisuallyHidden>Actions</VisuallyHidden>
              </Grid.Th>
            )}
          </Grid.Tr>
        </Grid.Thead>
        <Grid.Tbody>
          {rows.map((row, index) => (
            // A row that moves must take its open menu with it.
            <Grid.Tr key={(row as { id?: string }).id ?? index}>
              {Object.entries(columns).map(([heading, cell]) => (
                <Grid.Td key={heading} data-heading={heading}>
                  <div>{cell(row) ?? UNKNOWN}</div>
                </Grid.Td>
              ))}
              {actions && (
                <Grid.Td py={0} className={classes.actions}>
                  <ActionMenu actions={actions(row)} />
                </Grid.Td>
              )}
            </Grid.Tr>
          ))}
        </Grid.Tbody>
      </Grid>
    </div>
  );
}

/** One page of a list, with the search and page number that the address holds. */
export function usePaged<Data extends Record<string, Page<unknown>>, Query>(
  document: Listing<Data, Query>,
  filter?: NoInfer<Query>,
  refetchInterval?: number,
) {
  const [search] = useDebouncedValue(useUrlParam("q")[0], TYPING_PAUSE_MS);
  const [number, setNumber] = useUrlParam("page");
  const page = Math.max(1, Number.parseInt(number, 10) || 1);
  const asked = {
    ...filter,
    search: search || null,
    skip: (page - 1) * PAGE_SIZE,
    take: PAGE_SIZE,
  };
  const query = useAsk(document, { query: asked as Query }, { keep: true, refetchInterval });
  const total = query.data?.totalCount ?? 0;
  const pages = Math.ceil(total / PAGE_SIZE);
  const isPastTheEnd = page > 1 && query.data?.items.length === 0;
  useEffect(() => {
    if (isPastTheEnd) setNumber("");
  }, [isPastTheEnd, setNumber]);
  const pager = pages > 1 && (
    <Group justify="space-between" gap="xs">
      <Text size="sm" c="dimmed">
        {count(total)} in all
      </Text>
      <Pagination
        size="sm"
        siblings={0}
        total={pages}
        value={page}
        onChange={(next) => setNumber(`${next}`)}
        getControlProps={(control) => ({ "aria-label": `${control} page` })}
      />
    </Group>
  );
  return { query, pager, search };
}

interface PagedProps<Data, Query, Row> extends Layout<Row> {
  document: Listing<Data, Query>;
  filter?: NoInfer<Query>;
  refetchInterval?: number;
  /** Beside the search. */
  filters?: ReactNode;
  buttons?: ReactNode;
}

export function PagedTable<Data extends Record<string, Page<unknown>>, Query>(
  props: PagedProps<Data, Query, Data[keyof Data]["items"][number]>,
) {
  const { query, pager, search } = usePaged(props.document, props.filter, props.refetchInterval);
  return (
    <>
      <Toolbar buttons={props.buttons}>
        <Search label="Search" />
        {props.filters}
      </Toolbar>
      <Loaded query={query}>
        {({ items }) => (
          <Table
            {...props}
            rows={items}
            empty={search ? "Nothing matches the search." : props.empty}
          />
        )}
      </Loaded>
      {pager}
    </>
  );
}

export function Toolbar({ children, buttons }: { children?: ReactNode; buttons?: ReactNode }) {
  return (
    <div className={classes.toolbar}>
      {children}
      {buttons && (
        <Group gap="xs" ml="auto">
          {buttons}
        </Group>
      )}
    </div>
  );
}
