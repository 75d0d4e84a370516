import "@fontsource-variable/inter";
import "@mantine/core/styles.css";
import "@mantine/notifications/styles.css";
import "./shell/global.css";
import { MantineProvider } from "@mantine/core";
import { ModalsProvider } from "@mantine/modals";
import { Notifications } from "@mantine/notifications";
import { QueryClientProvider } from "@tanstack/react-query";
import { setNonce } from "get-nonce";
import { lazy, StrictMode, Suspense } from "react";
import { createRoot } from "react-dom/client";
import { queries } from "./api/queries";
import { SignedIn } from "./session/SignedIn";
import { currentPage } from "./shell/address";
import { Shell } from "./shell/Shell";
import { cssVariables, theme } from "./shell/theme";

const PUBLIC_PAGES = new Map([
  ["status", lazy(() => import("./public/StatusPage"))],
  ["track", lazy(() => import("./public/TrackingPage"))],
]);
const PublicPage = PUBLIC_PAGES.get(currentPage());

// The content security policy admits only the styles that carry this.
const nonce = document.querySelector<HTMLElement>("meta[property=csp-nonce]")?.nonce ?? "";
setNonce(nonce);

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <MantineProvider
      theme={theme}
      cssVariablesResolver={cssVariables}
      defaultColorScheme="auto"
      getStyleNonce={() => nonce}
    >
      <QueryClientProvider client={queries}>
        {PublicPage ? (
          <Suspense>
            <PublicPage />
          </Suspense>
        ) : (
          <SignedIn>
            <ModalsProvider>
              <Notifications />
              <Shell />
            </ModalsProvider>
          </SignedIn>
        )}
      </QueryClientProvider>
    </MantineProvider>
  </StrictMode>,
);
