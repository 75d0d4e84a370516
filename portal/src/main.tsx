import "@fontsource-variable/inter";
import "@mantine/core/styles.css";
import { MantineProvider } from "@mantine/core";
import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { queries } from "./api/queries";
import { LivePage } from "./fleet/LivePage";
import { SignedIn } from "./session/SignedIn";
import { Shell } from "./shell/Shell";
import { cssVariables, theme } from "./shell/theme";

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <MantineProvider theme={theme} cssVariablesResolver={cssVariables} defaultColorScheme="auto">
      <QueryClientProvider client={queries}>
        <SignedIn>
          <Shell>
            <LivePage />
          </Shell>
        </SignedIn>
      </QueryClientProvider>
    </MantineProvider>
  </StrictMode>,
);
