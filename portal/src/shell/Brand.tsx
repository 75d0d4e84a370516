import { Group, Text } from "@mantine/core";
import logo from "./logo.svg";

export function Brand() {
  return (
    <Group gap={10} wrap="nowrap">
      <img src={logo} alt="" width={26} height={26} />
      <Text fw={650} size="lg" lts={-0.3}>
        fleetmux
      </Text>
    </Group>
  );
}
