import { MultiSelect, SimpleGrid, Text } from "@mantine/core";
import { download } from "../api/files";
import { graphql, type RowOf, useAsk } from "../api/graphql";
import { ActionButton } from "../parts/actions";
import { Sheet } from "../parts/layout";
import { Empty, Loaded } from "../parts/States";
import { Table } from "../parts/Table";
import { linkTo, useUrlList } from "../shell/address";
import { dateAndTime, duration, plural } from "../shell/format";
import { useFilters } from "./useFilters";

export const CATALOG = graphql(
  `{ reportCatalog { code title description category filters formats columns { key title optional } } }`,
);
const PREVIEW = graphql(
  `query ($query: ReportQueryInput!) { reportPreview(query: $query) { columns { title type digits } rows totalRows truncated totalIsExact } }`,
);

function cell(value: unknown, type: string, digits: number | null) {
  if (value == null) return null;
  if (type === "TIME") return dateAndTime(value as string);
  if (type === "BOOLEAN") return value ? "Yes" : "No";
  if (typeof value !== "number") return String(value);
  return type === "DURATION"
    ? duration(value)
    : value.toLocaleString(undefined, { maximumFractionDigits: digits ?? 2 });
}

export function Report({ report }: { report: RowOf<typeof CATALOG> }) {
  const { code } = report;
  const { inputs, filters, isComplete } = useFilters(report.filters);
  const chosen = useUrlList("columns");
  const asked = { ...filters, columns: chosen.value };
  const preview = useAsk(PREVIEW, { query: { code, ...asked } }, { enabled: isComplete });
  return (
    <Sheet
      title={report.title}
      back={["Reports", linkTo("reports")]}
      buttons={report.formats.map((format) => (
        <ActionButton
          key={format}
          label={format.toUpperCase()}
          disabled={!isComplete}
          run={() => download(`reports/${code}`, { ...asked, format })}
        />
      ))}
    >
      <Text size="sm" c="dimmed">
        {report.description}
      </Text>
      <SimpleGrid cols={{ base: 1, xs: 2, md: 4 }} spacing="sm">
        {inputs}
        <MultiSelect
          label="Columns"
          placeholder={chosen.value.length ? undefined : "The usual ones"}
          clearable
          data={report.columns.map(({ key, title }) => ({ value: key, label: title }))}
          {...chosen}
        />
      </SimpleGrid>
      {isComplete ? (
        <Loaded query={preview}>
          {({ columns, rows, totalRows, truncated, totalIsExact }) => (
            <>
              <Text size="sm" role="status">
                {!totalIsExact && "At least "}
                {plural(totalRows, "row")}
                {truncated && `, of which the first ${rows.length} are shown`}
              </Text>
              <Table
                label="Rows"
                rows={rows}
                empty="Try a longer period or fewer filters."
                columns={Object.fromEntries(
                  columns.map(({ title, type, digits }, index) => [
                    title,
                    (row: unknown[]) => cell(row[index], type, digits),
                  ]),
                )}
              />
            </>
          )}
        </Loaded>
      ) : (
        <Empty title="Choose a start and an end" />
      )}
    </Sheet>
  );
}
