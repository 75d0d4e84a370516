import { Button, Center, Group, Loader, Stack } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { Fragment, type ReactNode, useEffect, useState } from "react";
import { useHub } from "../api/graphql";
import { useToken } from "../api/token";
import { Failure } from "../parts/States";
import { Brand } from "../shell/Brand";
import { beginSignIn, finishSignIn, signOut } from "./oauth";
import { loadSession } from "./session";

const RELOAD_MS = 60_000;

/** Shows its children to a signed-in user, and sends anyone else to sign in. */
export function SignedIn({ children }: { children: ReactNode }) {
  const token = useToken();
  const [redeeming, setRedeeming] = useState(finishSignIn);
  const [refusal, setRefusal] = useState<Error | null>(null);
  const [firstToken, setFirstToken] = useState<string | null>(null);
  useWindowEvent("hashchange", () => setRedeeming(finishSignIn()));

  useEffect(() => {
    redeeming?.catch(setRefusal).finally(() => setRedeeming(null));
  }, [redeeming]);

  useEffect(() => {
    if (redeeming) return;
    if (!token && (firstToken || !refusal)) beginSignIn();
    else if (!firstToken) setFirstToken(token);
    else if (token !== firstToken) location.reload(); // so that no user's data reaches the next
  }, [redeeming, token, firstToken, refusal]);

  const { data, error, refetch } = useHub(["session"], loadSession, {
    enabled: Boolean(token && token === firstToken),
    refetchInterval: RELOAD_MS,
  });

  if (token && data) return <Fragment key={data}>{children}</Fragment>;
  const problem = token ? error : !firstToken && refusal;
  return (
    <Center component="main" h="100dvh" p="md">
      {problem ? (
        <Stack w={400}>
          <Brand />
          <Failure
            title={token ? "The portal did not load" : "You are not signed in"}
            error={problem}
          />
          <Group>
            <Button onClick={token ? () => refetch() : beginSignIn}>
              {token ? "Try again" : "Sign in"}
            </Button>
            {token && (
              <Button variant="default" onClick={signOut}>
                Sign out
              </Button>
            )}
            <Button variant="default" component="a" href="status">
              Status
            </Button>
          </Group>
        </Stack>
      ) : (
        <Loader role="status" aria-label="Signing in" />
      )}
    </Center>
  );
}
