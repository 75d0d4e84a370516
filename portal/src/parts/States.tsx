import { Alert, Anchor, Skeleton, Stack, Text } from "@mantine/core";
import { AlertIcon } from "@primer/octicons-react";
import type { UseQueryResult } from "@tanstack/react-query";
import { Component, type ReactNode } from "react";

export function Loading() {
  return (
    <Stack p="md" role="status" aria-label="Loading">
      {[1, 2, 3, 4].map((row) => (
        <Skeleton key={row} height={36} />
      ))}
    </Stack>
  );
}

export function Empty({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <Stack gap={6} px="lg" py={40} align="center" ta="center">
      <Text fw={600}>{title}</Text>
      <Text component="div" size="sm" c="dimmed" maw={440}>
        {children}
      </Text>
    </Stack>
  );
}

export function Failure({
  title,
  error,
  retry,
}: {
  title?: string;
  error: Error;
  retry?: () => unknown;
}) {
  return (
    <Alert color="red" icon={<AlertIcon />} title={title} flex="none">
      {error.message.replace(/\.?$/, ".")}{" "}
      {retry && (
        <Anchor
          component="button"
          type="button"
          inherit
          c="inherit"
          underline="always"
          onClick={() => retry()}
        >
          Try again
        </Anchor>
      )}
    </Alert>
  );
}

/** A failed refresh keeps what was loaded before, and says so. */
export function Loaded<T>(props: { query: UseQueryResult<T>; children(data: T): ReactNode }) {
  const { data, error, refetch } = props.query;
  const title = data === undefined ? "This did not load" : "This may be out of date";
  return (
    <>
      {error && <Failure title={title} error={error} retry={refetch} />}
      {data === undefined ? !error && <Loading /> : props.children(data)}
    </>
  );
}

/** Keeps the rest of the portal up, as when an upgrade has replaced a page's code. */
export class Safety extends Component<{ children: ReactNode }, { error?: Error }> {
  state: { error?: Error } = {};
  static getDerivedStateFromError = (error: Error) => ({ error });

  render() {
    const { error } = this.state;
    if (!error) return this.props.children;
    return <Failure title="This page failed" error={error} retry={() => location.reload()} />;
  }
}
