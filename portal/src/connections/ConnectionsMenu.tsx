import { Badge, Button, Group, Popover, Stack, Text } from "@mantine/core";
import { AlertIcon, PlugIcon } from "@primer/octicons-react";
import type { Operator } from "../api/types";
import { duration, plural } from "../shell/format";
import { isFailing, useOperators } from "./useOperators";

const HEALTH_COLORS = {
  HEALTHY: "teal",
  DEGRADED: "orange",
  OFFLINE: "red",
  UNKNOWN: "gray",
  DISABLED: "gray",
};

export function ConnectionsMenu() {
  const { data: operators, error } = useOperators();
  if (!operators?.length) return null;
  const failing = operators.filter(isFailing).length;
  return (
    <Popover position="bottom-end" shadow="md" width={320}>
      <Popover.Target>
        <Button
          variant="subtle"
          color={failing ? "orange" : "gray"}
          fw={500}
          px="xs"
          leftSection={failing ? <AlertIcon /> : <PlugIcon />}
        >
          {failing ? `${failing} failing` : plural(operators.length, "provider")}
        </Button>
      </Popover.Target>
      <Popover.Dropdown mah="70dvh" style={{ overflowY: "auto" }}>
        <Stack gap="sm">
          {error ? (
            <Text size="sm">{error.message}</Text>
          ) : (
            operators.map((operator) => <Connection key={operator.id} operator={operator} />)
          )}
        </Stack>
      </Popover.Dropdown>
    </Popover>
  );
}

function Connection({ operator }: { operator: Operator }) {
  const { name, health, vehicles, lagSeconds, backfillPending, errorMessage } = operator;
  const facts = [
    plural(vehicles, "vehicle"),
    lagSeconds !== null && `${duration(lagSeconds)} behind`,
    health === "UNKNOWN" && "not polled yet",
    backfillPending > 0 && `reading the history of ${backfillPending}`,
  ];
  return (
    <div>
      <Group justify="space-between" wrap="nowrap">
        <Text size="sm" fw={600} truncate>
          {name}
        </Text>
        <Badge variant="light" color={HEALTH_COLORS[health]} tt="capitalize" flex="none">
          {health.toLowerCase()}
        </Badge>
      </Group>
      <Text size="xs" c="dimmed">
        {facts.filter(Boolean).join(" · ")}
      </Text>
      {errorMessage && <Text size="xs">{errorMessage}</Text>}
    </div>
  );
}
