import { Center, Loader } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { signIn } from "../api/client";
import { queries } from "../api/queries";
import { useToken } from "../api/token";
import { SignInPage } from "./SignInPage";

const linkInAddress = () => new URLSearchParams(location.hash.slice(1)).get("sign-in");

/** Shows its children to a signed-in user, and redeems a sign-in link in the address. */
export function SignedIn({ children }: { children: ReactNode }) {
  const token = useToken();
  const { mutate, isPending, error, reset } = useMutation({ mutationFn: signIn });

  function takeLink() {
    const link = linkInAddress();
    if (!link) return;
    history.replaceState(null, "", location.pathname + location.search);
    mutate({ token: link });
  }
  useEffect(takeLink);
  useWindowEvent("hashchange", takeLink);

  // Neither one user's data nor an old link's failure belongs to the next session.
  useEffect(() => {
    if (!token) return;
    return () => {
      queries.removeQueries();
      reset();
    };
  }, [token, reset]);

  if (isPending || linkInAddress()) {
    return (
      <Center h="100dvh">
        <Loader aria-label="Signing in" />
      </Center>
    );
  }
  return token ? children : <SignInPage linkError={error} />;
}
