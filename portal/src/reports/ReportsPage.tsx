import { NavLink, Paper, SimpleGrid, Stack } from "@mantine/core";
import { useAsk } from "../api/graphql";
import { Sheet, Subtitle } from "../parts/layout";
import { Empty, Loaded } from "../parts/States";
import { linkTo, useUrlParam } from "../shell/address";
import { words } from "../shell/format";
import { CATALOG, Report } from "./Report";

export default function ReportsPage() {
  const [code] = useUrlParam("report");
  const catalog = useAsk(CATALOG);
  const open = catalog.data?.find((each) => each.code === code);
  if (open) return <Report key={code} report={open} />;
  return (
    <Sheet title="Reports">
      <Loaded query={catalog}>
        {(reports) => (
          <>
            {(code || !reports.length) && (
              <Empty title="No report to show">Your role or account does not include it.</Empty>
            )}
            {[...new Set(reports.map((each) => each.category))].map((category) => (
              <Stack key={category} gap="xs">
                <Subtitle>{words(category)}</Subtitle>
                <SimpleGrid cols={{ base: 1, sm: 2, lg: 3 }} spacing="sm">
                  {reports
                    .filter((each) => each.category === category)
                    .map((each) => (
                      <Paper key={each.code} withBorder>
                        <NavLink
                          h="100%"
                          styles={{ root: { alignItems: "start" }, label: { fontWeight: 600 } }}
                          p="md"
                          href={linkTo("reports", { report: each.code })}
                          label={each.title}
                          description={each.description}
                        />
                      </Paper>
                    ))}
                </SimpleGrid>
              </Stack>
            ))}
          </>
        )}
      </Loaded>
    </Sheet>
  );
}
